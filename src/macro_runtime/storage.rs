//! How a declared type keeps its padding.
//!
//! A move of a `#[repr(C)]` struct may drop its padding, which would make byte views and union
//! reads unsound. A byte array would keep it, but is passed by value in the wrong registers. So a
//! type with padding is stored as a union of its natural struct and a filler that covers every
//! byte. The filler is `f32`s where it can be: x86-64 lets an integer beside a float win, so each
//! word goes in the register that C picks. A type with no padding is stored as its natural struct.

use core::marker::PhantomData;

use crate::NativeStruct;
use crate::reflect::Kind;

/// The one field of a declared type. Its own fields are private, so the declaring module cannot
/// put a natural struct, with undefined padding, in it.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Storage<T: NativeStruct> {
    stored: T::Stored,
    // Being last, it tells the compiler that `T` is sized without `T::Stored`, which needs that
    // answer if `T` points to itself.
    sized: PhantomData<()>,
}

// SAFETY: it is plain bytes. Using a pointer member takes `unsafe`, on any thread.
unsafe impl<T: NativeStruct> Send for Storage<T> {}
// SAFETY: as for `Send`; no member has interior mutability.
unsafe impl<T: NativeStruct> Sync for Storage<T> {}

#[derive(Clone, Copy)]
#[repr(C)]
pub union Filled<Natural: Copy, Filler: Copy> {
    natural: Natural,
    filler: Filler,
}

// A filler changes neither the size nor the alignment, so the natural struct's offsets hold.
crate::__private::assert_eq_size!(Filled<[u32; 3], [f32; 3]>, Filled<[u16; 6], [u8; 12]>, [u32; 3]);
crate::__private::assert_eq_align!(Filled<[u32; 3], [f32; 3]>, u32);

const NO_FILLER: u8 = 0;
const FLOATS: u8 = 1;
const BYTES: u8 = 2;

/// The bytes that members cover, given what each covers. It reaches the size only with no padding.
pub const fn covered(kind: Kind, mut members: &[usize]) -> usize {
    let mut total = 0;
    while let [member, rest @ ..] = members {
        total = match kind {
            Kind::Struct => total + *member,
            Kind::Union if *member > total => *member,
            Kind::Union => total,
        };
        members = rest;
    }
    total
}

pub const fn filler_kind<Natural>(covered: usize) -> u8 {
    if covered == size_of::<Natural>() {
        NO_FILLER
    } else if align_of::<Natural>() >= align_of::<f32>() {
        FLOATS
    } else {
        BYTES
    }
}

pub const fn filler_len<Natural>() -> usize {
    match filler_kind::<Natural>(0) {
        FLOATS => size_of::<Natural>() / size_of::<f32>(),
        _ => size_of::<Natural>(),
    }
}

/// Picks the stored form from [`filler_kind`] and [`filler_len`].
pub trait Fill<const KIND: u8, const LEN: usize> {
    type Stored: Copy;
}

impl<Natural: Copy, const LEN: usize> Fill<NO_FILLER, LEN> for Natural {
    type Stored = Natural;
}

impl<Natural: Copy, const LEN: usize> Fill<FLOATS, LEN> for Natural {
    type Stored = Filled<Natural, [f32; LEN]>;
}

impl<Natural: Copy, const LEN: usize> Fill<BYTES, LEN> for Natural {
    type Stored = Filled<Natural, [u8; LEN]>;
}
