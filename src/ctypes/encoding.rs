//! Converts between binary floating-point formats.

/// A sign bit, an exponent and a fraction, as in IEEE 754.
#[derive(Clone, Copy)]
pub(super) struct Encoding {
    exponent_bits: u32,
    fraction_bits: u32,
}

pub(super) const HALF: Encoding = Encoding::new(5, 10);
pub(super) const BRAIN: Encoding = Encoding::new(8, 7);
pub(super) const DOUBLE: Encoding = Encoding::new(11, 52);
pub(super) const QUADRUPLE: Encoding = Encoding::new(15, 112);
/// x86's 80 bits, less the one that holds the leading digit.
const EXTENDED: Encoding = Encoding::new(15, 63);

impl Encoding {
    #[inline]
    const fn new(exponent_bits: u32, fraction_bits: u32) -> Self {
        Self {
            exponent_bits,
            fraction_bits,
        }
    }

    #[inline]
    pub(super) const fn encode(self, value: f64) -> u128 {
        DOUBLE.convert(value.to_bits() as u128, self)
    }

    #[inline]
    pub(super) const fn decode(self, bits: u128) -> f64 {
        f64::from_bits(self.convert(bits, DOUBLE) as u64)
    }

    /// The exponent of infinities and NaNs. Half of it is the bias.
    #[inline]
    const fn top(self) -> i32 {
        (1 << self.exponent_bits) - 1
    }

    /// The nearest value in `to`; of two, the even one.
    #[inline]
    const fn convert(self, bits: u128, to: Self) -> u128 {
        let sign = (bits >> (self.exponent_bits + self.fraction_bits) & 1)
            << (to.exponent_bits + to.fraction_bits);
        let exponent = (bits >> self.fraction_bits) as i32 & self.top();
        let fraction = bits & ((1 << self.fraction_bits) - 1);
        let infinity = (to.top() as u128) << to.fraction_bits;
        if exponent == self.top() {
            return sign | infinity | ((fraction != 0) as u128) << (to.fraction_bits - 1);
        }
        let (digits, exponent) = match exponent {
            0 if fraction == 0 => return sign,
            0 => (fraction, 1),
            _ => (fraction | 1 << self.fraction_bits, exponent),
        };

        // The leading digit moves to bit 126, and `exponent` becomes its biased exponent in `to`.
        let leading = digits.ilog2();
        let digits = digits << (126 - leading);
        let exponent =
            exponent - self.top() / 2 + leading as i32 - self.fraction_bits as i32 + to.top() / 2;
        if exponent >= to.top() {
            return sign | infinity;
        }
        let (exponent, subnormal_by) = if exponent < 1 {
            (1, 1 - exponent)
        } else {
            (exponent, 0)
        };
        let dropped = 126 - to.fraction_bits + subnormal_by as u32;
        if dropped > 127 {
            return sign;
        }
        let rounded = (digits + (1 << (dropped - 1)) - 1 + (digits >> dropped & 1)) >> dropped;
        // The leading digit, and any carry, add to the exponent.
        sign | ((((exponent - 1) as u128) << to.fraction_bits) + rounded)
    }
}

const EXTENDED_FRACTION: u128 = (1 << 63) - 1;

#[inline]
pub(super) const fn encode_extended(value: f64) -> u128 {
    let bits = EXTENDED.encode(value);
    (bits >> 63) << 64 | ((value != 0.0) as u128) << 63 | bits & EXTENDED_FRACTION
}

#[inline]
pub(super) const fn decode_extended(bits: u128) -> f64 {
    EXTENDED.decode((bits >> 64) << 63 | bits & EXTENDED_FRACTION)
}
