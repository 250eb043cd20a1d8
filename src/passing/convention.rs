//! Each calling convention's rule.

use super::shape::{ATOMIC, BITFIELDS, Bytes, EMPTY, FOREIGN, PADDING, Shape, UNNAMED, first};

/// How a target's C passes a struct or union.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    /// x86-64 Unix: up to two registers, each of the kind of its eight bytes.
    SystemV,
    /// x86-64 Windows: by its size.
    Windows,
    /// In float registers if it is up to four floats or vectors of one type, and no padding.
    Aarch64,
    /// One that is not modelled. A type is trusted if it is stored as its plain `#[repr(C)]`
    /// struct, or has nothing that might go in a float register.
    Other {
        /// The size up to which floats beside other things may go in float registers.
        mixed_up_to: usize,
    },
}

impl Convention {
    const NEVER_MIXED: Self = Self::Other { mixed_up_to: 0 };
    const PAIRS_MIXED: Self = Self::Other { mixed_up_to: 16 };
    const UNKNOWN: Self = Self::Other {
        mixed_up_to: usize::MAX,
    };

    /// That of the target being compiled for.
    pub const NATIVE: Self = if cfg!(target_arch = "x86_64") {
        if cfg!(any(windows, target_os = "uefi", target_os = "cygwin")) {
            Self::Windows
        } else {
            Self::SystemV
        }
    } else if cfg!(target_arch = "aarch64") {
        Self::Aarch64
    } else if cfg!(any(
        target_arch = "x86",
        target_arch = "arm",
        target_arch = "powerpc",
        target_arch = "powerpc64"
    )) {
        Self::NEVER_MIXED
    } else if cfg!(any(
        target_arch = "riscv32",
        target_arch = "riscv64",
        target_arch = "loongarch64",
        target_arch = "s390x"
    )) {
        Self::PAIRS_MIXED
    } else {
        Self::UNKNOWN
    };

    /// That of a target, as Clang or Rust names it.
    #[inline]
    pub fn of(triple: &str) -> Self {
        let starts = |names: &[&str]| names.iter().any(|name| triple.starts_with(name));
        if starts(&["x86_64", "amd64"]) {
            let is_windows = ["windows", "mingw", "uefi", "cygwin"]
                .iter()
                .any(|name| triple.contains(name));
            if is_windows {
                Self::Windows
            } else {
                Self::SystemV
            }
        } else if starts(&["arm64ec"]) {
            Self::UNKNOWN
        } else if starts(&["aarch64", "arm64"]) {
            Self::Aarch64
        } else if starts(&["i386", "i586", "i686", "arm", "thumb", "powerpc", "ppc"]) {
            Self::NEVER_MIXED
        } else if starts(&["riscv", "loongarch64", "s390x"]) {
            Self::PAIRS_MIXED
        } else {
            Self::UNKNOWN
        }
    }

    /// Whether a type of this size goes in memory, whatever it holds.
    #[inline]
    pub(super) const fn passes_any_of_size(self, size: usize) -> bool {
        size > 64 && !matches!(self, Self::Other { .. })
    }

    /// Whether a declared type of this shape is passed and returned as in C.
    #[inline]
    pub const fn passes(self, shape: &Shape) -> bool {
        self.passes_any_of_size(shape.size)
            || match self {
                Self::SystemV => system_v(shape),
                // Clang passes a type with a flexible array by its address, and the others do not.
                Self::Windows => !(shape.size <= 8 && (shape.size == 0 || shape.has(EMPTY))),
                Self::Aarch64 => aarch64(shape),
                Self::Other { mixed_up_to } => other(shape, mixed_up_to),
            }
    }
}

#[inline]
const fn system_v(shape: &Shape) -> bool {
    if shape.size > 16 {
        // With AVX, a lone vector of 32 or 64 bytes goes in a register.
        return !(shape.has(FOREIGN) && shape.align >= shape.size);
    }
    // Clang passes atomics and flexible arrays in memory, and GCC in registers.
    if shape.has(FOREIGN | ATOMIC | EMPTY) {
        return false;
    }
    if shape.maybe_misaligned & 1 != 0 {
        return shape.misaligned & 1 != 0;
    }
    register(shape.c, 0) == register(shape.stored, 0)
        && register(shape.c, 8) == register(shape.stored, 8)
}

/// The kind of register for the eight bytes at `offset`: 0 for none, 1 for float, 2 for integer.
#[inline]
const fn register(bytes: Bytes, offset: u32) -> u8 {
    if (bytes.integers >> offset) as u8 != 0 {
        2
    } else {
        ((bytes.floats >> offset) as u8 != 0) as u8
    }
}

#[inline]
const fn aarch64(shape: &Shape) -> bool {
    // GCC 9 to 12 align an argument by the type of a 128-bit bitfield, even a packed one.
    let has_wide_bits = shape.size <= 16 && shape.has(BITFIELDS) && shape.member_align >= 16;
    !has_wide_bits && (shape.size > 4 * member_size(shape) || is_alike_if_homogeneous(shape))
}

/// The largest that a member could be, if all are one type of float or vector.
#[inline]
const fn member_size(shape: &Shape) -> usize {
    match shape.float_sizes {
        _ if shape.has(FOREIGN) => 16,
        size if size.is_power_of_two() => size,
        _ => 0,
    }
}

/// Whether C and Rust agree on it being floats alone, which some conventions treat apart.
#[inline]
const fn is_alike_if_homogeneous(shape: &Shape) -> bool {
    if shape.c.integers != 0 {
        true
    } else if shape.has(FOREIGN) {
        false
    } else if shape.has(PADDING) {
        true
    } else if shape.stored.integers != 0 {
        // Unnamed integers, which are either that or padding in C, unless floats lie over them.
        shape.stored.floats != first(shape.size)
    } else {
        // On the stack, C aligns floats as their member asks, and Rust does not.
        !shape.has(UNNAMED | EMPTY) && shape.member_align < 16
    }
}

#[inline]
const fn other(shape: &Shape, mixed_up_to: usize) -> bool {
    // The most that any of them passes in float registers: PowerPC's eight vectors.
    let is_small = shape.size <= 128;
    let is_mixed =
        shape.float_sizes != 0 && shape.has(PADDING | BITFIELDS | UNNAMED | EMPTY | ATOMIC);
    shape.size != 0
        && (shape.align <= 4 || shape.align <= shape.widest)
        && !(is_small && (shape.has(FOREIGN) || !is_alike_if_homogeneous(shape)))
        && !(is_mixed && shape.size <= mixed_up_to)
}
