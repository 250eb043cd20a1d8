//! Emits the methods and traits that every struct and union has, whatever its members.
//!
//! `macro_runtime::names` lists these names, and a test holds the list to them.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_methods {
    // Point
    ($name:ident) => {
        impl $name {
            /// The size in bytes.
            pub const SIZEOF: __Usize = $crate::__private::size_of::<Self>();
            /// The alignment in bytes.
            pub const ALIGNOF: __Usize = $crate::__private::align_of::<Self>();

            /// The size in bytes.
            #[inline]
            pub const fn sizeof(&self) -> __Usize {
                $crate::__private::size_of::<Self>()
            }

            /// A value whose bytes are all zero.
            #[inline]
            pub const fn zeroed() -> Self {
                Self {
                    storage: $crate::__private::Storage::<Self>::zeroed(),
                }
            }

            /// Zeroes every byte.
            #[inline]
            pub const fn clear(&mut self) -> &mut Self {
                $crate::__private::clear(self)
            }

            /// Copies every byte of `source`.
            #[inline]
            pub const fn copy_from(&mut self, source: &Self) -> &mut Self {
                // Compiles only for a struct of this one field: see `macro_runtime::identity`.
                let Self {
                    storage: _only_field,
                } = source;
                $crate::__private::copy(self, source)
            }

            /// Views the value at `address`. Panics if it is null.
            ///
            /// # Safety
            /// It is aligned, initialised with its padding, and used by nothing else for `'a`.
            #[inline]
            #[track_caller]
            pub const unsafe fn create<'a>(address: *mut Self) -> &'a mut Self {
                // SAFETY: the caller's promise.
                unsafe { $crate::__private::access::create(address) }
            }

            /// Views the value at `address`, or gives `None` if it is null.
            ///
            /// # Safety
            /// As for `create`.
            #[inline]
            pub const unsafe fn create_safe<'a>(
                address: *mut Self,
            ) -> $crate::__private::Option<&'a mut Self> {
                // SAFETY: the caller's promise.
                unsafe { $crate::__private::access::create_safe(address) }
            }

            /// Copies a value from the start of `bytes`, at any alignment. Fails if they are too few.
            #[inline]
            pub const fn read_from(
                bytes: &[$crate::__private::U8],
            ) -> $crate::__private::Result<Self, $crate::BytesError> {
                $crate::__private::read_from(bytes)
            }

            /// The value's bytes, padding included.
            #[inline]
            pub const fn as_bytes(&self) -> &[$crate::__private::U8] {
                $crate::__private::bytes_of(self)
            }

            /// The value's bytes, padding included, to change.
            #[inline]
            pub const fn as_bytes_mut(&mut self) -> &mut [$crate::__private::U8] {
                $crate::__private::bytes_of_mut(self)
            }
        }

        impl $crate::__private::Default for $name {
            #[inline]
            fn default() -> Self {
                $crate::__private::default()
            }
        }

        impl $crate::__private::PartialEq for $name {
            #[inline]
            fn eq(&self, other: &Self) -> $crate::__private::Bool {
                $crate::__private::padding::same_members(self, other)
            }
        }

        impl $crate::__private::Eq for $name {}

        impl $crate::__private::Hash for $name {
            #[inline]
            fn hash<__H: $crate::__private::Hasher>(&self, state: &mut __H) {
                $crate::__private::padding::hash_members(self, state)
            }
        }

        impl $crate::__private::fmt::Debug for $name {
            #[inline]
            fn fmt(
                &self,
                formatter: &mut $crate::__private::fmt::Formatter<'_>,
            ) -> $crate::__private::fmt::Result {
                $crate::__private::debug::native_struct(self, formatter)
            }
        }
    };
}
