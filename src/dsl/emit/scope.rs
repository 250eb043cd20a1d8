//! What the output of every macro stands in.

/// `Copy` and `Clone`, at less cost than a derive, which checks each field's type.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_copy {
    // __Members
    ($name:ident) => {
        impl $crate::__private::Copy for $name {}
        impl $crate::__private::Clone for $name {
            #[inline]
            fn clone(&self) -> Self {
                *self
            }
        }
    };
}

/// A scope that hides helper types from the caller and raises no warning there.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_quietly {
    // impl Point { .. }
    ($($content:tt)*) => {
        #[allow(dead_code, deprecated, missing_debug_implementations, missing_docs, private_interfaces)]
        #[allow(nonstandard_style, unnameable_types, trivial_numeric_casts, unreachable_pub, unused_imports, unused_parens, unused_unsafe)]
        #[cfg_attr(clippy, allow(clippy::all, clippy::pedantic, clippy::nursery, clippy::restriction))]
        const _: () = {
            use $crate::__private::scope::*;
            $($content)*
        };
    };
}

/// Its first token. The others are there to drive a repetition of the caller's.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_first {
    // __Members_route route
    ($first:tt $($others:tt)*) => {
        $first
    };
}
