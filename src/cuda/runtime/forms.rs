//! Which symbol serves a method. CUDA 13 gave new signatures to symbols that 12 also exports, so
//! finding a symbol says nothing of how to call it: the library's release decides.

use super::{Runtime, Version};
use crate::load::{Function, Library, Table};

/// The methods that must not call their own name in libcudart 12, and what they call there.
///
/// Each such symbol has the method's signature, except the first, whose struct the method converts.
const SYMBOLS_IN_12: [(&str, &str); 13] = [
    ("cudaGetDeviceProperties", "cudaGetDeviceProperties_v2"),
    ("cudaGraphAddDependencies", "cudaGraphAddDependencies_v2"),
    ("cudaGraphAddNode", "cudaGraphAddNode_v2"),
    ("cudaGraphGetEdges", "cudaGraphGetEdges_v2"),
    (
        "cudaGraphNodeGetDependencies",
        "cudaGraphNodeGetDependencies_v2",
    ),
    (
        "cudaGraphNodeGetDependentNodes",
        "cudaGraphNodeGetDependentNodes_v2",
    ),
    (
        "cudaGraphRemoveDependencies",
        "cudaGraphRemoveDependencies_v2",
    ),
    ("cudaMemAdvise", "cudaMemAdvise_v2"),
    ("cudaMemPrefetchAsync", "cudaMemPrefetchAsync_v2"),
    (
        "cudaSignalExternalSemaphoresAsync",
        "cudaSignalExternalSemaphoresAsync_v2",
    ),
    ("cudaStreamGetCaptureInfo", "cudaStreamGetCaptureInfo_v3"),
    (
        "cudaStreamUpdateCaptureDependencies",
        "cudaStreamUpdateCaptureDependencies_v2",
    ),
    (
        "cudaWaitExternalSemaphoresAsync",
        "cudaWaitExternalSemaphoresAsync_v2",
    ),
];

/// Points each method of a freshly resolved table at what it may call in `release`.
pub(super) fn for_release(mut table: Table<Runtime>, release: Version) -> Table<Runtime> {
    if release.major == 12 {
        for (method, symbol) in SYMBOLS_IN_12 {
            table.rebind(method, Some(symbol));
        }
    } else {
        let library = table.library().clone();
        for function in only_in_12(&library) {
            table.rebind(function.name(), None);
        }
    }
    table
}

/// The functions of `layouts/runtime/v12`, which end the table.
pub(super) fn only_in_12(library: &Library) -> &[Function] {
    &library.functions()[Runtime::FIRST_SLOT_OF_12..]
}
