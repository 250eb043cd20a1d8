//! The checks that a derive adds to a declaration. Not part of the API.

use crate::NativeStruct;
use crate::reflect::holding::Sought;

/// Refuses serde's traits to a type whose stored value would be no use to another process, or not whole.
#[track_caller]
pub const fn check_stored<T: NativeStruct>() {
    if let Some(found) = T::LAYOUT.holding(Sought::RawBytes) {
        found.refuse(
            &T::LAYOUT,
            "is a host address or an `unsafe` foreign wrapper, and so no plain data for serde: \
             to store its bytes all the same, write `#[store_raw]` on the type",
        );
    }
    if let Some(found) = T::LAYOUT.holding(Sought::UnnamedRecord) {
        found.refuse(
            &T::LAYOUT,
            "has members, but no name for serde to store them under: give it one",
        );
    }
}

/// Refuses `Pod`, `NoUninit` and `AnyBitPattern` to a type that holds an address.
#[track_caller]
pub const fn check_pod<T: NativeStruct>() {
    if let Some(found) = T::LAYOUT.holding(Sought::Address) {
        found.refuse(
            &T::LAYOUT,
            "is a pointer, which bytemuck does not allow in a `Pod` type: use `as_bytes` and `from_bytes`",
        );
    }
}

/// A type whose declaration calls [`check_pod`].
#[diagnostic::on_unimplemented(
    message = "the declaration of `{Self}` does not derive `Pod`",
    note = "write `Pod`, `NoUninit` or `AnyBitPattern` under that name in its `#[derive]`"
)]
pub trait CheckedForPod {}
