//! What `cudaDeviceGetAttribute` can be asked.

use super::*;

listed! {
    native_enum! {
        /// A question for `cudaDeviceGetAttribute`. Every answer is a `c_int`.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaDeviceAttr"]
        pub enum cudaDeviceAttr: u32 {
            /// The most threads in a block.
            cudaDevAttrMaxThreadsPerBlock = 1,
            /// The most threads along a block's x.
            cudaDevAttrMaxBlockDimX = 2,
            /// The most threads along a block's y.
            cudaDevAttrMaxBlockDimY = 3,
            /// The most threads along a block's z.
            cudaDevAttrMaxBlockDimZ = 4,
            /// The most blocks along a grid's x.
            cudaDevAttrMaxGridDimX = 5,
            /// The most blocks along a grid's y.
            cudaDevAttrMaxGridDimY = 6,
            /// The most blocks along a grid's z.
            cudaDevAttrMaxGridDimZ = 7,
            /// Bytes of shared memory that a block gets without opting in to more.
            cudaDevAttrMaxSharedMemoryPerBlock = 8,
            /// Bytes of constant memory.
            cudaDevAttrTotalConstantMemory = 9,
            /// Threads in a warp.
            cudaDevAttrWarpSize = 10,
            /// The longest row stride of a copy, in bytes.
            cudaDevAttrMaxPitch = 11,
            /// Registers that a block may use.
            cudaDevAttrMaxRegistersPerBlock = 12,
            /// The core clock in kHz.
            cudaDevAttrClockRate = 13,
            /// What a texture's address must be a multiple of.
            cudaDevAttrTextureAlignment = 14,
            /// 1 if copies can overlap kernels; superseded by `cudaDevAttrAsyncEngineCount`.
            cudaDevAttrGpuOverlap = 15,
            /// How many streaming multiprocessors (SMs) it has.
            cudaDevAttrMultiProcessorCount = 16,
            /// 1 if a watchdog stops long kernels.
            cudaDevAttrKernelExecTimeout = 17,
            /// 1 if it uses the host's RAM as its own.
            cudaDevAttrIntegrated = 18,
            /// 1 if kernels can address pinned host memory.
            cudaDevAttrCanMapHostMemory = 19,
            /// Its [`cudaComputeMode`].
            cudaDevAttrComputeMode = 20,
            /// The most columns in a 1D texture.
            cudaDevAttrMaxTexture1DWidth = 21,
            /// The most columns in a 2D texture.
            cudaDevAttrMaxTexture2DWidth = 22,
            /// The most rows in a 2D texture.
            cudaDevAttrMaxTexture2DHeight = 23,
            /// The most columns in a 3D texture.
            cudaDevAttrMaxTexture3DWidth = 24,
            /// The most rows in a 3D texture.
            cudaDevAttrMaxTexture3DHeight = 25,
            /// The most slices in a 3D texture.
            cudaDevAttrMaxTexture3DDepth = 26,
            /// The most columns in a layered 2D texture.
            cudaDevAttrMaxTexture2DLayeredWidth = 27,
            /// The most rows in a layered 2D texture.
            cudaDevAttrMaxTexture2DLayeredHeight = 28,
            /// The most layers in a layered 2D texture.
            cudaDevAttrMaxTexture2DLayeredLayers = 29,
            /// What a surface's address must be a multiple of.
            cudaDevAttrSurfaceAlignment = 30,
            /// 1 if kernels can run side by side.
            cudaDevAttrConcurrentKernels = 31,
            /// 1 if memory error correction is on.
            cudaDevAttrEccEnabled = 32,
            /// The bus in its PCI address.
            cudaDevAttrPciBusId = 33,
            /// The slot in its PCI address.
            cudaDevAttrPciDeviceId = 34,
            /// 1 if it runs under Windows' compute-only driver.
            cudaDevAttrTccDriver = 35,
            /// The top memory clock in kHz.
            cudaDevAttrMemoryClockRate = 36,
            /// How many bits wide the memory bus is.
            cudaDevAttrGlobalMemoryBusWidth = 37,
            /// Bytes of L2 cache.
            cudaDevAttrL2CacheSize = 38,
            /// The most threads that an SM holds at once.
            cudaDevAttrMaxThreadsPerMultiProcessor = 39,
            /// How many copy engines work alongside kernels.
            cudaDevAttrAsyncEngineCount = 40,
            /// 1 if host and device addresses are of one space.
            cudaDevAttrUnifiedAddressing = 41,
            /// The most columns in a layered 1D texture.
            cudaDevAttrMaxTexture1DLayeredWidth = 42,
            /// The most layers in a layered 1D texture.
            cudaDevAttrMaxTexture1DLayeredLayers = 43,
            /// The most columns in a 2D texture used for gathers.
            cudaDevAttrMaxTexture2DGatherWidth = 45,
            /// The most rows in a 2D texture used for gathers.
            cudaDevAttrMaxTexture2DGatherHeight = 46,
            /// The most columns in a 3D texture, under the second set of limits.
            cudaDevAttrMaxTexture3DWidthAlt = 47,
            /// The most rows in a 3D texture, under the second set of limits.
            cudaDevAttrMaxTexture3DHeightAlt = 48,
            /// The most slices in a 3D texture, under the second set of limits.
            cudaDevAttrMaxTexture3DDepthAlt = 49,
            /// The domain in its PCI address.
            cudaDevAttrPciDomainId = 50,
            /// What a texture's row stride must be a multiple of.
            cudaDevAttrTexturePitchAlignment = 51,
            /// The most columns in a cubemap texture.
            cudaDevAttrMaxTextureCubemapWidth = 52,
            /// The most columns in a layered cubemap texture.
            cudaDevAttrMaxTextureCubemapLayeredWidth = 53,
            /// The most layers in a layered cubemap texture.
            cudaDevAttrMaxTextureCubemapLayeredLayers = 54,
            /// The most columns in a 1D surface.
            cudaDevAttrMaxSurface1DWidth = 55,
            /// The most columns in a 2D surface.
            cudaDevAttrMaxSurface2DWidth = 56,
            /// The most rows in a 2D surface.
            cudaDevAttrMaxSurface2DHeight = 57,
            /// The most columns in a 3D surface.
            cudaDevAttrMaxSurface3DWidth = 58,
            /// The most rows in a 3D surface.
            cudaDevAttrMaxSurface3DHeight = 59,
            /// The most slices in a 3D surface.
            cudaDevAttrMaxSurface3DDepth = 60,
            /// The most columns in a layered 1D surface.
            cudaDevAttrMaxSurface1DLayeredWidth = 61,
            /// The most layers in a layered 1D surface.
            cudaDevAttrMaxSurface1DLayeredLayers = 62,
            /// The most columns in a layered 2D surface.
            cudaDevAttrMaxSurface2DLayeredWidth = 63,
            /// The most rows in a layered 2D surface.
            cudaDevAttrMaxSurface2DLayeredHeight = 64,
            /// The most layers in a layered 2D surface.
            cudaDevAttrMaxSurface2DLayeredLayers = 65,
            /// The most columns in a cubemap surface.
            cudaDevAttrMaxSurfaceCubemapWidth = 66,
            /// The most columns in a layered cubemap surface.
            cudaDevAttrMaxSurfaceCubemapLayeredWidth = 67,
            /// The most layers in a layered cubemap surface.
            cudaDevAttrMaxSurfaceCubemapLayeredLayers = 68,
            /// Obsolete; call `cudaDeviceGetTexture1DLinearMaxWidth`.
            cudaDevAttrMaxTexture1DLinearWidth = 69,
            /// The most columns in a 2D texture over pitched memory.
            cudaDevAttrMaxTexture2DLinearWidth = 70,
            /// The most rows in a 2D texture over pitched memory.
            cudaDevAttrMaxTexture2DLinearHeight = 71,
            /// The longest row stride, in bytes, of a 2D texture over pitched memory.
            cudaDevAttrMaxTexture2DLinearPitch = 72,
            /// The most columns in a mipmapped 2D texture.
            cudaDevAttrMaxTexture2DMipmappedWidth = 73,
            /// The most rows in a mipmapped 2D texture.
            cudaDevAttrMaxTexture2DMipmappedHeight = 74,
            /// The 8 of compute capability 8.6.
            cudaDevAttrComputeCapabilityMajor = 75,
            /// The 6 of compute capability 8.6.
            cudaDevAttrComputeCapabilityMinor = 76,
            /// The most columns in a mipmapped 1D texture.
            cudaDevAttrMaxTexture1DMipmappedWidth = 77,
            /// 1 if streams can differ in priority.
            cudaDevAttrStreamPrioritiesSupported = 78,
            /// 1 if L1 can hold global memory.
            cudaDevAttrGlobalL1CacheSupported = 79,
            /// 1 if L1 can hold local memory.
            cudaDevAttrLocalL1CacheSupported = 80,
            /// Bytes of shared memory in an SM.
            cudaDevAttrMaxSharedMemoryPerMultiprocessor = 81,
            /// Registers in an SM.
            cudaDevAttrMaxRegistersPerMultiprocessor = 82,
            /// 1 if `cudaMallocManaged` works.
            cudaDevAttrManagedMemory = 83,
            /// 1 if it shares a board with other GPUs.
            cudaDevAttrIsMultiGpuBoard = 84,
            /// A number common to the GPUs of one board.
            cudaDevAttrMultiGpuBoardGroupID = 85,
            /// 1 if every atomic works across the link to the host.
            cudaDevAttrHostNativeAtomicSupported = 86,
            /// How many times faster `f32` arithmetic is than `f64`.
            cudaDevAttrSingleToDoublePrecisionPerfRatio = 87,
            /// 1 if kernels can use ordinary, unregistered host memory.
            cudaDevAttrPageableMemoryAccess = 88,
            /// 1 if the host may touch managed memory while kernels run.
            cudaDevAttrConcurrentManagedAccess = 89,
            /// 1 if a running kernel can be preempted.
            cudaDevAttrComputePreemptionSupported = 90,
            /// 1 if registered memory keeps its host address in kernels.
            cudaDevAttrCanUseHostPointerForRegisteredMem = 91,
            /// Not used.
            cudaDevAttrReserved92 = 92,
            /// Not used.
            cudaDevAttrReserved93 = 93,
            /// Not used.
            cudaDevAttrReserved94 = 94,
            /// 1 if `cudaLaunchCooperativeKernel` works.
            cudaDevAttrCooperativeLaunch = 95,
            /// Not used.
            #[since(13.0)]
            cudaDevAttrReserved96 = 96,
            /// 1 if the deprecated `cudaLaunchCooperativeKernelMultiDevice` works. Gone from the
            /// headers after 12.9.
            cudaDevAttrCooperativeMultiDeviceLaunch = 96,
            /// Bytes of shared memory that a block can have by opting in.
            cudaDevAttrMaxSharedMemoryPerBlockOptin = 97,
            /// 1 if a stream can flush writes made by other devices.
            cudaDevAttrCanFlushRemoteWrites = 98,
            /// 1 if `cudaHostRegister` works.
            cudaDevAttrHostRegisterSupported = 99,
            /// 1 if it translates host addresses with the CPU's own tables.
            cudaDevAttrPageableMemoryAccessUsesHostPageTables = 100,
            /// 1 if the CPU can use managed pages while they stay on the GPU.
            cudaDevAttrDirectManagedMemAccessFromHost = 101,
            /// The most blocks that an SM holds at once.
            cudaDevAttrMaxBlocksPerMultiprocessor = 106,
            /// The most bytes of L2 that can be set aside for persisting data.
            cudaDevAttrMaxPersistingL2CacheSize = 108,
            /// The most bytes in a [`cudaAccessPolicyWindow`].
            cudaDevAttrMaxAccessPolicyWindowSize = 109,
            /// Not used.
            cudaDevAttrReservedSharedMemoryPerBlock = 111,
            /// 1 if [`cudaArraySparse`] works.
            cudaDevAttrSparseCudaArraySupported = 112,
            /// 1 if [`cudaHostRegisterReadOnly`] works.
            cudaDevAttrHostRegisterReadOnlySupported = 113,
            /// 1 if timeline semaphores can be imported.
            cudaDevAttrTimelineSemaphoreInteropSupported = 114,
            /// 1 if timeline semaphores can be imported. Gone from the headers after 12.9.
            cudaDevAttrMaxTimelineSemaphoreInteropSupported = 114,
            /// 1 if pools and `cudaMallocAsync` work.
            cudaDevAttrMemoryPoolsSupported = 115,
            /// 1 if other PCIe devices can reach its memory directly.
            cudaDevAttrGPUDirectRDMASupported = 116,
            /// Its [`cudaFlushGPUDirectRDMAWritesOptions`].
            cudaDevAttrGPUDirectRDMAFlushWritesOptions = 117,
            /// Its [`cudaGPUDirectRDMAWritesOrdering`].
            cudaDevAttrGPUDirectRDMAWritesOrdering = 118,
            /// The [`cudaMemAllocationHandleType`] bits by which its pools can be shared.
            cudaDevAttrMemoryPoolSupportedHandleTypes = 119,
            /// 1 if blocks can be grouped in clusters.
            cudaDevAttrClusterLaunch = 120,
            /// 1 if [`cudaArrayDeferredMapping`] works.
            cudaDevAttrDeferredMappingCudaArraySupported = 121,
            /// Not used.
            cudaDevAttrReserved122 = 122,
            /// Not used.
            cudaDevAttrReserved123 = 123,
            /// Not used.
            cudaDevAttrReserved124 = 124,
            /// 1 if events can be shared between processes.
            cudaDevAttrIpcEventSupport = 125,
            /// How many domains a [`cudaLaunchMemSyncDomainMap`] can choose from.
            cudaDevAttrMemSyncDomainCount = 126,
            /// Not used.
            #[since(12.1)]
            cudaDevAttrReserved127 = 127,
            /// Not used.
            #[since(12.1)]
            cudaDevAttrReserved128 = 128,
            /// Not used.
            #[since(12.1)]
            cudaDevAttrReserved129 = 129,
            /// Its [`cudaDeviceNumaConfig`].
            #[since(12.2)]
            cudaDevAttrNumaConfig = 130,
            /// The NUMA node that its memory forms.
            #[since(12.2)]
            cudaDevAttrNumaId = 131,
            /// Not used.
            #[since(12.1)]
            cudaDevAttrReserved132 = 132,
            /// 1 if its contexts go through the Multi-Process Service.
            #[since(12.3)]
            cudaDevAttrMpsEnabled = 133,
            /// The nearest NUMA node of the host, or -1 without NUMA.
            #[since(12.2)]
            cudaDevAttrHostNumaId = 134,
            /// 1 if a context can run inside Direct3D 12 (CUDA in Graphics).
            #[since(12.5)]
            cudaDevAttrD3D12CigSupported = 135,
            /// 1 if a context can run inside Vulkan (CUDA in Graphics).
            #[since(12.9)]
            cudaDevAttrVulkanCigSupported = 138,
            /// Its PCI product and vendor numbers, 16 bits each.
            #[since(12.8)]
            cudaDevAttrGpuPciDeviceId = 139,
            /// Its board's PCI product and vendor numbers, 16 bits each.
            #[since(12.8)]
            cudaDevAttrGpuPciSubsystemId = 140,
            /// Not used.
            #[since(12.9)]
            cudaDevAttrReserved141 = 141,
            /// 1 if a pool can live on a chosen NUMA node of the host.
            #[since(12.9)]
            cudaDevAttrHostNumaMemoryPoolsSupported = 142,
            /// 1 if memory on a host NUMA node can be shared with other machines.
            #[since(12.8)]
            cudaDevAttrHostNumaMultinodeIpcSupported = 143,
            /// 1 if a pool can live in host memory.
            #[since(13.0)]
            cudaDevAttrHostMemoryPoolsSupported = 144,
            /// Not used.
            #[since(13.0)]
            cudaDevAttrReserved145 = 145,
            /// 1 if some atomics work across the link to the host, but not all.
            #[since(13.0)]
            cudaDevAttrOnlyPartialHostNativeAtomicSupported = 147,
            /// 1 if `CU_STREAM_MEM_OP_ATOMIC_REDUCTION` works.
            #[since(13.3)]
            cudaDevAttrAtomicReductionSupported = 148,
            /// How many locality domains its memory and SMs fall into.
            #[since(13.4)]
            cudaDevAttrLocalityDomainCount = 149,
            /// A block's shared memory under an oversized [`cudaSharedMemoryMode`].
            #[since(13.4)]
            cudaDevAttrOversizedSharedMemoryPerBlock = 150,
            /// 1 if a stream can be captured into a Direct3D 12 command list.
            #[since(13.3)]
            cudaDevAttrCigStreamsSupported = 151,
            /// SMs in a locality domain.
            #[since(13.4)]
            cudaDevAttrLocalityDomainMultiprocessorCount = 157,
            /// Bytes that must be mapped behind a tensor of the driver's large class; `c_int::MAX`
            /// where the class has no effect.
            #[since(13.5)]
            cudaDevAttrTensorMapLargeTensorMinSize = 160,
            /// One past the last attribute; it rises between releases.
            cudaDevAttrMax = 161,
        }
    }
}
