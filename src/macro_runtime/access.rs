//! Reads and writes one member `M` of a record `R`, by its offset.
//!
//! Each function's caller promises that `R` is a declared type with an `M` at `offset`. Most have
//! no `Member` bound, which would only repeat the error for a wrong member type.

use crate::Member;

/// # Safety
///
/// As the module says, and the member is aligned.
#[inline(always)]
pub const unsafe fn view<R, M: Member>(record: &R, offset: usize) -> M::View<'_> {
    // SAFETY: the caller's promise. `BY_REFERENCE` says whether the view is the member or its
    // address, which is a valid reference for as long as `record` is borrowed.
    unsafe {
        let member = (record as *const R).byte_add(offset) as *const M;
        if M::BY_REFERENCE {
            *(&raw const member as *const M::View<'_>)
        } else {
            *(member as *const M::View<'_>)
        }
    }
}

/// # Safety
///
/// As the module says, and the member is aligned.
#[inline(always)]
pub const unsafe fn view_mut<R, M>(record: &mut R, offset: usize) -> &mut M {
    // SAFETY: the caller's promise. No value of a member leaves a byte of the record undefined.
    unsafe { &mut *((record as *mut R).byte_add(offset) as *mut M) }
}

/// # Safety
///
/// As the module says, and the member's bytes are readable and initialised.
#[inline(always)]
pub const unsafe fn read<R, M>(record: *const R, offset: usize) -> M {
    // SAFETY: the caller's promise. The add wraps because only the member need be allocated.
    unsafe { (record.wrapping_byte_add(offset) as *const M).read_unaligned() }
}

/// # Safety
///
/// As the module says, and the member's bytes are writable.
#[inline(always)]
pub const unsafe fn write<R, M>(record: *mut R, offset: usize, value: M) {
    // SAFETY: as in `read`.
    unsafe { (record.wrapping_byte_add(offset) as *mut M).write_unaligned(value) }
}

/// # Safety
///
/// As the module says.
#[inline(always)]
pub const unsafe fn set<R, M>(record: &mut R, offset: usize, value: M) -> &mut R {
    // SAFETY: the caller's promise, and a reference is writable.
    unsafe { ((record as *mut R).byte_add(offset) as *mut M).write_unaligned(value) };
    record
}

/// # Safety
///
/// As the module says.
#[inline(always)]
pub const unsafe fn with<R, M>(mut record: R, offset: usize, value: M) -> R {
    // SAFETY: the caller's promise.
    unsafe { set(&mut record, offset, value) };
    record
}

/// # Safety
///
/// `address` is null, or meets the rules of `&'a mut R`.
#[inline]
#[track_caller]
pub const unsafe fn create<'a, R>(address: *mut R) -> &'a mut R {
    // SAFETY: the caller's promise.
    unsafe { address.as_mut() }
        .expect("`create` was given a null pointer; `create_safe` accepts one")
}
