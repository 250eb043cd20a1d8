//! The outermost level of a type, in terms that our types and C's have in common.

use std::format;

use super::probes::{Answer, Figures, Probes};
use crate::reflect::{Kind, Type};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Class {
    Void,
    Bool,
    Integer {
        signed: bool,
    },
    /// Plain `char`, which has either sign.
    Char,
    Float,
    Pointer {
        mutable: bool,
    },
    Array,
    Function,
    Record(Kind),
    /// Only ours are.
    Opaque,
    Other,
}

impl Class {
    /// That of one of our types. A callback or a handle counts as a pointer.
    #[inline]
    pub(super) fn of(ty: &Type) -> Self {
        match *ty {
            Type::Void => Self::Void,
            Type::Opaque(_) => Self::Opaque,
            Type::Bool => Self::Bool,
            Type::Integer(integer) => Self::Integer {
                signed: integer.signed,
            },
            Type::Enum(enumeration) => Self::Integer {
                signed: enumeration.repr.signed,
            },
            Type::Float { .. } => Self::Float,
            Type::Pointer { mutable, .. } => Self::Pointer { mutable },
            Type::Callback(_) | Type::Handle { .. } => Self::Pointer { mutable: true },
            Type::Array { .. } => Self::Array,
            Type::Record(layout) => Self::Record(layout().kind),
            Type::Inline(layout) => Self::Record(layout.kind),
            Type::Bits { unit, .. } => Self::of(unit),
        }
    }

    #[inline]
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Void => "void",
            Self::Bool => "bool",
            Self::Integer { signed: true } => "signed integer",
            Self::Integer { signed: false } => "unsigned integer",
            Self::Char => "char",
            Self::Float => "float",
            Self::Pointer { mutable: true } => "pointer",
            Self::Pointer { mutable: false } => "pointer to const",
            Self::Array => "array",
            Self::Function => "function",
            Self::Record(kind) => kind.keyword(),
            Self::Opaque => "opaque type",
            Self::Other => "a type with no counterpart",
        }
    }
}

/// What C says of an expression.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) class: Class,
    /// Meaningless for an array or a function.
    pub(super) size: u64,
    /// The sign of an integer, plain `char` included.
    pub(super) signed: bool,
    /// The value of the `offset` that was asked with it.
    pub(super) offset: u64,
}

impl Probes {
    /// The shape of `expression`, and the value of `offset`. Bitfields and incomplete types are rejected.
    #[inline]
    pub(super) fn shape(&mut self, expression: &str, offset: &str) -> Answer<Shape> {
        match self.ask(format!("NS_SHAPE({expression}, {offset})")) {
            Answer::Pending => Answer::Pending,
            Answer::Rejected => Answer::Rejected,
            Answer::Is(figures) => Answer::Is(decode(figures)),
        }
    }
}

#[inline]
fn decode([offset, class, size, flags]: Figures) -> Shape {
    let flag = |bit: u32| flags >> bit & 1 != 0;
    let (void, decays, function, to_const) = (flag(0), flag(1), flag(2), flag(3));
    let (bool, char, signed) = (flag(4), flag(5), flag(6));
    // The numbers are those of `__builtin_classify_type`.
    let class = match class {
        _ if void => Class::Void,
        _ if function => Class::Function,
        _ if decays => Class::Array,
        _ if bool => Class::Bool,
        _ if char => Class::Char,
        1..=4 => Class::Integer { signed },
        5 => Class::Pointer { mutable: !to_const },
        8 => Class::Float,
        12 => Class::Record(Kind::Struct),
        13 => Class::Record(Kind::Union),
        _ => Class::Other,
    };
    Shape {
        class,
        size,
        signed,
        offset,
    }
}
