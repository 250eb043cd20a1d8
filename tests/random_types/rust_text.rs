//! The model in the declaration language, and the script in Rust.

use crate::model::{Class, Content, Element, Packing, Record, Unit};
use crate::script::{Leaf, Script, Write};

pub fn program(records: &[Record], scripts: &[Script]) -> String {
    let mut text = String::from(include_str!("program/harness.rs"));
    let mut checks = String::new();
    for (index, (record, script)) in records.iter().zip(scripts).enumerate() {
        let name = format!("R{index}");
        text += &declaration(record, &name);
        text += &implementation(script, &name);
        checks += &format!("run.check::<{name}>();\n");
    }
    text + &format!(
        "fn main() -> ExitCode {{ let mut run = Run::default();\n{checks} run.finish() }}\n"
    )
}

fn declaration(record: &Record, name: &str) -> String {
    let align = record
        .align
        .map(|align| format!("#[repr(align({align}))] "))
        .unwrap_or_default();
    let (keyword, packed) = (keyword(record), packed(record.packing));
    format!(
        "native_{keyword}! {{ {packed}{align}pub {keyword} {name} {} }}\n",
        body(record)
    )
}

fn keyword(record: &Record) -> &'static str {
    if record.is_union { "union" } else { "struct" }
}

fn packed(packing: Packing) -> String {
    match packing {
        Packing::Natural => String::new(),
        Packing::Attribute => "#[repr(packed)] ".into(),
        Packing::Pragma(pack) => format!("#[repr(packed({pack}))] "),
    }
}

fn body(record: &Record) -> String {
    let mut text = String::from("{\n");
    for member in &record.members {
        if let Some(align) = member.align {
            text += &format!("#[align({align})] ");
        }
        let ty = match &member.content {
            Content::Inline(inline) => {
                if inline.packing != record.packing {
                    text += &packed(inline.packing);
                }
                format!("{} {}", keyword(inline), body(inline))
            }
            Content::Bits(unit) => bitfields(unit),
            Content::Plain(element, dimensions) => dimensions
                .iter()
                .rfold(spelling(*element), |inner, length| {
                    format!("[{inner}; {length}]")
                }),
        };
        text += &format!("{}: {ty},\n", member.name.as_deref().unwrap_or("_"));
    }
    text + "}"
}

fn bitfields(unit: &Unit) -> String {
    let storage = unit
        .integer
        .map_or(format!("[u8; {}]", unit.bits / 8), |integer| {
            integer.rust.into()
        });
    let mut text = format!("{storage} as {{ ");
    for field in &unit.fields {
        text += &match &field.name {
            None => format!("_: {}, ", field.width),
            Some(name) if field.ty.rust == storage => format!("{name}: {}, ", field.width),
            Some(name) => format!("{name}: {} as {}, ", field.width, field.ty.rust),
        };
    }
    text + "}"
}

fn spelling(element: Element) -> String {
    match element {
        Element::Scalar(scalar) => scalar.rust.into(),
        Element::Record(index) => format!("R{index}"),
    }
}

fn implementation(script: &Script, name: &str) -> String {
    let placed = script.leaves.iter().filter(|leaf| leaf.width.is_none());
    let offsets: String = placed
        .map(|leaf| format!("Self::{}, ", leaf.path.join("_").to_uppercase()))
        .collect();
    let writes: String = script.writes.iter().map(write).collect();
    let reads: String = script
        .leaves
        .iter()
        .enumerate()
        .map(|(index, leaf)| read(leaf, index % 3 == 0))
        .collect();
    format!(
        "impl Scripted for {name} {{
            fn offsets() -> Vec<usize> {{ vec![{offsets}] }}
            fn write(&mut self) {{\n{writes} }}
            fn read(&self, out: &mut Vec<i128>) {{\n{reads} }}
            const IN_C: InC<Self> = in_c!({name}: layout_{name} write_{name} read_{name} mark_{name} take_{name} take_last_{name} give_{name});
        }}\n"
    )
}

fn write(Write { leaf, values, form }: &Write) -> String {
    let name = leaf.path.join("_");
    let value = array(leaf.element, &leaf.dimensions, values);
    match form {
        0 => format!("self.set_{name}({value});\n"),
        1 => format!("*self = self.with_{name}({value});\n"),
        _ => format!("unsafe {{ Self::nset_{name}(self, {value}) }};\n"),
    }
}

fn array(element: Element, dimensions: &[usize], values: &[i128]) -> String {
    let [_, inner @ ..] = dimensions else {
        return literal(element, values[0]);
    };
    let rows: Vec<_> = values
        .chunks(inner.iter().product())
        .map(|row| array(element, inner, row))
        .collect();
    format!("[{}]", rows.join(", "))
}

fn literal(element: Element, value: i128) -> String {
    let Element::Scalar(scalar) = element else {
        return "written()".into();
    };
    match scalar.class {
        Class::Integer if scalar.signed => value.to_string(),
        Class::Integer => (value as u128).to_string(),
        Class::Enum => format!("Level({value})"),
        Class::Bool => format!("CBool::from({})", value != 0),
        Class::Float => format!("{value}.0"),
        Class::Pointer => format!("{value}usize as *mut u8"),
    }
}

fn read(leaf: &Leaf, through_pointer: bool) -> String {
    let name = leaf.path.join("_");
    let member = if through_pointer {
        format!("(unsafe {{ Self::n{name}(self) }})")
    } else {
        format!("self.{name}()")
    };
    let statement = |place: String| match leaf.element {
        Element::Record(_) => format!("{place}.read(out);\n"),
        Element::Scalar(scalar) => match scalar.class {
            Class::Integer | Class::Pointer => format!("out.push({place} as i128);\n"),
            Class::Enum => format!("out.push({place}.0 as i128);\n"),
            Class::Bool => format!("out.push(bool::from({place}) as i128);\n"),
            Class::Float => format!("out.push({place}.to_bits() as i128);\n"),
        },
    };
    leaf.subscripts()
        .iter()
        .map(|subscript| statement(format!("{member}{subscript}")))
        .collect()
}
