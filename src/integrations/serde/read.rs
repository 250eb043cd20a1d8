//! Reads a value into its bytes.

use alloc::string::String;
use core::fmt::{self, Formatter};

use serde::Deserializer;
use serde::de::value::{SeqDeserializer, StrDeserializer};
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Unexpected, Visitor};

use super::number::{Fitting, store};
use super::text::{XML_CONTENT, wrapped_text};
use super::{Shape, is_byte, read_record};
use crate::CharArray;
use crate::integrations::float::Float;
use crate::reflect::{CType, Type};

/// Zeroed room for a value.
pub(super) struct Slot<'a> {
    pub(super) shape: Shape<'a>,
    pub(super) bytes: &'a mut [u8],
}

/// The content of an XML element, where bytes were expected. It is not stored yet: it is their text
/// if it stands alone, and one of them if the element repeats.
pub(super) type Piece = Option<String>;

impl Slot<'_> {
    /// Stores bytes, given all of their pieces.
    pub(super) fn assemble<E: de::Error>(self, pieces: &[String]) -> Result<(), E> {
        match pieces {
            // One byte has no room for any text but the empty one.
            [text] if self.bytes.len() > 1 || text.is_empty() => {
                self.deserialize(StrDeserializer::new(text))
            }
            _ => self.deserialize(SeqDeserializer::new(pieces.iter().map(String::as_str))),
        }
        .map(drop)
    }
}

impl<'de> DeserializeSeed<'de> for Slot<'_> {
    type Value = Piece;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Piece, D::Error> {
        let Self { shape, bytes } = self;
        let (element, len) = match *shape.ty {
            Type::Record(layout) => {
                return read_record::Record(layout(), bytes)
                    .deserialize(input)
                    .map(|_| None);
            }
            Type::Array { of, len } => (of, len),
            Type::Opaque(opaque) if Float::of(shape.ty).is_none() => (&u8::TYPE, opaque.size),
            _ => {
                let width = bytes.len() as u32 * 8;
                store(Fitting { shape, width }.deserialize(input)?, bytes);
                return Ok(None);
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
    type Value = Piece;

    #[inline]
    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} elements for `{}`", self.len, self.element.name)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<Piece, A::Error> {
        let size = self.element.ty.size();
        for index in 0..self.len {
            let (shape, bytes) = (self.element, &mut self.bytes[index * size..][..size]);
            match elements.next_element_seed(Slot { shape, bytes })? {
                None => return Err(de::Error::invalid_length(index, &self)),
                Some(Some(piece)) => Slot { shape, bytes }.assemble(&[piece])?,
                Some(None) => {}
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
        Ok(None)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Piece, A::Error> {
        wrapped_text(map, &[XML_CONTENT], &self).map(Some)
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Piece, E> {
        if !is_byte(self.element.ty) {
            return Err(E::invalid_type(Unexpected::Bytes(bytes), &self));
        }
        if bytes.len() != self.len {
            return Err(E::invalid_length(bytes.len(), &self));
        }
        self.bytes.copy_from_slice(bytes);
        Ok(None)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Piece, E> {
        if !self.takes_text {
            return Err(E::invalid_type(Unexpected::Str(text), &self));
        }
        let name = self.element.name;
        self.bytes
            .set_text(text)
            .map(|_| None)
            .map_err(|error| E::custom(format_args!("`{name}`: {error}")))
    }
}
