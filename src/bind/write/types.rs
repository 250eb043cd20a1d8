//! Spelling a C type in Rust.

use super::Module;
use crate::bind::c::{Class, Extent, Item, Naming, Special, Type, Typedef};
use crate::bind::plan::Stand;
use crate::bind::prelude::*;

/// Rust's integer of `size` bytes.
pub fn integer(size: u64, signed: bool) -> String {
    format!("{}{}", if signed { 'i' } else { 'u' }, size * 8)
}

impl Module<'_> {
    /// Whether [`Self::spell`] can take `ty`, or why not.
    pub fn check(&self, ty: &Type) -> Result<(), String> {
        match self.header.resolve(ty).0 {
            Type::Void | Type::Function(_) | Type::Named(Item::Incomplete(_)) => Ok(()),
            _ => self.planner.extent(ty).map(drop),
        }
    }

    /// `ty` in Rust. The items that it names will be written too.
    pub fn spell(&mut self, ty: &Type) -> String {
        match ty {
            Type::Void | Type::Refused(_) => self.ffi("c_void"),
            Type::Number(number) if number.class == Class::Bool => self.c_bool(),
            Type::Number(number) if number.rust.starts_with("c_") => self.ffi(number.rust),
            Type::Number(number) => number.rust.to_owned(),
            Type::Const(inner) => self.spell(inner),
            Type::Array(element, length) => format!("[{}; {length}]", self.spell(element)),
            Type::Pointer(pointee) => self.pointer(pointee),
            Type::Function(function) => self.callback(function),
            Type::Special(special) => self.special(special),
            // A handle's struct has no name.
            Type::Named(item @ Item::Incomplete(_)) if self.names.declared_as(*item) != *item => {
                self.ffi("c_void")
            }
            Type::Named(item @ Item::Incomplete(_)) => self.refer(*item),
            Type::Named(item @ Item::Tag(index)) => {
                let tag = &self.header.tags[*index];
                match tag.enumeration().filter(|_| tag.naming == Naming::None) {
                    Some(enumeration) => self.spell(&enumeration.integer),
                    None => self.refer(*item),
                }
            }
            Type::Named(item @ Item::Typedef(index)) => {
                let typedef = &self.header.typedefs[*index];
                if self.reused(*item).is_some() {
                    self.refer(*item)
                } else if let Some(number) = self.fixed_width(typedef) {
                    number
                } else if typedef.realigned
                    || self.names.declared_as(*item) != *item
                    || self.is_skipped(*item)
                {
                    self.spell(&typedef.ty)
                } else {
                    self.refer(*item)
                }
            }
        }
    }

    /// The same, with nothing written or imported for its sake.
    pub fn spelling(&mut self, ty: &Type) -> String {
        let before = (
            self.needed.len(),
            self.output.ffi.clone(),
            self.output.uses_prelude,
        );
        let spelling = self.spell(ty);
        self.needed.truncate(before.0);
        (self.output.ffi, self.output.uses_prelude) = (before.1, before.2);
        spelling
    }

    /// The Rust number for a typedef such as `uint32_t`, `__u32` or `size_t`, if it is one.
    pub fn fixed_width(&self, typedef: &Typedef) -> Option<String> {
        let scalar = self.header.scalar(&typedef.ty)?;
        let (name, bits) = (typedef.name.trim_start_matches('_'), scalar.extent.size * 8);
        let name = name.trim_start_matches("kernel_");
        let (fixed, pointer_sized, rust) = match scalar.signed {
            true => (
                ["s{}", "i{}", "int{}_t"],
                ["ssize_t", "intptr_t", "ptrdiff_t"].as_slice(),
                "isize",
            ),
            false => (
                ["u{}", "u_int{}_t", "uint{}_t"],
                ["size_t", "uintptr_t"].as_slice(),
                "usize",
            ),
        };
        if !self.header.is_integer(&typedef.ty) {
            let is_float = matches!(self.header.resolve(&typedef.ty).0, Type::Number(it) if it.rust == typedef.name);
            return (is_float && name.starts_with('f')).then(|| name.to_owned());
        }
        if fixed
            .iter()
            .any(|pattern| pattern.replace("{}", &bits.to_string()) == name)
        {
            return Some(integer(scalar.extent.size, scalar.signed));
        }
        let is_pointer_sized =
            scalar.extent == self.header.pointer && (name == rust || pointer_sized.contains(&name));
        is_pointer_sized.then(|| rust.to_owned())
    }

    fn is_skipped(&self, item: Item) -> bool {
        self.binding.skipped.contains(&item)
    }

    /// The typedef that stands for every pointer to `pointee`, if that is a handle's struct.
    pub fn handle_for(&self, pointee: &Type) -> Option<Item> {
        let item = self.header.item_of(pointee)?;
        let handle = self.names.declared_as(item);
        (handle != item && !self.is_skipped(handle)).then_some(handle)
    }

    fn special(&mut self, special: &Special) -> String {
        let name = match self.planner.stand_in(special) {
            Stand::Named(name) => name.to_owned(),
            Stand::Atomic(inner) => format!("Atomic<{}>", self.spell(inner)),
            Stand::Complex(part) => format!("Complex<{}>", self.spell(part)),
            Stand::Vector(lane, lanes) => format!("Vector<{}, {lanes}>", self.spell(lane)),
            Stand::Blob(extent) => return self.blob(extent),
        };
        format!("{}native_struct::ctypes::{name}", self.root())
    }

    pub(super) fn blob(&self, Extent { size, align }: Extent) -> String {
        let (root, count) = (self.root(), size / align);
        format!("{root}native_struct::ctypes::Blob<{align}, {count}>")
    }

    fn refer(&mut self, item: Item) -> String {
        self.needed.push(item);
        self.lints
            .extend(self.deprecation(item).map(|_| "deprecated"));
        self.names.of_type(item).to_owned()
    }

    pub fn ffi(&mut self, name: &'static str) -> String {
        self.output.ffi.insert(name);
        name.to_owned()
    }

    pub fn c_bool(&mut self) -> String {
        if self.names.has_type("CBool") {
            return "::native_struct::CBool".to_owned();
        }
        self.output.uses_prelude = true;
        "CBool".to_owned()
    }

    /// A pointer to what cannot be expressed is still a pointer, to `c_void`.
    fn pointer(&mut self, pointee: &Type) -> String {
        if let (Type::Function(_), _) = self.header.resolve(pointee) {
            let path = if self.names.has_type("Option") {
                "::core::option::"
            } else {
                ""
            };
            return format!("{path}Option<{}>", self.spell(pointee));
        }
        if let Some(handle) = self.handle_for(pointee) {
            return self.refer(handle);
        }
        let access = if self.header.is_const(pointee) {
            "const"
        } else {
            "mut"
        };
        let is_hidden =
            matches!(self.header.element(pointee), Type::Named(item) if self.is_skipped(*item));
        let pointee = if is_hidden || self.check(pointee).is_err() {
            &Type::Void
        } else {
            pointee
        };
        format!("*{access} {}", self.spell(pointee))
    }
}
