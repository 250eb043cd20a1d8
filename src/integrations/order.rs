//! What `#[derive(PartialOrd, Ord)]` does on a declaration.
//!
//! Members compare in the order declared, each by its value. The order is total, and only values
//! that are `==` come out equal: so floats compare as by `total_cmp`.

use core::cmp::Ordering;

use super::declared;
use super::float::Float;
use crate::NativeStruct;
use crate::bytes::widen;
use crate::check::selection::Scope;
use crate::check::selection::scalar_bits;
use crate::record::scope_of;
use crate::record::storage::Storage;
use crate::reflect::{Field, Layout, Type};

impl<T: NativeStruct> PartialEq for Storage<T> {
    fn eq(&self, other: &Self) -> bool {
        declared(self) == declared(other)
    }
}

impl<T: NativeStruct> Eq for Storage<T> {}

impl<T: NativeStruct> PartialOrd for Storage<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: NativeStruct> Ord for Storage<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        records(scope_of(declared(self)), scope_of(declared(other)))
    }
}

/// The members in use decide. Those that a tag rules out only break a tie.
#[inline]
fn records(left: Scope<'_>, right: Scope<'_>) -> Ordering {
    if left.bytes == right.bytes && left.outside_tag == right.outside_tag {
        return Ordering::Equal;
    }
    let mut pass = Pass {
        left,
        right,
        follows_tags: true,
        has_skipped: false,
    };
    match pass.members(left.owner) {
        Ordering::Equal if pass.has_skipped => {
            pass.follows_tags = false;
            pass.members(left.owner)
        }
        order => order,
    }
}

/// One comparison of the members of two values of a type.
struct Pass<'a> {
    left: Scope<'a>,
    right: Scope<'a>,
    follows_tags: bool,
    has_skipped: bool,
}

impl Pass<'_> {
    #[inline]
    fn members(&mut self, level: &Layout) -> Ordering {
        for field in level.fields {
            let order = match (
                self.in_use(field, &self.left),
                self.in_use(field, &self.right),
            ) {
                (true, true) => self.member(field),
                (false, false) => {
                    self.has_skipped = true;
                    Ordering::Equal
                }
                (left, right) => right.cmp(&left),
            };
            if order.is_ne() {
                return order;
            }
        }
        Ordering::Equal
    }

    #[inline]
    fn in_use(&self, field: &Field, record: &Scope<'_>) -> bool {
        !self.follows_tags || record.selects(field) != Some(false)
    }

    #[inline]
    fn member(&mut self, field: &Field) -> Ordering {
        let (left, right) = (
            field.bytes_in(self.left.bytes),
            field.bytes_in(self.right.bytes),
        );
        match field.ty {
            Type::Inline(inline) => self.members(inline),
            Type::Bits { fields, .. } => {
                for bits in fields {
                    if bits.name.is_empty() {
                        continue;
                    }
                    let order = integers(&bits.ty, bits.extract(left), bits.extract(right));
                    if order.is_ne() {
                        return order;
                    }
                }
                Ordering::Equal
            }
            _ if field.name.is_empty() && field.record.is_none() => Ordering::Equal,
            // Text sorts alike on every target.
            _ if field.ty.innermost().size() == 1 && field.has_plain_char() => left.cmp(right),
            _ => self.elements(field, left, right),
        }
    }

    /// Compares a member that is a value, or an array of values of any dimensions.
    #[inline]
    fn elements(&self, field: &Field, left: &[u8], right: &[u8]) -> Ordering {
        let element = field.ty.innermost();
        let (size, mut start) = (element.size(), 0);
        while start < left.len() {
            let (left, right) = (&left[start..][..size], &right[start..][..size]);
            let order = match *element {
                Type::Record(layout) => records(
                    self.left.nested(field, layout(), left),
                    self.right.nested(field, layout(), right),
                ),
                _ => values(element, left, right),
            };
            if order.is_ne() {
                return order;
            }
            start += size;
        }
        Ordering::Equal
    }
}

#[inline]
fn values(ty: &Type, left: &[u8], right: &[u8]) -> Ordering {
    match *ty {
        _ if Float::of(ty).is_some() => float_rank(left).cmp(&float_rank(right)),
        Type::Opaque(opaque) => {
            for offset in 0..left.len() {
                if left[offset] != right[offset] && !opaque.is_padding(offset) {
                    return left[offset].cmp(&right[offset]);
                }
            }
            Ordering::Equal
        }
        _ => integers(ty, scalar_bits(ty, left), scalar_bits(ty, right)),
    }
}

/// Compares two values that are widened to 128 bits.
#[inline]
fn integers(ty: &Type, left: u128, right: u128) -> Ordering {
    if ty.is_signed() {
        (left as i128).cmp(&(right as i128))
    } else {
        left.cmp(&right)
    }
}

/// A number that rises with the float in `bytes`, whose encoding is a sign and a magnitude.
#[inline]
fn float_rank(bytes: &[u8]) -> i128 {
    let (bits, sign) = (widen(bytes) as i128, 1 << (bytes.len() * 8 - 1));
    if bits & sign == 0 {
        bits
    } else {
        !(bits ^ sign)
    }
}
