//! Which member of `native_struct::ctypes` stands for a type that Rust lacks.

use super::{Planner, blob};
use crate::bind::c::{Extent, Item, Special, SpecialKind, Type};
use crate::bind::limits::VECTOR_BYTES;

/// A type of `ctypes`, with its element.
pub enum Stand<'a> {
    Named(&'static str),
    Atomic(&'a Type),
    Complex(&'a Type),
    Vector(&'a Type, u64),
    Blob(Extent),
}

impl Stand<'_> {
    pub(super) fn extent(&self, special: &Special) -> Extent {
        match self {
            Self::Blob(extent) => *extent,
            _ => special.extent,
        }
    }
}

impl Planner<'_> {
    pub fn stand_in<'t>(&'t self, special: &'t Special) -> Stand<'t> {
        let size = special.extent.size;
        let fitting = |element, count: u64| {
            let element = self.scalar_element(element)?;
            (self.extent(element).ok()?.size * count == size).then_some(element)
        };
        let stand = match &special.kind {
            SpecialKind::Named(name) => Some(Stand::Named(name)),
            // Whether `_Atomic` raises the alignment of a larger one depends on the compiler.
            SpecialKind::Atomic(inner) if size.is_power_of_two() => {
                fitting(inner, 1).map(Stand::Atomic)
            }
            SpecialKind::Complex(part) => fitting(part, 2).map(Stand::Complex),
            SpecialKind::Vector(lane, lanes) if size.is_power_of_two() && size <= VECTOR_BYTES => {
                fitting(lane, *lanes).map(|lane| Stand::Vector(lane, *lanes))
            }
            _ => None,
        };
        stand.unwrap_or(Stand::Blob(blob(special.extent)))
    }

    /// `ty` as an element of one of these types, if it can be one.
    fn scalar_element<'t>(&'t self, ty: &'t Type) -> Option<&'t Type> {
        let resolved = self.header.resolve(ty).0;
        match resolved {
            Type::Number(_) => Some(resolved),
            Type::Named(Item::Tag(index)) => Some(&self.header.tags[*index].enumeration()?.integer),
            // These may become a handle or a callback.
            Type::Pointer(pointee) => match self.header.resolve(pointee).0 {
                Type::Function(_) | Type::Named(Item::Incomplete(_)) => None,
                _ => Some(resolved),
            },
            Type::Special(special) => match special.kind {
                SpecialKind::Named("VaList" | "MaxAlign") => None,
                SpecialKind::Named(_) => Some(resolved),
                _ => None,
            },
            _ => None,
        }
    }
}
