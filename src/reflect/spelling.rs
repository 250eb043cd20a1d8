//! How C writes a type, whose declarator wraps around the name from both sides.

use core::ffi::c_char;
use core::fmt::{self, Display, Formatter, Write};

use super::{Field, Integer, Kind, Signature, Type};

/// Names the types that declarators are built on.
pub(crate) trait Naming {
    /// Writes a type that is no pointer, array or callback.
    fn base(&self, out: &mut dyn Write, ty: &Type) -> fmt::Result;

    /// What a pointer to `ty` is written as pointing to.
    #[inline]
    fn pointee(&self, ty: &'static Type) -> &'static Type {
        ty
    }
}

/// Each type under the name that a C programmer knows it by.
pub(crate) struct Plain;

impl Naming for Plain {
    #[inline]
    fn base(&self, out: &mut dyn Write, ty: &Type) -> fmt::Result {
        match *ty {
            Type::Bool => out.write_str("bool"),
            Type::Integer(integer) => out.write_str(integer.spelling()),
            Type::Float { size: 4 } => out.write_str("float"),
            Type::Float { .. } => out.write_str("double"),
            Type::Enum(enumeration) => {
                out.write_str(enumeration.c_name.unwrap_or(enumeration.name))
            }
            Type::Handle { name, .. } => out.write_str(name),
            Type::Record(layout) => out.write_str(layout().c_name.unwrap_or(layout().name)),
            Type::Inline(layout) => write!(out, "{} {{...}}", layout.kind.keyword()),
            Type::Opaque(opaque) if opaque.c_name.is_empty() => {
                write!(out, "struct {{ /* {} bytes */ }}", opaque.size)
            }
            Type::Opaque(opaque) => out.write_str(opaque.c_name),
            _ => out.write_str("void"),
        }
    }
}

const CHAR_IS_SIGNED: bool = c_char::MIN != 0;

impl Field {
    /// Whether its type's bytes of `c_char`'s sign are C's plain `char`. That is an alias in Rust,
    /// so only the declaration's own words tell.
    #[inline]
    pub(crate) fn has_plain_char(&self) -> bool {
        // Finding the words takes a search of the whole level.
        match self.ty.innermost() {
            Type::Integer(Integer { size: 1, .. }) | Type::Pointer { .. } | Type::Callback(_) => {}
            _ => return false,
        }
        let alike = if CHAR_IS_SIGNED {
            ["i8", "c_schar"]
        } else {
            ["u8", "c_uchar"]
        };
        let written = self.written_type();
        has_word(written, "c_char") && !has_word(written, alike[0]) && !has_word(written, alike[1])
    }
}

#[inline]
pub(crate) fn has_word(text: &str, word: &str) -> bool {
    let (mut rest, word) = (text.as_bytes(), word.as_bytes());
    while !rest.is_empty() {
        let mut len = 0;
        while let Some(b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_') = rest.get(len) {
            len += 1;
        }
        if rest[..len] == *word {
            return true;
        }
        rest = &rest[len.max(1)..];
    }
    false
}

/// Another naming, with `char` where one member has it.
pub(crate) struct MemberNaming<'a> {
    plain_char: bool,
    otherwise: &'a dyn Naming,
}

impl<'a> MemberNaming<'a> {
    #[inline]
    pub(crate) fn new(member: &Field, otherwise: &'a dyn Naming) -> Self {
        Self {
            plain_char: member.has_plain_char(),
            otherwise,
        }
    }
}

impl Naming for MemberNaming<'_> {
    #[inline]
    fn base(&self, out: &mut dyn Write, ty: &Type) -> fmt::Result {
        match *ty {
            Type::Integer(Integer {
                size: 1,
                signed: CHAR_IS_SIGNED,
                ..
            }) if self.plain_char => out.write_str("char"),
            _ => self.otherwise.base(out, ty),
        }
    }

    #[inline]
    fn pointee(&self, ty: &'static Type) -> &'static Type {
        self.otherwise.pointee(ty)
    }
}

impl Kind {
    #[inline]
    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Self::Struct => "struct",
            Self::Union => "union",
        }
    }
}

impl Integer {
    #[inline]
    pub(crate) fn spelling(self) -> &'static str {
        let (signed, unsigned) = match self.size {
            _ if self.pointer_sized => ("ptrdiff_t", "size_t"),
            1 => ("signed char", "unsigned char"),
            2 => ("short", "unsigned short"),
            4 => ("int", "unsigned int"),
            8 => ("long long", "unsigned long long"),
            _ => ("__int128_t", "__uint128_t"),
        };
        if self.signed { signed } else { unsigned }
    }
}

/// Declares `name` as a `ty`; with an empty name, writes the type alone.
#[inline]
pub(crate) fn declare(
    out: &mut dyn Write,
    naming: &dyn Naming,
    ty: &Type,
    name: &str,
) -> fmt::Result {
    before_name(out, naming, ty, false, !name.is_empty())?;
    out.write_str(name)?;
    after_name(out, naming, ty)
}

/// `followed` says whether a word or `*` comes next, and so whether to end with a space.
#[inline]
fn before_name(
    out: &mut dyn Write,
    naming: &dyn Naming,
    ty: &Type,
    constant: bool,
    followed: bool,
) -> fmt::Result {
    let star = match *ty {
        Type::Array { of, .. } | Type::Bits { unit: of, .. } => {
            return before_name(out, naming, of, constant, followed);
        }
        Type::Pointer { to, mutable } => {
            let to = naming.pointee(to);
            before_name(out, naming, to, !mutable, true)?;
            if matches!(to, Type::Array { .. }) {
                "(*"
            } else {
                "*"
            }
        }
        Type::Callback(signature) => {
            before_name(
                out,
                naming,
                &signature.unwrap_or(&UNKNOWN).result,
                false,
                true,
            )?;
            "(*"
        }
        _ => {
            out.write_str(if constant { "const " } else { "" })?;
            naming.base(out, ty)?;
            return out.write_str(if followed { " " } else { "" });
        }
    };
    out.write_str(star)?;
    out.write_str(match (constant, followed) {
        (false, _) => "",
        (true, false) => "const",
        (true, true) => "const ",
    })
}

#[inline]
fn after_name(out: &mut dyn Write, naming: &dyn Naming, ty: &Type) -> fmt::Result {
    match *ty {
        Type::Bits { unit, .. } => after_name(out, naming, unit),
        Type::Array { of, len } => {
            write!(out, "[{len}]")?;
            after_name(out, naming, of)
        }
        Type::Pointer { to, .. } => {
            let to = naming.pointee(to);
            if let Type::Array { .. } = to {
                out.write_str(")")?;
            }
            after_name(out, naming, to)
        }
        Type::Callback(signature) => {
            let signature = signature.unwrap_or(&UNKNOWN);
            let mut separator = "";
            out.write_str(")(")?;
            for argument in signature.arguments {
                out.write_str(separator)?;
                declare(out, naming, argument, "")?;
                separator = ", ";
            }
            out.write_str(match (signature.arguments.is_empty(), signature.variadic) {
                (true, false) => "void)",
                (false, true) => ", ...)",
                // C11 has no `(...)`.
                _ => ")",
            })?;
            after_name(out, naming, &signature.result)
        }
        _ => Ok(()),
    }
}

/// Stands for a signature that cannot be described, as it does by custom in C.
const UNKNOWN: Signature = Signature {
    arguments: &[],
    result: Type::Void,
    variadic: false,
};

/// The C spelling, such as `const unsigned int (*)[4]`.
impl Display for Type {
    #[inline]
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        declare(out, &Plain, self, "")
    }
}
