use crate::cuda::layouts::{
    CUdevice, CUdeviceptr, CUfunc_cache, CUfunction, CUfunction_attribute, CUjit_option, CUkernel,
    CUlibrary, CUlibraryOption, CUmodule, CUresult, Driver, Error, c_char, c_int, c_uint, c_void,
    native_library,
};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Driver as library;

    /// Makes code in memory available to every context.
    fn cuLibraryLoadData(library: *mut CUlibrary, code: *const c_void, jitOptions: *mut CUjit_option, jitOptionsValues: *mut *mut c_void, numJitOptions: c_uint, libraryOptions: *mut CUlibraryOption, libraryOptionValues: *mut *mut c_void, numLibraryOptions: c_uint) -> CUresult;
    /// Makes the code in a file available to every context.
    fn cuLibraryLoadFromFile(library: *mut CUlibrary, fileName: *const c_char, jitOptions: *mut CUjit_option, jitOptionsValues: *mut *mut c_void, numJitOptions: c_uint, libraryOptions: *mut CUlibraryOption, libraryOptionValues: *mut *mut c_void, numLibraryOptions: c_uint) -> CUresult;
    /// Removes a library from every context.
    fn cuLibraryUnload(library: CUlibrary) -> CUresult;
    /// Finds a library's kernel by its linker name.
    fn cuLibraryGetKernel(pKernel: *mut CUkernel, library: CUlibrary, name: *const c_char) -> CUresult;
    /// How many kernels a library has.
    #[since(12.4)]
    fn cuLibraryGetKernelCount(count: *mut c_uint, lib: CUlibrary) -> CUresult;
    /// Lists a library's kernels into an array.
    #[since(12.4)]
    fn cuLibraryEnumerateKernels(kernels: *mut CUkernel, numKernels: c_uint, lib: CUlibrary) -> CUresult;
    /// The library as a module of this thread's context.
    fn cuLibraryGetModule(pMod: *mut CUmodule, library: CUlibrary) -> CUresult;
    /// Finds a device variable's address and size in this thread's context.
    fn cuLibraryGetGlobal(dptr: *mut CUdeviceptr, bytes: *mut usize, library: CUlibrary, name: *const c_char) -> CUresult;
    /// Finds a `__managed__` variable's address and size.
    fn cuLibraryGetManaged(dptr: *mut CUdeviceptr, bytes: *mut usize, library: CUlibrary, name: *const c_char) -> CUresult;
    /// Finds a function whose address is the same on every GPU.
    fn cuLibraryGetUnifiedFunction(fptr: *mut *mut c_void, library: CUlibrary, symbol: *const c_char) -> CUresult;
    /// The kernel as a function of this thread's context.
    fn cuKernelGetFunction(pFunc: *mut CUfunction, kernel: CUkernel) -> CUresult;
    /// The library that a kernel came from.
    #[since(12.5)]
    fn cuKernelGetLibrary(pLib: *mut CUlibrary, kernel: CUkernel) -> CUresult;
    /// One property of a kernel on one GPU, such as its register count.
    fn cuKernelGetAttribute(pi: *mut c_int, attrib: CUfunction_attribute, kernel: CUkernel, dev: CUdevice) -> CUresult;
    /// Changes one property of a kernel on one GPU.
    fn cuKernelSetAttribute(attrib: CUfunction_attribute, val: c_int, kernel: CUkernel, dev: CUdevice) -> CUresult;
    /// Favours a split between L1 and shared memory for a kernel on one GPU.
    fn cuKernelSetCacheConfig(kernel: CUkernel, config: CUfunc_cache, dev: CUdevice) -> CUresult;
    /// A kernel's linker name.
    #[since(12.3)]
    fn cuKernelGetName(name: *mut *const c_char, hfunc: CUkernel) -> CUresult;
    /// Where one argument lies among a kernel's arguments, and how large it is.
    #[since(12.4)]
    fn cuKernelGetParamInfo(kernel: CUkernel, paramIndex: usize, paramOffset: *mut usize, paramSize: *mut usize) -> CUresult;
    /// How many arguments a kernel takes.
    #[since(13.2)]
    fn cuKernelGetParamCount(kernel: CUkernel, paramCount: *mut usize) -> CUresult;
}
