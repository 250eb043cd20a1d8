//! Where a bitfield lies in its unit.

use super::BitField;

impl BitField {
    /// C fills a unit from the low bit on a little-endian target, else from the high bit.
    #[inline(always)]
    pub(crate) const fn shift(&self, unit_size: usize) -> u32 {
        if cfg!(target_endian = "little") {
            self.first
        } else {
            unit_size as u32 * 8 - self.first - self.width
        }
    }

    #[inline(always)]
    pub(crate) const fn mask(&self, unit_size: usize) -> u128 {
        u128::MAX >> (u128::BITS - self.width) << self.shift(unit_size)
    }

    /// The bits of a unit that its named `fields` have.
    #[inline]
    pub(crate) const fn named_bits(mut fields: &[Self], unit_size: usize) -> u128 {
        let mut bits = 0;
        while let [field, rest @ ..] = fields {
            if !field.name.is_empty() {
                bits |= field.mask(unit_size);
            }
            fields = rest;
        }
        bits
    }
}
