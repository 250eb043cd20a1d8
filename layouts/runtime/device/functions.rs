//! Choosing a GPU, and its properties and settings.

use super::*;

native_library! {
    #[status(cudaError_t)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Runtime as device;

    /// Destroys all that this process has on the current GPU.
    fn cudaDeviceReset() -> cudaError_t;
    /// Blocks this thread until the current GPU has done all that was queued.
    fn cudaDeviceSynchronize() -> cudaError_t;
    /// Changes a limit of the current GPU, such as a thread's stack size.
    fn cudaDeviceSetLimit(limit: cudaLimit, value: usize) -> cudaError_t;
    /// Reads a limit of the current GPU.
    fn cudaDeviceGetLimit(pValue: *mut usize, limit: cudaLimit) -> cudaError_t;
    /// How long a linear 1D texture of this format can be, in elements.
    fn cudaDeviceGetTexture1DLinearMaxWidth(maxWidthInElements: *mut usize, fmtDesc: *const cudaChannelFormatDesc, device: c_int) -> cudaError_t;
    /// The split between L1 and shared memory that the current GPU favours.
    fn cudaDeviceGetCacheConfig(pCacheConfig: *mut cudaFuncCache) -> cudaError_t;
    /// The lowest and highest rank that a stream can have.
    fn cudaDeviceGetStreamPriorityRange(leastPriority: *mut c_int, greatestPriority: *mut c_int) -> cudaError_t;
    /// Favours a split between L1 and shared memory on the current GPU.
    fn cudaDeviceSetCacheConfig(cacheConfig: cudaFuncCache) -> cudaError_t;
    /// Finds the device at a PCI address written as text.
    fn cudaDeviceGetByPCIBusId(device: *mut c_int, pciBusId: *const c_char) -> cudaError_t;
    /// Writes the device's PCI address as text.
    fn cudaDeviceGetPCIBusId(pciBusId: *mut c_char, len: c_int, device: c_int) -> cudaError_t;
    /// Deprecated. The current GPU's shared memory bank width.
    fn cudaDeviceGetSharedMemConfig(pConfig: *mut cudaSharedMemConfig) -> cudaError_t;
    /// Deprecated. Chooses the current GPU's shared memory bank width.
    fn cudaDeviceSetSharedMemConfig(config: cudaSharedMemConfig) -> cudaError_t;
    /// How many GPUs there are.
    fn cudaGetDeviceCount(count: *mut c_int) -> cudaError_t;
    // Its method converts for CUDA 12.
    #[rename(raw_device_properties)]
    #[before(13.0, link_name = "cudaGetDeviceProperties_v2")]
    pub(in crate::cuda) fn cudaGetDeviceProperties(prop: *mut cudaDeviceProp, device: c_int) -> cudaError_t;
    /// One integer property, such as a limit or a feature switch.
    fn cudaDeviceGetAttribute(value: *mut c_int, attr: cudaDeviceAttr, device: c_int) -> cudaError_t;
    /// For each atomic operation listed, what the link to the host can do.
    #[since(13.0)]
    fn cudaDeviceGetHostAtomicCapabilities(capabilities: *mut c_uint, operations: *const cudaAtomicOperation, count: c_uint, device: c_int) -> cudaError_t;
    /// Fills an NvSciSync attribute list with what this device needs.
    fn cudaDeviceGetNvSciSyncAttributes(nvSciSyncAttrList: *mut c_void, device: c_int, flags: c_int) -> cudaError_t;
    /// One property of the path from one GPU to another.
    fn cudaDeviceGetP2PAttribute(value: *mut c_int, attr: cudaDeviceP2PAttr, srcDevice: c_int, dstDevice: c_int) -> cudaError_t;
    /// For each atomic operation listed, what the path between two GPUs can do.
    #[since(13.0)]
    fn cudaDeviceGetP2PAtomicCapabilities(capabilities: *mut c_uint, operations: *const cudaAtomicOperation, count: c_uint, srcDevice: c_int, dstDevice: c_int) -> cudaError_t;
    // Its method converts for CUDA 12.
    #[rename(raw_choose_device)]
    pub(in crate::cuda) fn cudaChooseDevice(device: *mut c_int, prop: *const cudaDeviceProp) -> cudaError_t;
    /// Readies a GPU without making it current.
    fn cudaInitDevice(device: c_int, deviceFlags: c_uint, flags: c_uint) -> cudaError_t;
    /// Readies a GPU and makes it this thread's.
    fn cudaSetDevice(device: c_int) -> cudaError_t;
    /// Which GPU this thread uses.
    fn cudaGetDevice(device: *mut c_int) -> cudaError_t;
    /// Lists the GPUs to try, in order, when a thread has chosen none.
    fn cudaSetValidDevices(device_arr: *mut c_int, len: c_int) -> cudaError_t;
    /// Sets the current GPU's options, such as how a thread waits for it.
    fn cudaSetDeviceFlags(flags: c_uint) -> cudaError_t;
    /// The current GPU's options.
    fn cudaGetDeviceFlags(flags: *mut c_uint) -> cudaError_t;
    /// Lets lines that were pinned in L2 be evicted again.
    fn cudaCtxResetPersistingL2Cache() -> cudaError_t;
    /// Whether `device` is able to address the memory of `peerDevice`.
    fn cudaDeviceCanAccessPeer(canAccessPeer: *mut c_int, device: c_int, peerDevice: c_int) -> cudaError_t;
    /// Lets the current GPU address another's memory.
    fn cudaDeviceEnablePeerAccess(peerDevice: c_int, flags: c_uint) -> cudaError_t;
    /// Undoes `cudaDeviceEnablePeerAccess`.
    fn cudaDeviceDisablePeerAccess(peerDevice: c_int) -> cudaError_t;
}
