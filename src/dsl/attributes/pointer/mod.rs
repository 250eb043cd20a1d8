//! `#[pointer(..)]` on a raw pointer: its slice accessors, and its rule for reflection.

mod methods;

use crate::const_text::without_raw_prefix;
use crate::record::describe::Draft;
use crate::reflect::PointerRule;

#[doc(hidden)]
#[macro_export]
macro_rules! __native_pointer {
    // methods ((len = count, required)) (plain [*const u32] $member)
    ($hook:ident ($(($($options:tt)*))?) (plain [$ty:ty] $member:tt) $($draft:ident)?) => {
        $crate::__native_pointer_options! { ($hook [$ty] $member $($draft)?) [] [] [] [] $($($options)*)? }
    };
    ($($input:tt)*) => {
        $crate::__native_other_hook! {
            "`#[pointer]` is for a named raw pointer, not an inline type or bitfields"
            $($input)*
        }
    };
}

/// Reads the options, in any order, into `[length] [required] [read_only or out] [any_struct]`, and
/// then runs the hook. A length is `counted member (times, per)` or `fixed value`.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_pointer_options {
    // (methods [*const u32] $member) [] [] [] [] len = count, required
    ($job:tt [] $required:tt $access:tt $any:tt len = $count:ident
        $(* $times:literal)? $(/ $per:literal)? $(<< $left:literal)? $(>> $right:literal)? $(, $($rest:tt)*)?
    ) => {
        $crate::__native_pointer_options! {
            $job [counted $count (1 $(* $times)? $(<< $left)?, 1 $(* $per)? $(<< $right)?)] $required $access $any $($($rest)*)?
        }
    };
    ($job:tt [] $required:tt $access:tt $any:tt len = $fixed:tt $(, $($rest:tt)*)?) => {
        $crate::__native_pointer_options! { $job [fixed $fixed] $required $access $any $($($rest)*)? }
    };
    ($job:tt $len:tt [] $access:tt $any:tt required $(, $($rest:tt)*)?) => {
        $crate::__native_pointer_options! { $job $len [required] $access $any $($($rest)*)? }
    };
    ($job:tt $len:tt $required:tt [] $any:tt read_only $(, $($rest:tt)*)?) => {
        $crate::__native_pointer_options! { $job $len $required [read_only] $any $($($rest)*)? }
    };
    ($job:tt $len:tt $required:tt [] [] out $(, $($rest:tt)*)?) => {
        $crate::__native_pointer_options! { $job $len $required [out] [] $($($rest)*)? }
    };
    ($job:tt $len:tt $required:tt [$(read_only $($read_only:lifetime)?)?] [] any_struct $(, $($rest:tt)*)?) => {
        $crate::__native_pointer_options! { $job $len $required [$(read_only $($read_only)?)?] [any_struct] $($($rest)*)? }
    };
    ($job:tt $len:tt $required:tt $access:tt $any:tt, $($rest:tt)*) => {
        $crate::__native_pointer_options! { $job $len $required $access $any $($rest)* }
    };

    ((notes $ty:tt $member:tt $draft:ident)
        [$(counted $count:ident $scale:tt)? $(fixed $fixed:tt)?] [$($required:ident)?] [$($access:ident)?] $any:tt
    ) => {
        $draft.pointer()
            $(.pointer_counted($crate::__private::stringify!($count), $scale))?
            $(.pointer_fixed($fixed))?
            $(.$required())?
            $(.$access())?
    };
    ((methods [$ty:ty] $member:tt) $len:tt $required:tt [read_only] $any:tt) => {
        $crate::__native_slices! { [<$ty as $crate::__private::slices::Pointer>::ReadOnly] $member $len [] $any }
    };
    ((methods $ty:tt $member:tt) $len:tt $required:tt $access:tt $any:tt) => {
        $crate::__native_slices! { $ty $member $len $access $any }
    };
    ($job:tt $len:tt $required:tt $access:tt $any:tt) => {};

    (($hook:ident $ty:tt $member:tt $($draft:ident)?) $($misuse:tt)*) => {
        $crate::__native_other_hook! {
            "the options of `#[pointer]` are `len = count`, `len = count * 4`, `len = 3`, `required`, `any_struct`, and `read_only` or `out`: write each once"
            $hook () () $($draft)?
        }
    };
}

impl Draft {
    #[inline]
    pub const fn pointer(mut self) -> Self {
        self.field.pointer = Some(PointerRule::NONE);
        self
    }

    #[inline]
    const fn rule(&mut self) -> &mut PointerRule {
        self.field.pointer.as_mut().expect("`pointer` comes first")
    }

    #[inline]
    pub const fn pointer_counted(mut self, count: &'static str, scale: (usize, usize)) -> Self {
        (self.rule().len, self.rule().scale) = (Some(without_raw_prefix(count)), scale);
        self
    }

    #[inline]
    pub const fn pointer_fixed(mut self, len: usize) -> Self {
        self.rule().fixed_len = Some(len);
        self
    }

    #[inline]
    pub const fn required(mut self) -> Self {
        self.rule().required = true;
        self
    }

    #[inline]
    pub const fn read_only(mut self) -> Self {
        self.rule().read_only = true;
        self
    }

    #[inline]
    pub const fn out(mut self) -> Self {
        self.rule().out = true;
        self
    }
}
