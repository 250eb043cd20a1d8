//! The types that the five macros declare, and the search for all that some of them need.

use alloc::format;
use alloc::vec::Vec;
use core::iter::zip;

use super::{Enumeration, Field, Layout, Type};

/// A type with a name of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Named {
    Record(Layout),
    Enum(&'static Enumeration),
    Handle(&'static str),
}

impl Named {
    #[inline]
    pub(crate) fn of(ty: &Type) -> Option<Self> {
        match *ty {
            Type::Record(layout) => Some(Self::Record(*layout())),
            Type::Enum(enumeration) => Some(Self::Enum(enumeration)),
            Type::Handle { name } => Some(Self::Handle(name)),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn name(&self) -> &'static str {
        match *self {
            Self::Record(layout) => layout.name,
            Self::Enum(enumeration) => enumeration.name,
            Self::Handle(name) => name,
        }
    }

    /// What `#[c_name]` says.
    #[cfg(feature = "verify")]
    #[inline]
    pub(crate) fn c_name(&self) -> Option<&'static str> {
        match *self {
            Self::Record(layout) => layout.c_name,
            Self::Enum(enumeration) => enumeration.c_name,
            Self::Handle(_) => None,
        }
    }

    /// Whether the two are one type. Neither the name nor an address settles it: two modules may
    /// use one name, and the compiler may copy a constant.
    #[inline]
    fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Record(a), Self::Record(b)) => same_layout(a, b),
            (Self::Enum(a), Self::Enum(b)) => {
                (a.name, a.c_name) == (b.name, b.c_name)
                    && (a.repr, a.flags, a.constants) == (b.repr, b.flags, b.constants)
            }
            (Self::Handle(a), Self::Handle(b)) => a == b,
            _ => false,
        }
    }

    #[inline]
    pub(crate) fn is_in(&self, list: &[Self]) -> bool {
        for other in list {
            if self.is(other) {
                return true;
            }
        }
        false
    }
}

#[inline]
fn same_layout(a: &Layout, b: &Layout) -> bool {
    if a.size != b.size || a.name != b.name {
        return false;
    }
    let same_field = |(a, b): (&Field, &Field)| {
        (a.c_name, a.offset, a.align) == (b.c_name, b.offset, b.align) && same_type(&a.ty, &b.ty)
    };
    (a.c_name, a.kind, a.align, a.pack) == (b.c_name, b.kind, b.align, b.pack)
        && a.fields.len() == b.fields.len()
        && (core::ptr::eq(a.fields, b.fields) || zip(a.fields, b.fields).all(same_field))
}

/// A pointee counts by its spelling, since to look inside it might never end.
#[inline]
fn same_type(a: &Type, b: &Type) -> bool {
    match (*a, *b) {
        (Type::Record(a), Type::Record(b)) => same_layout(a(), b()),
        (Type::Inline(a), Type::Inline(b)) => same_layout(a, b),
        (Type::Enum(a), Type::Enum(b)) => Named::Enum(a).is(&Named::Enum(b)),
        (Type::Array { of: a, len: m }, Type::Array { of: b, len: n }) => m == n && same_type(a, b),
        // A unit's spelling leaves out its fields.
        (Type::Bits { .. }, _) => format!("{a:?}") == format!("{b:?}"),
        _ => format!("{a}") == format!("{b}"),
    }
}

/// `roots` and every type that they mention, each after those it mentions unless in a cycle.
#[inline]
pub(crate) fn with_mentioned(roots: &[Named]) -> Vec<Named> {
    let mut search = Search {
        begun: Vec::new(),
        done: Vec::new(),
    };
    for root in roots {
        search.named(*root);
    }
    search.done
}

struct Search {
    begun: Vec<Named>,
    done: Vec<Named>,
}

impl Search {
    #[inline]
    fn named(&mut self, named: Named) {
        if named.is_in(&self.begun) {
            return;
        }
        self.begun.push(named);
        if let Named::Record(layout) = &named {
            self.members(layout);
        }
        self.done.push(named);
    }

    #[inline]
    fn members(&mut self, layout: &Layout) {
        for field in layout.fields {
            self.ty(&field.ty);
        }
    }

    #[inline]
    fn ty(&mut self, ty: &Type) {
        match *ty {
            Type::Pointer { to: inner, .. } | Type::Array { of: inner, .. } => self.ty(inner),
            Type::Inline(layout) => self.members(layout),
            Type::Callback(Some(signature)) => {
                self.ty(&signature.result);
                for argument in signature.arguments {
                    self.ty(argument);
                }
            }
            Type::Bits { fields, .. } => {
                for field in fields {
                    self.ty(&field.ty);
                }
            }
            _ => {
                if let Some(named) = Named::of(ty) {
                    self.named(named);
                }
            }
        }
    }
}
