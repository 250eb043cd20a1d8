//! Other crates' types as members, and other crates' derives on declarations.
//!
//! A derive sees one field, the declaration's `Storage`, so each trait is implemented on that. A
//! user's type then has the trait only if it asks.

#[doc(hidden)]
#[path = "derived.rs"]
pub mod __derived;
#[allow(missing_docs)]
#[doc(hidden)]
#[path = "foreign.rs"]
pub mod __foreign;
#[cfg(feature = "bytemuck")]
mod bytemuck;
mod float;
#[cfg(feature = "half")]
mod half;
mod order;
#[cfg(feature = "serde")]
pub(crate) mod serde;

#[cfg(feature = "bytemuck")]
pub use bytemuck::Plain;

/// Gives one of this crate's member types the traits of `bytemuck` and `serde`, since users cannot.
macro_rules! other_crates_traits {
    (impl[$($parameter:tt)*] $ty:ty) => {
        // SAFETY: the promise of `Member`: any bytes are a valid value.
        #[cfg(feature = "bytemuck")]
        unsafe impl<$($parameter)*> ::bytemuck::Zeroable for $ty where Self: $crate::Member {}
        // SAFETY: as above, and every byte is initialised.
        #[cfg(feature = "bytemuck")]
        unsafe impl<$($parameter)*> ::bytemuck::Pod for $ty where Self: $crate::Member {}

        #[cfg(feature = "serde")]
        impl<$($parameter)*> ::serde::Serialize for $ty {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::integrations::serde::serialize(self, serializer)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de, $($parameter)*> ::serde::Deserialize<'de> for $ty {
            fn deserialize<D: ::serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::integrations::serde::deserialize(deserializer)
            }
        }
    };
}
#[cfg(all(feature = "cuda", target_pointer_width = "64"))]
pub(crate) use other_crates_traits;

other_crates_traits!(impl[] crate::CBool);

/// The value that `storage` is the field of.
#[inline]
fn declared<T: crate::NativeStruct>(storage: &crate::record::storage::Storage<T>) -> &T {
    // SAFETY: a declared type is a transparent wrapper of its storage.
    unsafe { &*core::ptr::from_ref(storage).cast() }
}
