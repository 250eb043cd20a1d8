//! The functions of `nvrtc.h`.

use crate::cuda::layouts::{
    Error, c_char, c_int, c_uint, c_void, native_library, nvrtcBundledHeadersInfo, nvrtcProgram,
    nvrtcResult,
};
use crate::cuda::toolkit::TOOLKIT;

native_library! {
    /// NVIDIA's run-time compiler: [`compile`](Self::compile), and a method for each function of
    /// `nvrtc.h`.
    ///
    /// [`load`](Self::load) takes NVRTC 13 or 12 from a Python or conda environment, a toolkit or the
    /// loader's path; or the file that `NATIVE_STRUCT_LIBNVRTC` names.
    ///
    /// It needs no driver and no GPU. Any number of threads may share it, and clones are cheap. What
    /// each function requires is in [NVIDIA's reference](https://docs.nvidia.com/cuda/nvrtc/).
    ///
    /// ```no_run
    /// use native_struct::cuda::*;
    ///
    /// let source = r#"extern "C" __global__ void twice(int *x) { x[threadIdx.x] *= 2; }"#;
    /// let compiled = Nvrtc::load()?.compile(source, Output::Ptx, &["-arch=sm_90"])?;
    /// assert!(compiled.as_str().unwrap().contains(".entry twice"));
    /// # Ok::<(), Error>(())
    /// ```
    #[title = "NVRTC"]
    #[env = "NATIVE_STRUCT_LIBNVRTC"]
    #[candidates(cfg(not(windows)), "libnvrtc.so.13", "libnvrtc.so.12")]
    #[candidates(cfg(windows), "nvrtc64_130_0.dll", "nvrtc64_120_0.dll")]
    #[search(TOOLKIT.wheels(&["nvidia/cu13", "nvidia/cuda_nvrtc"]))]
    // SAFETY: those are NVRTC's names, in places that the user's environment chose.
    #[trusted(unsafe)]
    #[release(Self::reported_release, product = "CUDA")]
    #[prepare(Self::load_builtins)]
    #[status(nvrtcResult, name = nvrtcGetErrorString)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    pub struct Nvrtc;

    // Its method is safe, and gives a `CStr`.
    #[rename(raw_error_string)]
    pub(in crate::cuda) fn nvrtcGetErrorString(result: nvrtcResult) -> *const c_char;
    /// The CUDA release that this compiler came with.
    #[required]
    fn nvrtcVersion(major: *mut c_int, minor: *mut c_int) -> nvrtcResult;
    /// How many architectures it can build for.
    fn nvrtcGetNumSupportedArchs(numArchs: *mut c_int) -> nvrtcResult;
    /// Lists the architectures it can build for, as numbers such as 90.
    fn nvrtcGetSupportedArchs(supportedArchs: *mut c_int) -> nvrtcResult;
    /// Wraps source text, and headers held in memory, for compiling.
    fn nvrtcCreateProgram(prog: *mut nvrtcProgram, src: *const c_char, name: *const c_char, numHeaders: c_int, headers: *const *const c_char, includeNames: *const *const c_char) -> nvrtcResult;
    /// Frees a program with its log and its outputs.
    fn nvrtcDestroyProgram(prog: *mut nvrtcProgram) -> nvrtcResult;
    /// Runs the compiler; the log and the outputs stay in the program.
    fn nvrtcCompileProgram(prog: nvrtcProgram, numOptions: c_int, options: *const *const c_char) -> nvrtcResult;
    /// How many bytes the PTX takes, NUL included.
    fn nvrtcGetPTXSize(prog: nvrtcProgram, ptxSizeRet: *mut usize) -> nvrtcResult;
    /// Copies out the PTX.
    fn nvrtcGetPTX(prog: nvrtcProgram, ptx: *mut c_char) -> nvrtcResult;
    /// How many bytes the CUBIN takes; 0 for a virtual architecture.
    fn nvrtcGetCUBINSize(prog: nvrtcProgram, cubinSizeRet: *mut usize) -> nvrtcResult;
    /// Copies out the CUBIN.
    fn nvrtcGetCUBIN(prog: nvrtcProgram, cubin: *mut c_char) -> nvrtcResult;
    /// How many bytes the input for link-time optimisation takes; 0 without `-dlto`.
    fn nvrtcGetLTOIRSize(prog: nvrtcProgram, LTOIRSizeRet: *mut usize) -> nvrtcResult;
    /// Copies out the input for link-time optimisation.
    fn nvrtcGetLTOIR(prog: nvrtcProgram, LTOIR: *mut c_char) -> nvrtcResult;
    /// Deprecated, and gone from CUDA 13: the old name of `nvrtcGetLTOIRSize`.
    fn nvrtcGetNVVMSize(prog: nvrtcProgram, nvvmSizeRet: *mut usize) -> nvrtcResult;
    /// Deprecated, and gone from CUDA 13: the old name of `nvrtcGetLTOIR`.
    fn nvrtcGetNVVM(prog: nvrtcProgram, nvvm: *mut c_char) -> nvrtcResult;
    /// How many bytes the code for OptiX takes.
    fn nvrtcGetOptiXIRSize(prog: nvrtcProgram, optixirSizeRet: *mut usize) -> nvrtcResult;
    /// Copies out the code for OptiX.
    fn nvrtcGetOptiXIR(prog: nvrtcProgram, optixir: *mut c_char) -> nvrtcResult;
    /// How many bytes the Tile IR takes.
    #[since(13.2)]
    fn nvrtcGetTileIRSize(prog: nvrtcProgram, TileIRSizeRet: *mut usize) -> nvrtcResult;
    /// Copies out the Tile IR.
    #[since(13.2)]
    fn nvrtcGetTileIR(prog: nvrtcProgram, TileIR: *mut c_char) -> nvrtcResult;
    /// How many bytes the warnings and errors take, NUL included.
    fn nvrtcGetProgramLogSize(prog: nvrtcProgram, logSizeRet: *mut usize) -> nvrtcResult;
    /// Copies out the warnings and errors.
    fn nvrtcGetProgramLog(prog: nvrtcProgram, log: *mut c_char) -> nvrtcResult;
    /// Before compiling, asks for a C++ name such as `scale<float>` to be instantiated.
    fn nvrtcAddNameExpression(prog: nvrtcProgram, name_expression: *const c_char) -> nvrtcResult;
    /// After compiling, the linker name of what was asked for; it lives as long as the program.
    fn nvrtcGetLoweredName(prog: nvrtcProgram, name_expression: *const c_char, lowered_name: *mut *const c_char) -> nvrtcResult;
    /// How many bytes are set aside for precompiled headers.
    #[since(12.8)]
    fn nvrtcGetPCHHeapSize(ret: *mut usize) -> nvrtcResult;
    /// Changes how many bytes are set aside for precompiled headers.
    #[since(12.8)]
    fn nvrtcSetPCHHeapSize(size: usize) -> nvrtcResult;
    /// Succeeds if compiling wrote a precompiled header; otherwise the status says why not.
    #[since(12.8)]
    fn nvrtcGetPCHCreateStatus(prog: nvrtcProgram) -> nvrtcResult;
    /// How many bytes this program's precompiled header needs set aside.
    #[since(12.8)]
    fn nvrtcGetPCHHeapSizeRequired(prog: nvrtcProgram, size: *mut usize) -> nvrtcResult;
    /// Has the compiler poll a function, which returns 1 to cancel it.
    #[since(12.8)]
    fn nvrtcSetFlowCallback(prog: nvrtcProgram, callback: Option<unsafe extern "C" fn(*mut c_void, *mut c_void) -> c_int>, payload: *mut c_void) -> nvrtcResult;
    /// Unpacks the toolkit headers that NVRTC carries into a folder, for use with `-I`.
    #[since(13.3)]
    fn nvrtcInstallBundledHeaders(installPath: *const c_char, flags: c_uint, errorLog: *mut *const c_char) -> nvrtcResult;
    /// Whether NVRTC carries toolkit headers, with their number, size and release.
    #[since(13.3)]
    fn nvrtcGetBundledHeadersInfo(info: *mut nvrtcBundledHeadersInfo, errorLog: *mut *const c_char) -> nvrtcResult;
    /// Deletes what `nvrtcInstallBundledHeaders` unpacked.
    #[since(13.3)]
    fn nvrtcRemoveBundledHeaders(installPath: *const c_char, errorLog: *mut *const c_char) -> nvrtcResult;
}
