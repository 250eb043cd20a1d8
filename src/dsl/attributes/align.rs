//! `#[align(16)]` on a member: C's `_Alignas`. An empty field before the member raises its alignment.

use crate::record::describe::Draft;

#[doc(hidden)]
#[macro_export]
macro_rules! __native_align {
    (declare $child:ident $($align:tt)+) => {
        $crate::__private::paste! {
            #[repr(C $(, align($align))+)]
            pub struct [<$child __aligner>]([$crate::__private::U8; 0]);
            $crate::__native_copy! { [<$child __aligner>] }
        }
    };
    (name $child:ident $($align:tt)+) => {
        $crate::__private::paste! { [<$child __aligner>] }
    };

    (items $arguments:tt ($(plain)? $(inline)? [$($what:tt)*] $($member:tt)+)) => {};
    (items $arguments:tt (unnamed $shape:tt)) => {};
    // notes (16) (plain [u8] $member) draft
    (notes ($align:tt) $subject:tt $draft:ident) => {
        $draft.align($align)
    };
    ($($input:tt)*) => {
        $crate::__native_other_hook! {
            "`#[align]` is for a member: on a struct or union, write `#[repr(align(16))]`"
            $($input)*
        }
    };
}

impl Draft {
    #[inline]
    pub const fn align(mut self, align: usize) -> Self {
        self.field.align = Some(align);
        self
    }
}
