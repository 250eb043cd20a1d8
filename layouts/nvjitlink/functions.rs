//! The functions of `nvJitLink.h`. Before 12.3 each has only a symbol that names a release.

use core::ffi::{c_char, c_uint, c_void};

use super::types::{nvJitLinkHandle, nvJitLinkInputType, nvJitLinkResult};
use crate::cuda::error::Error;
use crate::cuda::toolkit::TOOLKIT;
use crate::native_library;

native_library! {
    /// NVIDIA's run-time linker: [`link`](Self::link), and a method for each function of `nvJitLink.h`.
    ///
    /// [`Program::link`](super::Program::link) uses it for you. It needs no driver and no GPU. Any
    /// number of threads may share it, and clones are cheap. What each function requires is in
    /// [NVIDIA's reference](https://docs.nvidia.com/cuda/nvjitlink/).
    #[title = "nvJitLink"]
    #[env = "NATIVE_STRUCT_LIBNVJITLINK"]
    #[candidates(cfg(not(windows)), "libnvJitLink.so.13", "libnvJitLink.so.12")]
    #[candidates(cfg(windows), "nvJitLink_130_0.dll", "nvJitLink_120_0.dll")]
    #[search(TOOLKIT.wheels(&["nvidia/cu13", "nvidia/nvjitlink"]))]
    // SAFETY: those are nvJitLink's names, in places that the user's environment chose.
    #[trusted(unsafe)]
    #[release(Self::reported_release, product = "CUDA")]
    #[status(nvJitLinkResult)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    pub struct NvJitLink;

    /// Starts a link with these options, of which one names the architecture.
    ///
    /// Before 12.8, using or destroying the handle from a failed call can crash.
    #[required]
    #[fallback = "__nvJitLinkCreate_12_0"]
    fn nvJitLinkCreate(handle: *mut nvJitLinkHandle, numOptions: u32, options: *mut *const c_char) -> nvJitLinkResult;
    /// Frees a link with its logs and its output.
    #[fallback = "__nvJitLinkDestroy_12_0"]
    fn nvJitLinkDestroy(handle: *mut nvJitLinkHandle) -> nvJitLinkResult;
    /// Adds an input from memory; the logs call it `name`.
    #[fallback = "__nvJitLinkAddData_12_0"]
    fn nvJitLinkAddData(handle: nvJitLinkHandle, inputType: nvJitLinkInputType, data: *const c_void, size: usize, name: *const c_char) -> nvJitLinkResult;
    /// Adds an input from a file.
    #[fallback = "__nvJitLinkAddFile_12_0"]
    fn nvJitLinkAddFile(handle: nvJitLinkHandle, inputType: nvJitLinkInputType, fileName: *const c_char) -> nvJitLinkResult;
    /// Runs the linker; the logs and the output stay in the handle.
    #[fallback = "__nvJitLinkComplete_12_0"]
    fn nvJitLinkComplete(handle: nvJitLinkHandle) -> nvJitLinkResult;
    /// How many bytes the CUBIN takes.
    #[fallback = "__nvJitLinkGetLinkedCubinSize_12_0"]
    fn nvJitLinkGetLinkedCubinSize(handle: nvJitLinkHandle, size: *mut usize) -> nvJitLinkResult;
    /// Copies out the CUBIN.
    #[fallback = "__nvJitLinkGetLinkedCubin_12_0"]
    fn nvJitLinkGetLinkedCubin(handle: nvJitLinkHandle, cubin: *mut c_void) -> nvJitLinkResult;
    /// How many bytes the PTX takes, after `-lto` and `-ptx`.
    #[fallback = "__nvJitLinkGetLinkedPtxSize_12_0"]
    fn nvJitLinkGetLinkedPtxSize(handle: nvJitLinkHandle, size: *mut usize) -> nvJitLinkResult;
    /// Copies out the PTX.
    #[fallback = "__nvJitLinkGetLinkedPtx_12_0"]
    fn nvJitLinkGetLinkedPtx(handle: nvJitLinkHandle, ptx: *mut c_char) -> nvJitLinkResult;
    /// How many bytes the merged LTO-IR takes, after `-lto`.
    #[since(13.3)]
    fn nvJitLinkGetLinkedLTOIRSize(handle: nvJitLinkHandle, size: *mut usize) -> nvJitLinkResult;
    /// Copies out the merged LTO-IR.
    #[since(13.3)]
    fn nvJitLinkGetLinkedLTOIR(handle: nvJitLinkHandle, ltoir: *mut c_void) -> nvJitLinkResult;
    /// How many bytes the errors take.
    #[fallback = "__nvJitLinkGetErrorLogSize_12_0"]
    fn nvJitLinkGetErrorLogSize(handle: nvJitLinkHandle, size: *mut usize) -> nvJitLinkResult;
    /// Copies out the errors.
    #[fallback = "__nvJitLinkGetErrorLog_12_0"]
    fn nvJitLinkGetErrorLog(handle: nvJitLinkHandle, log: *mut c_char) -> nvJitLinkResult;
    /// How many bytes the warnings and reports take.
    #[fallback = "__nvJitLinkGetInfoLogSize_12_0"]
    fn nvJitLinkGetInfoLogSize(handle: nvJitLinkHandle, size: *mut usize) -> nvJitLinkResult;
    /// Copies out the warnings and reports.
    #[fallback = "__nvJitLinkGetInfoLog_12_0"]
    fn nvJitLinkGetInfoLog(handle: nvJitLinkHandle, log: *mut c_char) -> nvJitLinkResult;
    /// The CUDA release that this linker came with.
    #[since(12.3)]
    fn nvJitLinkVersion(major: *mut c_uint, minor: *mut c_uint) -> nvJitLinkResult;
}
