//! `#[one_of(A, B, C)]` on flags: these constants are the values of one field, and not bits that combine.

use crate::record::describe::Draft;

#[doc(hidden)]
#[macro_export]
macro_rules! __native_one_of {
    (doc ($first:ident $(, $constant:ident)+ $(,)?)) => {
        $crate::__private::concat!(
            "\n\nA value has exactly one of `", $crate::__private::stringify!($first),
            $("`, `", $crate::__private::stringify!($constant),)+ "`.",
        )
    };
    (items ($first:ident $(, $constant:ident)+ $(,)?) (type native_flags [$name:ident])) => {
        // A second `#[one_of]` defines this twice.
        impl $name {
            const __WRITE_ONE_OF_ONCE: () = ();
        }
    };
    // notes (READ, WRITE) (type native_flags [Access]) draft
    (notes ($($constant:ident),+ $(,)?) (type native_flags $name:tt) $draft:ident) => {
        $draft.one_of(const { &[$(Self::$constant.0 as _),+] })
    };
    ($($input:tt)*) => {
        $crate::__native_other_hook! {
            "write `#[one_of(A, B)]` on flags, with the names of two or more of their constants"
            $($input)*
        }
    };
}

impl Draft {
    #[inline]
    pub const fn one_of(mut self, values: &'static [i128]) -> Self {
        self.one_of = values;
        self
    }
}
