//! Libraries and kernels, which belong to no one context.

functions! {
    impl Driver, first slot offset_of!(Slots, library);

    /// Makes code in memory available to every context.
    fn cuLibraryLoadData(library: *mut CUlibrary, code: *const c_void, jitOptions: *mut CUjit_option, jitOptionsValues: *mut *mut c_void, numJitOptions: c_uint, libraryOptions: *mut CUlibraryOption, libraryOptionValues: *mut *mut c_void, numLibraryOptions: c_uint);
    /// Makes the code in a file available to every context.
    fn cuLibraryLoadFromFile(library: *mut CUlibrary, fileName: *const c_char, jitOptions: *mut CUjit_option, jitOptionsValues: *mut *mut c_void, numJitOptions: c_uint, libraryOptions: *mut CUlibraryOption, libraryOptionValues: *mut *mut c_void, numLibraryOptions: c_uint);
    /// Removes a library from every context.
    fn cuLibraryUnload(library: CUlibrary);
    /// Finds a library's kernel by its linker name.
    fn cuLibraryGetKernel(pKernel: *mut CUkernel, library: CUlibrary, name: *const c_char);
    /// How many kernels a library has.
    fn cuLibraryGetKernelCount(count: *mut c_uint, lib: CUlibrary), since 12.4;
    /// Lists a library's kernels into an array.
    fn cuLibraryEnumerateKernels(kernels: *mut CUkernel, numKernels: c_uint, lib: CUlibrary), since 12.4;
    /// The library as a module of this thread's context.
    fn cuLibraryGetModule(pMod: *mut CUmodule, library: CUlibrary);
    /// Finds a device variable's address and size in this thread's context.
    fn cuLibraryGetGlobal(dptr: *mut CUdeviceptr, bytes: *mut usize, library: CUlibrary, name: *const c_char);
    /// Finds a `__managed__` variable's address and size.
    fn cuLibraryGetManaged(dptr: *mut CUdeviceptr, bytes: *mut usize, library: CUlibrary, name: *const c_char);
    /// Finds a function whose address is the same on every GPU.
    fn cuLibraryGetUnifiedFunction(fptr: *mut *mut c_void, library: CUlibrary, symbol: *const c_char);
    /// The kernel as a function of this thread's context.
    fn cuKernelGetFunction(pFunc: *mut CUfunction, kernel: CUkernel);
    /// The library that a kernel came from.
    fn cuKernelGetLibrary(pLib: *mut CUlibrary, kernel: CUkernel), since 12.5;
    /// One property of a kernel on one GPU, such as its register count.
    fn cuKernelGetAttribute(pi: *mut c_int, attrib: CUfunction_attribute, kernel: CUkernel, dev: CUdevice);
    /// Changes one property of a kernel on one GPU.
    fn cuKernelSetAttribute(attrib: CUfunction_attribute, val: c_int, kernel: CUkernel, dev: CUdevice);
    /// Favours a split between L1 and shared memory for a kernel on one GPU.
    fn cuKernelSetCacheConfig(kernel: CUkernel, config: CUfunc_cache, dev: CUdevice);
    /// A kernel's linker name.
    fn cuKernelGetName(name: *mut *const c_char, hfunc: CUkernel), since 12.3;
    /// Where one argument lies among a kernel's arguments, and how large it is.
    fn cuKernelGetParamInfo(kernel: CUkernel, paramIndex: usize, paramOffset: *mut usize, paramSize: *mut usize), since 12.4;
    /// How many arguments a kernel takes.
    fn cuKernelGetParamCount(kernel: CUkernel, paramCount: *mut usize), since 13.2;
}
