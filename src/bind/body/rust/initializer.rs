//! Initialisers of structs and arrays, and strings.

use super::Writer;
use super::kinds::Kind;
use super::place::{Place, Site};
use super::value::{Binding, Value};
use crate::bind::body::ast::Node;
use crate::bind::body::type_names::{constant, pointer_to};
use crate::bind::c::{Keyword, Member, Shape, Type};
use crate::bind::prelude::*;
use crate::bind::read::code_units;

/// An array with more zeros than this at its end is not written out.
const WRITTEN_ZEROS: u64 = 32;

/// A member, and its value unless that is left to be zero.
pub type Initialized<'a> = (Place<'a>, Option<Value>);

fn is_zero(node: &Node) -> bool {
    let is_nothing = ["ImplicitValueInitExpr", "InitListExpr"].contains(&node.kind.as_str());
    is_nothing && node.parts().all(is_zero)
        || node.written().value == "0" && node.written().kind == "IntegerLiteral"
}

impl<'a> Writer<'_, 'a> {
    /// The value that the initialiser `node` gives an object of `ty`.
    pub(super) fn initial(&mut self, node: &Node, ty: &Type) -> Result<Value, String> {
        let (list, kind) = (node.bare(), self.kind(ty));
        let is_list = list.kind == "InitListExpr";
        // Braces may stand around a number, a string or a whole struct.
        let is_braced = match &list.inner[..] {
            [only] if only.kind == "StringLiteral" => {
                matches!(self.kind(&self.target(ty)), Kind::Integer(_))
            }
            [only] => {
                !kind.is_aggregate()
                    || only.ty.plain().replace("const ", "")
                        == list.ty.plain().replace("const ", "")
            }
            _ => false,
        };
        match kind {
            _ if is_zero(list) => self.zero(ty),
            Kind::Array(length) if list.written().kind == "StringLiteral" => {
                let (element, units) = (self.target(ty), self.string(list.written())?);
                let units = units.into_iter().take(length as usize);
                let elements = units
                    .map(|it| self.integer(it.into(), &element, false))
                    .collect();
                self.array(elements, length, ty)
            }
            _ if is_list && is_braced => self.initial(list.child(0)?, ty),
            Kind::Array(length) if is_list => {
                let element = self.target(ty);
                let elements = list.parts().map(|it| self.initial(it, &element));
                let elements = elements.collect::<Result<_, _>>()?;
                self.array(elements, length, ty)
            }
            Kind::Record(tag) if is_list => self.record(list, tag, ty),
            _ => self.value_as(node, ty),
        }
    }

    fn array(&mut self, elements: Vec<Value>, length: u64, ty: &Type) -> Result<Value, String> {
        let mut elements: Vec<Value> = elements.into_iter().map(|it| self.stored(it)).collect();
        let Some(zeros) = length.checked_sub(elements.len() as u64) else {
            return Err("it initialises a flexible array".to_owned());
        };
        if zeros > WRITTEN_ZEROS {
            let (name, zero) = (self.new_name("array"), self.zero(ty)?.typed());
            let mut statements = vec![format!("let mut {name} = {};", zero.text)];
            let filled = elements
                .iter()
                .zip(0..)
                .filter(|(it, index)| it.number != Some(0) || *index == 0);
            statements.extend(
                filled.map(|(it, index): (_, u64)| format!("{name}[{index}] = {};", it.text)),
            );
            return Ok(Value::simple(name, ty).after(statements));
        }
        let zero = self.zero(&self.target(ty))?;
        elements.resize(length as usize, self.stored(zero));
        let whole = |elements: &[Value]| {
            format!(
                "[{}]",
                elements
                    .iter()
                    .map(|it| it.text.as_str())
                    .collect::<Vec<_>>()
                    .join(", ")
            )
        };
        let text = whole(&elements);
        if let Some(first) = elements.first_mut() {
            *first = first.clone().typed();
        }
        Ok(Value {
            typed_text: Some(whole(&elements)),
            ..Value::simple(text, ty)
        })
    }

    fn record(&mut self, list: &Node, tag: usize, ty: &Type) -> Result<Value, String> {
        let (name, ty) = (self.new_name("record"), &self.writable(ty));
        let mut whole = self.zero(ty)?;
        let mut statements = vec![format!("let mut {name} = {};", whole.text)];
        let address = Value::new(
            format!("&raw mut {name}"),
            Binding::Prefix,
            &pointer_to(ty.clone()),
        );
        let is_unsafe = self.facts.traits.is_unsafe;
        let owner = Place {
            ty: ty.clone(),
            site: Site::Pointed(address),
        };
        let mut is_built = true;
        for (place, value) in self.initialized(list, tag, &owner)? {
            let (Some(value), Site::Member(_, field)) = (value, &place.site) else {
                continue;
            };
            if self.scope.header.foreign_tag(&place.ty).is_some() {
                return Err("it initialises a member of another crate's type".to_owned());
            }
            is_built = !field.has_tags && field.has_accessors;
            if is_built {
                let value = self.coerce(value, &place.ty)?;
                let (with, value) = (self.accessor(field, "with")?, self.stored(value));
                whole.text += &format!(".{with}({})", value.text);
            } else {
                // These writes are to a variable of ours, so they ask nothing of the caller.
                let is_unsafe = self.facts.traits.is_unsafe || is_unsafe;
                statements.extend(self.store(place, value, &Node::default())?);
                self.facts.traits.is_unsafe = is_unsafe;
            }
        }
        Ok(if is_built {
            whole
        } else {
            Value::simple(name, ty).after(statements)
        })
    }

    /// The members of `owner` that `list` is for, which has those of `tag`.
    pub(super) fn initialized(
        &mut self,
        list: &Node,
        tag: usize,
        owner: &Place<'a>,
    ) -> Result<Vec<Initialized<'a>>, String> {
        let (header, mut all) = (self.scope.header, Vec::new());
        let mut members: Vec<&Member> = header.tags[tag]
            .record()
            .iter()
            .flat_map(|it| &it.members)
            .collect();
        if header.tags[tag].keyword == Keyword::Union {
            members.retain(|it| {
                list.field
                    .as_ref()
                    .is_some_and(|field| field.name == it.name)
            });
            if members.len() > 1 && !is_zero(list) {
                return Err(
                    "it initialises one of several members of a union that have no name".to_owned(),
                );
            }
        }
        for (index, member) in members.into_iter().enumerate() {
            let zero = Node::default();
            let node = list.inner.get(index).filter(|it| !is_zero(it));
            let place = self.member(owner.clone(), &member.name)?;
            let inner = match &member.shape {
                Shape::Anonymous(inner) => Some(*inner),
                Shape::Plain(ty, _) => header
                    .inline_tag(ty)
                    .filter(|_| matches!(place.ty, Type::Refused(_))),
                Shape::Bits(..) => None,
            };
            match (inner, node) {
                (Some(inner), _) if node.is_none_or(|it| it.kind == "InitListExpr") => {
                    all.extend(self.initialized(node.unwrap_or(&zero), inner, &place)?);
                }
                (Some(_), _) => return Err("it copies a member whose type has no name".to_owned()),
                (None, None) => all.push((place, None)),
                (None, Some(node)) => {
                    self.check_value(&place.ty)?;
                    let value = self.initial(node, &place.ty)?;
                    let value = self.fitted(&place, value)?;
                    all.push((place, Some(value)));
                }
            }
        }
        Ok(all)
    }

    /// The code units of a string literal, without its last zero.
    fn string(&self, literal: &Node) -> Result<Vec<u32>, String> {
        let width = self
            .module
            .planner
            .extent(&self.target(&self.type_of(literal)?))?
            .size;
        let units = literal.value.as_str().and_then(|it| code_units(it, width));
        units.ok_or_else(|| "it has a string that cannot be read".to_owned())
    }

    pub(super) fn string_address(&mut self, literal: &Node) -> Result<Value, String> {
        let (units, element) = (self.string(literal)?, self.target(&self.type_of(literal)?));
        let is_char =
            matches!(self.scope.header.resolve(&element).0, Type::Number(it) if it.c == "char");
        if !is_char || units.contains(&0) {
            let array = self.place(literal)?;
            return self.first_element(&array);
        }
        let bytes: Vec<u8> = units.into_iter().map(|it| it as u8).collect();
        let text = format!("c\"{}\".as_ptr()", bytes.escape_ascii());
        Ok(Value::simple(text, &pointer_to(constant(element))))
    }
}
