use crate::cuda::layouts::{
    CUdeviceptr, CUfunction, CUjit_option, CUjitInputType, CUlinkState, CUmodule,
    CUmoduleLoadingMode, CUresult, CUsurfref, CUtexref, Driver, Error, c_char, c_uint, c_void,
    native_library,
};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[symbol_aliases]
    #[reflect(feature = "verify")]
    impl Driver as module;

    /// Brings a CUBIN, PTX or fat binary file into this thread's context.
    fn cuModuleLoad(module: *mut CUmodule, fname: *const c_char) -> CUresult;
    /// Brings a CUBIN, NUL-terminated PTX or fat binary in memory into this thread's context.
    fn cuModuleLoadData(module: *mut CUmodule, image: *const c_void) -> CUresult;
    /// `cuModuleLoadData` with options for the JIT compiler.
    fn cuModuleLoadDataEx(module: *mut CUmodule, image: *const c_void, numOptions: c_uint, options: *mut CUjit_option, optionValues: *mut *mut c_void) -> CUresult;
    /// Brings a fat binary in memory into this thread's context.
    fn cuModuleLoadFatBinary(module: *mut CUmodule, fatCubin: *const c_void) -> CUresult;
    /// Frees a module; its functions and globals go with it.
    fn cuModuleUnload(hmod: CUmodule) -> CUresult;
    /// Whether kernels reach the GPU at once or on first use.
    fn cuModuleGetLoadingMode(mode: *mut CUmoduleLoadingMode) -> CUresult;
    /// Finds a kernel by its linker name.
    fn cuModuleGetFunction(hfunc: *mut CUfunction, hmod: CUmodule, name: *const c_char) -> CUresult;
    /// How many kernels a module has.
    #[since(12.4)]
    fn cuModuleGetFunctionCount(count: *mut c_uint, r#mod: CUmodule) -> CUresult;
    /// Lists a module's kernels into an array.
    #[since(12.4)]
    fn cuModuleEnumerateFunctions(functions: *mut CUfunction, numFunctions: c_uint, r#mod: CUmodule) -> CUresult;
    /// Finds a device variable's address and size by name.
    #[link_name = "cuModuleGetGlobal_v2"]
    fn cuModuleGetGlobal(dptr: *mut CUdeviceptr, bytes: *mut usize, hmod: CUmodule, name: *const c_char) -> CUresult;
    /// Opens a session of the run-time linker.
    #[link_name = "cuLinkCreate_v2"]
    fn cuLinkCreate(numOptions: c_uint, options: *mut CUjit_option, optionValues: *mut *mut c_void, stateOut: *mut CUlinkState) -> CUresult;
    /// Feeds the linker code that is in memory.
    #[link_name = "cuLinkAddData_v2"]
    fn cuLinkAddData(state: CUlinkState, r#type: CUjitInputType, data: *mut c_void, size: usize, name: *const c_char, numOptions: c_uint, options: *mut CUjit_option, optionValues: *mut *mut c_void) -> CUresult;
    /// Feeds the linker a file.
    #[link_name = "cuLinkAddFile_v2"]
    fn cuLinkAddFile(state: CUlinkState, r#type: CUjitInputType, path: *const c_char, numOptions: c_uint, options: *mut CUjit_option, optionValues: *mut *mut c_void) -> CUresult;
    /// Links the inputs into a CUBIN, which lives as long as the session.
    fn cuLinkComplete(state: CUlinkState, cubinOut: *mut *mut c_void, sizeOut: *mut usize) -> CUresult;
    /// Closes a linker session and frees its output.
    fn cuLinkDestroy(state: CUlinkState) -> CUresult;
    /// Deprecated. Finds a texture reference by name.
    fn cuModuleGetTexRef(pTexRef: *mut CUtexref, hmod: CUmodule, name: *const c_char) -> CUresult;
    /// Deprecated. Finds a surface reference by name.
    fn cuModuleGetSurfRef(pSurfRef: *mut CUsurfref, hmod: CUmodule, name: *const c_char) -> CUresult;
}
