//! What calling conventions look at in a type.

use super::filler::{BYTES, x86_64_filler};
use crate::reflect::Kind;

/// A summary of a type, built up from those of its members.
///
/// A `u64` is a set of the type's first 64 bytes. A `u16` is a set of the offsets, modulo 16, at
/// which the type might lie in an argument.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    kind: Kind,
    pack: usize,
    /// The bytes that members cover: their sum in a struct, and the most in a union.
    covered: usize,
    pub(super) size: usize,
    pub(super) align: usize,
    /// The alignment of its most aligned member.
    pub(super) member_align: usize,
    /// The most alignment that any of its scalars gives it, after packing.
    pub(super) widest: usize,
    /// What C is sure to have.
    pub(super) c: Bytes,
    /// What Rust sees, with fillers as on x86-64.
    pub(super) stored: Bytes,
    /// The sizes of its floats, each a bit.
    pub(super) float_sizes: usize,
    /// Where every C compiler finds a misaligned scalar.
    pub(super) misaligned: u16,
    /// Where Rust or some C compiler finds anything misaligned.
    pub(super) maybe_misaligned: u16,
    /// Which of the constants below it holds, at any depth.
    features: u8,
    is_unit: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Bytes {
    pub(super) integers: u64,
    pub(super) floats: u64,
}

pub(super) const PADDING: u8 = 1;
pub(super) const BITFIELDS: u8 = 2;
pub(super) const UNNAMED: u8 = 4;
pub(super) const EMPTY: u8 = 8;
pub(super) const ATOMIC: u8 = 16;
pub(super) const FOREIGN: u8 = 32;

/// The first `count` bytes.
#[inline]
pub(super) const fn first(count: usize) -> u64 {
    !shifted(u64::MAX, count)
}

#[inline]
const fn shifted(bytes: u64, offset: usize) -> u64 {
    if offset < 64 { bytes << offset } else { 0 }
}

/// The offsets that are not multiples of `align`.
#[inline]
const fn off_boundary(align: usize) -> u16 {
    !match align {
        0..2 => 0xffff,
        2..4 => 0x5555,
        4..8 => 0x1111,
        8..16 => 0x0101,
        _ => 0x0001,
    }
}

impl Bytes {
    const NONE: Self = Self {
        integers: 0,
        floats: 0,
    };

    #[inline]
    const fn add(&mut self, offset: usize, part: Self) {
        self.integers |= shifted(part.integers, offset);
        self.floats |= shifted(part.floats, offset);
    }
}

impl Shape {
    /// A struct or union with no members yet. `pack` is 0 unless it is packed.
    #[inline]
    pub const fn record(kind: Kind, size: usize, align: usize, pack: usize) -> Self {
        Self {
            kind,
            pack,
            covered: 0,
            size,
            align,
            member_align: 1,
            widest: 1,
            c: Bytes::NONE,
            stored: Bytes::NONE,
            float_sizes: 0,
            misaligned: 0,
            maybe_misaligned: off_boundary(align),
            features: 0,
            is_unit: false,
        }
    }

    #[inline]
    const fn scalar(size: usize, align: usize, bytes: Bytes) -> Self {
        Self {
            covered: size,
            widest: align,
            c: bytes,
            stored: bytes,
            misaligned: off_boundary(align),
            ..Self::record(Kind::Struct, size, align, 0)
        }
    }

    /// An integer, enum, pointer or `bool`.
    #[inline]
    pub const fn integer(size: usize) -> Self {
        Self::scalar(
            size,
            size,
            Bytes {
                integers: first(size),
                floats: 0,
            },
        )
    }

    /// An `f32` or `f64`.
    #[inline]
    pub const fn float(size: usize) -> Self {
        Self {
            float_sizes: size,
            ..Self::scalar(
                size,
                size,
                Bytes {
                    integers: 0,
                    floats: first(size),
                },
            )
        }
    }

    /// An atomic integer or pointer.
    #[inline]
    pub const fn atomic_integer(size: usize) -> Self {
        Self {
            features: ATOMIC,
            ..Self::integer(size)
        }
    }

    /// A type for which Rust has no registers: a vector, another float, an atomic float or a blob.
    #[inline]
    pub const fn foreign(size: usize, align: usize) -> Self {
        Self {
            features: FOREIGN,
            ..Self::scalar(size, align, Bytes::NONE)
        }
    }

    /// A unit of bitfields. Bit `n` of `named_bytes` is set if a named field touches byte `n`.
    #[inline]
    pub const fn bits(size: usize, named_bytes: u64) -> Self {
        Self {
            // GCC counts unnamed bits as an integer, and Clang as nothing.
            c: Bytes {
                integers: named_bytes,
                floats: 0,
            },
            misaligned: 0,
            features: BITFIELDS,
            is_unit: true,
            ..Self::integer(size)
        }
    }

    /// An array of `len` of this type.
    #[inline]
    pub const fn times(self, len: usize) -> Self {
        let mut array = Self::record(Kind::Struct, self.size * len, self.align, 0);
        if array.size == 0 {
            array.features = EMPTY;
            return array;
        }
        let mut offset = 0;
        while offset < array.size && offset < 64 {
            array = array.with(offset, self);
            offset += self.size;
        }
        // GCC looks at the first element alone.
        Self {
            covered: array.size,
            misaligned: self.misaligned,
            ..array
        }
    }

    /// This type as a member called `_`, which may stand for C's padding.
    #[inline]
    pub const fn unnamed(self) -> Self {
        Self {
            c: Bytes::NONE,
            misaligned: 0,
            features: self.features | UNNAMED,
            ..self
        }
    }

    /// This type as a member with `#[align]`.
    #[inline]
    pub const fn aligned(self, align: usize) -> Self {
        Self {
            align: larger(self.align, align),
            ..self
        }
    }

    /// This record with one more member.
    #[inline]
    pub const fn with(mut self, offset: usize, member: Self) -> Self {
        self.covered = match self.kind {
            Kind::Struct => self.covered + member.covered,
            Kind::Union => larger(self.covered, member.covered),
        };
        self.member_align = larger(self.member_align, member.align);
        self.widest = larger(self.widest, member.widest);
        if self.pack != 0 && self.widest > self.pack {
            self.widest = self.pack;
        }
        self.c.add(offset, member.c);
        self.stored.add(offset, member.stored);
        self.float_sizes |= member.float_sizes;
        self.features |= member.features;

        let turn = (offset % 16) as u32;
        self.misaligned |= member.misaligned.rotate_right(turn);
        self.maybe_misaligned |= if member.is_unit {
            // A unit is bytes to Rust. GCC takes a bitfield for a plain integer if it is like one
            // where it lies in its own record, which may then be misaligned.
            off_boundary(member.size)
        } else {
            member.maybe_misaligned.rotate_right(turn)
        };
        self
    }

    /// This record, once it has all its members, as a type that is declared by name.
    #[inline]
    pub const fn declared(mut self) -> Self {
        if self.covered != self.size {
            let floats = match x86_64_filler(self.size, self.align, self.float_sizes != 0) {
                BYTES => 0,
                _ => self.size - self.size % size_of::<f32>(),
            };
            self.stored.add(
                0,
                Bytes {
                    floats: first(floats),
                    integers: first(self.size) & !first(floats),
                },
            );
            if floats != 0 {
                self.maybe_misaligned |= off_boundary(size_of::<f32>());
            }
            self.features |= PADDING;
        }
        Self {
            covered: self.size,
            ..self
        }
    }

    #[inline]
    pub(super) const fn has(&self, features: u8) -> bool {
        self.features & features != 0
    }
}

#[inline]
const fn larger(left: usize, right: usize) -> usize {
    if left > right { left } else { right }
}
