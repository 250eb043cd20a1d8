//! The characters of a string literal.

use crate::bind::prelude::*;

/// The code units, of `width` bytes each, of a literal as clang prints it: one run of printable
/// ASCII and escapes, which `""` may interrupt.
pub fn code_units(printed: &str, width: u64) -> Option<Vec<u32>> {
    let mut rest = printed.split_once('"')?.1;
    let mut units = Vec::new();
    while let Some(first) = rest.chars().next() {
        rest = &rest[first.len_utf8()..];
        let unit = match first {
            '"' => continue,
            '\\' => escape(&mut rest)?,
            _ => first.into(),
        };
        match char::from_u32(unit).filter(|_| width == 2) {
            Some(character) => {
                let pair = &mut [0; 2];
                units.extend(character.encode_utf16(pair).iter().map(|it| u32::from(*it)));
            }
            None => units.push(unit),
        }
    }
    Some(units)
}

/// Takes what follows a `\` from the start of `rest`.
fn escape(rest: &mut &str) -> Option<u32> {
    let (skipped, radix, most) = match *rest.as_bytes().first()? {
        b'0'..=b'7' => (0, 8, 3),
        b'x' | b'U' => (1, 16, 8),
        b'u' => (1, 16, 4),
        letter => {
            *rest = rest.get(1..)?;
            let control = b"abtnvfr".iter().position(|it| *it == letter);
            return Some(control.map_or(letter.into(), |index| 7 + index as u32));
        }
    };
    let digits = &rest[skipped..];
    let count = digits
        .chars()
        .take(most)
        .take_while(|it| it.is_digit(radix));
    let (digits, after) = digits.split_at(count.count());
    *rest = after;
    u32::from_str_radix(digits, radix).ok()
}
