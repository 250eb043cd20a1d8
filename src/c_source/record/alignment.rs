//! The alignment that C gives each member.

use crate::c_source::optional_header::may_be_less_aligned;
use crate::reflect::{Field, Type};

/// What `#[align]` adds, if C can say so on this member: it cannot on one with no name.
#[inline]
pub(super) fn explicit_alignment(field: &Field) -> Option<usize> {
    field
        .align
        .filter(|&align| !field.c_name.is_empty() && align > alignment(&field.ty))
}

/// The alignment of a member whose type may have less where the declaration is compiled.
#[inline]
pub(super) fn restated_alignment(field: &Field) -> Option<usize> {
    match *field.ty.innermost() {
        Type::Record(layout) if may_be_less_aligned(layout()) => Some(layout().align),
        // C++ gets the plain type.
        Type::Opaque(opaque) if opaque.c_name.starts_with("_Atomic") => Some(opaque.align),
        _ => None,
    }
}

/// The alignment that C gives a member as it is written here.
#[inline]
pub(super) fn member_alignment(field: &Field, pack: Option<usize>) -> usize {
    explicit_alignment(field)
        .unwrap_or(alignment(&field.ty))
        .min(pack.unwrap_or(usize::MAX))
}

#[inline]
fn alignment(ty: &Type) -> usize {
    match *ty {
        Type::Array { of, .. } | Type::Bits { unit: of, .. } => alignment(of),
        Type::Record(layout) => layout().align,
        Type::Inline(layout) => layout.align,
        Type::Opaque(opaque) => opaque.align,
        _ => match ty.size() {
            8 => align_of::<u64>(),
            16 => align_of::<u128>(),
            size => size,
        },
    }
}
