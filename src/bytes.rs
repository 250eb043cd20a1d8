//! Views between members and their bytes. Each rests on the promise of [`Member`]: no byte is
//! uninitialised, and any bytes are a valid value.

use core::{fmt, slice};

use crate::Member;

/// Why bytes could not be viewed as a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BytesError {
    /// There are too few.
    TooShort {
        /// The bytes that the type takes.
        needed: usize,
        /// The bytes given.
        actual: usize,
    },
    /// They start at an address that the type may not have.
    Misaligned {
        /// The type's alignment.
        needed: usize,
        /// The largest power of two that divides the address.
        actual: usize,
    },
}

impl fmt::Display for BytesError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooShort { needed, actual } => {
                write!(f, "{needed} bytes are needed, but there are {actual}")
            }
            Self::Misaligned { needed, actual } => {
                write!(
                    f,
                    "the bytes must be aligned to {needed}, but are aligned to {actual}"
                )
            }
        }
    }
}

impl core::error::Error for BytesError {}

#[inline]
pub(crate) const fn check_length(bytes: &[u8], needed: usize) -> Result<(), BytesError> {
    if bytes.len() < needed {
        return Err(BytesError::TooShort {
            needed,
            actual: bytes.len(),
        });
    }
    Ok(())
}

/// Checks that `bytes` begins with `count` well-aligned values of `T`.
#[inline]
pub(crate) fn check_view<T>(bytes: &[u8], count: usize) -> Result<(), BytesError> {
    check_length(bytes, size_of::<T>().saturating_mul(count))?;
    let (needed, address) = (align_of::<T>(), bytes.as_ptr().addr());
    if address & (needed - 1) != 0 {
        return Err(BytesError::Misaligned {
            needed,
            actual: 1 << address.trailing_zeros(),
        });
    }
    Ok(())
}

/// The first `count` values in `bytes`.
#[inline]
pub(crate) fn view_slice<T: Member>(bytes: &[u8], count: usize) -> Result<&[T], BytesError> {
    check_view::<T>(bytes, count)?;
    // SAFETY: length and alignment are checked, and any bytes are valid values.
    Ok(unsafe { slice::from_raw_parts(bytes.as_ptr().cast(), count) })
}

/// The first `count` values in `bytes`.
#[inline]
pub(crate) fn view_slice_mut<T: Member>(
    bytes: &mut [u8],
    count: usize,
) -> Result<&mut [T], BytesError> {
    check_view::<T>(bytes, count)?;
    // SAFETY: as in `view_slice`; writing a value leaves all of its bytes initialised.
    Ok(unsafe { slice::from_raw_parts_mut(bytes.as_mut_ptr().cast(), count) })
}

#[inline]
pub(crate) const fn slice_bytes<T: Member>(values: &[T]) -> &[u8] {
    // SAFETY: the same memory, all of it initialised.
    unsafe { slice::from_raw_parts(values.as_ptr().cast(), size_of_val(values)) }
}

#[inline]
pub(crate) const fn slice_bytes_mut<T: Member>(values: &mut [T]) -> &mut [u8] {
    // SAFETY: the same memory, all of it initialised, and valid whatever is written.
    unsafe { slice::from_raw_parts_mut(values.as_mut_ptr().cast(), size_of_val(values)) }
}

#[inline]
pub const fn bytes_of<T: Member>(value: &T) -> &[u8] {
    slice_bytes(slice::from_ref(value))
}

#[inline]
pub const fn bytes_of_mut<T: Member>(value: &mut T) -> &mut [u8] {
    slice_bytes_mut(slice::from_mut(value))
}

/// In place: an assignment would pass the value through the stack in a debug build.
#[inline]
pub const fn copy<'a, T: Member>(to: &'a mut T, from: &T) -> &'a mut T {
    // SAFETY: both are references, and `&mut` rules out an overlap.
    unsafe { core::ptr::copy_nonoverlapping(from, to, 1) };
    to
}

#[inline]
pub const fn read_from<T: Member>(bytes: &[u8]) -> Result<T, BytesError> {
    if let Err(error) = check_length(bytes, size_of::<T>()) {
        return Err(error);
    }
    // SAFETY: there are enough bytes, and any bytes are a valid value.
    Ok(unsafe { bytes.as_ptr().cast::<T>().read_unaligned() })
}

#[inline]
pub const fn zeroed<T: Member>() -> T {
    // `mem::zeroed` wraps `T` in three more types, so the deepest would pass rustc's recursion limit.
    #[repr(C)]
    union Room<T: Copy> {
        empty: (),
        value: T,
    }
    let mut room = Room::<T> { empty: () };
    // SAFETY: the write covers the value, and any bytes are a valid one.
    unsafe {
        (&raw mut room).write_bytes(0, 1);
        room.value
    }
}

#[inline]
pub const fn clear<T: Member>(value: &mut T) -> &mut T {
    // SAFETY: a reference is valid for writes, and any bytes are a valid value.
    unsafe { core::ptr::write_bytes(value, 0, 1) };
    value
}

/// The unsigned integer that up to 16 bytes hold, in the target's byte order.
#[inline]
pub(crate) const fn widen(bytes: &[u8]) -> u128 {
    let mut wide = [0; 16];
    low_bytes(&mut wide, bytes.len()).copy_from_slice(bytes);
    u128::from_ne_bytes(wide)
}

/// The inverse of [`widen`]: keeps the bits that a `T` has room for.
#[inline]
pub(crate) const fn narrow<T: Member>(wide: u128) -> T {
    let mut value = zeroed();
    bytes_of_mut(&mut value).copy_from_slice(low_bytes(&mut wide.to_ne_bytes(), size_of::<T>()));
    value
}

#[inline]
pub(crate) const fn low_bytes(wide: &mut [u8; 16], count: usize) -> &mut [u8] {
    if cfg!(target_endian = "little") {
        wide.split_at_mut(count).0
    } else {
        wide.split_at_mut(16 - count).1
    }
}

/// The low `width` bits of `value`, sign-extended if `signed`.
#[inline]
pub(crate) const fn extend(value: u128, width: u32, signed: bool) -> u128 {
    let spare = u128::BITS - width;
    if signed {
        ((value << spare) as i128 >> spare) as u128
    } else {
        value << spare >> spare
    }
}
