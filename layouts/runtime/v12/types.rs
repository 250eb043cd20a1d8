//! The structs of CUDA 12 that 13 changed or dropped.

use super::*;

listed! {
    native_struct! {
        /// A GPU's properties, as CUDA 12 lays them out, with eight members that 13 dropped.
        #[doctest(native_struct::cuda::runtime::v12)]
        #[layout(size = 1032, align = 8)]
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
            /// The core clock in kHz.
            clockRate: c_int => 348,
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
            /// 1 if copies can overlap kernels; superseded by `asyncEngineCount`.
            deviceOverlap: c_int => 384,
            /// How many streaming multiprocessors (SMs) it has.
            multiProcessorCount: c_int => 388,
            /// 1 if a watchdog stops long kernels.
            kernelExecTimeoutEnabled: c_int => 392,
            /// 1 if it uses the host's RAM as its own.
            integrated: c_int => 396,
            /// 1 if kernels can address pinned host memory.
            canMapHostMemory: c_int => 400,
            /// Its [`cudaComputeMode`].
            computeMode: c_int => 404,
            /// The longest 1D texture.
            maxTexture1D: c_int => 408,
            /// The longest 1D texture with levels.
            maxTexture1DMipmap: c_int => 412,
            /// The longest 1D texture over linear memory.
            maxTexture1DLinear: c_int => 416,
            /// The most columns and rows of a 2D texture.
            maxTexture2D: [c_int; 2] => 420,
            /// The most columns and rows of a 2D texture with levels.
            maxTexture2DMipmap: [c_int; 2] => 428,
            /// The most columns, rows and bytes of pitch of a 2D texture over linear memory.
            maxTexture2DLinear: [c_int; 3] => 436,
            /// The most columns and rows of a 2D texture to gather from.
            maxTexture2DGather: [c_int; 2] => 448,
            /// The most columns, rows and slices of a 3D texture.
            maxTexture3D: [c_int; 3] => 456,
            /// Another set of limits that a 3D texture may keep to instead.
            maxTexture3DAlt: [c_int; 3] => 468,
            /// The longest side of a cube texture.
            maxTextureCubemap: c_int => 480,
            /// The most columns and layers of a layered 1D texture.
            maxTexture1DLayered: [c_int; 2] => 484,
            /// The most columns, rows and layers of a layered 2D texture.
            maxTexture2DLayered: [c_int; 3] => 492,
            /// The longest side and most layers of a layered cube texture.
            maxTextureCubemapLayered: [c_int; 2] => 504,
            /// The longest 1D surface.
            maxSurface1D: c_int => 512,
            /// The most columns and rows of a 2D surface.
            maxSurface2D: [c_int; 2] => 516,
            /// The most columns, rows and slices of a 3D surface.
            maxSurface3D: [c_int; 3] => 524,
            /// The most columns and layers of a layered 1D surface.
            maxSurface1DLayered: [c_int; 2] => 536,
            /// The most columns, rows and layers of a layered 2D surface.
            maxSurface2DLayered: [c_int; 3] => 544,
            /// The longest side of a cube surface.
            maxSurfaceCubemap: c_int => 556,
            /// The longest side and most layers of a layered cube surface.
            maxSurfaceCubemapLayered: [c_int; 2] => 560,
            /// What a surface's address must be a multiple of.
            surfaceAlignment: usize => 568,
            /// 1 if kernels can run side by side.
            concurrentKernels: c_int => 576,
            /// 1 if memory error correction is on.
            ECCEnabled: c_int => 580,
            /// The bus in its PCI address.
            pciBusID: c_int => 584,
            /// The slot in its PCI address.
            pciDeviceID: c_int => 588,
            /// The domain in its PCI address.
            pciDomainID: c_int => 592,
            /// 1 if it runs under Windows' compute-only driver.
            tccDriver: c_int => 596,
            /// How many copy engines work alongside kernels.
            asyncEngineCount: c_int => 600,
            /// 1 if host and device addresses are of one space.
            unifiedAddressing: c_int => 604,
            /// The top memory clock in kHz.
            memoryClockRate: c_int => 608,
            /// How many bits wide the memory bus is.
            memoryBusWidth: c_int => 612,
            /// Bytes of L2 cache.
            l2CacheSize: c_int => 616,
            /// The most bytes of L2 that can be set aside for persisting data.
            persistingL2CacheMaxSize: c_int => 620,
            /// The most threads that an SM holds at once.
            maxThreadsPerMultiProcessor: c_int => 624,
            /// 1 if streams can differ in priority.
            streamPrioritiesSupported: c_int => 628,
            /// 1 if L1 can hold global memory.
            globalL1CacheSupported: c_int => 632,
            /// 1 if L1 can hold local memory.
            localL1CacheSupported: c_int => 636,
            /// Bytes of shared memory in an SM.
            sharedMemPerMultiprocessor: usize => 640,
            /// Registers in an SM.
            regsPerMultiprocessor: c_int => 648,
            /// 1 if `cudaMallocManaged` works.
            managedMemory: c_int => 652,
            /// 1 if it shares a board with other GPUs.
            isMultiGpuBoard: c_int => 656,
            /// A number common to the GPUs of one board.
            multiGpuBoardGroupID: c_int => 660,
            /// 1 if every atomic works across the link to the host.
            hostNativeAtomicSupported: c_int => 664,
            /// How many times faster `f32` arithmetic is than `f64`.
            singleToDoublePrecisionPerfRatio: c_int => 668,
            /// 1 if kernels can use ordinary, unregistered host memory.
            pageableMemoryAccess: c_int => 672,
            /// 1 if the host may touch managed memory while kernels run.
            concurrentManagedAccess: c_int => 676,
            /// 1 if a running kernel can be preempted.
            computePreemptionSupported: c_int => 680,
            /// 1 if registered memory keeps its host address in kernels.
            canUseHostPointerForRegisteredMem: c_int => 684,
            /// 1 if `cudaLaunchCooperativeKernel` works.
            cooperativeLaunch: c_int => 688,
            /// 1 if the deprecated `cudaLaunchCooperativeKernelMultiDevice` works.
            cooperativeMultiDeviceLaunch: c_int => 692,
            /// Bytes of shared memory that a block can have by opting in.
            sharedMemPerBlockOptin: usize => 696,
            /// 1 if it translates host addresses with the CPU's own tables.
            pageableMemoryAccessUsesHostPageTables: c_int => 704,
            /// 1 if the CPU can use managed pages while they stay on the GPU.
            directManagedMemAccessFromHost: c_int => 708,
            /// The most blocks that an SM holds at once.
            maxBlocksPerMultiProcessor: c_int => 712,
            /// The most bytes in a [`cudaAccessPolicyWindow`].
            accessPolicyMaxWindowSize: c_int => 716,
            /// Not used.
            reservedSharedMemPerBlock: usize => 720,
            /// 1 if `cudaHostRegister` works.
            hostRegisterSupported: c_int => 728,
            /// 1 if [`cudaArraySparse`] works.
            sparseCudaArraySupported: c_int => 732,
            /// 1 if [`cudaHostRegisterReadOnly`] works.
            hostRegisterReadOnlySupported: c_int => 736,
            /// 1 if timeline semaphores can be imported.
            timelineSemaphoreInteropSupported: c_int => 740,
            /// 1 if pools and `cudaMallocAsync` work.
            memoryPoolsSupported: c_int => 744,
            /// 1 if other PCIe devices can reach its memory directly.
            gpuDirectRDMASupported: c_int => 748,
            /// Its [`cudaFlushGPUDirectRDMAWritesOptions`].
            gpuDirectRDMAFlushWritesOptions: c_uint => 752,
            /// Its [`cudaGPUDirectRDMAWritesOrdering`].
            gpuDirectRDMAWritesOrdering: c_int => 756,
            /// The [`cudaMemAllocationHandleType`] bits by which its pools can be shared.
            memoryPoolSupportedHandleTypes: c_uint => 760,
            /// 1 if [`cudaArrayDeferredMapping`] works.
            deferredMappingCudaArraySupported: c_int => 764,
            /// 1 if events can be shared between processes.
            ipcEventSupported: c_int => 768,
            /// 1 if blocks can be grouped in clusters.
            clusterLaunch: c_int => 772,
            /// 1 if a function's address is the same on the host and every GPU.
            unifiedFunctionPointers: c_int => 776,
            /// Reserved; keep it zero.
            #[no_argument]
            reserved: [c_int; 63] => 780,
        }
    }

    native_struct! {
        /// How CUDA 11.1 signalled an imported semaphore. No method takes it.
        #[doctest(native_struct::cuda::runtime::v12)]
        #[layout(size = 32, align = 8)]
        pub struct cudaExternalSemaphoreSignalParams_v1 {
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
            },
            /// [`cudaExternalSemaphoreSignalSkipNvSciBufMemSync`] or 0.
            flags: c_uint => 24,
        }
    }

    native_struct! {
        /// How CUDA 11.1 waited for an imported semaphore. No method takes it.
        #[doctest(native_struct::cuda::runtime::v12)]
        #[layout(size = 40, align = 8)]
        pub struct cudaExternalSemaphoreWaitParams_v1 {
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
            },
            /// [`cudaExternalSemaphoreWaitSkipNvSciBufMemSync`] or 0.
            flags: c_uint => 32,
        }
    }

    native_struct! {
        /// One GPU's part in `cudaLaunchCooperativeKernelMultiDevice`.
        #[doctest(native_struct::cuda::runtime::v12)]
        #[layout(size = 56, align = 8)]
        pub struct cudaLaunchParams {
            /// The kernel, as `cudaLaunchKernel` takes it.
            func: *mut c_void => 0,
            /// Blocks along each side of the grid.
            gridDim: dim3 => 8,
            /// Threads along each side of a block.
            blockDim: dim3 => 20,
            /// The address of each argument, in order.
            args: *mut *mut c_void => 32,
            /// Bytes of `extern __shared__` memory for each block.
            sharedMem: usize => 40,
            /// The stream to run in, which picks the GPU.
            stream: cudaStream_t => 48,
        }
    }
}
