//! Mends an `f64` that a parser has misread, where another member of its union gives the same bits.
//!
//! Stored data may have a long decimal in a union. A quick parser then misses by a few units in the
//! last place, and the two members would seem to disagree.

use alloc::vec::Vec;

use super::leaves::{Use, leaves};
use crate::reflect::Type;

/// More units in the last place than a parser misses by.
const TOLERANCE: u64 = 8;

/// Adds the offset of each `f64` that a `ty` at `offset` always has.
#[inline]
pub(super) fn find_doubles(ty: &Type, offset: usize, found: &mut Vec<usize>) {
    match *ty {
        Type::Float { size: 8 } => found.push(offset),
        Type::Array { of, len } => {
            for index in 0..len {
                find_doubles(of, offset + index * of.size(), found);
            }
        }
        Type::Record(layout) => {
            let all = leaves(layout(), &alloc::vec![0; layout().size], None);
            for leaf in all.iter().filter(|leaf| leaf.usage == Use::Always) {
                find_doubles(&leaf.field.ty, offset + leaf.field.offset, found);
            }
        }
        _ => {}
    }
}

/// Gives the `f64` at the start of `double` those bits of `exact` that `mask` has, if that hardly changes it.
#[inline]
pub(super) fn mend(double: &mut [u8], exact: &[u8], mask: &[u8]) {
    let word = |bytes: &[u8]| crate::bytes::widen(&bytes[..8]) as u64;
    let mended = word(double) & !word(mask) | word(exact) & word(mask);
    if mended.abs_diff(word(double)) <= TOLERANCE {
        double[..8].copy_from_slice(&mended.to_ne_bytes());
    }
}
