//! The types that the five macros declare, and the search for all that some of them need.

use alloc::format;
use alloc::vec::Vec;
use core::iter::zip;
use core::ptr;

use super::{Enumeration, Field, Layout, Opaque, Type};

/// A type with a name of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Named {
    Record(Layout),
    Enum(&'static Enumeration),
    Handle {
        name: &'static str,
        tag: Option<&'static str>,
    },
}

impl Named {
    #[inline]
    pub(crate) fn of(ty: &Type) -> Option<Self> {
        match *ty {
            Type::Record(layout) => Some(Self::Record(*layout())),
            Type::Enum(enumeration) => Some(Self::Enum(enumeration)),
            Type::Handle { name, tag } => Some(Self::Handle { name, tag }),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn name(&self) -> &'static str {
        match *self {
            Self::Record(layout) => layout.name,
            Self::Enum(enumeration) => enumeration.name,
            Self::Handle { name, .. } => name,
        }
    }

    /// What `#[c_name]` says.
    #[cfg(feature = "verify")]
    #[inline]
    pub(crate) fn c_name(&self) -> Option<&'static str> {
        match *self {
            Self::Record(layout) => layout.c_name,
            Self::Enum(enumeration) => enumeration.c_name,
            Self::Handle { .. } => None,
        }
    }

    /// What `#[c_header]` says.
    #[inline]
    pub(crate) fn c_header(&self) -> Option<&'static str> {
        match *self {
            Self::Record(layout) => layout.c_header,
            Self::Enum(enumeration) => enumeration.c_header,
            Self::Handle { .. } => None,
        }
    }

    /// Whether the two are one type. Neither the name nor an address settles it: two modules may
    /// use one name, and the compiler may copy a constant.
    #[inline]
    fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Record(a), Self::Record(b)) => same_layout(a, b, &mut Vec::new()),
            (Self::Enum(a), Self::Enum(b)) => {
                (a.name, a.c_name, a.c_header) == (b.name, b.c_name, b.c_header)
                    && (a.repr, a.flags, a.constants) == (b.repr, b.flags, b.constants)
            }
            (Self::Handle { name: a, .. }, Self::Handle { name: b, .. }) => a == b,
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

/// Pairs of member lists that were found the same. Without them, a type that holds another twice
/// would double the work at each level.
type Compared = Vec<(*const Field, *const Field)>;

#[inline]
fn same_layout(a: &Layout, b: &Layout, compared: &mut Compared) -> bool {
    if (a.size, a.name, a.fields.len()) != (b.size, b.name, b.fields.len())
        || (a.c_name, a.c_header) != (b.c_name, b.c_header)
        || (a.kind, a.align, a.pack) != (b.kind, b.align, b.pack)
    {
        return false;
    }
    let pair = (a.fields.as_ptr(), b.fields.as_ptr());
    if ptr::eq(a.fields, b.fields) || compared.contains(&pair) {
        return true;
    }
    for (a, b) in zip(a.fields, b.fields) {
        if (a.c_name, a.offset, a.align) != (b.c_name, b.offset, b.align)
            || !same_type(&a.ty, &b.ty, compared)
        {
            return false;
        }
    }
    compared.push(pair);
    true
}

/// A pointee counts by its spelling, since to look inside it might never end.
#[inline]
fn same_type(a: &Type, b: &Type, compared: &mut Compared) -> bool {
    match (*a, *b) {
        (Type::Record(a), Type::Record(b)) => same_layout(a(), b(), compared),
        (Type::Inline(a), Type::Inline(b)) => same_layout(a, b, compared),
        (Type::Enum(a), Type::Enum(b)) => Named::Enum(a).is(&Named::Enum(b)),
        (Type::Array { of: a, len: m }, Type::Array { of: b, len: n }) => {
            m == n && same_type(a, b, compared)
        }
        // A unit's spelling leaves out its fields.
        (Type::Bits { .. }, _) => format!("{a:?}") == format!("{b:?}"),
        _ => format!("{a}") == format!("{b}"),
    }
}

/// FNV-1a.
#[inline]
pub(crate) fn hash(text: &str) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for &byte in text.as_bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    hash
}

/// Values in buckets by a key's hash. `alloc` has no hash table, and its trees are slow to compile.
pub(crate) struct Buckets<T>(Vec<Vec<T>>);

impl<T> Buckets<T> {
    /// Enough for a search among the names of the largest headers to make a few comparisons.
    const COUNT: usize = 1024;

    #[inline]
    pub(crate) fn new() -> Self {
        let mut buckets = Vec::new();
        buckets.resize_with(Self::COUNT, Vec::new);
        Self(buckets)
    }

    #[inline]
    pub(crate) fn add(&mut self, key: &str, value: T) {
        self.0[hash(key) as usize % Self::COUNT].push(value);
    }

    /// The values of `key`, and perhaps others.
    #[inline]
    pub(crate) fn near(&self, key: &str) -> &[T] {
        &self.0[hash(key) as usize % Self::COUNT]
    }
}

impl Buckets<Named> {
    #[inline]
    pub(crate) fn contains(&self, named: &Named) -> bool {
        named.is_in(self.near(named.name()))
    }
}

/// `roots` and every type that they mention, each after those it mentions unless in a cycle.
#[cfg(feature = "verify")]
#[inline]
pub(crate) fn with_mentioned(roots: &[Named]) -> Vec<Named> {
    Search::run(roots, &[], false).types
}

/// A search for the types that some types mention.
pub(crate) struct Search {
    /// Each after those it mentions, unless in a cycle.
    pub(crate) types: Vec<Named>,
    /// With repeats.
    pub(crate) opaque: Vec<&'static Opaque>,
    begun: Buckets<Named>,
    /// Whether to leave out a type that has no header, where one that has mentions it.
    trusts_headers: bool,
    in_header: bool,
}

impl Search {
    #[inline]
    pub(crate) fn run(roots: &[Named], mentions: &[Type], trusts_headers: bool) -> Self {
        let mut search = Self {
            types: Vec::new(),
            opaque: Vec::new(),
            begun: Buckets::new(),
            trusts_headers,
            in_header: false,
        };
        for root in roots {
            search.named(*root);
        }
        for ty in mentions {
            search.ty(ty);
        }
        search
    }

    #[inline]
    fn named(&mut self, named: Named) {
        let has_header = self.trusts_headers && named.c_header().is_some();
        if (self.in_header && !has_header) || self.begun.contains(&named) {
            return;
        }
        self.begun.add(named.name(), named);
        if let Named::Record(layout) = &named {
            let outer = core::mem::replace(&mut self.in_header, has_header);
            self.members(layout);
            self.in_header = outer;
        }
        self.types.push(named);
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
            Type::Opaque(opaque) if !self.in_header => self.opaque.push(opaque),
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
