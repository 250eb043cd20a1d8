//! The types that the five macros declare, and the search for all that some of them need.

use alloc::vec::Vec;

use super::{Enumeration, Layout, Type};

/// A type with a name of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Named {
    Record(Layout),
    Enum(&'static Enumeration),
    Handle(&'static str),
}

impl Named {
    pub(crate) fn of(ty: &Type) -> Option<Self> {
        match *ty {
            Type::Record(layout) => Some(Self::Record(*layout())),
            Type::Enum(enumeration) => Some(Self::Enum(enumeration)),
            Type::Handle { name } => Some(Self::Handle(name)),
            _ => None,
        }
    }

    pub(crate) fn name(&self) -> &'static str {
        match *self {
            Self::Record(layout) => layout.name,
            Self::Enum(enumeration) => enumeration.name,
            Self::Handle(name) => name,
        }
    }

    /// Whether the two are surely one type. Two modules may use one name, so the name does not
    /// settle it; and the compiler may copy a constant, so one type may also differ from itself.
    pub(crate) fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Record(a), Self::Record(b)) => {
                a.size == b.size
                    && core::ptr::eq(a.fields, b.fields)
                    && (a.name, a.c_name) == (b.name, b.c_name)
                    && (a.kind, a.align, a.pack) == (b.kind, b.align, b.pack)
            }
            (Self::Enum(a), Self::Enum(b)) => core::ptr::eq(*a, *b),
            (Self::Handle(a), Self::Handle(b)) => a == b,
            _ => false,
        }
    }

    pub(crate) fn is_in(&self, list: &[Self]) -> bool {
        for other in list {
            if self.is(other) {
                return true;
            }
        }
        false
    }
}

/// `roots` and every type that they mention, each after those it mentions unless in a cycle.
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

    fn members(&mut self, layout: &Layout) {
        for field in layout.fields {
            self.ty(&field.ty);
        }
    }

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
