//! Emits an enum or flags. `$style` is the public macro's name, and that of the function that prints a value.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_integer {
    // {} [Kind] { { native_enum pub u32 { FIRST, SECOND } } () [] [] [] .. }
    ({} [$name:ident] {
        { $style:ident $vis:vis $repr:ty { $($body:tt)* } } $cfg:tt [$($docs:tt)*] [$($shared:tt)*] $rare:tt $($rest:tt)*
    }) => {
        #[cfg(all $cfg)]
        $(#$docs)*
        $(#$shared)*
        #[derive($crate::__private::PartialEq, $crate::__private::Hash)]
        #[repr(transparent)]
        #[allow(dead_code, non_camel_case_types, unreachable_pub, clippy::upper_case_acronyms)]
        $vis struct $name(
            /// The integer that C sees.
            pub $repr,
        );

        #[cfg(all $cfg)]
        $crate::__native_quietly! {
            const __REPR: $crate::reflect::Integer = $crate::__private::identity::integer(|value| $name { 0: value });

            $crate::__native_constants! { $style { $name $style $rare } { $($body)* } }
            $crate::__native_each! { items $rare (type $style [$name]) }

            impl $crate::__private::fmt::Debug for $name {
                #[inline]
                fn fmt(&self, formatter: &mut $crate::__private::fmt::Formatter<'_>) -> $crate::__private::fmt::Result {
                    $crate::__private::debug::$style(*self, formatter)
                }
            }

            $crate::__native_newtype! { $name }
            $crate::__native_bit_operators! { $style $name }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __native_emit_constants {
    // { Kind native_enum [] } [FIRST] { { 0 } () [] [] [] .. }
    ({ $name:ident $style:ident $type_rare:tt } $([$constant:ident] {
        { $value:expr } ($(all $cfg:tt,)*) [$($doc:tt)*] [$($shared:tt)*] [$($rare:tt $($more_rare:tt)*)?] $($rest:tt)*
    })*) => {
        impl $name {
            $(
                $(#[cfg(all $cfg)])* $(#$doc)* $(#$shared)*
                pub const $constant: Self = Self($value);
            )*

            /// The name of the first constant that has this value.
            #[inline]
            pub const fn name(self) -> $crate::__private::Option<&'static $crate::__private::Str> {
                $crate::__private::debug::name(self)
            }
        }

        // SAFETY: `macro_runtime::identity` shows that it is an integer and no more.
        unsafe impl<__Later> $crate::__private::Declared<__Later> for $name {
            type View<'a> = Self;
            type Copied = Self;
            type Shape = Self;
            const C_TYPE: $crate::reflect::Type = $crate::reflect::Type::Enum { 0: &$crate::__private::enumeration::$style(
                $crate::__private::stringify!($name),
                __REPR,
                $crate::__native_notes!($type_rare (type $style [$name])),
                const { &$crate::__private::enumeration::columns(
                    __REPR,
                    $crate::__private::PhantomData::<Self>,
                    [$($(#[cfg(all $cfg)])* $crate::__private::stringify!($constant),)*],
                    [$($(#[cfg(all $cfg)])* Self::$constant,)*],
                    [$($(#[cfg(all $cfg)])* __NO_NOTES $(.noted($crate::__native_notes!([$rare $($more_rare)*] (constant))))?,)*],
                ) },
            ) };
        }

        $($($crate::__native_each! { items [$rare $($more_rare)*] (constant) })?)*
    };
}

/// The traits of a transparent newtype over an integer or a pointer.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_newtype {
    // Kind
    ($name:ident) => {
        $crate::__native_copy! { $name }

        impl $crate::__private::Eq for $name {}

        impl $crate::__private::Default for $name {
            #[inline]
            fn default() -> Self {
                $crate::__private::zeroed()
            }
        }
    };
}
