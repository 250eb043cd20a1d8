//! What both languages do with a type: which members they write, with what, and which they read.

use fastrand::Rng;

use crate::model::{Class, Content, Element, Record};

/// A named member or bitfield that is not an inline type.
#[derive(Clone)]
pub struct Leaf {
    /// The names of the inline types around it, then its own.
    pub path: Vec<String>,
    pub element: Element,
    pub dimensions: Vec<usize>,
    /// Present for a bitfield.
    pub width: Option<u32>,
}

pub struct Write {
    pub leaf: Leaf,
    /// One for each element, in range for it; ignored for a struct or union.
    pub values: Vec<i128>,
    /// Chooses among Rust's ways to set a member.
    pub form: u8,
}

pub struct Script {
    pub leaves: Vec<Leaf>,
    pub writes: Vec<Write>,
}

impl Leaf {
    /// The indices of each element, as both languages write them.
    pub fn subscripts(&self) -> Vec<String> {
        self.dimensions
            .iter()
            .fold(vec![String::new()], |outer, &length| {
                outer
                    .iter()
                    .flat_map(|outer| (0..length).map(move |index| format!("{outer}[{index}]")))
                    .collect()
            })
    }
}

pub fn script(rng: &mut Rng, record: &Record) -> Script {
    let mut leaves = Vec::new();
    collect_leaves(record, &[], &mut leaves);
    let mut writes = Vec::new();
    for leaf in &leaves {
        // What is left unwritten shows whether a neighbour's setter spills over.
        if rng.u32(..4) > 0 {
            let values = leaf.subscripts().iter().map(|_| value(rng, leaf)).collect();
            writes.push(Write {
                leaf: leaf.clone(),
                values,
                form: rng.u8(..3),
            });
        }
    }
    rng.shuffle(&mut writes);
    Script { leaves, writes }
}

fn collect_leaves(record: &Record, outer: &[String], leaves: &mut Vec<Leaf>) {
    let path = |name: &Option<String>| [outer, name.as_slice()].concat();
    for member in &record.members {
        match &member.content {
            Content::Inline(inline) => collect_leaves(inline, &path(&member.name), leaves),
            Content::Plain(..) if member.name.is_none() => {}
            Content::Plain(element, dimensions) => leaves.push(Leaf {
                path: path(&member.name),
                element: *element,
                dimensions: dimensions.clone(),
                width: None,
            }),
            Content::Bits(unit) => {
                leaves.extend(unit.fields.iter().filter(|field| field.name.is_some()).map(
                    |field| Leaf {
                        path: path(&field.name),
                        element: Element::Scalar(field.ty),
                        dimensions: Vec::new(),
                        width: Some(field.width),
                    },
                ));
            }
        }
    }
}

fn value(rng: &mut Rng, leaf: &Leaf) -> i128 {
    let Element::Scalar(scalar) = leaf.element else {
        return 0;
    };
    let width = match scalar.class {
        Class::Bool => 1,
        Class::Float => 24,
        _ => leaf.width.unwrap_or(scalar.bits),
    };
    let bits = match rng.u32(..8) {
        0 => u128::MAX,
        1 => 1 << 127,
        _ => rng.u128(..),
    };
    if scalar.signed {
        bits as i128 >> (128 - width)
    } else {
        (bits >> (128 - width)) as i128
    }
}
