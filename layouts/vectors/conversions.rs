//! Constructors, and conversions to and from Rust's own types.

use super::{dim3, uint3};
use crate::Member;
use crate::bytes::{bytes_of, bytes_of_mut, zeroed};

/// The methods of a vector of `$len` elements.
macro_rules! components {
    ($name:ident $element:ty, ($len:literal: $($component:ident)+)) => {
        impl $name {
            /// The vector of these components.
            #[inline]
            pub const fn new($($component: $element),+) -> Self {
                Self::from_array([$($component),+])
            }

            /// The vector of these components, `x` first.
            #[inline]
            pub const fn from_array(components: [$element; $len]) -> Self {
                super::conversions::starting_with(components)
            }

            /// The components, `x` first.
            #[inline]
            pub const fn to_array(self) -> [$element; $len] {
                super::conversions::start_of(self)
            }
        }

        impl From<[$element; $len]> for $name {
            #[inline]
            fn from(components: [$element; $len]) -> Self {
                Self::from_array(components)
            }
        }

        impl From<$name> for [$element; $len] {
            #[inline]
            fn from(vector: $name) -> Self {
                vector.to_array()
            }
        }
    };
}

/// The methods of a small float, or of several in one integer.
macro_rules! encoding {
    ($name:ident $bits:ty, ($member:ident)) => {
        impl $name {
            /// The value that has this encoding.
            #[inline]
            pub const fn from_bits(bits: $bits) -> Self {
                super::conversions::starting_with(bits)
            }

            /// The encoding.
            #[inline]
            pub const fn to_bits(self) -> $bits {
                self.$member()
            }
        }
    };
}

pub(super) use {components, encoding};

/// A value that has the bytes of `start`, and then zeros: on Windows, `long4_32a` has padding.
#[inline]
pub(super) const fn starting_with<Start: Member, Whole: Member>(start: Start) -> Whole {
    let mut whole = zeroed();
    let (bytes, _) = bytes_of_mut(&mut whole).split_at_mut(size_of::<Start>());
    bytes.copy_from_slice(bytes_of(&start));
    whole
}

/// The inverse of [`starting_with`].
#[inline]
pub(super) const fn start_of<Whole: Member, Start: Member>(whole: Whole) -> Start {
    let mut start = zeroed();
    let (bytes, _) = bytes_of(&whole).split_at(size_of::<Start>());
    bytes_of_mut(&mut start).copy_from_slice(bytes);
    start
}

/// Conversions with the `half` crate's floats, which keep every bit.
#[cfg(feature = "half")]
macro_rules! same_bits {
    ($($ours:ident = $theirs:ty),*) => {$(
        impl From<$theirs> for super::$ours {
            #[inline]
            fn from(value: $theirs) -> Self {
                start_of(value)
            }
        }

        impl From<super::$ours> for $theirs {
            #[inline]
            fn from(value: super::$ours) -> Self {
                start_of(value)
            }
        }
    )*};
}

#[cfg(feature = "half")]
same_bits!(
    __half = half::f16,
    __half2 = [half::f16; 2],
    __nv_bfloat16 = half::bf16,
    __nv_bfloat162 = [half::bf16; 2]
);

/// A row: the height and depth are 1.
impl From<u32> for dim3 {
    #[inline]
    fn from(x: u32) -> Self {
        Self::new(x, 1, 1)
    }
}

/// A plane: the depth is 1.
impl From<[u32; 2]> for dim3 {
    #[inline]
    fn from([x, y]: [u32; 2]) -> Self {
        Self::new(x, y, 1)
    }
}

impl From<uint3> for dim3 {
    #[inline]
    fn from(vector: uint3) -> Self {
        Self::from_array(vector.to_array())
    }
}

impl From<dim3> for uint3 {
    #[inline]
    fn from(extent: dim3) -> Self {
        Self::from_array(extent.to_array())
    }
}
