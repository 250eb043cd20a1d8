//! Reads a value into its bytes.

use core::fmt::{self, Formatter};

use serde::Deserializer;
use serde::de::{self, DeserializeSeed, IgnoredAny, SeqAccess, Unexpected, Visitor};

use super::number::{Fitting, store};
use super::{Shape, is_byte, read_record};
use crate::CharArray;
use crate::integrations::float::Float;
use crate::reflect::{CType, Type};

/// Zeroed room for a value.
pub(super) struct Slot<'a> {
    pub(super) shape: Shape<'a>,
    pub(super) bytes: &'a mut [u8],
}

impl<'de> DeserializeSeed<'de> for Slot<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        let Self { shape, bytes } = self;
        let (element, len) = match *shape.ty {
            Type::Record(layout) => {
                return read_record::Record(layout(), bytes)
                    .deserialize(input)
                    .map(drop);
            }
            Type::Array { of, len } => (of, len),
            Type::Opaque(opaque) if Float::of(shape.ty).is_none() => (&u8::TYPE, opaque.size),
            _ => {
                let width = bytes.len() as u32 * 8;
                store(Fitting { shape, width }.deserialize(input)?, bytes);
                return Ok(());
            }
        };
        let elements = Elements {
            element: Shape {
                ty: element,
                ..shape
            },
            len,
            takes_text: is_byte(element) && matches!(shape.ty, Type::Array { .. }),
            bytes,
        };
        match (is_byte(element), input.is_human_readable()) {
            (true, true) => input.deserialize_any(elements),
            (true, false) => input.deserialize_byte_buf(elements),
            (false, _) => input.deserialize_seq(elements),
        }
    }
}

/// Zeroed room for an array.
struct Elements<'a> {
    element: Shape<'a>,
    len: usize,
    takes_text: bool,
    bytes: &'a mut [u8],
}

impl<'de> Visitor<'de> for Elements<'_> {
    type Value = ();

    #[inline]
    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} elements for `{}`", self.len, self.element.name)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<(), A::Error> {
        let size = self.element.ty.size();
        for index in 0..self.len {
            let slot = Slot {
                shape: self.element,
                bytes: &mut self.bytes[index * size..][..size],
            };
            if elements.next_element_seed(slot)?.is_none() {
                return Err(de::Error::invalid_length(index, &self));
            }
        }
        // A format that does not describe itself cannot skip an element, but it knows how many are left.
        if elements.size_hint().is_some_and(|left| left > 0)
            || elements.next_element::<IgnoredAny>()?.is_some()
        {
            let Self { element, len, .. } = self;
            let name = element.name;
            return Err(de::Error::custom(format_args!(
                "more than {len} elements for `{name}`"
            )));
        }
        Ok(())
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<(), E> {
        if !is_byte(self.element.ty) {
            return Err(E::invalid_type(Unexpected::Bytes(bytes), &self));
        }
        if bytes.len() != self.len {
            return Err(E::invalid_length(bytes.len(), &self));
        }
        self.bytes.copy_from_slice(bytes);
        Ok(())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        if !self.takes_text {
            return Err(E::invalid_type(Unexpected::Str(text), &self));
        }
        let name = self.element.name;
        self.bytes
            .set_text(text)
            .map_err(|error| E::custom(format_args!("`{name}`: {error}")))
    }
}
