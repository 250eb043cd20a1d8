//! `native_handle!`.

/// Declares an opaque handle: C's `typedef struct Foo_st *Foo`, as a transparent newtype.
///
/// Handles of different types do not mix. They are `Send` and `Sync`, since only `unsafe` code can
/// use what one points to, and the default is null.
///
/// ```
/// use native_struct::prelude::*;
///
/// native_handle! {
///     /// An open connection.
///     pub struct Connection;
/// }
///
/// assert_eq!(Connection::default(), Connection::NULL);
/// assert!(Connection::NULL.0.is_null());
/// assert_eq!(format!("{:?}", Connection::NULL), "Connection(0x0)");
/// ```
#[macro_export]
macro_rules! native_handle {
    ($($(#$attribute:tt)* $vis:vis struct $name:ident;)+) => {$(
        $crate::__native_attributes! { __native_handle { $vis $name } [] [] [] [] [] [] $($attribute)* }
    )+};
}

#[doc(hidden)]
#[macro_export]
macro_rules! __native_handle {
    ({ $vis:vis $name:ident } [$($kept:tt)*] [] [] [] [] []) => {
        $(#$kept)*
        #[derive($crate::__private::PartialEq, $crate::__private::Hash)]
        #[repr(transparent)]
        #[allow(dead_code, non_camel_case_types, unreachable_pub, clippy::upper_case_acronyms)]
        $vis struct $name(
            /// The pointer that C sees.
            pub *mut $crate::__private::c_void,
        );

        $crate::__native_quietly! {
            const __NAME: &$crate::__private::Str =
                $crate::__private::describe::without_raw_prefix($crate::__private::stringify!($name));

            impl $name {
                /// The null handle.
                pub const NULL: Self = $crate::__private::zeroed();

                /// Whether this is the null handle.
                #[inline]
                pub const fn is_null(self) -> $crate::__private::Bool {
                    self.0.is_null()
                }
            }

            // SAFETY: it is an address, and using one takes `unsafe`, on any thread.
            unsafe impl $crate::__private::Send for $name {}
            // SAFETY: as for `Send`.
            unsafe impl $crate::__private::Sync for $name {}

            impl $crate::__private::fmt::Debug for $name {
                #[inline]
                fn fmt(&self, formatter: &mut $crate::__private::fmt::Formatter<'_>) -> $crate::__private::fmt::Result {
                    $crate::__private::debug::handle(__NAME, self.0.addr(), formatter)
                }
            }

            $crate::__native_newtype! { $name $crate::reflect::Type::Handle { name: __NAME } }
        }
    };
}
