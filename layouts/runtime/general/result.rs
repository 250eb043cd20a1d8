//! The status that a function returns.

use super::*;

listed! {
    native_enum! {
        /// What a runtime function returns.
        /// [`Error::runtime_status`](crate::cuda::Error::runtime_status) gives it.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaError"]
        pub enum cudaError: u32 {
            /// It worked; from a query, the work has finished.
            cudaSuccess = 0,
            /// An argument is out of range or wrongly null.
            cudaErrorInvalidValue = 1,
            /// Memory or another resource ran out.
            cudaErrorMemoryAllocation = 2,
            /// The driver or the runtime could not start.
            cudaErrorInitializationError = 3,
            /// The call came during teardown, usually at process exit.
            cudaErrorCudartUnloading = 4,
            /// Profiling calls are off, typically because an outside tool has control.
            cudaErrorProfilerDisabled = 5,
            /// Obsolete: profiling was used before it was set up.
            cudaErrorProfilerNotInitialized = 6,
            /// Obsolete: profiling was started twice.
            cudaErrorProfilerAlreadyStarted = 7,
            /// Obsolete: profiling was stopped twice.
            cudaErrorProfilerAlreadyStopped = 8,
            /// No device of this kind could run a launch of that shape or size.
            cudaErrorInvalidConfiguration = 9,
            /// A newer driver described a graph node in terms that this runtime lacks.
            #[since(13.2)]
            cudaErrorVersionTranslation = 10,
            /// A row pitch is out of range.
            cudaErrorInvalidPitchValue = 12,
            /// No device variable is registered at that address.
            cudaErrorInvalidSymbol = 13,
            /// Obsolete: a bad host address.
            cudaErrorInvalidHostPointer = 16,
            /// Obsolete: a bad device address.
            cudaErrorInvalidDevicePointer = 17,
            /// The texture is not usable.
            cudaErrorInvalidTexture = 18,
            /// The texture has no memory behind it.
            cudaErrorInvalidTextureBinding = 19,
            /// No element format has those widths and that kind.
            cudaErrorInvalidChannelDescriptor = 20,
            /// The number is not a [`cudaMemcpyKind`].
            cudaErrorInvalidMemcpyDirection = 21,
            /// Obsolete: code took the address of a `__constant__` variable.
            cudaErrorAddressOfConstant = 22,
            /// Obsolete: an emulated texture read failed.
            cudaErrorTextureFetchFailed = 23,
            /// Obsolete: an emulated texture had no memory.
            cudaErrorTextureNotBound = 24,
            /// Obsolete: an emulated barrier failed.
            cudaErrorSynchronizationError = 25,
            /// Interpolation needs a texture that reads as floats.
            cudaErrorInvalidFilterSetting = 26,
            /// This format cannot be read as normalized floats.
            cudaErrorInvalidNormSetting = 27,
            /// Obsolete: real and emulated device code were mixed.
            cudaErrorMixedDeviceExecution = 28,
            /// Obsolete: the function was a placeholder.
            cudaErrorNotYetImplemented = 31,
            /// Obsolete: an emulated address overflowed 32 bits.
            cudaErrorMemoryValueTooLarge = 32,
            /// The loaded `libcuda` is the toolkit's link stub, which does nothing.
            cudaErrorStubLibrary = 34,
            /// There is no driver, or it is too old for this runtime.
            cudaErrorInsufficientDriver = 35,
            /// The driver is too old for this call.
            cudaErrorCallRequiresNewerDriver = 36,
            /// The surface is not usable.
            cudaErrorInvalidSurface = 37,
            /// Two source files define a device variable of one name.
            cudaErrorDuplicateVariableName = 43,
            /// Two source files define a texture of one name.
            cudaErrorDuplicateTextureName = 44,
            /// Two source files define a surface of one name.
            cudaErrorDuplicateSurfaceName = 45,
            /// The GPU takes no new context now, often because of its [`cudaComputeMode`].
            cudaErrorDevicesUnavailable = 46,
            /// The runtime cannot adopt this thread's current context.
            cudaErrorIncompatibleDriverContext = 49,
            /// A kernel was started before its grid was given.
            cudaErrorMissingConfiguration = 52,
            /// Obsolete: an earlier emulated kernel failed.
            cudaErrorPriorLaunchFailure = 53,
            /// Kernels that launch kernels nested too deeply.
            cudaErrorLaunchMaxDepthExceeded = 65,
            /// Device code cannot launch a kernel that uses a global texture.
            cudaErrorLaunchFileScopedTex = 66,
            /// Device code cannot launch a kernel that uses a global surface.
            cudaErrorLaunchFileScopedSurf = 67,
            /// Device code waited deeper than `cudaLimitDevRuntimeSyncDepth` allows.
            cudaErrorSyncDepthExceeded = 68,
            /// Device code queued more than `cudaLimitDevRuntimePendingLaunchCount` allows.
            cudaErrorLaunchPendingCountExceeded = 69,
            /// That is not a kernel, or none was built for this GPU.
            cudaErrorInvalidDeviceFunction = 98,
            /// The driver sees no GPU.
            cudaErrorNoDevice = 100,
            /// No GPU has that ordinal, or that GPU cannot do this.
            cudaErrorInvalidDevice = 101,
            /// The virtual GPU lacks its licence.
            cudaErrorDeviceNotLicensed = 102,
            /// A self-test of the runtime or the driver failed.
            cudaErrorSoftwareValidityNotEstablished = 103,
            /// The runtime failed internally as it began.
            cudaErrorStartupFailure = 127,
            /// The bytes are not a usable module.
            cudaErrorInvalidKernelImage = 200,
            /// This thread has no current context, or the one given is stale.
            cudaErrorDeviceUninitialized = 201,
            /// A resource could not be mapped or registered.
            cudaErrorMapBufferObjectFailed = 205,
            /// A resource could not be unmapped or unregistered.
            cudaErrorUnmapBufferObjectFailed = 206,
            /// Unmap the array before destroying it.
            cudaErrorArrayIsMapped = 207,
            /// A resource was mapped twice.
            cudaErrorAlreadyMapped = 208,
            /// The module holds no code that this architecture can run.
            cudaErrorNoKernelImageForDevice = 209,
            /// A resource was acquired twice.
            cudaErrorAlreadyAcquired = 210,
            /// The resource must be mapped first.
            cudaErrorNotMapped = 211,
            /// An array was asked of a mapping that is not one.
            cudaErrorNotMappedAsArray = 212,
            /// An address was asked of a mapping that has none.
            cudaErrorNotMappedAsPointer = 213,
            /// GPU memory was corrupted beyond what ECC repairs.
            cudaErrorECCUncorrectable = 214,
            /// This GPU has no such [`cudaLimit`].
            cudaErrorUnsupportedLimit = 215,
            /// Another thread holds a context that only one may use.
            cudaErrorDeviceAlreadyInUse = 216,
            /// These two GPUs cannot reach each other's memory.
            cudaErrorPeerAccessUnsupported = 217,
            /// The PTX did not compile; `cudaJitErrorLogBuffer` captures why.
            cudaErrorInvalidPtx = 218,
            /// The graphics API's context is missing or unusable.
            cudaErrorInvalidGraphicsContext = 219,
            /// An NVLink transfer failed beyond repair.
            cudaErrorNvlinkUncorrectable = 220,
            /// The driver's library for compiling PTX is missing.
            cudaErrorJitCompilerNotFound = 221,
            /// The driver cannot read this PTX, usually because a newer compiler wrote it.
            cudaErrorUnsupportedPtxVersion = 222,
            /// The module needs its PTX compiled, and that is switched off.
            cudaErrorJitCompilationDisabled = 223,
            /// This GPU cannot limit a context in that way.
            cudaErrorUnsupportedExecAffinity = 224,
            /// The PTX synchronizes the device from a kernel, which this target forbids.
            #[since(12.1)]
            cudaErrorUnsupportedDevSideSync = 225,
            /// The GPU isolated a fault, such as a bad peer access. Sticky.
            #[since(12.8)]
            cudaErrorContained = 226,
            /// The fat binary needs a newer loader.
            #[since(13.4)]
            cudaErrorInsufficientLoaderVersion = 227,
            /// Device code failed to compile or link.
            cudaErrorInvalidSource = 300,
            /// No file is at that path.
            cudaErrorFileNotFound = 301,
            /// A shared object has an unresolved symbol.
            cudaErrorSharedObjectSymbolNotFound = 302,
            /// A shared object could not start up.
            cudaErrorSharedObjectInitFailed = 303,
            /// A system call made by the driver failed.
            cudaErrorOperatingSystem = 304,
            /// A stream, event or other handle is stale or foreign.
            cudaErrorInvalidResourceHandle = 400,
            /// The object's present state rules the call out.
            cudaErrorIllegalState = 401,
            /// The answer would omit something that matters; use a newer form of the call or pass
            /// its optional outputs.
            #[since(12.3)]
            cudaErrorLossyQuery = 402,
            /// No function, variable or texture has that name.
            cudaErrorSymbolNotFound = 500,
            /// The queried work is still running; nothing has gone wrong.
            cudaErrorNotReady = 600,
            /// A kernel touched memory that it may not. Sticky.
            cudaErrorIllegalAddress = 700,
            /// The block needs too many registers, or the arguments do not fit the kernel.
            cudaErrorLaunchOutOfResources = 701,
            /// The watchdog stopped a long kernel. Sticky.
            cudaErrorLaunchTimeout = 702,
            /// The launch's texture mode does not suit the kernel.
            cudaErrorLaunchIncompatibleTexturing = 703,
            /// Access to that peer was turned on twice.
            cudaErrorPeerAccessAlreadyEnabled = 704,
            /// Access to that peer was never turned on.
            cudaErrorPeerAccessNotEnabled = 705,
            /// That setting must be made before the device is first used.
            cudaErrorSetOnActiveProcess = 708,
            /// This thread's context is gone, or is a primary one that has not started.
            cudaErrorContextIsDestroyed = 709,
            /// An `assert` failed in a kernel, which ruins the context and its allocations.
            cudaErrorAssert = 710,
            /// One of the GPUs has no room for another peer.
            cudaErrorTooManyPeers = 711,
            /// The range overlaps one that is registered.
            cudaErrorHostMemoryAlreadyRegistered = 712,
            /// No registered range has that address.
            cudaErrorHostMemoryNotRegistered = 713,
            /// A kernel overflowed or corrupted its stack. Sticky.
            cudaErrorHardwareStackError = 714,
            /// A kernel ran an invalid instruction. Sticky.
            cudaErrorIllegalInstruction = 715,
            /// A kernel made an unaligned access. Sticky.
            cudaErrorMisalignedAddress = 716,
            /// A kernel used an address in the wrong space for the instruction. Sticky.
            cudaErrorInvalidAddressSpace = 717,
            /// A kernel's instruction pointer left the valid range. Sticky.
            cudaErrorInvalidPc = 718,
            /// A kernel faulted, often through a bad pointer. Sticky.
            cudaErrorLaunchFailure = 719,
            /// A cooperative grid has more blocks than can be resident together.
            cudaErrorCooperativeLaunchTooLarge = 720,
            /// A kernel ended without freeing its tensor memory. Sticky.
            #[since(12.8)]
            cudaErrorTensorMemoryLeak = 721,
            /// The call is forbidden here, as inside a stream callback.
            cudaErrorNotPermitted = 800,
            /// This GPU or platform lacks the feature.
            cudaErrorNotSupported = 801,
            /// A service that CUDA needs, such as the fabric manager, is not up.
            cudaErrorSystemNotReady = 802,
            /// `libcuda` and the kernel driver are of incompatible versions.
            cudaErrorSystemDriverMismatch = 803,
            /// The forward-compatibility driver does not cover this GPU.
            cudaErrorCompatNotSupportedOnDevice = 804,
            /// The Multi-Process Service (MPS) could not be reached.
            cudaErrorMpsConnectionFailed = 805,
            /// A message to or from MPS failed.
            cudaErrorMpsRpcFailure = 806,
            /// MPS takes no clients now, perhaps while it recovers.
            cudaErrorMpsServerNotReady = 807,
            /// MPS has no room for another client.
            cudaErrorMpsMaxClientsReached = 808,
            /// MPS has no room for another connection to the GPU.
            cudaErrorMpsMaxConnectionsReached = 809,
            /// MPS cut this process off. Sticky.
            cudaErrorMpsClientTerminated = 810,
            /// The module launches kernels from kernels, which this setup forbids.
            cudaErrorCdpNotSupported = 811,
            /// The module mixes two generations of dynamic parallelism.
            cudaErrorCdpVersionMismatch = 812,
            /// The call cannot be made during a capture.
            cudaErrorStreamCaptureUnsupported = 900,
            /// An earlier failure spoiled the capture.
            cudaErrorStreamCaptureInvalidated = 901,
            /// The call would join two separate captures.
            cudaErrorStreamCaptureMerge = 902,
            /// A capture must end on the stream where it began.
            cudaErrorStreamCaptureUnmatched = 903,
            /// A stream branched off the capture and never rejoined it.
            cudaErrorStreamCaptureUnjoined = 904,
            /// The call would order captured work against work outside the capture.
            cudaErrorStreamCaptureIsolation = 905,
            /// Using the legacy stream would wait on a stream under capture.
            cudaErrorStreamCaptureImplicit = 906,
            /// The event belongs to a capture, so it cannot be used this way.
            cudaErrorCapturedEvent = 907,
            /// Only a relaxed capture may end on another thread.
            cudaErrorStreamCaptureWrongThread = 908,
            /// A wait ran out of time.
            cudaErrorTimeout = 909,
            /// The changes are too great to apply in place; instantiate the graph again.
            cudaErrorGraphExecUpdateFailure = 910,
            /// Other hardware that CUDA works with reported a fault. Sticky if asynchronous.
            cudaErrorExternalDevice = 911,
            /// The cluster's shape does not suit the kernel, grid or GPU.
            cudaErrorInvalidClusterSize = 912,
            /// Load the function first, with `cuFuncLoad`.
            #[since(12.6)]
            cudaErrorFunctionNotLoaded = 913,
            /// A [`cudaDevResource`] is of the wrong kind.
            #[since(12.6)]
            cudaErrorInvalidResourceType = 914,
            /// The resources given cannot meet the request.
            #[since(12.6)]
            cudaErrorInvalidResourceConfiguration = 915,
            /// The stream has lost its context, as when its green context is destroyed.
            #[since(13.1)]
            cudaErrorStreamDetached = 917,
            /// Capturing into an existing graph was abandoned.
            #[since(13.3)]
            cudaErrorGraphRecaptureFailure = 918,
            /// The fabric between GPUs is still starting; try later.
            #[since(13.4)]
            cudaErrorFabricNotReady = 919,
            /// The driver failed and gives no reason.
            cudaErrorUnknown = 999,
            /// Obsolete: added to a driver status that had no counterpart.
            cudaErrorApiFailureBase = 10000,
        }
    }

    /// The name by which functions return a [`cudaError`].
    pub type cudaError_t = cudaError;
}
