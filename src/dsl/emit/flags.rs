//! Emits what a set of flags has beyond an enum.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_bit_operators {
    (native_enum $name:ident) => {};
    // native_flags Access
    (native_flags $name:ident) => {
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

            /// Whether every bit of `other` is set. A `#[one_of]` constant counts only as a whole.
            #[inline]
            pub const fn contains(self, other: Self) -> $crate::__private::Bool {
                $crate::__private::enumeration::contains(self, other)
            }

            /// Whether any bit of `other` is set. A `#[one_of]` constant counts only as a whole.
            #[inline]
            pub const fn intersects(self, other: Self) -> $crate::__private::Bool {
                $crate::__private::enumeration::intersects(self, other)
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
