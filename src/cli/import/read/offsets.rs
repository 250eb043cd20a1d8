//! Reading `-fdump-record-layouts`, the one place where clang tells a bitfield's offset.
//!
//! ```text
//!          0 | struct __native_struct_wrapper7
//!          0 |   struct packet wrapped
//!          0 |     int length
//!      4:0-2 |     unsigned int mode
//! ```

use super::PROBE;
use std::collections::HashMap;

/// Where a member starts, and where each of its own members does.
pub struct Offsets {
    pub bit: u64,
    pub members: Vec<Offsets>,
}

/// C that makes clang print the layout of tag number `index`, under a name that we can find.
pub fn ask(index: usize, spelling: &str) -> String {
    format!(
        "struct {PROBE}wrapper{index} {{ {spelling} {PROBE}wrapped; }};\n\
         typedef char {PROBE}laid_out{index}[sizeof(struct {PROBE}wrapper{index})];\n"
    )
}

/// The offsets of the members of each tag that [`ask`] was used for.
pub fn parse(dump: &str) -> HashMap<usize, Vec<Offsets>> {
    let title = format!("| struct {PROBE}wrapper");
    let mut found = HashMap::new();
    let mut lines = dump.lines();
    while let Some(line) = lines.next() {
        if let Some(index) = line
            .split_once(&title)
            .and_then(|(_, index)| index.trim().parse().ok())
        {
            let rows: Vec<_> = lines.by_ref().map_while(row).collect();
            if let Some(wrapped) = nest(&rows).pop() {
                found.insert(index, wrapped.members);
            }
        }
    }
    found
}

/// A line's indentation and offset in bits.
fn row(line: &str) -> Option<(usize, u64)> {
    let (offset, text) = line.split_once('|')?;
    let (byte, bits) = offset
        .trim()
        .split_once(':')
        .unwrap_or((offset.trim(), "0"));
    // A bitfield of no width has `-` for its bits.
    let bit = bits.split('-').next()?.parse().unwrap_or(0);
    Some((
        text.len() - text.trim_start().len(),
        byte.parse::<u64>().ok()? * 8 + bit,
    ))
}

fn nest(mut rows: &[(usize, u64)]) -> Vec<Offsets> {
    let mut members = Vec::new();
    while let [(indent, bit), rest @ ..] = rows {
        let deeper = rest.iter().take_while(|(other, _)| other > indent).count();
        members.push(Offsets {
            bit: *bit,
            members: nest(&rest[..deeper]),
        });
        rows = &rest[deeper..];
    }
    members
}
