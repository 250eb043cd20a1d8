//! Which constants a value of flags has, given that some may be alternatives.

use super::Enumeration;

impl Enumeration {
    /// Which of `one_of` is in `value`, and the other bits. `None` for a mask, or for plain flags.
    #[inline(always)]
    pub(crate) const fn split(&self, value: i128) -> Option<(i128, i128)> {
        let (mut mask, mut index) = (0, 0);
        while index < self.one_of.len() {
            mask |= self.one_of[index];
            index += 1;
        }
        while index > 0 {
            index -= 1;
            if self.one_of[index] == value & mask {
                return Some((value & mask, value & !mask));
            }
        }
        None
    }

    /// Beside other bits, a field of zero is taken to say nothing, as it must for those bits' own constants.
    #[inline(always)]
    pub(crate) const fn contains(&self, value: i128, other: i128) -> bool {
        let bits = value & other == other;
        match (self.split(value), self.split(other)) {
            (Some((own, _)), Some((wanted, rest))) if wanted != 0 || rest == 0 => {
                bits && own == wanted
            }
            _ => bits,
        }
    }

    #[inline(always)]
    pub(crate) const fn intersects(&self, value: i128, other: i128) -> bool {
        match (self.split(value), self.split(other)) {
            (Some((own, own_rest)), Some((wanted, rest))) => {
                own_rest & rest != 0 || (own == wanted && (own != 0 || own_rest == 0 || rest == 0))
            }
            _ => value & other != 0,
        }
    }
}
