//! The later runs of clang: the type and place of every member.

use super::offsets::{self, Offsets};
use super::types::{Scope, figures};
use super::{Clang, PROBE};
use crate::import::c::{
    Extent, Field, Form, Header, Item, Keyword, Measure, Member, Naming, Scalar, Shape, Tag, Type,
};
use std::collections::BTreeSet;
use std::mem;

/// Measures every typedef, and every tag that C can refer to.
///
/// A type with no name can be spelled only through a member that has been measured, so each
/// level of them takes one more run.
pub fn measure(clang: &Clang, header: &mut Header) -> Result<(), String> {
    let mut typedefs = String::new();
    for (index, typedef) in header.typedefs.iter().enumerate() {
        typedefs += &figures(
            &format!("align{index}"),
            &[format!("_Alignof({})", typedef.name)],
        );
    }
    loop {
        let pending: Vec<(usize, String)> = (header.tags.iter().enumerate())
            .filter(|(_, tag)| tag.measure.is_none())
            .filter_map(|(index, tag)| Some((index, tag.spelling.clone()?)))
            .collect();
        if pending.is_empty() && typedefs.is_empty() {
            return Ok(());
        }
        let mut source = undefine_names(header) + &mem::take(&mut typedefs);
        for (index, spelling) in &pending {
            source += &ask(&header.tags, *index, spelling);
        }

        // An error here spoils only the question that caused it.
        let dump = clang.dump("", &source)?;
        let scope = Scope::new(&dump.unit);
        if scope.items != header.items {
            let header = clang.header().display();
            return Err(format!(
                "{header} changed while it was being read: it must be a plain file"
            ));
        }
        for (index, typedef) in header.typedefs.iter_mut().enumerate() {
            if let Some([align]) = scope.figures(&format!("align{index}")) {
                typedef.align = Some(align);
            }
        }
        let offsets = offsets::parse(&dump.layouts);
        let tags = &mut header.tags;
        for (index, spelling) in &pending {
            let answers = Answers {
                scope: &scope,
                tags,
                index: *index,
            };
            let measure = answers
                .measure(offsets.get(index))
                .unwrap_or(Measure::Failed);
            if let Measure::Record(_, members) = &measure {
                let name = tags[*index].name().to_owned();
                name_member_types(tags, members, spelling, &name);
            }
            tags[*index].measure = Some(measure);
        }
    }
}

/// Headers often define a macro with a member's name, such as `sa_handler`.
fn undefine_names(header: &Header) -> String {
    let mut names: BTreeSet<&str> = header.items.iter().map(|item| header.name(*item)).collect();
    names.extend(
        header
            .tags
            .iter()
            .flat_map(|tag| &tag.fields)
            .map(|field| field.name.as_str()),
    );
    names.retain(|name| !matches!(*name, "" | "defined"));
    names
        .iter()
        .map(|name| format!("#undef {name}\n"))
        .collect()
}

fn ask(tags: &[Tag], index: usize, spelling: &str) -> String {
    let ty = format!("{PROBE}tag{index}");
    let mut source = format!("typedef {spelling} {ty};\n");
    let key = format!("extent{index}");
    if tags[index].keyword == Keyword::Enum {
        return source + &ask_scalar(&key, &ty);
    }
    source += &ask_extent(&key, &ty, "0");
    source += &offsets::ask(index, &ty);
    source += &format!("extern {ty} {PROBE}value{index};\n");
    ask_members(tags, index, &tags[index].fields, &mut source);
    source
}

fn ask_members(tags: &[Tag], index: usize, fields: &[Field], source: &mut String) {
    for Field { name, form, .. } in fields {
        let member = format!("{PROBE}value{index}.{name}");
        match *form {
            Form::Anonymous(Some(inner)) => ask_members(tags, index, &tags[inner].fields, source),
            Form::Plain { sized } => {
                let size = if sized {
                    format!("sizeof({member})")
                } else {
                    "0".to_owned()
                };
                *source += &format!("typedef __typeof__({member}) {PROBE}type{index}_{name};\n");
                *source += &figures(
                    &format!("size{index}_{name}"),
                    &[size, format!("__alignof__({member})")],
                );
            }
            // `__typeof__` rejects a bitfield, but not the result of a comma.
            Form::Bits { .. } if !name.is_empty() => {
                *source +=
                    &format!("typedef __typeof__((0, {member})) {PROBE}type{index}_{name};\n");
            }
            Form::Bits { .. } | Form::Anonymous(None) => {}
        }
    }
}

/// C that asks for the size and alignment of `ty`, and whether `signed` holds.
pub(super) fn ask_extent(key: &str, ty: &str, signed: &str) -> String {
    figures(
        key,
        &[
            format!("sizeof({ty})"),
            format!("_Alignof({ty})"),
            signed.to_owned(),
        ],
    )
}

pub(super) fn ask_scalar(key: &str, ty: &str) -> String {
    ask_extent(key, ty, &format!("({ty})-1 < 0"))
}

/// The answer to [`ask_extent`].
pub(super) fn scalar(scope: &Scope, key: &str) -> Option<Scalar> {
    let [size, align, signed] = scope.figures(key)?;
    Some(Scalar {
        extent: Extent { size, align },
        signed: signed == 1,
    })
}

/// Clang's answers about one tag.
struct Answers<'a> {
    scope: &'a Scope<'a>,
    tags: &'a [Tag],
    index: usize,
}

impl Answers<'_> {
    fn measure(&self, offsets: Option<&Vec<Offsets>>) -> Option<Measure> {
        let tag = &self.tags[self.index];
        // A tag defined in a parameter list means something else, or nothing, at file scope.
        if let Type::Named(Item::Tag(meant)) = self.scope.probe(&format!("tag{}", self.index))?
            && meant != self.index
        {
            return None;
        }
        let scalar = scalar(self.scope, &format!("extent{}", self.index))?;
        Some(match tag.keyword {
            Keyword::Enum => Measure::Enum(scalar),
            _ => Measure::Record(scalar.extent, self.members(&tag.fields, offsets?)?),
        })
    }

    fn members(&self, fields: &[Field], offsets: &[Offsets]) -> Option<Vec<Member>> {
        if fields.len() != offsets.len() {
            return None;
        }
        let mut members = Vec::new();
        for (
            Field {
                name,
                comment,
                form,
            },
            offsets,
        ) in fields.iter().zip(offsets)
        {
            let ty = || self.scope.probe(&format!("type{}_{name}", self.index));
            let shape = match *form {
                Form::Plain { .. } => {
                    let [size, align] =
                        self.scope.figures(&format!("size{}_{name}", self.index))?;
                    Shape::Plain(ty()?, Extent { size, align })
                }
                Form::Bits { .. } if name.is_empty() => continue,
                Form::Bits { width } => Shape::Bits(ty()?, width),
                Form::Anonymous(inner) => {
                    let inner = &self.tags[inner?];
                    Shape::Anonymous(
                        inner.keyword,
                        self.members(&inner.fields, &offsets.members)?,
                    )
                }
            };
            members.push(Member {
                name: name.clone(),
                comment: comment.clone(),
                bit: offsets.bit,
                shape,
            });
        }
        Some(members)
    }
}

fn name_member_types(tags: &mut [Tag], members: &[Member], spelling: &str, parent: &str) {
    for Member { name, shape, .. } in members {
        let value = format!("(({spelling} *)0)->{name}");
        match shape {
            Shape::Plain(ty, _) => name_unnamed(tags, ty, value, format!("{parent}_{name}")),
            Shape::Bits(ty, _) => name_unnamed(
                tags,
                ty,
                format!("(0, {value})"),
                format!("{parent}_{name}"),
            ),
            Shape::Anonymous(_, members) => name_member_types(tags, members, spelling, parent),
        }
    }
}

/// If `value`, a C expression of type `ty`, leads to a type with no name, calls that `name`.
pub(super) fn name_unnamed(tags: &mut [Tag], ty: &Type, value: String, name: String) {
    match ty {
        Type::Const(inner) => name_unnamed(tags, inner, value, name),
        Type::Pointer(inner) | Type::Array(inner, _) => {
            name_unnamed(tags, inner, value + "[0]", name)
        }
        Type::Named(Item::Tag(index)) if tags[*index].naming == Naming::None => {
            tags[*index].naming = Naming::Derived(name);
            tags[*index].spelling = Some(format!("__typeof__({value})"));
        }
        _ => {}
    }
}
