//! How the members of one struct or union spell their types.

use alloc::format;
use alloc::string::String;
use core::fmt::{self, Write};

use crate::c_source::external;
use crate::c_source::identifiers::{Tag, enum_name, escaped, handle_tag, has_member, spelling};
use crate::reflect::named::{Buckets, Named};
use crate::reflect::spelling::{Naming, Plain};
use crate::reflect::{Layout, Type};

/// What names mean inside one record.
pub(super) struct Scope<'a> {
    pub(super) record: &'a Layout,
    pub(super) defined: &'a Buckets<Named>,
}

/// A struct or union by its tag if we define it, and otherwise as its header does.
#[inline]
pub(super) fn record_name(layout: &Layout) -> String {
    if layout.c_header.is_some() || layout.c_notes.also_in.is_some() {
        spelling(layout.c_name.unwrap_or(layout.name)).into()
    } else {
        format!("{}", Tag::of(layout))
    }
}

impl Naming for Scope<'_> {
    #[inline]
    fn base(&self, out: &mut dyn Write, ty: &Type) -> fmt::Result {
        // In C++ a member hides a type of its name, though not a tag that follows its keyword.
        let name = match *ty {
            Type::Bool => return out.write_str("NATIVE_STRUCT_BOOL"),
            Type::Record(layout) => record_name(layout()),
            Type::Opaque(opaque) => external::opaque_name(opaque),
            Type::Enum(enumeration) if enumeration.c_header.is_some() => {
                spelling(&format!("{ty}")).into()
            }
            Type::Enum(enumeration) if has_member(self.record, &enum_name(enumeration)) => {
                return out.write_str(enumeration.repr.spelling());
            }
            Type::Handle { name, tag } if has_member(self.record, name) => {
                return write!(out, "struct {} *", handle_tag(name, tag));
            }
            Type::Enum(enumeration) => return out.write_str(&enum_name(enumeration)),
            Type::Handle { name, .. } => return out.write_str(&escaped(name)),
            _ => return Plain.base(out, ty),
        };
        if !name.contains(' ') && has_member(self.record, &name) {
            out.write_str("NATIVE_STRUCT_GLOBAL ")?;
        }
        out.write_str(&name)
    }

    /// C has no pointer to an array of an incomplete type.
    #[inline]
    fn pointee(&self, ty: &'static Type) -> &'static Type {
        match (ty, ty.innermost()) {
            (Type::Array { .. }, Type::Record(element))
                if !self.defined.contains(&Named::Record(*element())) =>
            {
                &Type::Void
            }
            _ => ty,
        }
    }
}
