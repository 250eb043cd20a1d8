//! Reading the types that clang's dump gives as text.

use super::ast::TypeName;
use super::source::tokens::{bracket, group_length, is_word, words};
use crate::bind::c::{Function, Header, Item, NUMBERS, Naming, SpecialKind, Type};
use crate::bind::prelude::*;
use std::collections::HashMap;

const IGNORED: [&str; 7] = [
    "volatile",
    "restrict",
    "__restrict",
    "_Nonnull",
    "_Nullable",
    "_Null_unspecified",
    "__unaligned",
];
const NUMBER_WORDS: [&str; 11] = [
    "signed", "unsigned", "char", "short", "int", "long", "__int128", "float", "double", "_Bool",
    "bool",
];

pub struct TypeNames<'a> {
    header: &'a Header,
    pub typedefs: HashMap<&'a str, Item>,
    tags: HashMap<&'a str, Item>,
}

/// The arithmetic type that clang calls `name`.
pub fn number(name: &str) -> Option<Type> {
    NUMBERS.iter().find(|it| it.c == name).map(Type::Number)
}

pub fn pointer_to(pointee: Type) -> Type {
    Type::Pointer(Box::new(pointee))
}

pub fn constant(ty: Type) -> Type {
    match ty {
        Type::Const(_) => ty,
        _ => Type::Const(Box::new(ty)),
    }
}

impl<'a> TypeNames<'a> {
    pub fn new(header: &'a Header) -> Self {
        let (mut typedefs, mut tags) = (HashMap::new(), HashMap::new());
        for &item in &header.items {
            let name = header.name(item);
            match item {
                Item::Typedef(_) => _ = typedefs.insert(name, item),
                Item::Tag(index) if !header.tags[index].is_named() => {}
                // Clang may call a struct with no tag by its typedef's name.
                Item::Tag(index) if matches!(header.tags[index].naming, Naming::Typedef(_)) => {
                    tags.entry(name).or_insert(item);
                }
                _ => _ = tags.insert(name, item),
            }
        }
        Self {
            header,
            typedefs,
            tags,
        }
    }

    /// The type, without any `_Atomic`. A pointer to one that is not known is still a pointer.
    pub fn read(&self, name: &TypeName) -> Result<Type, String> {
        let known = |text: &str| {
            let ty = self.whole(&words(text).collect::<Vec<_>>())?;
            (!matches!(self.header.element(&ty), Type::Refused(_))).then_some(ty)
        };
        let ty = known(&name.written).or_else(|| known(name.plain()));
        // A type with no name is described by its place, which is of no use to the reader.
        let ty = ty.ok_or_else(|| match name.written.contains(" at ") {
            true => "it uses a type with no name".to_owned(),
            false => format!("it uses the type `{}`", name.written),
        })?;
        Ok(self.without_atomic(&ty).clone())
    }

    pub fn without_atomic<'t>(&'t self, ty: &'t Type) -> &'t Type {
        match self.header.resolve(ty).0 {
            Type::Special(special) => match &special.kind {
                SpecialKind::Atomic(inner) => inner,
                _ => ty,
            },
            _ => ty,
        }
    }

    fn whole(&self, mut words: &[&str]) -> Option<Type> {
        let base = self.specifiers(&mut words)?;
        self.declarator(base, words)
    }

    fn specifiers(&self, words: &mut &[&str]) -> Option<Type> {
        let unknown = || Type::Refused("a type that is not known".to_owned());
        let (mut ty, mut is_const, mut arithmetic) = (None, false, Vec::new());
        while let Some((&word, rest)) = words.split_first().filter(|it| is_word(it.0)) {
            *words = rest;
            match word {
                "const" => is_const = true,
                "void" => ty = Some(Type::Void),
                "struct" | "union" | "enum" => {
                    let name = words.split_off_first().filter(|it| is_word(it));
                    let is_unnamed = name.is_none() || words.first() == Some(&":");
                    let tag = name
                        .and_then(|it| self.tags.get(it))
                        .filter(|_| !is_unnamed);
                    ty = Some(tag.map_or_else(unknown, |it| Type::Named(*it)));
                    // As in `struct outer::(unnamed at a.h:3:5)`.
                    let end = words
                        .iter()
                        .position(|it| *it == ")")
                        .filter(|_| is_unnamed);
                    *words = &words[end.map_or(0, |end| end + 1)..];
                }
                "typeof" | "__typeof__" | "__typeof" | "_Atomic" => {
                    ty = Some(self.whole(group(words)?).unwrap_or_else(unknown));
                }
                _ if IGNORED.contains(&word) => {}
                _ => match (self.typedefs.get(word), self.built_in(word)) {
                    (Some(item), _) => ty = Some(Type::Named(*item)),
                    (_, Some(number)) => ty = Some(number),
                    _ if NUMBER_WORDS.contains(&word) => arithmetic.push(word),
                    _ if word == "_Complex" => return None,
                    _ => ty = Some(unknown()),
                },
            }
        }
        let name = arithmetic.join(" ").replace("bool", "_Bool");
        let ty = ty.or_else(|| number(&name)).unwrap_or_else(unknown);
        Some(if is_const { constant(ty) } else { ty })
    }

    /// The typedefs that newer clangs have of their own.
    fn built_in(&self, name: &str) -> Option<Type> {
        let names = match name {
            "__size_t" => ["unsigned int", "unsigned long", "unsigned long long"],
            "__ptrdiff_t" | "__signed_size_t" => ["int", "long", "long long"],
            "__int128_t" => return number("__int128"),
            "__uint128_t" => return number("unsigned __int128"),
            _ => return None,
        };
        let size = |ty: &Type| self.header.scalar(ty).map(|it| it.extent.size);
        (names.into_iter().filter_map(number)).find(|ty| size(ty) == Some(self.header.pointer.size))
    }

    fn declarator(&self, mut ty: Type, mut words: &[&str]) -> Option<Type> {
        while let Some(word) = words.first().filter(|it| !["(", "["].contains(it)) {
            ty = match *word {
                "*" => pointer_to(ty),
                "const" => constant(ty),
                _ if IGNORED.contains(word) => ty,
                _ => return None,
            };
            words = &words[1..];
        }
        match words {
            ["(", "*", ..] => {
                let inner = group(&mut words)?;
                self.declarator(self.suffixes(ty, words)?, inner)
            }
            _ => self.suffixes(ty, words),
        }
    }

    fn suffixes(&self, ty: Type, mut words: &[&str]) -> Option<Type> {
        let Some(&opener) = words.first() else {
            return Some(ty);
        };
        let inside = group(&mut words)?;
        if opener == "[" {
            let length = inside.first().map_or(Some(0), |it| it.parse().ok());
            let length = length.filter(|_| inside.len() < 2)?;
            return Some(Type::Array(Box::new(self.suffixes(ty, words)?), length));
        }
        let known = ["__attribute__", "(", ")", "noreturn", "cdecl", "stdcall"];
        if opener != "(" || words.iter().any(|it| !known.contains(it)) {
            return None;
        }
        let mut function = Function {
            result: ty,
            arguments: Vec::new(),
            names: Vec::new(),
            variadic: false,
            never_returns: words.contains(&"noreturn"),
            unwinds: false,
            abi: Some(if words.contains(&"stdcall") {
                "system"
            } else {
                "C"
            }),
            spelling: String::new(),
        };
        let mut depth = 0;
        for argument in inside.split(|word| {
            depth += bracket(word);
            depth == 0 && *word == ","
        }) {
            match argument {
                [] | ["void"] => {}
                ["..."] => function.variadic = true,
                _ => function.arguments.push(self.whole(argument)?),
            }
        }
        function
            .names
            .resize(function.arguments.len(), String::new());
        Some(Type::Function(Box::new(function)))
    }
}

/// Takes the group that starts `words`, and gives what is in its brackets.
fn group<'w, 's>(words: &mut &'w [&'s str]) -> Option<&'w [&'s str]> {
    let group = words.split_off(..group_length(words.iter().copied())?)?;
    group.get(1..group.len() - 1)
}
