//! What a declaration must know of CUDA's headers, to stand beside them.

use alloc::format;
use alloc::string::String;

use crate::reflect::named::Named;
use crate::reflect::spelling::has_word;
use crate::reflect::{Layout, Type, Version};

/// The oldest `cuda.h` that `layouts/` is held against.
const OLDEST: Version = Version::new(12, 0);

/// Whether nvcc and NVRTC have the header's types without it. NVRTC may not have the file.
#[inline]
pub(super) fn is_built_in(header: &str) -> bool {
    header == "vector_types.h"
}

#[inline]
pub(super) fn has_small_floats(header: &str) -> bool {
    matches!(
        header,
        "cuda_fp16.h" | "cuda_bf16.h" | "cuda_tf32.h" | "cuda_fp8.h" | "cuda_fp6.h" | "cuda_fp4.h"
    )
}

/// Whether NVRTC has no such C type, or one of another size.
#[inline]
pub(super) fn nvrtc_lacks(c_name: &str) -> bool {
    for word in [
        "_Float16",
        "__bf16",
        "__float128",
        "_Complex",
        "vector_size",
    ] {
        if has_word(c_name, word) {
            return true;
        }
    }
    matches!(c_name, "va_list" | "max_align_t")
}

/// The release whose `cuda.h` first has this type, if it is one of the driver's.
///
/// A declaration cannot include that header, which NVRTC does not compile. So it defines the type
/// unless the header came first.
#[inline]
pub(super) fn first_release(named: &Named) -> Option<Version> {
    let (module, since) = match named {
        Named::Record(layout) => (layout.module, layout.since),
        Named::Enum(enumeration) => (enumeration.module, enumeration.since),
        Named::Handle(_) => return None,
    };
    let name = named.name();
    let elsewhere = !name.starts_with("CU")
        || name.starts_with("CUGL")
        || matches!(name, "CUoutput_mode" | "CUdevSmResourceSplit_flags")
        || module.ends_with("::legacy");
    (module.starts_with("native_struct::cuda::layouts") && !elsewhere)
        .then(|| since.unwrap_or(OLDEST))
}

/// The release of the newest member of `layout`, and of the types that it holds.
#[inline]
pub(super) fn newest_member(layout: &Layout) -> Option<Version> {
    let mut newest = None;
    for field in layout.fields {
        newest = newest.max(field.since);
        match field.ty {
            Type::Inline(inline) => newest = newest.max(newest_member(inline)),
            Type::Record(held) => newest = newest.max(newest_member(held())),
            _ => {}
        }
    }
    newest
}

/// `text`, for when `CUDA_VERSION` is `relation` to `release`, or `cuda.h` is not included.
#[inline]
pub(super) fn if_release(relation: &str, release: Version, text: &str) -> String {
    let number = release.major * 1000 + release.minor * 10;
    format!("#if !defined(__cuda_cuda_h__) || CUDA_VERSION {relation} {number}\n{text}#endif\n")
}

/// `text`, which defines `named`, for when `cuda.h` has not done so.
#[inline]
pub(super) fn unless_defined(named: &Named, text: String) -> String {
    match first_release(named) {
        Some(release) => if_release("<", release, &text),
        None => text,
    }
}

/// A record's `definition`, under the macro by which the driver's and the runtime's headers share it.
#[inline]
pub(super) fn with_shared_guard(named: &Named, definition: String) -> String {
    if named.name() != "CUuuid" || first_release(named).is_none() {
        return definition;
    }
    let guard = "CU_UUID_HAS_BEEN_DEFINED";
    format!("#ifndef {guard}\n#define {guard}\n{definition}#endif\n")
}

/// The struct that a handle points to. C lets a typedef be repeated if it is the same.
#[inline]
pub(super) fn handle_tag(name: &str) -> String {
    let stem = match name {
        "cudaArray_t" => return "cudaArray".into(),
        "cudaAsyncCallbackHandle_t" => return "cudaAsyncCallbackEntry".into(),
        "cudaGraphicsResource_t" => return "cudaGraphicsResource".into(),
        "cudaMipmappedArray_t" => return "cudaMipmappedArray".into(),
        "cudaExecutionContext_t" => "cudaExecutionContext",
        "cudaExternalMemory_t" => "CUexternalMemory",
        "cudaExternalSemaphore_t" => "CUexternalSemaphore",
        "CUasyncCallbackHandle" => "CUasyncCallbackEntry",
        "CUcheckpointOperationHandle" => "CUIcheckpointOperation",
        "CUcontext" => "CUctx",
        "CUcoredumpCallbackHandle" => "CUcoredumpCallbackEntry",
        "CUexternalMemory" => "CUextMemory",
        "CUexternalSemaphore" => "CUextSemaphore",
        "CUfunction" => "CUfunc",
        "CUgraphDeviceNode" => "CUgraphDeviceUpdatableNode",
        "CUkernel" => "CUkern",
        "CUlibrary" => "CUlib",
        "CUlogsCallbackHandle" => "CUlogsCallbackEntry",
        "CUmemoryPool" => "CUmemPoolHandle",
        "CUmodule" => "CUmod",
        _ => name,
    };
    format!("{stem}_st")
}
