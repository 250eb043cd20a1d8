//! A GPU's properties in one struct.

use super::*;

listed! {
    native_struct! {
        /// A GPU's properties, as CUDA 13 lays them out. [`Runtime`] converts them for libcudart
        /// 12.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaDeviceProp"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 1008, align = 8)]
        pub struct cudaDeviceProp {
            /// The product's name, as a C string.
            name: [c_char; 256] => 0,
            /// Identifies the GPU everywhere.
            uuid: cudaUUID_t => 256,
            /// Identifies the GPU to Windows' graphics APIs.
            luid: [c_char; 8] => 272,
            /// Its node within the adapter that `luid` names.
            luidDeviceNodeMask: c_uint => 280,
            /// Bytes of device memory.
            totalGlobalMem: usize => 288,
            /// Bytes of shared memory that a block gets without opting in to more.
            sharedMemPerBlock: usize => 296,
            /// Registers that a block may use.
            regsPerBlock: c_int => 304,
            /// Threads in a warp.
            warpSize: c_int => 308,
            /// The longest row stride of a copy, in bytes.
            memPitch: usize => 312,
            /// The most threads in a block.
            maxThreadsPerBlock: c_int => 320,
            /// The most threads along a block's x, y and z.
            maxThreadsDim: [c_int; 3] => 324,
            /// The most blocks along a grid's x, y and z.
            maxGridSize: [c_int; 3] => 336,
            /// Bytes of constant memory.
            totalConstMem: usize => 352,
            /// The 9 of compute capability 9.0.
            major: c_int => 360,
            /// The 0 of compute capability 9.0.
            minor: c_int => 364,
            /// What a texture's address must be a multiple of.
            textureAlignment: usize => 368,
            /// What a texture's row stride must be a multiple of.
            texturePitchAlignment: usize => 376,
            /// How many streaming multiprocessors (SMs) it has.
            multiProcessorCount: c_int => 384,
            /// 1 if it uses the host's RAM as its own.
            integrated: c_int => 388,
            /// 1 if kernels can address pinned host memory.
            canMapHostMemory: c_int => 392,
            /// The longest 1D texture.
            maxTexture1D: c_int => 396,
            /// The longest 1D texture with levels.
            maxTexture1DMipmap: c_int => 400,
            /// The most columns and rows of a 2D texture.
            maxTexture2D: [c_int; 2] => 404,
            /// The most columns and rows of a 2D texture with levels.
            maxTexture2DMipmap: [c_int; 2] => 412,
            /// The most columns, rows and bytes of pitch of a 2D texture over linear memory.
            maxTexture2DLinear: [c_int; 3] => 420,
            /// The most columns and rows of a 2D texture to gather from.
            maxTexture2DGather: [c_int; 2] => 432,
            /// The most columns, rows and slices of a 3D texture.
            maxTexture3D: [c_int; 3] => 440,
            /// Another set of limits that a 3D texture may keep to instead.
            maxTexture3DAlt: [c_int; 3] => 452,
            /// The longest side of a cube texture.
            maxTextureCubemap: c_int => 464,
            /// The most columns and layers of a layered 1D texture.
            maxTexture1DLayered: [c_int; 2] => 468,
            /// The most columns, rows and layers of a layered 2D texture.
            maxTexture2DLayered: [c_int; 3] => 476,
            /// The longest side and most layers of a layered cube texture.
            maxTextureCubemapLayered: [c_int; 2] => 488,
            /// The longest 1D surface.
            maxSurface1D: c_int => 496,
            /// The most columns and rows of a 2D surface.
            maxSurface2D: [c_int; 2] => 500,
            /// The most columns, rows and slices of a 3D surface.
            maxSurface3D: [c_int; 3] => 508,
            /// The most columns and layers of a layered 1D surface.
            maxSurface1DLayered: [c_int; 2] => 520,
            /// The most columns, rows and layers of a layered 2D surface.
            maxSurface2DLayered: [c_int; 3] => 528,
            /// The longest side of a cube surface.
            maxSurfaceCubemap: c_int => 540,
            /// The longest side and most layers of a layered cube surface.
            maxSurfaceCubemapLayered: [c_int; 2] => 544,
            /// What a surface's address must be a multiple of.
            surfaceAlignment: usize => 552,
            /// 1 if kernels can run side by side.
            concurrentKernels: c_int => 560,
            /// 1 if memory error correction is on.
            ECCEnabled: c_int => 564,
            /// The bus in its PCI address.
            pciBusID: c_int => 568,
            /// The slot in its PCI address.
            pciDeviceID: c_int => 572,
            /// The domain in its PCI address.
            pciDomainID: c_int => 576,
            /// 1 if it runs under Windows' compute-only driver.
            tccDriver: c_int => 580,
            /// How many copy engines work alongside kernels.
            asyncEngineCount: c_int => 584,
            /// 1 if host and device addresses are of one space.
            unifiedAddressing: c_int => 588,
            /// How many bits wide the memory bus is.
            memoryBusWidth: c_int => 592,
            /// Bytes of L2 cache.
            l2CacheSize: c_int => 596,
            /// The most bytes of L2 that can be set aside for persisting data.
            persistingL2CacheMaxSize: c_int => 600,
            /// The most threads that an SM holds at once.
            maxThreadsPerMultiProcessor: c_int => 604,
            /// 1 if streams can differ in priority.
            streamPrioritiesSupported: c_int => 608,
            /// 1 if L1 can hold global memory.
            globalL1CacheSupported: c_int => 612,
            /// 1 if L1 can hold local memory.
            localL1CacheSupported: c_int => 616,
            /// Bytes of shared memory in an SM.
            sharedMemPerMultiprocessor: usize => 624,
            /// Registers in an SM.
            regsPerMultiprocessor: c_int => 632,
            /// 1 if `cudaMallocManaged` works.
            managedMemory: c_int => 636,
            /// 1 if it shares a board with other GPUs.
            isMultiGpuBoard: c_int => 640,
            /// A number common to the GPUs of one board.
            multiGpuBoardGroupID: c_int => 644,
            /// 1 if every atomic works across the link to the host.
            hostNativeAtomicSupported: c_int => 648,
            /// 1 if kernels can use ordinary, unregistered host memory.
            pageableMemoryAccess: c_int => 652,
            /// 1 if the host may touch managed memory while kernels run.
            concurrentManagedAccess: c_int => 656,
            /// 1 if a running kernel can be preempted.
            computePreemptionSupported: c_int => 660,
            /// 1 if registered memory keeps its host address in kernels.
            canUseHostPointerForRegisteredMem: c_int => 664,
            /// 1 if `cudaLaunchCooperativeKernel` works.
            cooperativeLaunch: c_int => 668,
            /// Bytes of shared memory that a block can have by opting in.
            sharedMemPerBlockOptin: usize => 672,
            /// 1 if it translates host addresses with the CPU's own tables.
            pageableMemoryAccessUsesHostPageTables: c_int => 680,
            /// 1 if the CPU can use managed pages while they stay on the GPU.
            directManagedMemAccessFromHost: c_int => 684,
            /// The most blocks that an SM holds at once.
            maxBlocksPerMultiProcessor: c_int => 688,
            /// The most bytes in a [`cudaAccessPolicyWindow`].
            accessPolicyMaxWindowSize: c_int => 692,
            /// Not used.
            reservedSharedMemPerBlock: usize => 696,
            /// 1 if `cudaHostRegister` works.
            hostRegisterSupported: c_int => 704,
            /// 1 if [`cudaArraySparse`] works.
            sparseCudaArraySupported: c_int => 708,
            /// 1 if [`cudaHostRegisterReadOnly`] works.
            hostRegisterReadOnlySupported: c_int => 712,
            /// 1 if timeline semaphores can be imported.
            timelineSemaphoreInteropSupported: c_int => 716,
            /// 1 if pools and `cudaMallocAsync` work.
            memoryPoolsSupported: c_int => 720,
            /// 1 if other PCIe devices can reach its memory directly.
            gpuDirectRDMASupported: c_int => 724,
            /// Its [`cudaFlushGPUDirectRDMAWritesOptions`].
            gpuDirectRDMAFlushWritesOptions: c_uint => 728,
            /// Its [`cudaGPUDirectRDMAWritesOrdering`].
            gpuDirectRDMAWritesOrdering: c_int => 732,
            /// The [`cudaMemAllocationHandleType`] bits by which its pools can be shared.
            memoryPoolSupportedHandleTypes: c_uint => 736,
            /// 1 if [`cudaArrayDeferredMapping`] works.
            deferredMappingCudaArraySupported: c_int => 740,
            /// 1 if events can be shared between processes.
            ipcEventSupported: c_int => 744,
            /// 1 if blocks can be grouped in clusters.
            clusterLaunch: c_int => 748,
            /// 1 if a function's address is the same on the host and every GPU.
            unifiedFunctionPointers: c_int => 752,
            /// Its [`cudaDeviceNumaConfig`].
            #[since(13.0)]
            deviceNumaConfig: c_int => 756,
            /// The NUMA node that its memory forms.
            #[since(13.0)]
            deviceNumaId: c_int => 760,
            /// 1 if its contexts go through the Multi-Process Service.
            #[since(13.0)]
            mpsEnabled: c_int => 764,
            /// The nearest NUMA node of the host, or -1 without NUMA.
            #[since(13.0)]
            hostNumaId: c_int => 768,
            /// Its PCI product and vendor numbers, 16 bits each.
            #[since(13.0)]
            gpuPciDeviceID: c_uint => 772,
            /// Its board's PCI product and vendor numbers, 16 bits each.
            #[since(13.0)]
            gpuPciSubsystemID: c_uint => 776,
            /// 1 if memory on a host NUMA node can be shared with other machines.
            #[since(13.0)]
            hostNumaMultinodeIpcSupported: c_int => 780,
            /// Reserved; keep it zero.
            #[no_argument]
            reserved: [c_int; 56] => 784,
        }
    }
}
