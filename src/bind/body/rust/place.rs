//! What an lvalue refers to, and its address.

use super::Writer;
use super::expression::unsupported;
use super::kinds::Kind;
use super::members::Field;
use super::value::Value;
use crate::bind::body::ast::Node;
use crate::bind::body::type_names::{constant, pointer_to};
use crate::bind::c::Type;
use crate::bind::prelude::*;

#[derive(Clone)]
pub struct Place<'a> {
    pub ty: Type,
    pub site: Site<'a>,
}

#[derive(Clone)]
pub enum Site<'a> {
    /// A variable whose address is not taken, by clang's name for it and Rust's.
    Local {
        id: String,
        name: String,
    },
    /// A constant of the module or of the function.
    Constant(Value),
    /// A compound literal, or a struct that is no lvalue.
    Temporary(Value),
    /// What a pointer leads to. It is only reached through that, so C's aliasing holds.
    Pointed(Value),
    Member(Box<Place<'a>>, Field<'a>),
    /// A member of a [`Pun`](super::puns::Pun), in the variable that has its bits.
    Bits(Box<Place<'a>>),
    /// An element of an array that [is owned](Place::is_owned).
    Element(Box<Place<'a>>, Value),
}

impl Place<'_> {
    /// Whether safe Rust can read it.
    pub fn is_owned(&self) -> bool {
        match &self.site {
            Site::Pointed(_) => false,
            Site::Member(owner, field) => field.has_plain_getter && owner.is_owned(),
            _ => true,
        }
    }

    /// The variable that it is part of, if safe Rust can write it and moves no tag by that.
    pub fn writable_local(&self) -> Option<&String> {
        match &self.site {
            Site::Local { id, .. } => Some(id),
            Site::Member(owner, field) if field.has_plain_getter && !field.has_tags => {
                owner.writable_local()
            }
            Site::Element(array, _) => array.writable_local(),
            _ => None,
        }
    }

    /// The width of a bitfield.
    pub fn width(&self) -> Option<u64> {
        match &self.site {
            Site::Member(_, field) => field.width,
            _ => None,
        }
    }
}

impl<'a> Writer<'_, 'a> {
    pub(super) fn place(&mut self, node: &Node) -> Result<Place<'a>, String> {
        let node = node.bare();
        let temporary = |value: Value| Place {
            ty: value.ty.clone(),
            site: Site::Temporary(value),
        };
        match node.kind.as_str() {
            "DeclRefExpr" => self.variable(node),
            "UnaryOperator" if node.opcode == "*" => {
                let pointer = self.value(node.child(0)?)?;
                self.pointed(pointer, node)
            }
            "ArraySubscriptExpr" => self.element(node),
            "MemberExpr" => {
                let base = node.child(0)?;
                if let Some(place) = self.pun_member(base, &node.name) {
                    return Ok(place);
                }
                let owner = if node.is_arrow {
                    let pointer = self.value(base)?;
                    self.pointed(pointer, &Node::default())?
                } else if base.bare().value_category == "lvalue" || base.bare().kind == "MemberExpr"
                {
                    self.place(base)?
                } else {
                    temporary(self.value(base)?)
                };
                self.member(owner, &node.name)
            }
            "CompoundLiteralExpr" => self
                .initial(node.child(0)?, &self.type_of(node)?)
                .map(temporary),
            "StringLiteral" => {
                let array = self.initial(node, &self.type_of(node)?)?;
                Ok(Place {
                    ty: array.ty.clone(),
                    site: Site::Constant(array),
                })
            }
            "ChooseExpr" => match self.condition(node.child(0)?)?.number {
                Some(number) => self.place(node.child(if number == 0 { 2 } else { 1 })?),
                None => Err(unsupported(node)),
            },
            _ => Err(unsupported(node)),
        }
    }

    /// What `pointer` leads to, which `node` has the type of.
    pub(super) fn pointed(&mut self, mut pointer: Value, node: &Node) -> Result<Place<'a>, String> {
        if matches!(self.target(&pointer.ty), Type::Refused(_)) && node.is_expression() {
            pointer = self.convert(pointer, &pointer_to(self.type_of(node)?))?;
        }
        let ty = self.target(&pointer.ty);
        if self.kind(&pointer.ty) != Kind::Pointer || self.is_untyped(&pointer.ty) {
            self.check_value(&ty)?;
            return Err("it follows a pointer to a type that is not bound".to_owned());
        }
        pointer.is_unaligned |= self.is_realigned(&ty);
        Ok(Place {
            ty,
            site: Site::Pointed(pointer),
        })
    }

    fn element(&mut self, node: &Node) -> Result<Place<'a>, String> {
        let (mut base, mut index) = (node.child(0)?, node.child(1)?);
        if index.ty.plain().contains('*') {
            (base, index) = (index, base);
        }
        let pointer = match base.under_cast("ArrayToPointerDecay") {
            Some(array) => {
                let array = self.place(array)?;
                if array.is_owned() && self.kind(&array.ty) != Kind::Array(0) {
                    let index = self.value_as(index, &self.size_type(false))?;
                    return Ok(Place {
                        ty: self.target(&array.ty),
                        site: Site::Element(Box::new(array), index),
                    });
                }
                self.first_element(&array)?
            }
            None => self.value(base)?,
        };
        let index = self.value(index)?;
        let pointer = self.offset(pointer, "+", index)?;
        self.pointed(pointer, node)
    }

    /// The pointer that an array decays to.
    pub(super) fn first_element(&mut self, array: &Place<'a>) -> Result<Value, String> {
        let (address, element) = (self.address(array)?, self.target(&array.ty));
        let element = if self.is_read_only(&address.ty) {
            constant(element)
        } else {
            element
        };
        self.convert(address, &pointer_to(element))
    }

    pub(super) fn address(&mut self, place: &Place<'a>) -> Result<Value, String> {
        match &place.site {
            Site::Pointed(pointer) => Ok(pointer.clone()),
            Site::Bits(_) => Err("it points into a union of its own".to_owned()),
            Site::Member(owner, field) => self.member_address(owner, field, &place.ty),
            Site::Element(array, index) => {
                let first = self.first_element(array)?;
                self.offset(first, "+", index.clone())
            }
            // The next pass will reach it through a pointer from the start.
            Site::Local { id, name } => {
                self.facts.addressed.insert(id.clone());
                Ok(Value::simple(name, &pointer_to(place.ty.clone())))
            }
            Site::Constant(value) => {
                let text = format!(
                    "{}(const {{ &{} }})",
                    self.core("ptr::from_ref"),
                    value.receiver()
                );
                Ok(Value::simple(text, &pointer_to(constant(place.ty.clone()))))
            }
            // It lives as long as the function, which is no shorter than its block in C.
            Site::Temporary(value) => {
                let (name, zero) = (self.new_name("literal"), self.zero(&place.ty)?);
                let (zero, value) = (self.stored(zero).typed(), self.stored(value.clone()));
                self.prologue
                    .push(format!("let mut {name} = {};", zero.text));
                self.prologue.push(format!("let {name} = &raw mut {name};"));
                self.facts.has_temporaries = true;
                self.need_unsafe();
                let ty = self.writable(&place.ty);
                Ok(Value::simple(&name, &pointer_to(ty))
                    .after(vec![format!("*{name} = {};", value.text)]))
            }
        }
    }

    /// `ty` without its `const`.
    pub(super) fn writable(&self, ty: &Type) -> Type {
        match (ty, self.scope.header.resolve(ty).0) {
            _ if !self.scope.header.is_const(ty) => ty.clone(),
            (Type::Const(inner), _) => self.writable(inner),
            (_, Type::Array(element, length)) => {
                Type::Array(Box::new(self.writable(element)), *length)
            }
            (_, plain) => plain.clone(),
        }
    }

    /// The same place, which can then be used twice: `statements` evaluate its parts.
    pub(super) fn pin(&mut self, place: Place<'a>, statements: &mut Vec<String>) -> Place<'a> {
        let site = match place.site {
            Site::Pointed(pointer) => Site::Pointed(self.bind(pointer, "address", statements)),
            Site::Member(owner, field) => {
                Site::Member(Box::new(self.pin(*owner, statements)), field)
            }
            Site::Element(array, index) => {
                let array = self.pin(*array, statements);
                Site::Element(Box::new(array), self.bind(index, "index", statements))
            }
            site => site,
        };
        Place { site, ..place }
    }
}
