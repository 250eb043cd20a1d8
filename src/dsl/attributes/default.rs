//! `#[default(value)]` on a member or bitfield: its value in `T::DEFAULT`, which `record::defaults` builds.

use core::mem::MaybeUninit;
use core::slice;

use crate::Member;
use crate::record::describe::Draft;

#[doc(hidden)]
#[macro_export]
macro_rules! __native_default {
    (doc ($($value:tt)+)) => {
        $crate::__private::concat!("\n\nIts default is", $crate::__native_code_text!($($value)+))
    };
    (items ($value:expr $(,)?) ($(plain)? $(bitfield)? [$ty:ty] $($member:tt)?)) => {};
    // notes (Self::SIZEOF as u32) (plain [u32] $member) draft
    (notes ($value:expr $(,)?) ($(plain)? $(bitfield)? [$ty:ty] $($member:tt)?) $draft:ident) => {
        $draft.default::<$ty>(const { &$value })
    };
    ($($input:tt)*) => {
        $crate::__native_other_hook! {
            "write `#[default(value)]` on a named member or bitfield, not on a type, an inline type or a constant"
            $($input)*
        }
    };
}

impl Draft {
    /// The bytes are `MaybeUninit` because a constant cannot view a pointer's as numbers.
    #[inline]
    pub const fn default<M: Member>(mut self, value: &'static M) -> Self {
        let start = (value as *const M).cast::<MaybeUninit<u8>>();
        // SAFETY: the same memory, viewed as bytes that may be anything.
        self.field.default = Some(unsafe { slice::from_raw_parts(start, size_of::<M>()) });
        self
    }
}
