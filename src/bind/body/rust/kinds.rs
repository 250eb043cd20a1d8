//! What a C type is in Rust.

use super::Writer;
use crate::bind::body::ast::Node;
use crate::bind::body::type_names::number;
use crate::bind::c::{Class, Item, Naming, Number, Type};
use crate::bind::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Void,
    Bool,
    Integer(Integer),
    /// A newtype around an integer.
    Enum(Integer),
    Float(u64),
    Pointer,
    Handle,
    Callback,
    Record(usize),
    Array(u64),
    /// What can only be pointed to, or has no arithmetic in Rust.
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Integer {
    pub bits: u64,
    pub signed: bool,
    /// Whether it is `usize` or `isize`.
    pub is_size: bool,
}

const fn rust_integer(c: &'static str, rust: &'static str) -> Number {
    Number {
        c,
        rust,
        class: Class::Integer,
    }
}

/// Rust's own integers, as each of C's that they may be.
static RUST_INTEGERS: [Number; 16] = [
    rust_integer("signed char", "i8"),
    rust_integer("unsigned char", "u8"),
    rust_integer("short", "i16"),
    rust_integer("unsigned short", "u16"),
    rust_integer("int", "i32"),
    rust_integer("unsigned int", "u32"),
    rust_integer("long", "i32"),
    rust_integer("unsigned long", "u32"),
    rust_integer("long long", "i64"),
    rust_integer("unsigned long long", "u64"),
    rust_integer("__int128", "i128"),
    rust_integer("unsigned __int128", "u128"),
    rust_integer("int", "isize"),
    rust_integer("unsigned int", "usize"),
    rust_integer("long long", "isize"),
    rust_integer("unsigned long long", "usize"),
];

pub fn boolean() -> Type {
    number("_Bool").unwrap_or(Type::Void)
}

impl Integer {
    pub const fn new(bits: u64, signed: bool) -> Self {
        Self {
            bits,
            signed,
            is_size: false,
        }
    }

    pub fn name(self) -> String {
        let width = if self.is_size {
            "size".to_owned()
        } else {
            self.bits.to_string()
        };
        format!("{}{width}", if self.signed { 'i' } else { 'u' })
    }

    /// `value` as this type holds it. An unsigned one of 128 bits stays in two's complement.
    pub fn wrap(self, value: i128) -> i128 {
        let unused = 128 - self.bits;
        match self.signed {
            true => value << unused >> unused,
            false => (value.cast_unsigned() << unused >> unused).cast_signed(),
        }
    }

    /// Whether it has each value of `other`.
    pub fn covers(self, other: Self) -> bool {
        match (self.signed, other.signed) {
            (false, true) => false,
            (true, false) => self.bits > other.bits,
            _ => self.bits >= other.bits,
        }
    }

    /// Whether it has just the values of `other`.
    pub fn is_like(self, other: Self) -> bool {
        (self.bits, self.signed) == (other.bits, other.signed)
    }
}

impl Kind {
    /// The values of an integer, an enum or a `bool`.
    pub fn range(self) -> Option<Integer> {
        match self {
            Self::Integer(integer) | Self::Enum(integer) => Some(integer),
            Self::Bool => Some(Integer::new(1, false)),
            _ => None,
        }
    }

    pub fn is_address(self) -> bool {
        matches!(self, Self::Pointer | Self::Handle | Self::Callback)
    }

    pub fn is_aggregate(self) -> bool {
        matches!(self, Self::Record(_) | Self::Array(_))
    }
}

impl Writer<'_, '_> {
    pub(super) fn kind(&self, ty: &Type) -> Kind {
        let header = self.scope.header;
        let integer = header
            .scalar(ty)
            .map(|it| Integer::new(it.extent.size * 8, it.signed));
        // The `libc` crate has no newtypes.
        let is_alias = |item| self.module.binding.foreign.contains(&item);
        match (header.resolve(ty).0, integer) {
            (Type::Void, _) => Kind::Void,
            (Type::Number(number), _) if number.class == Class::Bool => Kind::Bool,
            (Type::Number(number), Some(it)) if number.class == Class::Float => {
                Kind::Float(it.bits)
            }
            (Type::Named(Item::Tag(tag)), Some(it))
                if header.tags[*tag].naming != Naming::None && !is_alias(Item::Tag(*tag)) =>
            {
                Kind::Enum(it)
            }
            (_, Some(integer)) => Kind::Integer(Integer {
                is_size: self.is_size(ty),
                ..integer
            }),
            (Type::Pointer(pointee), _) => match header.resolve(pointee).0 {
                Type::Function(_) => Kind::Callback,
                _ => match self.module.handle_for(pointee) {
                    Some(handle) if is_alias(handle) => Kind::Other,
                    Some(_) => Kind::Handle,
                    None => Kind::Pointer,
                },
            },
            (Type::Named(Item::Tag(tag)), _) => Kind::Record(*tag),
            (Type::Array(_, length), _) => Kind::Array(*length),
            _ => Kind::Other,
        }
    }

    fn is_size(&self, ty: &Type) -> bool {
        match ty {
            Type::Const(inner) => self.is_size(inner),
            Type::Number(number) => number.rust.ends_with("size"),
            Type::Named(Item::Typedef(index)) => {
                let typedef = &self.scope.header.typedefs[*index];
                let fixed = self.module.fixed_width(typedef);
                fixed.map_or_else(|| self.is_size(&typedef.ty), |it| it.ends_with("size"))
            }
            _ => false,
        }
    }

    /// A text that two types share only if they are one type in Rust.
    pub(super) fn identity(&mut self, ty: &Type) -> String {
        let resolved = self.scope.header.resolve(ty).0;
        match (self.kind(ty), resolved) {
            (Kind::Integer(integer), _) => integer.name(),
            (Kind::Pointer, Type::Pointer(pointee)) => {
                let access = if self.is_read_only(ty) {
                    "const"
                } else {
                    "mut"
                };
                let pointee = if self.is_untyped(ty) {
                    &Type::Void
                } else {
                    pointee
                };
                format!("*{access} {}", self.identity(pointee))
            }
            (Kind::Array(length), Type::Array(element, _)) => {
                format!("[{}; {length}]", self.identity(element))
            }
            (Kind::Callback, Type::Pointer(function)) => self.identity(function),
            (_, Type::Function(function)) => {
                let types = function.arguments.iter().chain([&function.result]);
                let types: Vec<String> = types.map(|it| self.identity(it)).collect();
                let traits = (
                    function.variadic,
                    function.never_returns,
                    self.module.abi(function),
                );
                format!("fn{types:?}{traits:?}")
            }
            (_, Type::Named(Item::Tag(tag))) => format!("tag {tag}"),
            _ => self.module.spelling(resolved),
        }
    }

    /// What a pointer points to, or an array holds.
    pub(super) fn target(&self, ty: &Type) -> Type {
        match self.scope.header.resolve(ty).0 {
            Type::Pointer(inner) | Type::Array(inner, _) => (**inner).clone(),
            _ => Type::Void,
        }
    }

    pub(super) fn is_read_only(&self, pointer: &Type) -> bool {
        self.scope.header.is_const(&self.target(pointer))
    }

    /// Whether a pointer leads to `c_void` in Rust, as one to a skipped type does too.
    pub(super) fn is_untyped(&mut self, pointer: &Type) -> bool {
        let spelled = self.module.spelling(self.scope.header.resolve(pointer).0);
        ["*const c_void", "*mut c_void"].contains(&spelled.as_str())
            || self.kind(&self.target(pointer)) == Kind::Void
    }

    /// Rust's integer of this width.
    pub(super) fn primitive(&self, integer: Integer) -> Type {
        let name = integer.name();
        let size = |ty: &Type| self.scope.header.scalar(ty).map(|it| it.extent.size * 8);
        let mut types = RUST_INTEGERS
            .iter()
            .filter(|it| it.rust == name)
            .map(Type::Number);
        types
            .find(|it| size(it) == Some(integer.bits))
            .unwrap_or(Type::Void)
    }

    /// `usize` or `isize`.
    pub(super) fn size_type(&self, signed: bool) -> Type {
        self.primitive(Integer {
            bits: self.scope.header.pointer.size * 8,
            signed,
            is_size: true,
        })
    }

    /// The type that clang gives `node`, if Rust can hold a value of it.
    pub(super) fn type_of(&self, node: &Node) -> Result<Type, String> {
        let ty = self.scope.types.read(&node.ty)?;
        self.check_value(&ty)?;
        Ok(ty)
    }

    pub(super) fn check_value(&self, ty: &Type) -> Result<(), String> {
        match self.scope.header.element(ty) {
            Type::Special(special) => Err(format!("it computes with `{}`", special.spelling)),
            Type::Named(item @ Item::Incomplete(_)) => Err(format!(
                "`{}` is never defined",
                self.scope.header.describe(*item)
            )),
            _ => self.module.check(ty),
        }
    }

    /// `ty` as it is in memory, where a `_Bool` is a `CBool`.
    pub(super) fn stored_type(&mut self, ty: &Type) -> String {
        let text = self.module.spelling(ty);
        self.uses.types.push((text.clone(), ty.clone()));
        text
    }

    /// The type of a [`Value`](super::value::Value).
    pub(super) fn value_type(&mut self, ty: &Type) -> String {
        match self.kind(ty) {
            Kind::Bool => "bool".to_owned(),
            _ => self.stored_type(ty),
        }
    }

    /// The name of an enum or handle that makes one, which an alias cannot.
    pub(super) fn constructor(&mut self, ty: &Type) -> String {
        self.stored_type(self.scope.header.resolve(ty).0)
    }

    /// The path of an item of `core`.
    pub(super) fn core(&self, path: &str) -> String {
        format!("{}core::{path}", self.module.root())
    }
}
