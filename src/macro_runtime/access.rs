//! Reads and writes one member `M` of a record `R`, by its offset.
//!
//! Each function's caller promises that `R` is a declared type with an `M` at `offset`. None has
//! a `Member` bound, which would only repeat the error for a wrong member type.

use crate::PackedMut;
use crate::member::Unaligned;

/// # Safety
///
/// As the module says, the member is aligned, and `V` is `M` or a reference to it that lives no
/// longer than `record`.
#[inline(always)]
pub const unsafe fn view<R, V: Copy>(record: *const R, offset: usize) -> V {
    // SAFETY: the caller's promise. `None` fits in a reference, and in no type that is valid for any
    // bytes, so the sizes tell which `V` is. Asking `Member` would cost every getter build time.
    unsafe {
        let member = record.byte_add(offset);
        if const { size_of::<Option<V>>() == size_of::<V>() } {
            *(&raw const member as *const V)
        } else {
            *(member as *const V)
        }
    }
}

/// # Safety
///
/// As the module says, the member is aligned, and `record` points to a whole `R` that nothing else
/// uses for `'a`.
#[inline(always)]
pub const unsafe fn borrow<'a, R, M>(record: *mut R, offset: usize) -> &'a mut M {
    // SAFETY: the caller's promise.
    unsafe { &mut *(record.byte_add(offset) as *mut M) }
}

/// # Safety
///
/// As for [`borrow`], at any alignment.
#[inline(always)]
pub const unsafe fn borrow_packed<'a, R, M: Copy>(
    record: *mut R,
    offset: usize,
) -> PackedMut<'a, M> {
    // SAFETY: the caller's promise; `Unaligned` asks for no alignment.
    PackedMut::new(unsafe { borrow::<R, Unaligned<M>>(record, offset) })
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
pub const unsafe fn with<R, M>(mut record: R, offset: usize, value: M) -> R {
    // SAFETY: the caller's promise.
    unsafe { write(&mut record, offset, value) };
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

/// # Safety
///
/// As for [`create`].
#[inline]
pub const unsafe fn create_safe<'a, R>(address: *mut R) -> Option<&'a mut R> {
    // SAFETY: the caller's promise.
    unsafe { address.as_mut() }
}
