//! Writing the types that another module declares.

use super::aliases::case_lint;
use super::{Module, one_line};
use crate::bind::c::{Extent, Item, Type, ValueKind};
use crate::bind::prelude::*;

impl Module<'_> {
    /// A type of another module, which must have C's size and alignment.
    pub(super) fn reexport(&mut self, name: &str, item: Item, path: &str) -> String {
        let is_foreign = self.binding.foreign.contains(&item);
        let mut source = if is_foreign {
            // `use libc::stat` would bring the function of that name too.
            let lints = Vec::from_iter(["deprecated"].into_iter().chain(case_lint(name)));
            one_line(Vec::new(), &lints, format!("pub type {name} = {path};"))
        } else {
            let has_name = path.rsplit("::").next() == Some(name);
            let rename = if has_name {
                String::new()
            } else {
                format!(" as {name}")
            };
            format!(
                "#[allow(deprecated, unused_imports)]\n#[rustfmt::skip]\npub use {path}{rename};\n"
            )
        };
        if let Ok(Extent { size, align }) = self.planner.extent(&Type::Named(item)) {
            let mem = format!("{}core::mem", self.root());
            // libc gives `FILE` no members. A struct that holds such a type has pins to catch it.
            let opaque = match is_foreign && !self.is_passed(item) {
                true => format!("{mem}::size_of::<{name}>() == 0 ||\n    "),
                false => String::new(),
            };
            source += &format!(
                "#[allow(deprecated)]\n#[rustfmt::skip]\nconst _: () = assert!(\n    {opaque}\
                 {mem}::size_of::<{name}>() == {size} && {mem}::align_of::<{name}>() == {align},\n    \
                 \"`{path}` differs from C's `{name}` in size or alignment\"\n);\n"
            );
        }
        if let (true, Item::Tag(index)) = (is_foreign, item) {
            source += &self.foreign_constants(name, index);
        }
        source
    }

    /// Whether a function takes or returns `item` by value.
    fn is_passed(&self, item: Item) -> bool {
        self.header.values.iter().any(|value| match &value.kind {
            ValueKind::Function { function, .. } => {
                (function.arguments.iter().chain([&function.result]))
                    .any(|ty| self.header.item_of(ty) == Some(item))
            }
            _ => false,
        })
    }

    /// Whether `ty`, under any of its names, is a foreign type.
    pub(super) fn is_foreign(&self, ty: &Type) -> bool {
        let is_listed = |item| self.binding.foreign.contains(&item);
        match ty {
            _ if self.binding.foreign.is_empty() => false,
            Type::Const(inner) => self.is_foreign(inner),
            Type::Named(item @ Item::Typedef(index)) => {
                is_listed(*item) || self.is_foreign(&self.header.typedefs[*index].ty)
            }
            Type::Named(item) => is_listed(*item),
            Type::Pointer(pointee) => self.handle_for(pointee).is_some_and(is_listed),
            _ => false,
        }
    }

    /// `ty` as a member's type. A foreign struct can be one only within its wrapper.
    pub(super) fn spell_member(&mut self, ty: &Type) -> String {
        match (self.header.foreign_tag(ty), self.header.resolve(ty).0) {
            (None, _) => self.spell(ty),
            (_, Type::Array(element, length)) => {
                format!("[{}; {length}]", self.spell_member(element))
            }
            (Some(tag), _) => {
                self.needed.push(Item::Tag(tag));
                self.wrapped.insert(tag);
                self.names.of_wrapper(tag).to_owned()
            }
        }
    }

    /// The wrapper of `item`, if some member needs one.
    pub(super) fn wrapper(&self, item: Item) -> Option<String> {
        let tag = match item {
            Item::Tag(tag) if self.wrapped.contains(&tag) => tag,
            _ => return None,
        };
        let (name, wrapper) = (self.names.of_type(item), self.names.of_wrapper(tag));
        let c_name = self.header.tags[tag].spelling.as_ref()?;
        Some(format!(
            "{}native_struct::native_foreign! {{\n    /// A `{name}` as a member.\n    \
             // SAFETY: libc's structs hold numbers and raw pointers, so any bytes are valid.\n    \
             #[c_name = {c_name:?}]\n    pub unsafe struct {wrapper}({name});\n}}\n",
            self.root()
        ))
    }
}
