//! GCC's `scalar_storage_order`, which swaps a record's bytes and which clang ignores.

use super::PROBE;
use super::libclang::{Cursor, File, Unit};
use crate::bind::prelude::*;
use clang_sys::CXCursor_AnnotateAttr;
use std::collections::HashMap;

/// C that turns the attribute into an annotation, which clang keeps.
pub fn prelude() -> String {
    let annotation = format!("(order) __annotate__(\"{PROBE}\" order)");
    format!(
        "#define scalar_storage_order{annotation}\n#define __scalar_storage_order__{annotation}\n\
         const int {PROBE}big_endian = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__;\n"
    )
}

pub struct ByteOrder<'u> {
    unit: &'u Unit,
    /// The order that is not the target's: `big` or `little`.
    foreign: &'static str,
    /// The offset of each of a file's pragmas, and whether it asks for the foreign order.
    pragmas: HashMap<File<'u>, Vec<(usize, bool)>>,
}

impl<'u> ByteOrder<'u> {
    pub fn new(unit: &'u Unit, big_endian: bool) -> Self {
        Self {
            unit,
            foreign: if big_endian { "little" } else { "big" },
            pragmas: HashMap::new(),
        }
    }

    /// Whether a record or typedef has the attribute, with the order that is not the target's.
    pub fn is_marked(&self, declaration: Cursor) -> bool {
        let is_foreign = |child: &Cursor| {
            child.kind() == CXCursor_AnnotateAttr
                && child.spelling() == format!("{PROBE}{}-endian", self.foreign)
        };
        declaration.has_attributes() && declaration.children().iter().any(is_foreign)
    }

    /// Whether the pragma before `record` in its file asks for the order that is not the target's.
    pub fn is_under_pragma(&mut self, record: Cursor<'u>) -> bool {
        let Some(place) = record.place() else {
            return false;
        };
        let find = || pragmas(self.unit.text(place.file), self.foreign);
        let pragmas = self.pragmas.entry(place.file).or_insert_with(find);
        let before = pragmas.partition_point(|(offset, _)| *offset < place.offset);
        pragmas[..before]
            .last()
            .is_some_and(|(_, foreign)| *foreign)
    }
}

fn pragmas(text: &[u8], foreign: &str) -> Vec<(usize, bool)> {
    let (mut found, mut offset) = (Vec::new(), 0);
    for line in text.split(|byte| b"\r\n".contains(byte)) {
        if let [b'#' | b'_', ..] = line.trim_ascii_start()
            && let text = String::from_utf8_lossy(line)
            && let Some((before, order)) = text.split_once("scalar_storage_order")
            && (before.contains("pragma") || before.starts_with("_Pragma"))
        {
            found.push((offset, order.trim_start().starts_with(foreign)));
        }
        offset += line.len() + 1;
    }
    found
}
