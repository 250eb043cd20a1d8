//! Spelling a C type in Rust.

use super::Module;
use crate::bind::c::{Class, Extent, Function, Item, Naming, Special, Type, Typedef};
use crate::bind::limits::CALLBACK_ARGUMENTS;
use crate::bind::plan::Stand;
use crate::bind::prelude::*;

/// Rust's integer of `size` bytes.
pub fn integer(size: u64, signed: bool) -> String {
    format!("{}{}", if signed { 'i' } else { 'u' }, size * 8)
}

impl Module<'_> {
    /// Whether [`Self::spell`] can take `ty`, or why not.
    pub(super) fn check(&self, ty: &Type) -> Result<(), String> {
        match self.header.resolve(ty).0 {
            Type::Void | Type::Function(_) | Type::Named(Item::Incomplete(_)) => Ok(()),
            _ => self.planner.extent(ty).map(drop),
        }
    }

    /// `ty` in Rust. The items that it names will be written too.
    pub(super) fn spell(&mut self, ty: &Type) -> String {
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

    /// The Rust number for a typedef such as `uint32_t`, `__u32` or `size_t`, if it is one.
    pub(super) fn fixed_width(&self, typedef: &Typedef) -> Option<String> {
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

    /// The callback in `ty` that loses its signature, if there is one, and why.
    pub(super) fn lost_signature<'t>(&self, ty: &'t Type) -> Option<(&'t Function, String)> {
        match ty {
            Type::Const(inner) | Type::Pointer(inner) | Type::Array(inner, _) => {
                self.lost_signature(inner)
            }
            Type::Function(function) => Some((function, self.check_callback(function).err()?)),
            _ => None,
        }
    }

    /// A warning for the documentation of `owner`, if its type `ty` loses a signature.
    pub(super) fn signature_note(&mut self, ty: &Type, owner: impl Fn() -> String) -> String {
        let Some((Function { spelling, .. }, why)) = self.lost_signature(ty) else {
            return String::new();
        };
        (self.shortfalls).push(format!(
            "the callback in `{}` is not callable: {why}",
            owner()
        ));
        format!(
            "The function's type in C is `{spelling}`, which cannot be declared here:\n{why}.\n\
             Transmute it to a type that is passed as C's before a call."
        )
    }

    fn is_skipped(&self, item: Item) -> bool {
        self.binding.skipped.contains(&item)
    }

    /// The typedef that stands for every pointer to `pointee`, if that is a handle's struct.
    pub(super) fn handle_for(&self, pointee: &Type) -> Option<Item> {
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
        self.names.of_type(item).to_owned()
    }

    pub(super) fn ffi(&mut self, name: &'static str) -> String {
        self.ffi.insert(name);
        name.to_owned()
    }

    pub(super) fn c_bool(&mut self) -> String {
        if self.names.has_type("CBool") {
            return "::native_struct::CBool".to_owned();
        }
        self.uses_prelude = true;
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

    fn check_callback(&self, function: &Function) -> Result<(), String> {
        if function.arguments.len() > CALLBACK_ARGUMENTS {
            return Err(format!("it has more than {CALLBACK_ARGUMENTS} arguments"));
        }
        self.planner.check_call(function)
    }

    /// ` -> T`, or nothing for `void`.
    pub(super) fn result(&mut self, function: &Function) -> String {
        match self.header.resolve(&function.result).0 {
            Type::Void => String::new(),
            _ => format!(" -> {}", self.spell(&function.result)),
        }
    }

    fn callback(&mut self, function: &Function) -> String {
        let (Some(abi), Ok(())) = (function.abi, self.check_callback(function)) else {
            // Nothing can call this by mistake, as its argument has no values.
            return format!(
                "unsafe extern \"C\" fn({}core::convert::Infallible)",
                self.root()
            );
        };
        let mut arguments: Vec<String> =
            function.arguments.iter().map(|ty| self.spell(ty)).collect();
        if function.variadic {
            arguments.push("...".to_owned());
        }
        let result = self.result(function);
        format!("unsafe extern {abi:?} fn({}){result}", arguments.join(", "))
    }
}
