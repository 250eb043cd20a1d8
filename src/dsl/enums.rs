//! `native_enum!` and `native_flags!`.

/// Declares a C enum: a transparent newtype over an integer, with a constant for each name.
///
/// Unlike a Rust enum it is valid for every value, so C may return one that the header lacks.
/// `Debug` prints a constant's name, or else the number.
///
/// ```
/// use native_struct::prelude::*;
///
/// native_enum! {
///     /// Where a seek counts from.
///     pub enum Whence: i32 {
///         /// The start of the file.
///         SEEK_SET = 0,
///         SEEK_END = 2,
///     }
/// }
///
/// assert_eq!(Whence::SEEK_END.0, 2);
/// assert_eq!(Whence(2).name(), Some("SEEK_END"));
/// assert_eq!(format!("{:?}", [Whence(0), Whence(-1)]), "[SEEK_SET, -1]");
/// assert!(matches!(Whence::default(), Whence::SEEK_SET));
/// ```
#[macro_export]
macro_rules! native_enum {
    ($($(#$attribute:tt)* $vis:vis enum $name:ident: $repr:ty { $($constants:tt)* })+) => {$(
        $crate::__native_attributes! {
            __native_integer { native_enum false $vis $name $repr { $($constants)* } } [] [] [] [] [] [] $($attribute)*
        }
    )+};
}

/// Declares a set of C flags: like [`native_enum!`], with the bit operators.
///
/// `Debug` prints `A | B`, then any unknown bits in hexadecimal.
///
/// ```
/// use native_struct::prelude::*;
///
/// native_flags! {
///     pub struct Events: u32 {
///         READABLE = 1 << 0,
///         WRITABLE = 1 << 2,
///     }
/// }
///
/// const BOTH: Events = Events::READABLE.union(Events::WRITABLE);
/// assert!(BOTH.contains(Events::WRITABLE));
/// assert_eq!(BOTH & !Events::WRITABLE, Events::READABLE);
/// assert_eq!(format!("{:?}", BOTH | Events(0x40)), "READABLE | WRITABLE | 0x40");
/// ```
#[macro_export]
macro_rules! native_flags {
    ($($(#$attribute:tt)* $vis:vis struct $name:ident: $repr:ty { $($constants:tt)* })+) => {$(
        $crate::__native_attributes! {
            __native_integer { native_flags true $vis $name $repr { $($constants)* } } [] [] [] [] [] [] $($attribute)*
        }
    )+};
}

/// What enums and flags share. `$style` names the function that prints a value.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_integer {
    ({ $style:ident $is_flags:tt $vis:vis $name:ident $repr:ty {$(
        $(#[
            $(doc = $doc:tt $(! $doc_arguments:tt)?)?
            $(doc($($doc_option:tt)*))?
            $(deprecated $(= $note:literal)? $(($($deprecation:tt)*))?)?
            $(cfg $cfg:tt)?
            $(c_name = $constant_c_name:literal)?
        ])*
        $constant:ident = $value:expr
    ),* $(,)?} } [$($kept:tt)*] [] [] [] $c_name:tt []) => {
        $(#$kept)*
        #[derive($crate::__private::PartialEq, $crate::__private::Hash)]
        #[repr(transparent)]
        #[allow(dead_code, non_camel_case_types, unreachable_pub, clippy::upper_case_acronyms)]
        $vis struct $name(
            /// The integer that C sees.
            pub $repr,
        );

        $crate::__native_quietly! {
            impl $name {
                $(
                    $(
                        $(#[doc = $doc $(! $doc_arguments)?])?
                        $(#[doc($($doc_option)*)])?
                        $(#[deprecated $(= $note)? $(($($deprecation)*))?])?
                        $(#[cfg $cfg])?
                    )*
                    pub const $constant: Self = Self($value);
                )*

                const __ENUMERATION: &'static $crate::reflect::Enumeration =
                    &$crate::__private::describe::enumeration::<$repr>(
                        $crate::__private::stringify!($name),
                        &$c_name,
                        $is_flags,
                        // A row is the C name, or else the declared one, and the value.
                        &$crate::__private::describe::constants([$(
                            $($(#[cfg $cfg])?)*
                            (($($($constant_c_name,)?)* $crate::__private::stringify!($constant),).0, Self::$constant.0 as _),
                        )*]),
                    );

                /// The name of the first constant that has this value.
                #[inline]
                pub const fn name(self) -> $crate::__private::Option<&'static $crate::__private::Str> {
                    $crate::__private::debug::name(self)
                }
            }

            impl $crate::__private::fmt::Debug for $name {
                #[inline]
                fn fmt(&self, formatter: &mut $crate::__private::fmt::Formatter<'_>) -> $crate::__private::fmt::Result {
                    $crate::__private::debug::$style(*self, formatter)
                }
            }

            // `enumeration` above accepts only an integer as `$repr`.
            $crate::__native_newtype! { $name $crate::reflect::Type::Enum(Self::__ENUMERATION) }
            $crate::__native_bit_operators! { $is_flags $name }
        }
    };
}

/// The traits of a transparent newtype over an integer or a pointer.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_newtype {
    ($name:ident $c_type:expr) => {
        $crate::__native_copy! { $name }

        impl $crate::__private::Eq for $name {}

        impl $crate::__private::Default for $name {
            #[inline]
            fn default() -> Self {
                $crate::__private::zeroed()
            }
        }

        // SAFETY: an integer or a pointer has no padding and no invalid value.
        unsafe impl $crate::__private::Declared for $name {
            $crate::__native_by_value!();
            const C_TYPE: $crate::reflect::Type = $c_type;
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __native_bit_operators {
    (false $name:ident) => {};
    (true $name:ident) => {
        impl $name {
            /// No flags.
            #[inline]
            pub const fn empty() -> Self {
                Self(0)
            }

            /// Whether no bit is set.
            #[inline]
            pub const fn is_empty(self) -> $crate::__private::Bool {
                self.0 == 0
            }

            /// Whether every bit of `other` is set.
            #[inline]
            pub const fn contains(self, other: Self) -> $crate::__private::Bool {
                self.0 & other.0 == other.0
            }

            /// Whether any bit of `other` is set.
            #[inline]
            pub const fn intersects(self, other: Self) -> $crate::__private::Bool {
                self.0 & other.0 != 0
            }

            /// `self | other`, in constants too.
            #[inline]
            #[must_use]
            pub const fn union(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl $crate::__private::ops::Not for $name {
            type Output = Self;
            #[inline]
            fn not(self) -> Self {
                Self(!self.0)
            }
        }

        $crate::__native_bit_operators! { $name BitOr bitor | BitOrAssign bitor_assign |= }
        $crate::__native_bit_operators! { $name BitAnd bitand & BitAndAssign bitand_assign &= }
        $crate::__native_bit_operators! { $name BitXor bitxor ^ BitXorAssign bitxor_assign ^= }
    };
    ($name:ident $Binary:ident $binary:ident $operator:tt $Assign:ident $assign:ident $assignment:tt) => {
        impl $crate::__private::ops::$Binary for $name {
            type Output = Self;
            #[inline]
            fn $binary(self, other: Self) -> Self {
                Self(self.0 $operator other.0)
            }
        }

        impl $crate::__private::ops::$Assign for $name {
            #[inline]
            fn $assign(&mut self, other: Self) {
                self.0 $assignment other.0
            }
        }
    };
}
