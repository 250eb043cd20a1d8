//! Where the CUDA dialect, as nvcc and NVRTC compile it, differs from C++.
//!
//! These are facts of the language. What a library's headers do is said by its types' attributes.

use crate::reflect::spelling::has_word;

/// Whether the compiler has the header's types without it. NVRTC may not have the file.
#[inline]
pub(super) fn has_header_built_in(header: &str) -> bool {
    header == "vector_types.h"
}

/// Whether the compiler defines a struct of this tag with no header, as it does `float4`.
#[inline]
pub(super) fn has_type_built_in(tag: &str) -> bool {
    match tag.strip_suffix(['1', '2', '3', '4']) {
        Some("char" | "short" | "int" | "long" | "longlong" | "float" | "double") => true,
        Some("uchar" | "ushort" | "uint" | "ulong" | "ulonglong") => true,
        _ => matches!(tag, "dim3" | "CUuuid_st"),
    }
}

/// Whether NVRTC has no such C type, or one of another size.
#[inline]
pub(super) fn nvrtc_lacks(c_name: &str) -> bool {
    let words = [
        "_Float16",
        "__bf16",
        "__float128",
        "_Complex",
        "vector_size",
    ];
    matches!(c_name, "va_list" | "max_align_t") || words.iter().any(|word| has_word(c_name, word))
}
