//! Loading device code.

use super::*;

native_library! {
    #[status(cudaError_t)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Runtime as library;

    /// Makes code in memory available to every context.
    #[since(12.8)]
    fn cudaLibraryLoadData(library: *mut cudaLibrary_t, code: *const c_void, jitOptions: *mut cudaJitOption, jitOptionsValues: *mut *mut c_void, numJitOptions: c_uint, libraryOptions: *mut cudaLibraryOption, libraryOptionValues: *mut *mut c_void, numLibraryOptions: c_uint) -> cudaError_t;
    /// Makes the code in a file available to every context.
    #[since(12.8)]
    fn cudaLibraryLoadFromFile(library: *mut cudaLibrary_t, fileName: *const c_char, jitOptions: *mut cudaJitOption, jitOptionsValues: *mut *mut c_void, numJitOptions: c_uint, libraryOptions: *mut cudaLibraryOption, libraryOptionValues: *mut *mut c_void, numLibraryOptions: c_uint) -> cudaError_t;
    /// Removes a library from every context.
    #[since(12.8)]
    fn cudaLibraryUnload(library: cudaLibrary_t) -> cudaError_t;
    /// Finds a library's kernel by its linker name.
    #[since(12.8)]
    fn cudaLibraryGetKernel(pKernel: *mut cudaKernel_t, library: cudaLibrary_t, name: *const c_char) -> cudaError_t;
    /// Finds a device variable's address and size in this thread's context.
    #[since(12.8)]
    fn cudaLibraryGetGlobal(dptr: *mut *mut c_void, bytes: *mut usize, library: cudaLibrary_t, name: *const c_char) -> cudaError_t;
    /// Finds a `__managed__` variable's address and size.
    #[since(12.8)]
    fn cudaLibraryGetManaged(dptr: *mut *mut c_void, bytes: *mut usize, library: cudaLibrary_t, name: *const c_char) -> cudaError_t;
    /// Finds a function whose address is the same on every GPU.
    #[since(12.8)]
    fn cudaLibraryGetUnifiedFunction(fptr: *mut *mut c_void, library: cudaLibrary_t, symbol: *const c_char) -> cudaError_t;
    /// How many kernels a library has.
    #[since(12.8)]
    fn cudaLibraryGetKernelCount(count: *mut c_uint, lib: cudaLibrary_t) -> cudaError_t;
    /// Lists a library's kernels into an array.
    #[since(12.8)]
    fn cudaLibraryEnumerateKernels(kernels: *mut cudaKernel_t, numKernels: c_uint, lib: cudaLibrary_t) -> cudaError_t;
    /// Changes one setting of a library's kernel on one GPU.
    #[since(12.8)]
    fn cudaKernelSetAttributeForDevice(kernel: cudaKernel_t, attr: cudaFuncAttribute, value: c_int, device: c_int) -> cudaError_t;
    /// The driver's function for a `__global__` function that was linked into the program.
    fn cudaGetFuncBySymbol(functionPtr: *mut cudaFunction_t, symbolPtr: *const c_void) -> cudaError_t;
    /// The kernel for a `__global__` function that was linked into the program.
    #[since(12.1)]
    fn cudaGetKernel(kernelPtr: *mut cudaKernel_t, entryFuncAddr: *const c_void) -> cudaError_t;
}
