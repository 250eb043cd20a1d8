//! The layouts that depend on the target. The tests evaluate this file for each of many targets,
//! so it names nothing outside itself, and each `cfg!` has one key and value.

/// How a float is encoded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    /// As `double` is.
    Double,
    /// x86's 80 bits, then padding.
    Extended,
    /// IEEE 754's 128 bits.
    Quadruple,
    /// The sum of two `double`s.
    Pair,
}

const X86: bool = cfg!(target_arch = "x86");
const X86_64: bool = cfg!(target_arch = "x86_64");
const AARCH64: bool = cfg!(target_arch = "aarch64") || cfg!(target_arch = "arm64ec");
const ARM: bool = cfg!(target_arch = "arm");
const POWERPC: bool = cfg!(target_arch = "powerpc") || cfg!(target_arch = "powerpc64");
const S390X: bool = cfg!(target_arch = "s390x");
const SPARC: bool = cfg!(target_arch = "sparc");
const MIPS64: bool = cfg!(target_arch = "mips64") || cfg!(target_arch = "mips64r6");
const APPLE: bool = cfg!(target_vendor = "apple");
const ANDROID: bool = cfg!(target_os = "android");
const WINDOWS: bool = cfg!(target_os = "windows") || cfg!(target_os = "uefi");
const MSVC: bool = cfg!(target_env = "msvc") || cfg!(target_os = "uefi");
const GLIBC: bool = cfg!(target_os = "linux") && cfg!(target_env = "gnu");
const EMSCRIPTEN: bool = cfg!(target_os = "emscripten");

const QUADRUPLE: bool = (X86_64 && (ANDROID || cfg!(target_env = "ohos")))
    || (AARCH64 && !APPLE && !WINDOWS)
    || S390X
    || SPARC
    || MIPS64
    || cfg!(target_arch = "sparc64")
    || cfg!(target_arch = "riscv32")
    || cfg!(target_arch = "riscv64")
    || cfg!(target_arch = "loongarch64")
    || cfg!(target_arch = "wasm32")
    || cfg!(target_arch = "wasm64");

pub(super) const LONG_DOUBLE_FORMAT: Format = if QUADRUPLE {
    Format::Quadruple
} else if (X86_64 || (X86 && !ANDROID)) && !MSVC {
    Format::Extended
} else if POWERPC && GLIBC {
    Format::Pair
} else {
    Format::Double
};

pub(super) const QUADRUPLE_ALIGN: usize = if S390X || SPARC { 8 } else { 16 };

/// The size and alignment, unless the format is [`Format::Double`].
pub(super) const WIDE_LONG_DOUBLE: (usize, usize) = if X86 && !APPLE {
    (12, 4)
} else if EMSCRIPTEN {
    (16, 8)
} else {
    (16, QUADRUPLE_ALIGN)
};

/// The size and alignment, given those of `long long` and `long double`.
pub(super) const fn max_align(
    long_long: (usize, usize),
    long_double: (usize, usize),
) -> (usize, usize) {
    if MSVC || APPLE {
        return long_double;
    }
    // GCC's header adds a `__float128` there, and Clang's does not.
    if X86 && (GLIBC || WINDOWS) {
        return (48, 16);
    }
    let align = if X86 {
        8
    } else if long_long.1 > long_double.1 {
        long_long.1
    } else {
        long_double.1
    };
    ((long_long.0 + long_double.0).next_multiple_of(align), align)
}

/// How many pointers' room a `va_list` takes.
pub(super) const VA_LIST_WORDS: usize = if WINDOWS || cfg!(target_os = "cygwin") {
    1
} else if X86_64 && cfg!(target_pointer_width = "32") {
    4
} else if X86_64 || cfg!(target_arch = "xtensa") {
    3
} else if (AARCH64 && !APPLE) || S390X {
    4
} else if cfg!(target_arch = "powerpc")
    || (cfg!(target_arch = "hexagon") && cfg!(target_env = "musl"))
{
    3
} else {
    1
};

/// Whether a `va_list` is an array, so that a call passes its address.
pub(super) const VA_LIST_IS_ARRAY: bool =
    VA_LIST_WORDS > 1 && !AARCH64 && !cfg!(target_arch = "xtensa");

/// The alignment of a vector, which is its size up to a limit.
pub(super) const fn vector_align(size: usize) -> usize {
    let limit = if AARCH64 {
        16
    } else if ARM && !ANDROID {
        8
    } else if APPLE && (X86 || X86_64) {
        if cfg!(target_feature = "avx512f") {
            64
        } else if cfg!(target_feature = "avx") {
            32
        } else {
            16
        }
    } else {
        size
    };
    if size < limit { size } else { limit }
}

/// The alignment of an atomic scalar, given its size and plain alignment.
pub(super) const fn atomic_align(size: usize, plain: usize) -> usize {
    let limit = if cfg!(target_pointer_width = "16") {
        0
    } else if cfg!(target_pointer_width = "64") && !S390X {
        16
    } else {
        8
    };
    if size <= limit { size } else { plain }
}
