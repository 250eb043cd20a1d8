//! Questions about a [`Header`].

use super::{Class, Constant, Header, Item, Keyword, Naming, Origin, Scalar, Type};
use crate::bind::pattern::matches_file;
use crate::bind::prelude::*;

impl Header {
    /// Sets [`Typedef::last`](super::Typedef::last), once that of the typedefs before it is set.
    pub fn link_typedef(&mut self, index: usize) {
        let (ty, constant) = match &self.typedefs[index].ty {
            Type::Const(inner) => (&**inner, true),
            ty => (ty, false),
        };
        self.typedefs[index].last = match *ty {
            Type::Named(Item::Typedef(next)) => {
                let (last, later) = self.typedefs[next].last;
                (last, constant || later)
            }
            _ => (index, false),
        };
    }

    /// `ty` without the typedefs and `const` at its top, and whether there was a `const`.
    pub fn resolve<'a>(&'a self, mut ty: &'a Type) -> (&'a Type, bool) {
        let mut constant = false;
        loop {
            match ty {
                Type::Const(inner) => (ty, constant) = (inner, true),
                Type::Named(Item::Typedef(index)) => {
                    let (last, on_the_way) = self.typedefs[*index].last;
                    ty = &self.typedefs[last].ty;
                    constant |= on_the_way;
                }
                _ => return (ty, constant),
            }
        }
    }

    /// The struct, union or enum that `ty` is, defined or not.
    pub fn item_of(&self, ty: &Type) -> Option<Item> {
        match self.resolve(ty).0 {
            Type::Named(item) => Some(*item),
            _ => None,
        }
    }

    /// What `ty` resolves to, or its elements do if it is an array.
    pub fn element<'a>(&'a self, ty: &'a Type) -> &'a Type {
        match self.resolve(ty).0 {
            Type::Array(element, _) => self.element(element),
            ty => ty,
        }
    }

    /// The size and sign of an arithmetic type or an enum.
    pub fn scalar(&self, ty: &Type) -> Option<Scalar> {
        match self.resolve(ty).0 {
            Type::Number(number) => self.numbers.get(number.c).copied(),
            Type::Named(Item::Tag(index)) => Some(self.tags[*index].enumeration()?.scalar),
            _ => None,
        }
    }

    /// Whether `ty` is an integer, and neither an enum nor `bool`.
    pub fn is_integer(&self, ty: &Type) -> bool {
        matches!(self.resolve(ty).0, Type::Number(number) if number.class == Class::Integer)
    }

    /// Whether `ty` is `const`, or an array of what is.
    pub fn is_const(&self, ty: &Type) -> bool {
        match self.resolve(ty) {
            (Type::Array(element, _), false) => self.is_const(element),
            (_, constant) => constant,
        }
    }

    /// The struct or union that `ty` is, if it has no name and so is declared where it is used.
    pub fn inline_tag(&self, ty: &Type) -> Option<usize> {
        match ty {
            Type::Const(inner) => self.inline_tag(inner),
            Type::Named(Item::Tag(index)) => {
                let tag = &self.tags[*index];
                (!tag.is_named() && tag.keyword != Keyword::Enum).then_some(*index)
            }
            _ => None,
        }
    }

    /// The [foreign](super::Record::foreign) struct or union that `ty` is, or is an array of.
    pub fn foreign_tag(&self, ty: &Type) -> Option<usize> {
        match *self.element(ty) {
            Type::Named(Item::Tag(index)) => self.tags[index].record()?.foreign.then_some(index),
            _ => None,
        }
    }

    /// The tag that a typedef names, if the two have one name and so are one type in Rust.
    pub fn same_as_tag(&self, typedef: usize) -> Option<Item> {
        let typedef = &self.typedefs[typedef];
        let item = self.item_of(&typedef.ty)?;
        (self.is_named(item) && self.name(item) == typedef.name && !typedef.realigned)
            .then_some(item)
    }

    /// The name of `item`, without `struct`, `union` or `enum`.
    pub fn name(&self, item: Item) -> &str {
        match item {
            Item::Tag(index) => self.tags[index].name(),
            Item::Typedef(index) => &self.typedefs[index].name,
            Item::Incomplete(index) => &self.incomplete[index].name,
        }
    }

    pub fn origin(&self, item: Item) -> Origin {
        match item {
            Item::Tag(index) => self.tags[index].origin,
            Item::Typedef(index) => self.typedefs[index].origin,
            Item::Incomplete(index) => self.incomplete[index].origin,
        }
    }

    /// Why `item` is deprecated, if it is.
    pub fn deprecation(&self, item: Item) -> Option<&String> {
        match item {
            Item::Tag(index) => self.tags[index].marks.deprecated.as_ref(),
            Item::Typedef(index) => self.typedefs[index].marks.deprecated.as_ref(),
            Item::Incomplete(_) => None,
        }
    }

    /// Whether a header that matches `pattern` declares the value or described type `name`.
    pub fn is_from(&self, name: &str, pattern: &str) -> bool {
        self.homes
            .get(name)
            .into_iter()
            .flatten()
            .any(|path| matches_file(pattern, path))
    }

    /// Each constant of an enum that has a type of its own, with the index of that enum.
    pub fn enum_constants(&self) -> impl Iterator<Item = (usize, &Constant)> {
        let tags = self
            .tags
            .iter()
            .enumerate()
            .filter(|(_, tag)| tag.naming != Naming::None);
        let enums = tags.filter_map(|(index, tag)| Some((index, tag.enumeration()?)));
        enums.flat_map(|(index, it)| it.constants.iter().map(move |constant| (index, constant)))
    }

    /// Whether C has a name for `item`.
    pub fn is_named(&self, item: Item) -> bool {
        !matches!(item, Item::Tag(index) if !self.tags[index].is_named())
    }

    /// What a message calls `item`.
    pub fn describe(&self, item: Item) -> String {
        let keyword = match item {
            Item::Tag(index) if !matches!(self.tags[index].naming, Naming::Typedef(_)) => {
                self.tags[index].keyword
            }
            Item::Incomplete(index) => self.incomplete[index].keyword,
            _ => return self.name(item).to_owned(),
        };
        let name = Some(self.name(item)).filter(|name| !name.is_empty());
        format!("{} {}", keyword.as_str(), name.unwrap_or("{ .. }"))
    }
}
