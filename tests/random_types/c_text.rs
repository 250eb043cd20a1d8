//! The model in C.

use crate::model::{Class, Content, Element, Packing, Record, Unit};
use crate::script::{Leaf, Script};

const PREAMBLE: &str = "#include <stddef.h>
#include <stdint.h>
#define PASTE(a, b) a##b
#define NUMBERED(a, b) PASTE(a, b)
#define PADDING NUMBERED(padding, __LINE__)
enum Level { BELOW = -1 };
";

pub fn header(records: &[Record]) -> String {
    let mut text = String::from(PREAMBLE);
    for (index, record) in records.iter().enumerate() {
        text += &definition(record, "typedef ", &format!("R{index}"));
    }
    text
}

fn definition(record: &Record, before: &str, declarator: &str) -> String {
    let mut text = format!(
        "{before}{}",
        if record.is_union { "union" } else { "struct" }
    );
    if record.packing == Packing::Attribute {
        text += " __attribute__((packed))";
    }
    if let Some(align) = record.align {
        text += &format!(" __attribute__((aligned({align})))");
    }
    text += " {\n";
    for member in &record.members {
        let name = member.name.as_deref();
        let align = member
            .align
            .map(|align| format!(" __attribute__((aligned({align})))"))
            .unwrap_or_default();
        text += &match &member.content {
            Content::Inline(inline) => {
                definition(inline, "", &format!("{}{align}", name.unwrap_or("")))
            }
            Content::Bits(unit) if record.is_union => {
                let packed = if record.packing == Packing::Attribute {
                    "__attribute__((packed)) "
                } else {
                    ""
                };
                format!(
                    "struct {packed}{{ {} }};\n",
                    bitfields(unit, record.packing)
                )
            }
            Content::Bits(unit) => bitfields(unit, record.packing) + "\n",
            Content::Plain(element, dimensions) => {
                let dimensions: String = dimensions
                    .iter()
                    .map(|length| format!("[{length}]"))
                    .collect();
                let dimensions = dimensions.replace("[0]", "[]");
                format!(
                    "{} {}{dimensions}{align};\n",
                    spelling(*element),
                    name.unwrap_or("PADDING")
                )
            }
        };
    }
    text += &format!("}} {declarator};\n");
    match record.packing {
        Packing::Pragma(pack) => format!("#pragma pack(push, {pack})\n{text}#pragma pack(pop)\n"),
        _ => text,
    }
}

fn bitfields(unit: &Unit, packing: Packing) -> String {
    let mut text = String::new();
    let mut left = unit.bits;
    let attribute = if unit.integer.is_none() {
        " __attribute__((packed))"
    } else {
        ""
    };
    if let Some(integer) = unit.integer {
        // Start a new unit.
        let boundary = match packing {
            Packing::Natural => integer.bits,
            Packing::Attribute => 8,
            Packing::Pragma(pack) => integer.bits.min(8 * pack),
        };
        text += &format!(
            "{} : 0; ",
            if boundary == 128 {
                "__uint128_t".into()
            } else {
                format!("uint{boundary}_t")
            }
        );
    }
    for field in &unit.fields {
        text += &format!(
            "{} {} : {}{attribute}; ",
            field.ty.c,
            field.name.as_deref().unwrap_or(""),
            field.width
        );
        left -= field.width;
    }
    let filler = unit
        .integer
        .map_or(("uint8_t", 8), |integer| (integer.c, integer.bits));
    while left > 0 {
        let width = left.min(filler.1);
        text += &format!("{} : {width}{attribute}; ", filler.0);
        left -= width;
    }
    text
}

fn spelling(element: Element) -> String {
    match element {
        Element::Scalar(scalar) => scalar.c.into(),
        Element::Record(index) => format!("R{index}"),
    }
}

/// The functions that `program/harness.rs` calls.
pub fn source(scripts: &[Script]) -> String {
    let mut text = String::from(include_str!("program/harness.h"));
    for (index, script) in scripts.iter().enumerate() {
        let placed = script.leaves.iter().filter(|leaf| leaf.width.is_none());
        let offsets: String = placed
            .map(|leaf| format!("*out++ = offsetof(R{index}, {}); ", leaf.path.join(".")))
            .collect();
        let reads: String = script.leaves.iter().map(read).collect();
        let marks: String = script.leaves.iter().map(mark).collect();
        let mut writes = String::new();
        for write in &script.writes {
            for (place, value) in places(&write.leaf).zip(&write.values) {
                let (high, low) = ((value >> 64) as u64, *value as u64);
                writes += &match write.leaf.element {
                    Element::Record(inner) => format!("SET_RECORD({place}, R{inner});\n"),
                    Element::Scalar(scalar) if scalar.class == Class::Pointer => {
                        format!("{place} = (uint8_t *){low}u;\n")
                    }
                    Element::Scalar(_) => format!("{place} = WIDE({high}u, {low}u);\n"),
                };
            }
        }
        text += &format!(
            "FUNCTIONS(R{index},\n({{ {offsets} }}),\n({{ {writes} }}),\n({{ {reads} }}),\n({{ {marks} }}))\n"
        );
    }
    text
}

fn read(leaf: &Leaf) -> String {
    let reader = match leaf.element {
        Element::Record(_) => "READ_RECORD",
        Element::Scalar(scalar) => match scalar.class {
            Class::Bool if leaf.width.is_none() => "READ_BOOL",
            Class::Float | Class::Pointer => "READ_BITS",
            _ => "READ",
        },
    };
    for_each_place(reader, leaf)
}

fn mark(leaf: &Leaf) -> String {
    let marker = match (leaf.element, leaf.width) {
        (Element::Record(_), _) => "MARK_RECORD",
        (_, Some(_)) => "MARK_BITFIELD",
        (_, None) => "MARK",
    };
    for_each_place(marker, leaf)
}

fn for_each_place(action: &str, leaf: &Leaf) -> String {
    let ty = spelling(leaf.element);
    places(leaf)
        .map(|place| format!("{action}({place}, {ty});\n"))
        .collect()
}

fn places(leaf: &Leaf) -> impl Iterator<Item = String> {
    leaf.subscripts()
        .into_iter()
        .map(|subscript| format!("p->{}{subscript}", leaf.path.join(".")))
}
