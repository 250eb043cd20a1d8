//! Which enums are sets of bits.

use crate::bind::c::Enumeration;
use crate::bind::prelude::*;
use std::collections::BTreeSet;

/// Libraries add this value to make an enum 32 bits wide.
const SIZE_FORCER: i128 = i32::MAX as i128;

pub fn are_flags(name: &str, enumeration: &Enumeration) -> bool {
    let width = u128::MAX >> (128 - 8 * enumeration.scalar.extent.size);
    let values = enumeration.constants.iter().map(|it| it.value);
    let values = values.filter(|value| ![0, -1, SIZE_FORCER].contains(value));
    let values: BTreeSet<u128> = values.map(|it| it.cast_unsigned() & width).collect();
    let (bits, others): (Vec<u128>, Vec<u128>) = values.iter().partition(|it| it.is_power_of_two());
    let all = bits.iter().fold(0, |all, bit| all | bit);
    let strays = others.iter().filter(|value| **value & !all != 0).count();

    // 0, 1, 2 may be bits, but 0, 1, 2, 3 are more likely a count.
    let is_count = !others.is_empty() && values.last() == Some(&(values.len() as u128));
    let is_mostly_bits = bits.len() >= 2 * others.len();
    let name = name.to_lowercase();
    let is_named_so = ["flag", "bits", "mask"].iter().any(|it| name.contains(it));
    if enumeration.written_as_bits {
        !bits.is_empty() && strays < bits.len()
    } else if is_named_so {
        !is_count && (is_mostly_bits || strays == 0 && bits.len() > others.len())
    } else {
        !is_count && is_mostly_bits && strays == 0 && bits.len() > 2
    }
}
