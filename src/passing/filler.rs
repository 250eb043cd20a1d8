//! What covers the padding of a declared type, so that a call still picks C's registers for it.

/// A filler of bytes.
pub(crate) const BYTES: u8 = 1;
/// A filler of `f32`s.
pub(crate) const FLOATS: u8 = 2;
/// A filler of `f32`s that are aligned to 2.
pub(crate) const PACKED_FLOATS: u8 = 3;
/// The same, and then two bytes.
pub(crate) const PACKED_FLOATS_AND_BYTES: u8 = 4;

/// The filler of a type that has padding, on x86-64.
#[inline]
pub(crate) const fn x86_64_filler(size: usize, align: usize, holds_float: bool) -> u8 {
    // Packing alone puts a float in a type aligned to 2. Up to 8 bytes that is one integer word, and
    // past 16 it goes in memory. A type with no float keeps to bytes, which are never misaligned.
    match size {
        _ if align >= 4 => FLOATS,
        12 | 16 if holds_float && align == 2 => PACKED_FLOATS,
        10 | 14 if holds_float && align == 2 => PACKED_FLOATS_AND_BYTES,
        _ => BYTES,
    }
}
