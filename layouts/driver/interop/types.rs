//! Memory and semaphores imported from Vulkan, Direct3D and NvSci.

use crate::cuda::layouts::{
    CUDA_ARRAY3D_DESCRIPTOR, CUDA_H, c_int, c_uint, c_void, listed, native_enum, native_handle,
    native_struct,
};

listed! {
    #![also_in(CUDA_H)]

    native_handle! {
        /// Memory that another API allocated.
        #[c_tag = "CUextMemory_st"]
        pub struct CUexternalMemory;
    }

    native_enum! {
        /// The form in which memory is imported.
        pub enum CUexternalMemoryHandleType: u32 {
            /// A file descriptor, as Vulkan exports.
            CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD = 1,
            /// An NT handle, as Vulkan exports.
            CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32 = 2,
            /// A global KMT handle, as Vulkan exports.
            CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT = 3,
            /// An `ID3D12Heap`'s NT handle.
            CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP = 4,
            /// A committed `ID3D12Resource`'s NT handle.
            CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE = 5,
            /// An `ID3D11Resource`'s NT handle.
            CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE = 6,
            /// An `ID3D11Resource`'s KMT handle.
            CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT = 7,
            /// An `NvSciBufObj`.
            CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF = 8,
            /// A Linux dma-buf.
            #[since(13.0)]
            CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD = 9,
        }
    }

    /// The memory was allocated for one image or buffer alone. Required for Direct3D resources.
    pub const CUDA_EXTERNAL_MEMORY_DEDICATED: c_uint = 0x1;

    native_struct! {
        /// What `cuImportExternalMemory` is to import.
        #[doctest(native_struct::cuda)]
        #[layout(size = 104, align = 8)]
        pub struct CUDA_EXTERNAL_MEMORY_HANDLE_DESC {
            /// Selects the member of `handle`.
            r#type: CUexternalMemoryHandleType => 0,
            /// The other API's object.
            handle: union {
                /// A file descriptor.
                #[when(
                    r#type = CUexternalMemoryHandleType::CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD,
                    CUexternalMemoryHandleType::CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD
                )]
                fd: c_int => 8,
                /// A Windows object: give its handle or its name, and null for the other.
                #[when(
                    r#type = CUexternalMemoryHandleType::CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32,
                    CUexternalMemoryHandleType::CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT,
                    CUexternalMemoryHandleType::CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP,
                    CUexternalMemoryHandleType::CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE,
                    CUexternalMemoryHandleType::CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE,
                    CUexternalMemoryHandleType::CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT
                )]
                win32: struct {
                    /// The object's `HANDLE`.
                    handle: *mut c_void => 8,
                    /// The object's name, in UTF-16 with a final zero.
                    name: *const c_void => 16,
                },
                /// An `NvSciBufObj`.
                #[when(
                    r#type = CUexternalMemoryHandleType::CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF
                )]
                nvSciBufObject: *const c_void => 8,
            },
            /// Bytes in the whole object.
            size: u64 => 24,
            /// [`CUDA_EXTERNAL_MEMORY_DEDICATED`] or 0.
            flags: c_uint => 32,
            /// Reserved; keep it zero.
            reserved: [c_uint; 16] => 36,
        }
    }

    /// The versioned name of [`CUDA_EXTERNAL_MEMORY_HANDLE_DESC`].
    pub type CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1 = CUDA_EXTERNAL_MEMORY_HANDLE_DESC;

    native_struct! {
        /// A span of imported memory to give a device address.
        #[doctest(native_struct::cuda)]
        #[layout(size = 88, align = 8)]
        pub struct CUDA_EXTERNAL_MEMORY_BUFFER_DESC {
            /// The span's first byte.
            offset: u64 => 0,
            /// Bytes in the span.
            size: u64 => 8,
            /// Unused; keep it zero.
            flags: c_uint => 16,
            /// Reserved; keep it zero.
            reserved: [c_uint; 16] => 20,
        }
    }

    /// The versioned name of [`CUDA_EXTERNAL_MEMORY_BUFFER_DESC`].
    pub type CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1 = CUDA_EXTERNAL_MEMORY_BUFFER_DESC;

    native_struct! {
        /// An image in imported memory to use as a [`CUmipmappedArray`](crate::cuda::CUmipmappedArray).
        #[doctest(native_struct::cuda)]
        #[layout(size = 120, align = 8)]
        pub struct CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC {
            /// The byte at which level 0 starts.
            offset: u64 => 0,
            /// The shape and format of level 0.
            arrayDesc: CUDA_ARRAY3D_DESCRIPTOR => 8,
            /// How many levels the image has.
            numLevels: c_uint => 48,
            /// Reserved; keep it zero.
            reserved: [c_uint; 16] => 52,
        }
    }

    /// The versioned name of [`CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC`].
    pub type CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1 =
        CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC;

    native_handle! {
        /// A semaphore, fence or mutex that another API made.
        #[c_tag = "CUextSemaphore_st"]
        pub struct CUexternalSemaphore;
    }

    native_enum! {
        /// The form in which a semaphore is imported.
        pub enum CUexternalSemaphoreHandleType: u32 {
            /// A file descriptor, as Vulkan exports.
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD = 1,
            /// An NT handle, as Vulkan exports.
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32 = 2,
            /// A global KMT handle, as Vulkan exports.
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT = 3,
            /// An `ID3D12Fence`'s NT handle.
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE = 4,
            /// An `ID3D11Fence`'s NT handle.
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE = 5,
            /// An `NvSciSyncObj`.
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC = 6,
            /// An `IDXGIKeyedMutex`'s NT handle.
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX = 7,
            /// An `IDXGIKeyedMutex`'s KMT handle.
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT = 8,
            /// A timeline semaphore's file descriptor.
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD = 9,
            /// A timeline semaphore's NT handle.
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_WIN32 = 10,
        }
    }

    native_struct! {
        /// What `cuImportExternalSemaphore` is to import.
        #[doctest(native_struct::cuda)]
        #[layout(size = 96, align = 8)]
        pub struct CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC {
            /// Selects the member of `handle`.
            r#type: CUexternalSemaphoreHandleType => 0,
            /// The other API's object.
            handle: union {
                /// A file descriptor.
                #[when(
                    r#type = CUexternalSemaphoreHandleType::CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD,
                    CUexternalSemaphoreHandleType::CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD
                )]
                fd: c_int => 8,
                /// A Windows object: give its handle or its name, and null for the other.
                #[when(
                    r#type = CUexternalSemaphoreHandleType::CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32,
                    CUexternalSemaphoreHandleType::CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT,
                    CUexternalSemaphoreHandleType::CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE,
                    CUexternalSemaphoreHandleType::CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE,
                    CUexternalSemaphoreHandleType::CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX,
                    CUexternalSemaphoreHandleType::CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT,
                    CUexternalSemaphoreHandleType::CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_WIN32
                )]
                win32: struct {
                    /// The object's `HANDLE`.
                    handle: *mut c_void => 8,
                    /// The object's name, in UTF-16 with a final zero.
                    name: *const c_void => 16,
                },
                /// An `NvSciSyncObj`.
                #[when(
                    r#type = CUexternalSemaphoreHandleType::CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC
                )]
                nvSciSyncObj: *const c_void => 8,
            },
            /// Unused; keep it zero.
            flags: c_uint => 24,
            /// Reserved; keep it zero.
            reserved: [c_uint; 16] => 28,
        }
    }

    /// The versioned name of [`CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC`].
    pub type CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1 = CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC;

    /// Signal without first making imported NvSciBuf memory coherent.
    pub const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC: c_uint = 0x01;

    native_struct! {
        /// How to signal one imported semaphore.
        #[doctest(native_struct::cuda)]
        #[layout(size = 144, align = 8)]
        pub struct CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS {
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
                reserved: [c_uint; 12] => 24,
            },
            /// [`CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC`] or 0.
            flags: c_uint => 72,
            /// Reserved; keep it zero.
            reserved: [c_uint; 16] => 76,
        }
    }

    /// The versioned name of [`CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS`].
    pub type CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1 = CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS;

    /// Wait without then making imported NvSciBuf memory coherent.
    pub const CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC: c_uint = 0x02;

    native_struct! {
        /// How to wait for one imported semaphore.
        #[doctest(native_struct::cuda)]
        #[layout(size = 144, align = 8)]
        pub struct CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS {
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
                reserved: [c_uint; 10] => 32,
            },
            /// [`CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC`] or 0.
            flags: c_uint => 72,
            /// Reserved; keep it zero.
            reserved: [c_uint; 16] => 76,
        }
    }

    /// The versioned name of [`CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS`].
    pub type CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1 = CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS;

    /// For `cuDeviceGetNvSciSyncAttributes`: the GPU will signal. Give it, the one for waiting, or
    /// both.
    pub const CUDA_NVSCISYNC_ATTR_SIGNAL: c_int = 0x1;

    /// For `cuDeviceGetNvSciSyncAttributes`: the GPU will wait. Give it, the one for signals, or
    /// both.
    pub const CUDA_NVSCISYNC_ATTR_WAIT: c_int = 0x2;
}
