//! Emits the declared type, and all of it that does not depend on its members.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_record {
    (
        { $kind:tt $vis:vis $name:ident $body:tt }
        [$($kept:tt)*] $pack:tt [$($align:tt)?]
        [$((size = $size:expr, align = $alignment:expr $(,)?))?] [$($c_name:tt)?] $test:tt
    ) => {
        $(#$kept)*
        #[cfg_attr(doc, doc = $crate::__native_docs! { $kind $name $body [$($size, $alignment)?] $test })]
        #[repr(transparent)]
        #[allow(dead_code, deprecated, non_camel_case_types, clippy::upper_case_acronyms)]
        $vis struct $name {
            storage: $crate::__private::Storage<$name>,
        }

        $crate::__native_quietly! {
            $crate::__native_members! {
                __native_level { ($name #[doc = "" $name]) ($kind [<$kind:camel>]) [] [] $pack outermost } __Members "" $body
            }
            $crate::__native_record! { @aligned $($align)? }
            $crate::__native_record! { @methods $name }
            $crate::__native_record! { @traits $name }

            // SAFETY: the members are `Member`s, and `Stored` keeps the bytes between them.
            unsafe impl $crate::NativeStruct for $name {
                const LAYOUT: $crate::reflect::Layout = $crate::__private::describe::record::<Self>(
                    $crate::__private::stringify!($name),
                    &[$($c_name)?],
                    Self::__Members,
                );
                type Gate = $crate::__private::gate::Gate<{ $name::__Members__covered }>;
                type Stored = <__Natural as $crate::__private::storage::Fill<
                    { $crate::__private::storage::filler_kind::<__Natural>($name::__Members__covered) },
                    { $crate::__private::storage::filler_len::<__Natural>() },
                >>::Stored;
            }

            $(
                let name = $crate::__private::stringify!($name);
                $crate::__private::pins::whole(name, "size", $name::SIZEOF, $size);
                $crate::__private::pins::whole(name, "alignment", $name::ALIGNOF, $alignment);
            )?
        }
    };

    (@aligned) => {
        type __Natural = __Members;
    };
    // A type of its own, because Rust refuses `packed` and `align` on one type.
    (@aligned $align:tt) => {
        #[derive($crate::__private::Clone, $crate::__private::Copy)]
        #[repr(C, align($align))]
        pub struct __Natural(__Members);
    };

    (@methods $name:ident) => {
        impl $name {
            /// The size in bytes.
            pub const SIZEOF: __Usize = $crate::__private::size_of::<Self>();
            /// The alignment in bytes.
            pub const ALIGNOF: __Usize = $crate::__private::align_of::<Self>();

            /// The size in bytes.
            #[inline]
            pub const fn sizeof(&self) -> __Usize {
                Self::SIZEOF
            }

            /// A value whose bytes are all zero.
            #[inline]
            pub const fn zeroed() -> Self {
                $crate::__private::zeroed()
            }

            /// Zeroes every byte.
            #[inline]
            pub const fn clear(&mut self) -> &mut Self {
                $crate::__private::clear(self)
            }

            /// Copies every byte of `source`.
            #[inline]
            pub const fn copy_from(&mut self, source: &Self) -> &mut Self {
                *self = *source;
                self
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
            pub const unsafe fn create_safe<'a>(address: *mut Self) -> $crate::__private::Option<&'a mut Self> {
                // SAFETY: the caller's promise.
                unsafe { address.as_mut() }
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
    };

    (@traits $name:ident) => {
        $crate::__native_copy! { $name }

        impl $crate::__private::Default for $name {
            #[inline]
            fn default() -> Self {
                $crate::__private::zeroed()
            }
        }

        impl $crate::__private::PartialEq for $name {
            #[inline]
            fn eq(&self, other: &Self) -> $crate::__private::Bool {
                $crate::__private::same_bytes(self, other)
            }
        }

        impl $crate::__private::Eq for $name {}

        impl $crate::__private::Hash for $name {
            #[inline]
            fn hash<__H: $crate::__private::Hasher>(&self, state: &mut __H) {
                $crate::__private::Hasher::write(state, $crate::__private::bytes_of(self))
            }
        }

        impl $crate::__private::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, formatter: &mut $crate::__private::fmt::Formatter<'_>) -> $crate::__private::fmt::Result {
                $crate::__private::debug::native_struct(self, formatter)
            }
        }
    };
}

/// `Copy` and `Clone`, at less cost than a derive, which checks each field's type.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_copy {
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
    ($($content:tt)*) => {
        #[allow(dead_code, deprecated, missing_debug_implementations, missing_docs, private_interfaces)]
        #[allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]
        #[allow(unnameable_types, trivial_numeric_casts, unreachable_pub, unused_imports, unused_parens)]
        #[allow(clippy::all, clippy::pedantic, clippy::nursery, clippy::restriction)]
        const _: () = {
            use $crate::__private::scope::*;
            $($content)*
        };
    };
}
