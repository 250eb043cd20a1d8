//! Spelling a C type in Rust.

use super::Module;
use super::names::same_as_tag;
use crate::import::c::{Class, Function, Item, Type, Typedef};

/// The most arguments that a callback in a declaration can have.
const MAX_ARGUMENTS: usize = 16;

/// Rust's integer of `size` bytes.
pub fn integer(size: u64, signed: bool) -> String {
    format!("{}{}", if signed { 'i' } else { 'u' }, size * 8)
}

impl Module<'_> {
    /// Whether [`Self::spell`] can take `ty`, or why not.
    pub(super) fn check(&self, ty: &Type) -> Result<(), String> {
        match self.header.resolve(ty).0 {
            Type::Void | Type::Function(_) | Type::Incomplete(_) => Ok(()),
            _ => self.planner.extent(ty).map(drop),
        }
    }

    /// `ty` in Rust. The items that it names will be written too.
    pub(super) fn spell(&mut self, ty: &Type) -> String {
        match ty {
            Type::Void | Type::Incomplete(_) | Type::Foreign(_) => self.ffi("c_void"),
            Type::Number(number) if number.class == Class::Bool => self.c_bool(),
            Type::Number(number) if number.rust.starts_with("c_") => self.ffi(number.rust),
            Type::Number(number) => number.rust.to_owned(),
            Type::Const(inner) => self.spell(inner),
            Type::Array(element, length) => format!("[{}; {length}]", self.spell(element)),
            Type::Pointer(pointee) => self.pointer(pointee),
            Type::Function(function) => self.function(function),
            Type::Named(item @ Item::Tag(_)) => self.refer(*item),
            Type::Named(item @ Item::Typedef(index)) => {
                let typedef = &self.header.typedefs[*index];
                if let Some(number) = self.fixed_width(typedef) {
                    number
                } else if self.header.is_realigned(typedef)
                    || same_as_tag(self.header, *index).is_some()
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

    /// A warning for the documentation of `ty`, if it is a callback that loses its signature.
    pub(super) fn signature_note(&self, ty: &Type) -> String {
        match ty {
            Type::Const(inner) | Type::Pointer(inner) | Type::Array(inner, _) => {
                self.signature_note(inner)
            }
            Type::Function(function) if !self.can_declare(function) => format!(
                "The function's type in C is `{}`, which cannot be declared here.\nTransmute it before a call.",
                function.spelling
            ),
            _ => String::new(),
        }
    }

    fn refer(&mut self, item: Item) -> String {
        self.needed.push(item);
        self.names.get(item).to_owned()
    }

    fn ffi(&mut self, name: &'static str) -> String {
        self.ffi.insert(name);
        name.to_owned()
    }

    fn c_bool(&mut self) -> String {
        if self.names.has("CBool") {
            return "::native_struct::CBool".to_owned();
        }
        self.uses_prelude = true;
        "CBool".to_owned()
    }

    /// A pointer to what cannot be expressed is still a pointer, to `c_void`.
    fn pointer(&mut self, pointee: &Type) -> String {
        if let (Type::Function(_), _) = self.header.resolve(pointee) {
            let path = if self.names.has("Option") {
                "::core::option::"
            } else {
                ""
            };
            return format!("{path}Option<{}>", self.spell(pointee));
        }
        let access = if self.is_const(pointee) {
            "const"
        } else {
            "mut"
        };
        let pointee = if self.check(pointee).is_ok() {
            pointee
        } else {
            &Type::Void
        };
        format!("*{access} {}", self.spell(pointee))
    }

    fn is_const(&self, ty: &Type) -> bool {
        match self.header.resolve(ty) {
            (Type::Array(element, _), false) => self.is_const(element),
            (_, constant) => constant,
        }
    }

    fn can_declare(&self, function: &Function) -> bool {
        let Function {
            result,
            arguments,
            variadic,
            abi,
            ..
        } = function;
        let can_vary = *abi == Some("C") && !arguments.is_empty();
        let has_size = |ty| self.planner.extent(ty).is_ok();
        abi.is_some()
            && arguments.len() <= MAX_ARGUMENTS
            && (can_vary || !variadic)
            && arguments.iter().all(has_size)
            && (has_size(result) || matches!(self.header.resolve(result).0, Type::Void))
    }

    fn function(&mut self, function: &Function) -> String {
        let Some(abi) = function.abi.filter(|_| self.can_declare(function)) else {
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
        let result = match self.header.resolve(&function.result).0 {
            Type::Void => String::new(),
            _ => format!(" -> {}", self.spell(&function.result)),
        };
        format!("unsafe extern {abi:?} fn({}){result}", arguments.join(", "))
    }
}
