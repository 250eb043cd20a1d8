//! `serde`'s derives on a declaration, written once over the reflection data.
//!
//! What this writes is a stored format. `docs/other-crates.md` specifies it, and
//! `tests/integrations/serde_form` holds samples that every release must read.

mod float;
mod inexact;
mod key;
mod leaves;
mod number;
mod read;
mod read_record;
mod text;
mod write;

use serde::de::DeserializeSeed;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::__derived::check_stored;
use super::declared;
use crate::bytes::{bytes_of, bytes_of_mut, zeroed};
use crate::record::storage::Storage;
use crate::reflect::{CType, Type};
use crate::{Member, NativeStruct};

/// The key of the members that hold something though their tags rule them out. No member has this name.
const UNSELECTED: &str = "_";

/// Follows the key of a member whose floats are given as integers of the same bits.
const BITS: &str = ".bits";

/// A type, and what only the member that has it can tell.
#[derive(Clone, Copy)]
struct Shape<'a> {
    ty: &'a Type,
    /// The member, for errors.
    name: &'static str,
    /// Whether its bytes are C's `char`, whose sign differs between targets.
    is_char: bool,
    /// Whether it is in a union, at any depth.
    is_shared: bool,
    /// Whether its key ends in [`BITS`].
    is_bits: bool,
}

impl Shape<'_> {
    #[inline]
    fn of<T: CType>() -> Self {
        Self {
            ty: const { &T::TYPE },
            name: "value",
            is_char: false,
            is_shared: false,
            is_bits: false,
        }
    }
}

#[inline]
fn is_byte(ty: &Type) -> bool {
    matches!(ty, Type::Integer(integer) if integer.size == 1)
}

pub(crate) fn serialize<T: Member + CType, S: Serializer>(
    value: &T,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    write::Value {
        shape: Shape::of::<T>(),
        bytes: bytes_of(value),
        outside_tag: None,
    }
    .serialize(serializer)
}

pub(crate) fn deserialize<'de, T: Member + CType, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    let mut value = zeroed();
    let (shape, bytes) = (Shape::of::<T>(), bytes_of_mut(&mut value));
    if let Some(piece) = (read::Slot { shape, bytes }).deserialize(deserializer)? {
        read::Slot { shape, bytes }.assemble(&[piece])?;
    }
    Ok(value)
}

impl<T: NativeStruct> Serialize for Storage<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // The declaration checks this too, unless it knows the derive by another name.
        const { check_stored::<T>() };
        serialize(declared(self), serializer)
    }
}

impl<'de, T: NativeStruct> Deserialize<'de> for Storage<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        const { check_stored::<T>() };
        let value: T = deserialize(deserializer)?;
        // SAFETY: a declared type is a transparent wrapper of its storage.
        Ok(unsafe { core::mem::transmute_copy(&value) })
    }
}
