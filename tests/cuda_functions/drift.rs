//! Every way in which a header may differ from the declarations. Anything else fails.

/// Names to which CUDA 12 gave another signature, and the method that has that one.
pub const REPOINTED_IN_13: &[(&str, &str)] = &[
    ("cuCtxCreate", "cuCtxCreate_v2"),
    ("cuGraphAddDependencies", "cuGraphAddDependencies_v1"),
    ("cuGraphAddNode", "cuGraphAddNode_v1"),
    ("cuGraphGetEdges", "cuGraphGetEdges_v1"),
    (
        "cuGraphNodeGetDependencies",
        "cuGraphNodeGetDependencies_v1",
    ),
    (
        "cuGraphNodeGetDependentNodes",
        "cuGraphNodeGetDependentNodes_v1",
    ),
    ("cuGraphRemoveDependencies", "cuGraphRemoveDependencies_v1"),
    ("cuMemAdvise", "cuMemAdvise_v1"),
    ("cuMemPrefetchAsync", "cuMemPrefetchAsync_v1"),
    ("cuMemcpy3DBatchAsync", "cuMemcpy3DBatchAsync_v1"),
    ("cuMemcpyBatchAsync", "cuMemcpyBatchAsync_v1"),
    ("cuStreamGetCaptureInfo", "cuStreamGetCaptureInfo_v2"),
    (
        "cuStreamUpdateCaptureDependencies",
        "cuStreamUpdateCaptureDependencies_v1",
    ),
];

/// Names that CUDA 12 bound to their fallback symbol, which has the same signature.
pub const FALLBACK_BEFORE_13: &[&str] = &["cuDeviceGetUuid", "cuEventElapsedTime"];

/// Methods that CUDA 13 no longer declares, besides the older forms above.
pub const RETIRED_IN_13: &[&str] = &["cuCtxCreate_v3", "nvrtcGetNVVM", "nvrtcGetNVVMSize"];

/// Not a symbol: an inline function that adds a flag, as the method `cuGetProcAddress` does.
pub const INLINE_WRAPPER: (&str, &str) = ("cuGetProcAddress_v2_ptsz", "cuGetProcAddress_v2");
