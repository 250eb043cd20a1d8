//! Builds the reflection data of a struct or union.

use core::marker::PhantomData;

use super::{defaults, padding};
use crate::const_text::without_raw_prefix;
use crate::reflect::{BitField, CType, Field, Kind, Layout, Type};
use crate::{Member, NativeStruct};

/// One level of a type's members. `Later` keeps the `impl` generic.
///
/// `Key` is a pointer to the level's natural type. With the type itself, the compiler would look at
/// its fields, which depend on `COVERED`.
pub trait Level<Key, Later = ()> {
    /// See [`covered`](super::storage::covered).
    const COVERED: usize;
    const OUTLINE: Outline;
}

/// What the macro knows of a level.
pub struct Outline {
    pub kind: Kind,
    /// Its packing, or 0.
    pub pack: usize,
    pub fields: &'static [Field],
}

impl Outline {
    /// `notes` has what the type's attributes say.
    const fn layout<Stored>(self, notes: Layout) -> Layout {
        self.sized(size_of::<Stored>(), align_of::<Stored>(), notes)
    }

    #[inline]
    const fn sized(self, size: usize, align: usize, notes: Layout) -> Layout {
        Layout {
            kind: self.kind,
            size,
            align,
            pack: if self.pack > 0 { Some(self.pack) } else { None },
            fields: self.fields,
            has_padding: padding::has_padding(self.kind, size, self.fields),
            has_defaults: defaults::has_defaults(self.kind, self.fields),
            ..notes
        }
    }
}

/// The layout of a declared type.
pub const fn record<T: NativeStruct>() -> Layout {
    <T::Outermost as Level<*const T::Members>>::OUTLINE.layout::<T>(Layout {
        name: without_raw_prefix(T::__NAME),
        is_over_aligned: align_of::<T>() > align_of::<T::Members>(),
        ..T::__NOTES.layout
    })
}

/// `Probe::<M, ..>::DRAFT` describes `M` exactly if it has a `CType`, since an inherent item is found
/// before a trait's, and otherwise falls to [`Nearest`]. `Later` is that of [`Level`].
pub struct Probe<M, Gate, Later>(PhantomData<(M, Gate, Later)>);

impl<M: CType + Member, Gate, Later> Probe<M, Gate, Later> {
    pub const DRAFT: Draft =
        Draft::new(M::TYPE, size_of::<M>(), M::RECORD).host_pointer(M::IS_HOST_POINTER);
}

pub trait Nearest {
    const DRAFT: Draft;
}

impl<M: Member, Gate, Later> Nearest for Probe<M, Gate, Later> {
    const DRAFT: Draft =
        Draft::new(M::NEAREST_TYPE, size_of::<M>(), M::RECORD).host_pointer(M::IS_HOST_POINTER);
}

/// What is known so far of a member or a type. Each attribute's file adds the methods that note its facts.
#[derive(Clone, Copy)]
pub struct Draft {
    /// For a member, bitfield or constant.
    pub(crate) field: Field,
    /// For a type.
    pub(crate) layout: Layout,
    /// For flags.
    pub(crate) one_of: &'static [i128],
}

impl Draft {
    pub const EMPTY: Self = Self {
        field: Field::EMPTY,
        layout: Layout::EMPTY,
        one_of: &[],
    };

    #[inline]
    const fn new(ty: Type, size: usize, record: Option<&'static Layout>) -> Self {
        Self {
            field: Field {
                ty,
                size,
                record,
                ..Field::EMPTY
            },
            ..Self::EMPTY
        }
    }

    #[inline]
    const fn host_pointer(mut self, is_one: bool) -> Self {
        self.field.is_host_pointer = is_one;
        self
    }

    pub const fn inline<Owner: Level<*const Natural, Later>, Natural, Later>() -> Self {
        let layout = const { &Owner::OUTLINE.layout::<Natural>(Layout::EMPTY) };
        Self::new(Type::Inline(layout), layout.size, None)
    }

    pub const fn unit<Unit: CType>(fields: &'static [BitField]) -> Self {
        let unit = const { &Unit::TYPE };
        Self::new(Type::Bits { unit, fields }, size_of::<Unit>(), None)
    }

    /// This member's type, with what its attributes say.
    #[inline]
    pub const fn noted(self, mut notes: Self) -> Self {
        let Field {
            ty,
            size,
            record,
            is_host_pointer,
            ..
        } = self.field;
        notes.field = Field {
            ty,
            size,
            record,
            is_host_pointer,
            ..notes.field
        };
        notes
    }
}

/// Each name starts with `prefix`. `written` is as in [`Field`].
pub const fn fields<const N: usize>(
    drafts: [Draft; N],
    offsets: [usize; N],
    names: [&'static str; N],
    prefix: &str,
    written: &'static str,
) -> [Field; N] {
    let (mut fields, mut index) = ([Field::EMPTY; N], 0);
    while index < N {
        let (mut field, offset, name) = (drafts[index].field, offsets[index], names[index]);
        if field.c_name.is_empty() && !name.is_empty() {
            field.c_name = name.split_at(prefix.len()).1;
        }
        fields[index] = Field {
            name,
            offset,
            written,
            ..field
        };
        index += 1;
    }
    fields
}
