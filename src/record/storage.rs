//! How a declared type keeps its padding.
//!
//! A move of a `#[repr(C)]` struct may drop its padding, which would make byte views and union
//! reads unsound. A byte array would keep it, but is passed by value in the wrong registers. So a
//! type with padding is stored as a union of its natural struct and a filler that covers every
//! byte. A type with no padding is stored as its natural struct.
//!
//! On x86-64 the filler is `f32`s where it can be: an integer beside a float wins, so each word goes
//! in the register that C picks. Elsewhere it is bytes, which keep the type out of the float
//! registers, as its padding does in C. `#[repr(align)]` goes around the union, because AArch64
//! aligns an argument by its members alone.

use core::marker::PhantomData;

use crate::NativeStruct;
use crate::member::WITH_FLOAT;
use crate::passing::filler::{
    BYTES, FLOATS, PACKED_FLOATS, PACKED_FLOATS_AND_BYTES, x86_64_filler,
};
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

impl<T: NativeStruct> Storage<T> {
    #[inline(always)]
    pub const fn zeroed() -> Self {
        // SAFETY: it is the whole of a declared type, for which any bytes are valid.
        unsafe { core::mem::zeroed() }
    }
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

/// `f32`s for a type that is aligned to 2, then the bytes that are left over.
#[derive(Clone, Copy)]
#[repr(C, packed(2))]
pub struct PackedFloats<const FLOATS: usize, const BYTES: usize>([f32; FLOATS], [u8; BYTES]);

// A filler changes neither the size nor the alignment, so the natural struct's offsets hold.
static_assertions::assert_eq_size!(Filled<[u16; 5], PackedFloats<2, 2>>, Filled<[u16; 5], [u8; 10]>, [u16; 5]);
static_assertions::assert_eq_align!(Filled<[u16; 5], [u8; 10]>, u16);

const NO_FILLER: u8 = 0;

/// The bytes that members cover, given what each covers. It reaches the size only with no padding.
/// It has `WITH_FLOAT` if any of them has.
#[inline]
pub const fn covered(kind: Kind, mut members: &[usize]) -> usize {
    let (mut total, mut all_bits) = (0, 0);
    while let [member, rest @ ..] = members {
        let bytes = *member & !WITH_FLOAT;
        total = match kind {
            Kind::Struct => total + bytes,
            Kind::Union if bytes > total => bytes,
            Kind::Union => total,
        };
        all_bits |= *member;
        members = rest;
    }
    total | all_bits & WITH_FLOAT
}

pub const fn filler_kind<Natural>(covered: usize) -> u8 {
    if covered & !WITH_FLOAT == size_of::<Natural>() {
        NO_FILLER
    } else if cfg!(target_arch = "x86_64") {
        let holds_float = covered & WITH_FLOAT != 0;
        x86_64_filler(size_of::<Natural>(), align_of::<Natural>(), holds_float)
    } else {
        BYTES
    }
}

/// How many floats or bytes the filler has.
pub const fn filler_len<Natural>(covered: usize) -> usize {
    match filler_kind::<Natural>(covered) {
        NO_FILLER => 0,
        BYTES => size_of::<Natural>(),
        _ => size_of::<Natural>() / 4,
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

impl<Natural: Copy, const LEN: usize> Fill<PACKED_FLOATS, LEN> for Natural {
    type Stored = Filled<Natural, PackedFloats<LEN, 0>>;
}

impl<Natural: Copy, const LEN: usize> Fill<PACKED_FLOATS_AND_BYTES, LEN> for Natural {
    type Stored = Filled<Natural, PackedFloats<LEN, 2>>;
}
