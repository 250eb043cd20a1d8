//! Modules and the run-time linker.

functions! {
    impl Driver, first slot offset_of!(Slots, module);

    /// Brings a CUBIN, PTX or fat binary file into this thread's context.
    fn cuModuleLoad(module: *mut CUmodule, fname: *const c_char);
    /// Brings a CUBIN, NUL-terminated PTX or fat binary in memory into this thread's context.
    fn cuModuleLoadData(module: *mut CUmodule, image: *const c_void);
    /// `cuModuleLoadData` with options for the JIT compiler.
    fn cuModuleLoadDataEx(module: *mut CUmodule, image: *const c_void, numOptions: c_uint, options: *mut CUjit_option, optionValues: *mut *mut c_void);
    /// Brings a fat binary in memory into this thread's context.
    fn cuModuleLoadFatBinary(module: *mut CUmodule, fatCubin: *const c_void);
    /// Frees a module; its functions and globals go with it.
    fn cuModuleUnload(hmod: CUmodule);
    /// Whether kernels reach the GPU at once or on first use.
    fn cuModuleGetLoadingMode(mode: *mut CUmoduleLoadingMode);
    /// Finds a kernel by its linker name.
    fn cuModuleGetFunction(hfunc: *mut CUfunction, hmod: CUmodule, name: *const c_char);
    /// How many kernels a module has.
    fn cuModuleGetFunctionCount(count: *mut c_uint, r#mod: CUmodule), since 12.4;
    /// Lists a module's kernels into an array.
    fn cuModuleEnumerateFunctions(functions: *mut CUfunction, numFunctions: c_uint, r#mod: CUmodule), since 12.4;
    /// Finds a device variable's address and size by name.
    fn cuModuleGetGlobal(dptr: *mut CUdeviceptr, bytes: *mut usize, hmod: CUmodule, name: *const c_char) = "cuModuleGetGlobal_v2";
    /// Opens a session of the run-time linker.
    fn cuLinkCreate(numOptions: c_uint, options: *mut CUjit_option, optionValues: *mut *mut c_void, stateOut: *mut CUlinkState) = "cuLinkCreate_v2";
    /// Feeds the linker code that is in memory.
    fn cuLinkAddData(state: CUlinkState, r#type: CUjitInputType, data: *mut c_void, size: usize, name: *const c_char, numOptions: c_uint, options: *mut CUjit_option, optionValues: *mut *mut c_void) = "cuLinkAddData_v2";
    /// Feeds the linker a file.
    fn cuLinkAddFile(state: CUlinkState, r#type: CUjitInputType, path: *const c_char, numOptions: c_uint, options: *mut CUjit_option, optionValues: *mut *mut c_void) = "cuLinkAddFile_v2";
    /// Links the inputs into a CUBIN, which lives as long as the session.
    fn cuLinkComplete(state: CUlinkState, cubinOut: *mut *mut c_void, sizeOut: *mut usize);
    /// Closes a linker session and frees its output.
    fn cuLinkDestroy(state: CUlinkState);
    /// Deprecated. Finds a texture reference by name.
    fn cuModuleGetTexRef(pTexRef: *mut CUtexref, hmod: CUmodule, name: *const c_char);
    /// Deprecated. Finds a surface reference by name.
    fn cuModuleGetSurfRef(pSurfRef: *mut CUsurfref, hmod: CUmodule, name: *const c_char);
}
