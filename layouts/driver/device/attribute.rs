//! What can be asked about a GPU.

use crate::cuda::layouts::{CUDA_H, listed, native_enum};

listed! {
    #![also_in(CUDA_H)]

    native_enum! {
        /// A question for `cuDeviceGetAttribute`. Every answer is a `c_int`.
        pub enum CUdevice_attribute: u32 {
            /// The most threads in a block.
            CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK = 1,
            /// The most threads along a block's x.
            CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X = 2,
            /// The most threads along a block's y.
            CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y = 3,
            /// The most threads along a block's z.
            CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z = 4,
            /// The most blocks along a grid's x.
            CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X = 5,
            /// The most blocks along a grid's y.
            CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y = 6,
            /// The most blocks along a grid's z.
            CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z = 7,
            /// Bytes of shared memory that a block gets without opting in to more.
            CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK = 8,
            /// An old name for `CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK`.
            CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK = 8,
            /// Bytes of constant memory.
            CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY = 9,
            /// Threads in a warp.
            CU_DEVICE_ATTRIBUTE_WARP_SIZE = 10,
            /// The longest row stride of a copy, in bytes.
            CU_DEVICE_ATTRIBUTE_MAX_PITCH = 11,
            /// Registers that a block may use.
            CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK = 12,
            /// An old name for `CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK`.
            CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK = 12,
            /// The core clock in kHz.
            CU_DEVICE_ATTRIBUTE_CLOCK_RATE = 13,
            /// What a texture's address must be a multiple of.
            CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT = 14,
            /// 1 if copies can overlap kernels; superseded by
            /// `CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT`.
            CU_DEVICE_ATTRIBUTE_GPU_OVERLAP = 15,
            /// How many streaming multiprocessors (SMs) it has.
            CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT = 16,
            /// 1 if a watchdog stops long kernels.
            CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT = 17,
            /// 1 if it uses the host's RAM as its own.
            CU_DEVICE_ATTRIBUTE_INTEGRATED = 18,
            /// 1 if kernels can address pinned host memory.
            CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY = 19,
            /// Its [`CUcomputemode`](crate::cuda::CUcomputemode).
            CU_DEVICE_ATTRIBUTE_COMPUTE_MODE = 20,
            /// The most columns in a 1D texture.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH = 21,
            /// The most columns in a 2D texture.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH = 22,
            /// The most rows in a 2D texture.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT = 23,
            /// The most columns in a 3D texture.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH = 24,
            /// The most rows in a 3D texture.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT = 25,
            /// The most slices in a 3D texture.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH = 26,
            /// The most columns in a layered 2D texture.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH = 27,
            /// The most rows in a layered 2D texture.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT = 28,
            /// The most layers in a layered 2D texture.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS = 29,
            /// An old name for `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH`.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH = 27,
            /// An old name for `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT`.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT = 28,
            /// An old name for `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS`.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES = 29,
            /// What a surface's address must be a multiple of.
            CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT = 30,
            /// 1 if kernels can run side by side.
            CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS = 31,
            /// 1 if memory error correction is on.
            CU_DEVICE_ATTRIBUTE_ECC_ENABLED = 32,
            /// The bus in its PCI address.
            CU_DEVICE_ATTRIBUTE_PCI_BUS_ID = 33,
            /// The slot in its PCI address.
            CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID = 34,
            /// 1 if it runs under Windows' compute-only driver.
            CU_DEVICE_ATTRIBUTE_TCC_DRIVER = 35,
            /// The top memory clock in kHz.
            CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE = 36,
            /// How many bits wide the memory bus is.
            CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH = 37,
            /// Bytes of L2 cache.
            CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE = 38,
            /// The most threads that an SM holds at once.
            CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR = 39,
            /// How many copy engines work alongside kernels.
            CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT = 40,
            /// 1 if host and device addresses are of one space.
            CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING = 41,
            /// The most columns in a layered 1D texture.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH = 42,
            /// The most layers in a layered 1D texture.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS = 43,
            /// Obsolete.
            CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER = 44,
            /// The most columns in a 2D texture used for gathers.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH = 45,
            /// The most rows in a 2D texture used for gathers.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT = 46,
            /// The most columns in a 3D texture, under the second set of limits.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE = 47,
            /// The most rows in a 3D texture, under the second set of limits.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE = 48,
            /// The most slices in a 3D texture, under the second set of limits.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE = 49,
            /// The domain in its PCI address.
            CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID = 50,
            /// What a texture's row stride must be a multiple of.
            CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT = 51,
            /// The most columns in a cubemap texture.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH = 52,
            /// The most columns in a layered cubemap texture.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH = 53,
            /// The most layers in a layered cubemap texture.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS = 54,
            /// The most columns in a 1D surface.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH = 55,
            /// The most columns in a 2D surface.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH = 56,
            /// The most rows in a 2D surface.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT = 57,
            /// The most columns in a 3D surface.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH = 58,
            /// The most rows in a 3D surface.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT = 59,
            /// The most slices in a 3D surface.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH = 60,
            /// The most columns in a layered 1D surface.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH = 61,
            /// The most layers in a layered 1D surface.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS = 62,
            /// The most columns in a layered 2D surface.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH = 63,
            /// The most rows in a layered 2D surface.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT = 64,
            /// The most layers in a layered 2D surface.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS = 65,
            /// The most columns in a cubemap surface.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH = 66,
            /// The most columns in a layered cubemap surface.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH = 67,
            /// The most layers in a layered cubemap surface.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS = 68,
            /// Obsolete; call `cuDeviceGetTexture1DLinearMaxWidth`.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH = 69,
            /// The most columns in a 2D texture over pitched memory.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH = 70,
            /// The most rows in a 2D texture over pitched memory.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT = 71,
            /// The longest row stride, in bytes, of a 2D texture over pitched memory.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH = 72,
            /// The most columns in a mipmapped 2D texture.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH = 73,
            /// The most rows in a mipmapped 2D texture.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT = 74,
            /// The 8 of compute capability 8.6.
            CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR = 75,
            /// The 6 of compute capability 8.6.
            CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR = 76,
            /// The most columns in a mipmapped 1D texture.
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH = 77,
            /// 1 if streams can differ in priority.
            CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED = 78,
            /// 1 if L1 can hold global memory.
            CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED = 79,
            /// 1 if L1 can hold local memory.
            CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED = 80,
            /// Bytes of shared memory in an SM.
            CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR = 81,
            /// Registers in an SM.
            CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR = 82,
            /// 1 if `cuMemAllocManaged` works.
            CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY = 83,
            /// 1 if it shares a board with other GPUs.
            CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD = 84,
            /// A number common to the GPUs of one board.
            CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID = 85,
            /// 1 if every atomic works across the link to the host.
            CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED = 86,
            /// How many times faster `f32` arithmetic is than `f64`.
            CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO = 87,
            /// 1 if kernels can use ordinary, unregistered host memory.
            CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS = 88,
            /// 1 if the host may touch managed memory while kernels run.
            CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS = 89,
            /// 1 if a running kernel can be preempted.
            CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED = 90,
            /// 1 if registered memory keeps its host address in kernels.
            CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM = 91,
            /// Obsolete: 1 if the first generation of stream memory operations works.
            CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1 = 92,
            /// Obsolete: 1 if that first generation takes 64-bit values.
            CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1 = 93,
            /// Obsolete: 1 if that first generation has the NOR wait.
            CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1 = 94,
            /// 1 if `cuLaunchCooperativeKernel` works.
            CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH = 95,
            /// 1 if the deprecated `cuLaunchCooperativeKernelMultiDevice` works.
            CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH = 96,
            /// Bytes of shared memory that a block can have by opting in.
            CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN = 97,
            /// 1 if a stream can flush writes made by other devices.
            CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES = 98,
            /// 1 if `cuMemHostRegister` works.
            CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED = 99,
            /// 1 if it translates host addresses with the CPU's own tables.
            CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES = 100,
            /// 1 if the CPU can use managed pages while they stay on the GPU.
            CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST = 101,
            /// An old name for `CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED`.
            CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED = 102,
            /// 1 if `cuMemCreate` and `cuMemMap` work.
            CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED = 102,
            /// 1 if allocations can be shared as file descriptors.
            CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED = 103,
            /// 1 if allocations can be shared as NT handles.
            CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED = 104,
            /// 1 if allocations can be shared as KMT handles.
            CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED = 105,
            /// The most blocks that an SM holds at once.
            CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR = 106,
            /// 1 if allocations can be compressible.
            CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED = 107,
            /// The most bytes of L2 that can be set aside for persisting data.
            CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE = 108,
            /// The most bytes in a [`CUaccessPolicyWindow`](crate::cuda::CUaccessPolicyWindow).
            CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE = 109,
            /// 1 if `cuMemCreate` can make memory for RDMA.
            CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED = 110,
            /// Bytes of each block's shared memory that the driver keeps.
            CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK = 111,
            /// 1 if [`CUDA_ARRAY3D_SPARSE`](crate::cuda::CUDA_ARRAY3D_SPARSE) works.
            CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED = 112,
            /// 1 if [`CU_MEMHOSTREGISTER_READ_ONLY`](crate::cuda::CU_MEMHOSTREGISTER_READ_ONLY) works.
            CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED = 113,
            /// 1 if timeline semaphores can be imported.
            CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED = 114,
            /// 1 if pools and `cuMemAllocAsync` work.
            CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED = 115,
            /// 1 if other PCIe devices can reach its memory directly.
            CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED = 116,
            /// Its [`CUflushGPUDirectRDMAWritesOptions`](crate::cuda::CUflushGPUDirectRDMAWritesOptions).
            CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS = 117,
            /// Its [`CUGPUDirectRDMAWritesOrdering`](crate::cuda::CUGPUDirectRDMAWritesOrdering).
            CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING = 118,
            /// The [`CUmemAllocationHandleType`](crate::cuda::CUmemAllocationHandleType) bits by which its pools can be shared.
            CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES = 119,
            /// 1 if blocks can be grouped in clusters.
            CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH = 120,
            /// 1 if [`CUDA_ARRAY3D_DEFERRED_MAPPING`](crate::cuda::CUDA_ARRAY3D_DEFERRED_MAPPING) works.
            CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED = 121,
            /// 1 if streams can wait on and write 64-bit values.
            CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS = 122,
            /// 1 if `CU_STREAM_WAIT_VALUE_NOR` works.
            CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR = 123,
            /// 1 if its memory can be exported as a Linux dma-buf.
            CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED = 124,
            /// 1 if events can be shared between processes.
            CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED = 125,
            /// How many domains a [`CUlaunchMemSyncDomainMap`](crate::cuda::CUlaunchMemSyncDomainMap) can choose from.
            CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT = 126,
            /// 1 if kernels can use a [`CUtensorMap`](crate::cuda::CUtensorMap).
            CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED = 127,
            /// 1 if allocations can be shared as a [`CUmemFabricHandle`](crate::cuda::CUmemFabricHandle).
            #[since(12.3)]
            CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED = 128,
            /// 1 if `cuLibraryGetUnifiedFunction` works.
            CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS = 129,
            /// Its [`CUdeviceNumaConfig`](crate::cuda::CUdeviceNumaConfig).
            #[since(12.2)]
            CU_DEVICE_ATTRIBUTE_NUMA_CONFIG = 130,
            /// The NUMA node that its memory forms.
            #[since(12.2)]
            CU_DEVICE_ATTRIBUTE_NUMA_ID = 131,
            /// 1 if it can join a multicast object.
            #[since(12.1)]
            CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED = 132,
            /// 1 if its contexts go through the Multi-Process Service.
            #[since(12.3)]
            CU_DEVICE_ATTRIBUTE_MPS_ENABLED = 133,
            /// The nearest NUMA node of the host, or -1 without NUMA.
            #[since(12.2)]
            CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID = 134,
            /// 1 if a context can run inside Direct3D 12 (CUDA in Graphics).
            #[since(12.5)]
            CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED = 135,
            /// The [`CUmemDecompressAlgorithm`](crate::cuda::CUmemDecompressAlgorithm) bits that its hardware handles.
            #[since(12.8)]
            CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK = 136,
            /// The most bytes in one hardware decompression.
            #[since(12.8)]
            CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH = 137,
            /// 1 if a context can run inside Vulkan (CUDA in Graphics).
            #[since(12.9)]
            CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED = 138,
            /// Its PCI product and vendor numbers, 16 bits each.
            #[since(12.8)]
            CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID = 139,
            /// Its board's PCI product and vendor numbers, 16 bits each.
            #[since(12.8)]
            CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID = 140,
            /// 1 if `cuMemCreate` can allocate on a chosen NUMA node of the host.
            #[since(12.9)]
            CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED = 141,
            /// 1 if a pool can live on a chosen NUMA node of the host.
            #[since(12.9)]
            CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED = 142,
            /// 1 if memory on a host NUMA node can be shared with other machines.
            #[since(12.8)]
            CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED = 143,
            /// 1 if a pool can live in host memory.
            #[since(13.0)]
            CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED = 144,
            /// 1 if `cuMemCreate` can allocate host memory.
            #[since(13.0)]
            CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED = 145,
            /// 1 if pinned host memory can be exported as a dma-buf.
            #[since(13.0)]
            CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED = 146,
            /// 1 if some atomics work across the link to the host, but not all.
            #[since(13.0)]
            CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED = 147,
            /// 1 if `CU_STREAM_MEM_OP_ATOMIC_REDUCTION` works.
            #[since(13.1)]
            CU_DEVICE_ATTRIBUTE_ATOMIC_REDUCTION_SUPPORTED = 148,
            /// How many locality domains its memory and SMs fall into.
            #[since(13.4)]
            CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_COUNT = 149,
            /// A block's shared memory under an oversized [`CUsharedMemoryMode`](crate::cuda::CUsharedMemoryMode).
            #[since(13.4)]
            CU_DEVICE_ATTRIBUTE_MAX_OVERSIZED_SHARED_MEMORY_PER_BLOCK = 150,
            /// 1 if a stream can be captured into a Direct3D 12 command list.
            #[since(13.3)]
            CU_DEVICE_ATTRIBUTE_D3D12_CIG_STREAMS_SUPPORTED = 151,
            /// 1 if the host can `mmap` a dma-buf of its memory.
            #[since(13.3)]
            CU_DEVICE_ATTRIBUTE_DMA_BUF_MMAP_SUPPORTED = 152,
            /// 1 if it can own an endpoint of one GPU.
            #[since(13.3)]
            CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_SUPPORTED = 153,
            /// 1 if it can join an endpoint of several GPUs.
            #[since(13.3)]
            CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_MULTICAST_SUPPORTED = 154,
            /// 1 if `CU_LOGICAL_ENDPOINT_FLAG_COUNTED_OPS` works.
            #[since(13.3)]
            CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_COUNTED_OPS_SUPPORTED = 155,
            /// 1 if it can go through a unicast endpoint that it owns.
            #[since(13.3)]
            CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_ACCESS_ON_OWNER_DEVICE_SUPPORTED = 156,
            /// SMs in a locality domain.
            #[since(13.4)]
            CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT = 157,
            /// The [`CUlogicalEndpointIpcHandleType`](crate::cuda::CUlogicalEndpointIpcHandleType) bits by which endpoints can be shared.
            #[since(13.4)]
            CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_SUPPORTED_HANDLE_TYPES = 158,
            /// 1 if a stream can be captured into a Vulkan command buffer.
            #[since(13.5)]
            CU_DEVICE_ATTRIBUTE_VULKAN_CIG_STREAMS_SUPPORTED = 159,
            /// Bytes that must be mapped behind a tensor of the large [`CUtensorMapAllocClass`](crate::cuda::CUtensorMapAllocClass);
            /// `c_int::MAX` where the class has no effect.
            #[since(13.5)]
            CU_DEVICE_ATTRIBUTE_TENSOR_MAP_LARGE_TENSOR_MIN_SIZE = 160,
            /// 1 if ordinary RDMA reaches memory tied to a locality domain.
            #[since(13.4)]
            CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_LOCALIZED_MEMORY_SUPPORTED = 161,
            /// One past the last attribute; it grows with each release.
            CU_DEVICE_ATTRIBUTE_MAX = 162,
        }
    }
}
