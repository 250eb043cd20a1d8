//! Memory and semaphores that other APIs export.

use super::*;

listed! {
    native_handle! {
        /// Memory that another API allocated.
        #[c_tag = "CUexternalMemory_st"]
        pub struct cudaExternalMemory_t;
    }

    native_handle! {
        /// A semaphore, fence or mutex that another API made.
        #[c_tag = "CUexternalSemaphore_st"]
        pub struct cudaExternalSemaphore_t;
    }

    native_enum! {
        /// The form in which memory is imported.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaExternalMemoryHandleType"]
        pub enum cudaExternalMemoryHandleType: u32 {
            /// A file descriptor, as Vulkan exports.
            cudaExternalMemoryHandleTypeOpaqueFd = 1,
            /// An NT handle, as Vulkan exports.
            cudaExternalMemoryHandleTypeOpaqueWin32 = 2,
            /// A global KMT handle, as Vulkan exports.
            cudaExternalMemoryHandleTypeOpaqueWin32Kmt = 3,
            /// An `ID3D12Heap`'s NT handle.
            cudaExternalMemoryHandleTypeD3D12Heap = 4,
            /// A committed `ID3D12Resource`'s NT handle.
            cudaExternalMemoryHandleTypeD3D12Resource = 5,
            /// An `ID3D11Resource`'s NT handle.
            cudaExternalMemoryHandleTypeD3D11Resource = 6,
            /// An `ID3D11Resource`'s KMT handle.
            cudaExternalMemoryHandleTypeD3D11ResourceKmt = 7,
            /// An `NvSciBufObj`.
            cudaExternalMemoryHandleTypeNvSciBuf = 8,
        }
    }

    native_enum! {
        /// The form in which a semaphore is imported.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaExternalSemaphoreHandleType"]
        pub enum cudaExternalSemaphoreHandleType: u32 {
            /// A file descriptor, as Vulkan exports.
            cudaExternalSemaphoreHandleTypeOpaqueFd = 1,
            /// An NT handle, as Vulkan exports.
            cudaExternalSemaphoreHandleTypeOpaqueWin32 = 2,
            /// A global KMT handle, as Vulkan exports.
            cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt = 3,
            /// An `ID3D12Fence`'s NT handle.
            cudaExternalSemaphoreHandleTypeD3D12Fence = 4,
            /// An `ID3D11Fence`'s NT handle.
            cudaExternalSemaphoreHandleTypeD3D11Fence = 5,
            /// An `NvSciSyncObj`.
            cudaExternalSemaphoreHandleTypeNvSciSync = 6,
            /// An `IDXGIKeyedMutex`'s NT handle.
            cudaExternalSemaphoreHandleTypeKeyedMutex = 7,
            /// An `IDXGIKeyedMutex`'s KMT handle.
            cudaExternalSemaphoreHandleTypeKeyedMutexKmt = 8,
            /// A timeline semaphore's file descriptor.
            cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd = 9,
            /// A timeline semaphore's NT handle.
            cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32 = 10,
        }
    }

    native_struct! {
        /// What `cudaImportExternalMemory` is to import.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaExternalMemoryHandleDesc"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 104, align = 8)]
        pub struct cudaExternalMemoryHandleDesc {
            /// Selects the member of `handle`.
            r#type: cudaExternalMemoryHandleType => 0,
            /// The other API's object.
            handle: union {
                /// For the file descriptor types.
                #[when(r#type = cudaExternalMemoryHandleType::cudaExternalMemoryHandleTypeOpaqueFd)]
                fd: c_int => 8,
                /// For the Windows types: set one of its two members.
                #[when(
                    r#type = cudaExternalMemoryHandleType::cudaExternalMemoryHandleTypeOpaqueWin32,
                    cudaExternalMemoryHandleType::cudaExternalMemoryHandleTypeOpaqueWin32Kmt,
                    cudaExternalMemoryHandleType::cudaExternalMemoryHandleTypeD3D12Heap,
                    cudaExternalMemoryHandleType::cudaExternalMemoryHandleTypeD3D12Resource,
                    cudaExternalMemoryHandleType::cudaExternalMemoryHandleTypeD3D11Resource,
                    cudaExternalMemoryHandleType::cudaExternalMemoryHandleTypeD3D11ResourceKmt
                )]
                win32: struct {
                    /// The object's `HANDLE`.
                    handle: *mut c_void => 8,
                    /// The object's name, in UTF-16 with a final zero.
                    name: *const c_void => 16,
                },
                /// For `cudaExternalMemoryHandleTypeNvSciBuf`.
                #[when(r#type = cudaExternalMemoryHandleType::cudaExternalMemoryHandleTypeNvSciBuf)]
                nvSciBufObject: *const c_void => 8,
            },
            /// Bytes in the whole object.
            size: u64 => 24,
            /// [`cudaExternalMemoryDedicated`] or 0.
            flags: c_uint => 32,
            /// Reserved; keep it zero.
            #[since(13.0)]
            #[no_argument]
            reserved: [c_uint; 16] => 36,
        }
    }

    native_struct! {
        /// A span of imported memory to give a device address.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaExternalMemoryBufferDesc"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 88, align = 8)]
        pub struct cudaExternalMemoryBufferDesc {
            /// The span's first byte.
            offset: u64 => 0,
            /// Bytes in the span.
            size: u64 => 8,
            /// Unused; keep it zero.
            #[no_argument]
            flags: c_uint => 16,
            /// Reserved; keep it zero.
            #[since(13.0)]
            #[no_argument]
            reserved: [c_uint; 16] => 20,
        }
    }

    native_struct! {
        /// An image in imported memory to use as a [`cudaMipmappedArray_t`].
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaExternalMemoryMipmappedArrayDesc"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 128, align = 8)]
        pub struct cudaExternalMemoryMipmappedArrayDesc {
            /// The byte at which level 0 starts.
            offset: u64 => 0,
            /// The format of an element.
            formatDesc: cudaChannelFormatDesc => 8,
            /// The size of level 0.
            extent: cudaExtent => 32,
            /// `cudaArray*` bits, such as [`cudaArrayColorAttachment`].
            flags: c_uint => 56,
            /// How many levels the image has.
            numLevels: c_uint => 60,
            /// Reserved; keep it zero.
            #[since(13.0)]
            #[no_argument]
            reserved: [c_uint; 16] => 64,
        }
    }

    native_struct! {
        /// What `cudaImportExternalSemaphore` is to import.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaExternalSemaphoreHandleDesc"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 96, align = 8)]
        pub struct cudaExternalSemaphoreHandleDesc {
            /// Selects the member of `handle`.
            r#type: cudaExternalSemaphoreHandleType => 0,
            /// The other API's object.
            handle: union {
                /// For the file descriptor types.
                #[when(
                    r#type = cudaExternalSemaphoreHandleType::cudaExternalSemaphoreHandleTypeOpaqueFd,
                    cudaExternalSemaphoreHandleType::cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd
                )]
                fd: c_int => 8,
                /// For the Windows types: set one of its two members.
                #[when(
                    r#type = cudaExternalSemaphoreHandleType::cudaExternalSemaphoreHandleTypeOpaqueWin32,
                    cudaExternalSemaphoreHandleType::cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt,
                    cudaExternalSemaphoreHandleType::cudaExternalSemaphoreHandleTypeD3D12Fence,
                    cudaExternalSemaphoreHandleType::cudaExternalSemaphoreHandleTypeD3D11Fence,
                    cudaExternalSemaphoreHandleType::cudaExternalSemaphoreHandleTypeKeyedMutex,
                    cudaExternalSemaphoreHandleType::cudaExternalSemaphoreHandleTypeKeyedMutexKmt,
                    cudaExternalSemaphoreHandleType::cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32
                )]
                win32: struct {
                    /// The object's `HANDLE`.
                    handle: *mut c_void => 8,
                    /// The object's name, in UTF-16 with a final zero.
                    name: *const c_void => 16,
                },
                /// For `cudaExternalSemaphoreHandleTypeNvSciSync`.
                #[when(
                    r#type = cudaExternalSemaphoreHandleType::cudaExternalSemaphoreHandleTypeNvSciSync
                )]
                nvSciSyncObj: *const c_void => 8,
            },
            /// Unused; keep it zero.
            #[no_argument]
            flags: c_uint => 24,
            /// Reserved; keep it zero.
            #[since(13.0)]
            #[no_argument]
            reserved: [c_uint; 16] => 28,
        }
    }

    native_struct! {
        /// How to signal one imported semaphore.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaExternalSemaphoreSignalParams"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 144, align = 8)]
        pub struct cudaExternalSemaphoreSignalParams {
            /// The details; the semaphore's type decides which count.
            params: struct {
                /// For fences and timeline semaphores.
                fence: struct {
                    /// What the counter becomes.
                    value: u64 => 0,
                },
                /// For NvSciSync objects.
                nvSciSync: union {
                    /// The `NvSciSyncFence` to fill in.
                    fence: *mut c_void => 8,
                    /// Reserved; keep it zero.
                    reserved: u64 => 8,
                },
                /// For keyed mutexes.
                keyedMutex: struct {
                    /// The key that the next owner must present.
                    key: u64 => 16,
                },
                /// Reserved; keep it zero.
                #[no_argument]
                reserved: [c_uint; 12] => 24,
            },
            /// [`cudaExternalSemaphoreSignalSkipNvSciBufMemSync`] or 0.
            flags: c_uint => 72,
            /// Reserved; keep it zero.
            #[no_argument]
            reserved: [c_uint; 16] => 76,
        }
    }

    native_struct! {
        /// How to wait for one imported semaphore.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaExternalSemaphoreWaitParams"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 144, align = 8)]
        pub struct cudaExternalSemaphoreWaitParams {
            /// The details; the semaphore's type decides which count.
            params: struct {
                /// For fences and timeline semaphores.
                fence: struct {
                    /// What the counter must reach.
                    value: u64 => 0,
                },
                /// For NvSciSync objects.
                nvSciSync: union {
                    /// The `NvSciSyncFence` to wait for.
                    fence: *mut c_void => 8,
                    /// Reserved; keep it zero.
                    reserved: u64 => 8,
                },
                /// For keyed mutexes.
                keyedMutex: struct {
                    /// The key to present.
                    key: u64 => 16,
                    /// How long to keep trying, in milliseconds.
                    timeoutMs: c_uint => 24,
                },
                /// Reserved; keep it zero.
                #[no_argument]
                reserved: [c_uint; 10] => 32,
            },
            /// [`cudaExternalSemaphoreWaitSkipNvSciBufMemSync`] or 0.
            flags: c_uint => 72,
            /// Reserved; keep it zero.
            #[no_argument]
            reserved: [c_uint; 16] => 76,
        }
    }

    /// Only in a capture: the record becomes a node, visible outside the graph.
    pub const cudaEventRecordExternal: c_uint = 0x01;

    /// Only in a capture: the wait becomes a node, for an event outside the graph.
    pub const cudaEventWaitExternal: c_uint = 0x01;

    /// The memory was allocated for one image or buffer alone.
    pub const cudaExternalMemoryDedicated: c_uint = 0x1;

    /// Signal without first making imported NvSciBuf memory coherent.
    pub const cudaExternalSemaphoreSignalSkipNvSciBufMemSync: c_uint = 0x01;

    /// Wait without then making imported NvSciBuf memory coherent.
    pub const cudaExternalSemaphoreWaitSkipNvSciBufMemSync: c_uint = 0x02;

    /// For `cudaDeviceGetNvSciSyncAttributes`: the GPU will signal.
    pub const cudaNvSciSyncAttrSignal: c_uint = 0x1;

    /// For `cudaDeviceGetNvSciSyncAttributes`: the GPU will wait.
    pub const cudaNvSciSyncAttrWait: c_uint = 0x2;
}
