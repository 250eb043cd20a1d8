//! Builds the reflection data of a declaration.

use core::marker::PhantomData;

use crate::Member;
use crate::member::IntegerType;
use crate::reflect::{BitField, CType, Enumeration, Field, Kind, Layout, PointerRule, Type};

/// `Probe::<M>::DRAFT` describes `M` exactly if it has a `CType`, since an inherent item is found
/// before a trait's, and otherwise falls to [`Nearest`].
pub struct Probe<M>(PhantomData<M>);

impl<M: CType + Member> Probe<M> {
    pub const DRAFT: Draft = Draft::member::<M>(M::TYPE);
}

pub trait Nearest {
    const DRAFT: Draft;
}

impl<M: Member> Nearest for Probe<M> {
    const DRAFT: Draft = Draft::member::<M>(M::NEAREST_TYPE);
}

/// A [`Field`] that has no offset yet.
pub struct Draft(Field);

impl Draft {
    #[inline]
    const fn new(ty: Type, size: usize) -> Self {
        Self(Field {
            name: "",
            c_name: "",
            ty,
            offset: 0,
            size,
            align: None,
            pointer: None,
            record: None,
        })
    }

    const fn member<M: Member>(ty: Type) -> Self {
        Self(Field {
            record: M::RECORD,
            ..Self::new(ty, size_of::<M>()).0
        })
    }

    #[inline]
    pub const fn inline(layout: &'static Layout) -> Self {
        Self::new(Type::Inline(layout), layout.size)
    }

    pub const fn bits<Unit: CType>(fields: &'static [BitField]) -> Self {
        Self::new(
            Type::Bits {
                unit: const { &Unit::TYPE },
                fields,
            },
            size_of::<Unit>(),
        )
    }

    #[inline]
    pub const fn c_name(mut self, c_name: &'static str) -> Self {
        self.0.c_name = c_name;
        self
    }

    #[inline]
    pub const fn align(mut self, align: usize) -> Self {
        self.0.align = Some(align);
        self
    }

    /// `len` holds the count's name, or nothing.
    #[inline]
    pub const fn pointer(mut self, (len, required): (&[&'static str], bool)) -> Self {
        let len = match len {
            [name] => Some(without_raw_prefix(name)),
            _ => None,
        };
        self.0.pointer = Some(PointerRule { len, required });
        self
    }

    /// `declared` is the member's own name, with no prefix.
    #[inline]
    pub const fn at(mut self, offset: usize, name: &'static str, declared: &'static str) -> Field {
        if self.0.c_name.is_empty() {
            self.0.c_name = declared;
        }
        Field {
            name,
            offset,
            ..self.0
        }
    }
}

/// One level of members, stored as `Natural`.
pub const fn level<Natural>(kind: Kind, pack: &[usize], fields: &'static [Field]) -> Layout {
    let (size, align) = (size_of::<Natural>(), align_of::<Natural>());
    Layout {
        name: "",
        c_name: None,
        c_header: None,
        kind,
        size,
        align,
        pack: pack.first().copied(),
        fields,
    }
}

/// The declared type `T`, whose outermost level is `level`.
pub const fn record<T>(name: &'static str, c_name: &[&'static str], level: Layout) -> Layout {
    let (size, align) = (size_of::<T>(), align_of::<T>());
    Layout {
        name: without_raw_prefix(name),
        c_name: c_name.first().copied(),
        size,
        align,
        ..level
    }
}

pub const fn enumeration<Repr: IntegerType>(
    name: &'static str,
    c_name: &[&'static str],
    flags: bool,
    constants: &'static [(&'static str, i128)],
) -> Enumeration {
    Enumeration {
        name: without_raw_prefix(name),
        c_name: c_name.first().copied(),
        c_header: None,
        repr: Repr::INTEGER,
        flags,
        constants,
    }
}

pub const fn constants<const N: usize>(
    mut rows: [(&'static str, i128); N],
) -> [(&'static str, i128); N] {
    let mut index = 0;
    while index < N {
        rows[index].0 = without_raw_prefix(rows[index].0);
        index += 1;
    }
    rows
}

#[inline]
pub const fn without_raw_prefix(name: &str) -> &str {
    match name.as_bytes() {
        [b'r', b'#', ..] => name.split_at(2).1,
        _ => name,
    }
}
