//! Emits a handle.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_handle {
    // {} [Window] { { pub struct } () [] [] [] .. }
    ({} [$name:ident] { { $vis:vis struct } $cfg:tt [$($docs:tt)*] [$($shared:tt)*] [$($($rare:tt)+)?] $($rest:tt)* }) => {
        #[cfg(all $cfg)]
        $(#$docs)*
        $(#$shared)*
        #[derive($crate::__private::PartialEq, $crate::__private::Hash)]
        #[repr(transparent)]
        #[allow(dead_code, non_camel_case_types, unreachable_pub, clippy::upper_case_acronyms)]
        $vis struct $name(
            /// The pointer that C sees.
            pub *mut $crate::__private::c_void,
        );

        #[cfg(all $cfg)]
        $crate::__native_quietly! {
            $crate::__private::identity::handle(|address| $name { 0: address });
            $($crate::__native_each! { items [$($rare)+] (type native_handle [$name]) })?

            const __NAME: &$crate::__private::Str =
                $crate::__private::without_raw_prefix($crate::__private::stringify!($name));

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

            $crate::__native_newtype! { $name }

            // SAFETY: `macro_runtime::identity` shows that it is a pointer and no more.
            unsafe impl $crate::__private::Declared for $name {
                type View<'a> = Self;
                type Copied = Self;
                type Shape = Self;
                const C_TYPE: $crate::reflect::Type =
                    $crate::__native_notes!([$($($rare)+)?] (type native_handle [$name])).handle(__NAME);
                $(const RELEASE: $crate::__private::Option<$crate::reflect::Version> =
                    $crate::__native_notes!([$($rare)+] (type native_handle [$name])).release();)?
            }
        }
    };
}
