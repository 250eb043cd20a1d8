use crate::cuda::layouts::{
    CUarray_format, CUasyncCallback, CUasyncCallbackHandle, CUatomicOperation, CUdevice,
    CUdevice_P2PAttribute, CUdevice_attribute, CUdevprop, CUexecAffinityType,
    CUflushGPUDirectRDMAWritesScope, CUflushGPUDirectRDMAWritesTarget, CUresult, CUuuid, Driver,
    Error, c_char, c_int, c_uint, c_void, native_library,
};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[symbol_aliases]
    #[reflect(feature = "verify")]
    impl Driver as device;

    /// The device at a position from 0 up to the count.
    fn cuDeviceGet(device: *mut CUdevice, ordinal: c_int) -> CUresult;
    /// How many GPUs this process can see.
    fn cuDeviceGetCount(count: *mut c_int) -> CUresult;
    /// Writes the product name into a buffer of `len` bytes.
    fn cuDeviceGetName(name: *mut c_char, len: c_int, dev: CUdevice) -> CUresult;
    /// The device's UUID; under MIG, that of the instance.
    #[link_name = "cuDeviceGetUuid_v2"]
    #[fallback = "cuDeviceGetUuid"]
    fn cuDeviceGetUuid(uuid: *mut CUuuid, dev: CUdevice) -> CUresult;
    /// The identifier and node mask by which Windows knows the adapter.
    fn cuDeviceGetLuid(luid: *mut c_char, deviceNodeMask: *mut c_uint, dev: CUdevice) -> CUresult;
    /// The device's memory capacity in bytes.
    #[link_name = "cuDeviceTotalMem_v2"]
    fn cuDeviceTotalMem(bytes: *mut usize, dev: CUdevice) -> CUresult;
    /// One integer property, such as a limit or a feature switch.
    fn cuDeviceGetAttribute(pi: *mut c_int, attrib: CUdevice_attribute, dev: CUdevice) -> CUresult;
    /// How long a linear 1D texture of this format can be, in elements.
    fn cuDeviceGetTexture1DLinearMaxWidth(maxWidthInElements: *mut usize, format: CUarray_format, numChannels: c_uint, dev: CUdevice) -> CUresult;
    /// For each atomic operation listed, what the link to the host can do.
    #[since(13.0)]
    fn cuDeviceGetHostAtomicCapabilities(capabilities: *mut c_uint, operations: *const CUatomicOperation, count: c_uint, dev: CUdevice) -> CUresult;
    /// Fills an NvSciSync attribute list with what this device needs.
    fn cuDeviceGetNvSciSyncAttributes(nvSciSyncAttrList: *mut c_void, dev: CUdevice, flags: c_int) -> CUresult;
    /// Whether contexts here can be confined in the given way.
    fn cuDeviceGetExecAffinitySupport(pi: *mut c_int, r#type: CUexecAffinityType, dev: CUdevice) -> CUresult;
    /// Finds the device at a PCI address written as text.
    fn cuDeviceGetByPCIBusId(dev: *mut CUdevice, pciBusId: *const c_char) -> CUresult;
    /// Writes the device's PCI address as text.
    fn cuDeviceGetPCIBusId(pciBusId: *mut c_char, len: c_int, dev: CUdevice) -> CUresult;
    /// Subscribes to a device's notices, such as going over its memory budget.
    #[since(12.4)]
    fn cuDeviceRegisterAsyncNotification(device: CUdevice, callbackFunc: CUasyncCallback, userData: *mut c_void, callback: *mut CUasyncCallbackHandle) -> CUresult;
    /// Ends a subscription to a device's notices.
    #[since(12.4)]
    fn cuDeviceUnregisterAsyncNotification(device: CUdevice, callback: CUasyncCallbackHandle) -> CUresult;
    /// Whether `dev` is able to address the memory of `peerDev`.
    fn cuDeviceCanAccessPeer(canAccessPeer: *mut c_int, dev: CUdevice, peerDev: CUdevice) -> CUresult;
    /// One property of the path from one GPU to another.
    fn cuDeviceGetP2PAttribute(value: *mut c_int, attrib: CUdevice_P2PAttribute, srcDevice: CUdevice, dstDevice: CUdevice) -> CUresult;
    /// For each atomic operation listed, what the path between two GPUs can do.
    #[since(13.0)]
    fn cuDeviceGetP2PAtomicCapabilities(capabilities: *mut c_uint, operations: *const CUatomicOperation, count: c_uint, srcDevice: CUdevice, dstDevice: CUdevice) -> CUresult;
    /// Waits until data that arrived by GPUDirect RDMA can be seen in a scope.
    fn cuFlushGPUDirectRDMAWrites(target: CUflushGPUDirectRDMAWritesTarget, scope: CUflushGPUDirectRDMAWritesScope) -> CUresult;
    /// Deprecated. A fixed set of early device limits.
    fn cuDeviceGetProperties(prop: *mut CUdevprop, dev: CUdevice) -> CUresult;
    /// Deprecated. The two parts of the architecture number.
    fn cuDeviceComputeCapability(major: *mut c_int, minor: *mut c_int, dev: CUdevice) -> CUresult;
}
