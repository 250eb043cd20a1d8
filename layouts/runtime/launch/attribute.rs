//! Attributes of launches, kernel nodes and streams.

use super::*;

listed! {
    native_enum! {
        /// How long L2 keeps the data of an access.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaAccessProperty"]
        pub enum cudaAccessProperty: u32 {
            /// As usual; this also undoes persistence.
            cudaAccessPropertyNormal = 0,
            /// It goes first.
            cudaAccessPropertyStreaming = 1,
            /// It goes last.
            cudaAccessPropertyPersisting = 2,
        }
    }

    native_enum! {
        /// How a cluster's blocks are placed on multiprocessors.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaClusterSchedulingPolicy"]
        pub enum cudaClusterSchedulingPolicy: u32 {
            /// As the driver chooses.
            cudaClusterSchedulingPolicyDefault = 0,
            /// As far apart as they can be.
            cudaClusterSchedulingPolicySpread = 1,
            /// Wherever there is room.
            cudaClusterSchedulingPolicyLoadBalancing = 2,
            /// Apart, but near each other's shared memory on Rubin GPUs; a hint.
            #[since(13.4)]
            cudaClusterSchedulingPolicyRubinDsmemLocality = 3,
        }
    }

    native_enum! {
        /// How much shared memory a launch may ask for.
        #[since(13.2)]
        #[c_header = "driver_types.h"]
        pub enum cudaSharedMemoryMode: u32 {
            /// As much as the kernel's own attribute says.
            cudaSharedMemoryModeDefault = 0,
            /// Up to `cudaDevAttrMaxSharedMemoryPerBlock`.
            cudaSharedMemoryModeRequirePortable = 1,
            /// Up to `cudaDevAttrMaxSharedMemoryPerBlockOptin`.
            cudaSharedMemoryModeAllowNonPortable = 2,
            /// More still, if need be, which shrinks L1 to 8 kB.
            #[since(13.4)]
            cudaSharedMemoryModeAllowOversizedSharedMemory = 3,
            /// More still, and choose that split even if not needed.
            #[since(13.4)]
            cudaSharedMemoryModePreferOversizedSharedMemory = 4,
        }
    }

    native_enum! {
        /// A class of kernels whose fences wait only for that class's writes.
        #[c_header = "driver_types.h"]
        pub enum cudaLaunchMemSyncDomain: u32 {
            /// Ordinary kernels.
            cudaLaunchMemSyncDomainDefault = 0,
            /// Kernels that write to other devices, whose slow writes would hold up the rest.
            cudaLaunchMemSyncDomainRemote = 1,
        }
    }

    native_enum! {
        /// Whether a launch may have clusters larger than every GPU can run.
        #[since(13.2)]
        #[c_header = "driver_types.h"]
        pub enum cudaLaunchAttributePortableClusterMode: u32 {
            /// As the kernel's own attribute says.
            cudaLaunchPortableClusterModeDefault = 0,
            /// No.
            cudaLaunchPortableClusterModeRequirePortable = 1,
            /// Yes.
            cudaLaunchPortableClusterModeAllowNonPortable = 2,
        }
    }

    native_enum! {
        /// Selects the member of a [`cudaLaunchAttributeValue`].
        #[c_header = "driver_types.h"]
        pub enum cudaLaunchAttributeID: u32 {
            /// None: the entry is skipped.
            cudaLaunchAttributeIgnore = 0,
            /// `accessPolicyWindow`, of a launch, node or stream.
            cudaLaunchAttributeAccessPolicyWindow = 1,
            /// `cooperative`, of a launch or node.
            cudaLaunchAttributeCooperative = 2,
            /// `syncPolicy`, of a stream.
            cudaLaunchAttributeSynchronizationPolicy = 3,
            /// `clusterDim`, of a launch or node.
            cudaLaunchAttributeClusterDimension = 4,
            /// `clusterSchedulingPolicyPreference`, of a launch or node.
            cudaLaunchAttributeClusterSchedulingPolicyPreference = 5,
            /// `programmaticStreamSerializationAllowed`, of a launch.
            cudaLaunchAttributeProgrammaticStreamSerialization = 6,
            /// `programmaticEvent`, of a launch.
            cudaLaunchAttributeProgrammaticEvent = 7,
            /// `priority`, of a launch, node or stream.
            cudaLaunchAttributePriority = 8,
            /// `memSyncDomainMap`, of a launch, node or stream.
            cudaLaunchAttributeMemSyncDomainMap = 9,
            /// `memSyncDomain`, of a launch, node or stream.
            cudaLaunchAttributeMemSyncDomain = 10,
            /// `preferredClusterDim`, of a launch or node.
            #[since(12.8)]
            cudaLaunchAttributePreferredClusterDimension = 11,
            /// `launchCompletionEvent`, of a launch.
            #[since(12.3)]
            cudaLaunchAttributeLaunchCompletionEvent = 12,
            /// `deviceUpdatableKernelNode`, of a node or captured launch.
            #[since(12.4)]
            cudaLaunchAttributeDeviceUpdatableKernelNode = 13,
            /// `sharedMemCarveout`, of a launch or node.
            #[since(12.5)]
            cudaLaunchAttributePreferredSharedMemoryCarveout = 14,
            /// `nvlinkUtilCentricScheduling`, of a launch, node or stream.
            #[since(13.0)]
            cudaLaunchAttributeNvlinkUtilCentricScheduling = 16,
            /// `portableClusterSizeMode`, of a launch or node.
            #[since(13.2)]
            cudaLaunchAttributePortableClusterSizeMode = 17,
            /// `sharedMemoryMode`, of a launch or node.
            #[since(13.2)]
            cudaLaunchAttributeSharedMemoryMode = 18,
            /// `cudaLaunchAttributeAccessPolicyWindow`, by its name for a stream.
            cudaStreamAttributeAccessPolicyWindow = 1,
            /// `cudaLaunchAttributeSynchronizationPolicy`, by its name for a stream.
            cudaStreamAttributeSynchronizationPolicy = 3,
            /// `cudaLaunchAttributeMemSyncDomainMap`, by its name for a stream.
            cudaStreamAttributeMemSyncDomainMap = 9,
            /// `cudaLaunchAttributeMemSyncDomain`, by its name for a stream.
            cudaStreamAttributeMemSyncDomain = 10,
            /// `cudaLaunchAttributePriority`, by its name for a stream.
            cudaStreamAttributePriority = 8,
            /// `cudaLaunchAttributeAccessPolicyWindow`, by its name for a kernel node.
            cudaKernelNodeAttributeAccessPolicyWindow = 1,
            /// `cudaLaunchAttributeCooperative`, by its name for a kernel node.
            cudaKernelNodeAttributeCooperative = 2,
            /// `cudaLaunchAttributePriority`, by its name for a kernel node.
            cudaKernelNodeAttributePriority = 8,
            /// `cudaLaunchAttributeClusterDimension`, by its name for a kernel node.
            cudaKernelNodeAttributeClusterDimension = 4,
            /// `cudaLaunchAttributeClusterSchedulingPolicyPreference`, by its name for a kernel
            /// node.
            cudaKernelNodeAttributeClusterSchedulingPolicyPreference = 5,
            /// `cudaLaunchAttributeMemSyncDomainMap`, by its name for a kernel node.
            cudaKernelNodeAttributeMemSyncDomainMap = 9,
            /// `cudaLaunchAttributeMemSyncDomain`, by its name for a kernel node.
            cudaKernelNodeAttributeMemSyncDomain = 10,
            /// `cudaLaunchAttributePreferredSharedMemoryCarveout`, by its name for a kernel node.
            #[since(12.5)]
            cudaKernelNodeAttributePreferredSharedMemoryCarveout = 14,
            /// `cudaLaunchAttributeDeviceUpdatableKernelNode`, by its name for a kernel node.
            #[since(12.4)]
            cudaKernelNodeAttributeDeviceUpdatableKernelNode = 13,
            /// `cudaLaunchAttributeNvlinkUtilCentricScheduling`, by its name for a kernel node.
            #[since(13.0)]
            cudaKernelNodeAttributeNvlinkUtilCentricScheduling = 16,
        }
    }

    native_struct! {
        /// A range of memory that L2 treats specially.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaAccessPolicyWindow"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 32, align = 8)]
        pub struct cudaAccessPolicyWindow {
            /// The device address where it begins.
            base_ptr: *mut c_void => 0,
            /// Its length, up to `cudaDevAttrMaxAccessPolicyWindowSize`.
            num_bytes: usize => 8,
            /// The fraction of it, from 0 to 1, that gets `hitProp`.
            hitRatio: f32 => 16,
            /// The treatment of that fraction.
            hitProp: cudaAccessProperty => 20,
            /// The treatment of the rest; never persisting.
            missProp: cudaAccessProperty => 24,
        }
    }

    native_struct! {
        /// The hardware domain for each [`cudaLaunchMemSyncDomain`].
        #[c_header = "driver_types.h"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 2, align = 1)]
        pub struct cudaLaunchMemSyncDomainMap {
            /// The one for ordinary kernels.
            default_: u8 => 0,
            /// The one for remote kernels.
            remote: u8 => 1,
        }
    }

    native_union! {
        /// The value of an attribute of a launch, kernel node or stream; a
        /// [`cudaLaunchAttributeID`] selects the member.
        #[tag(cudaLaunchAttributeID)]
        #[c_header = "driver_types.h"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 64, align = 8)]
        pub union cudaLaunchAttributeValue {
            /// Fixes the union's size.
            pad: [c_char; 64] => 0,
            /// A range of memory that L2 treats specially.
            #[when(cudaLaunchAttributeID::cudaLaunchAttributeAccessPolicyWindow)]
            accessPolicyWindow: cudaAccessPolicyWindow => 0,
            /// Non-zero lets all of the grid's blocks synchronize with each other.
            #[when(cudaLaunchAttributeID::cudaLaunchAttributeCooperative)]
            cooperative: c_int => 0,
            /// How threads wait for the stream.
            #[when(cudaLaunchAttributeID::cudaLaunchAttributeSynchronizationPolicy)]
            syncPolicy: cudaSynchronizationPolicy => 0,
            /// The shape of a cluster; each side must divide the grid's.
            #[when(cudaLaunchAttributeID::cudaLaunchAttributeClusterDimension)]
            clusterDim: struct {
                /// Blocks along a cluster's x.
                x: c_uint => 0,
                /// Blocks along a cluster's y.
                y: c_uint => 4,
                /// Blocks along a cluster's z.
                z: c_uint => 8,
            },
            /// How to place a cluster's blocks.
            #[when(cudaLaunchAttributeID::cudaLaunchAttributeClusterSchedulingPolicyPreference)]
            clusterSchedulingPolicyPreference: cudaClusterSchedulingPolicy => 0,
            /// Non-zero lets the kernel start before the one ahead ends, and wait for it in code.
            #[when(cudaLaunchAttributeID::cudaLaunchAttributeProgrammaticStreamSerialization)]
            programmaticStreamSerializationAllowed: c_int => 0,
            /// An event that the kernel itself fires.
            #[when(cudaLaunchAttributeID::cudaLaunchAttributeProgrammaticEvent)]
            programmaticEvent: struct {
                /// Fires once every block has signalled.
                event: cudaEvent_t => 0,
                /// `cudaEventRecord*` bits, but not the external one.
                flags: c_int => 8,
                /// Non-zero makes each block signal as it starts.
                triggerAtBlockStart: c_int => 12,
            },
            /// Lower numbers are scheduled first.
            #[when(cudaLaunchAttributeID::cudaLaunchAttributePriority)]
            priority: c_int => 0,
            /// The hardware domain for each class of kernel.
            #[when(cudaLaunchAttributeID::cudaLaunchAttributeMemSyncDomainMap)]
            memSyncDomainMap: cudaLaunchMemSyncDomainMap => 0,
            /// The class that the kernel's fences belong to.
            #[when(cudaLaunchAttributeID::cudaLaunchAttributeMemSyncDomain)]
            memSyncDomain: cudaLaunchMemSyncDomain => 0,
            /// A larger cluster to use where it fits; a multiple of `clusterDim`.
            #[since(12.8)]
            #[when(cudaLaunchAttributeID::cudaLaunchAttributePreferredClusterDimension)]
            preferredClusterDim: struct {
                /// Blocks along that cluster's x.
                #[since(12.8)]
                x: c_uint => 0,
                /// Blocks along that cluster's y, as in `clusterDim`.
                #[since(12.8)]
                y: c_uint => 4,
                /// Blocks along that cluster's z, as in `clusterDim`.
                #[since(12.8)]
                z: c_uint => 8,
            },
            /// An event that marks the kernel as fully under way.
            #[since(12.3)]
            #[when(cudaLaunchAttributeID::cudaLaunchAttributeLaunchCompletionEvent)]
            launchCompletionEvent: struct {
                /// Fires no sooner than every block has started.
                #[since(12.3)]
                event: cudaEvent_t => 0,
                /// `cudaEventRecord*` bits, but not the external one.
                #[since(12.3)]
                flags: c_int => 8,
            },
            /// Lets device code alter the kernel's graph node.
            #[since(12.4)]
            #[when(cudaLaunchAttributeID::cudaLaunchAttributeDeviceUpdatableKernelNode)]
            deviceUpdatableKernelNode: struct {
                /// 1 to allow it, else 0.
                #[since(12.4)]
                deviceUpdatable: c_int => 0,
                /// Written by the call: the node, as device code names it.
                #[since(12.4)]
                #[no_argument]
                devNode: cudaGraphDeviceNode_t => 8,
            },
            /// A hint of how much on-chip memory to use as shared, in percent.
            #[since(12.5)]
            #[when(cudaLaunchAttributeID::cudaLaunchAttributePreferredSharedMemoryCarveout)]
            sharedMemCarveout: c_uint => 0,
            /// 1 hints that blocks be placed for the most NVLink throughput.
            #[since(13.0)]
            #[when(cudaLaunchAttributeID::cudaLaunchAttributeNvlinkUtilCentricScheduling)]
            nvlinkUtilCentricScheduling: c_uint => 0,
            /// Whether clusters may be larger than every GPU can run.
            #[since(13.2)]
            #[when(cudaLaunchAttributeID::cudaLaunchAttributePortableClusterSizeMode)]
            portableClusterSizeMode: cudaLaunchAttributePortableClusterMode => 0,
            /// How much shared memory the launch may ask for.
            #[since(13.2)]
            #[when(cudaLaunchAttributeID::cudaLaunchAttributeSharedMemoryMode)]
            sharedMemoryMode: cudaSharedMemoryMode => 0,
        }
    }

    native_struct! {
        /// One setting in a [`cudaLaunchConfig_t`].
        #[c_header = "driver_types.h"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 72, align = 8)]
        pub struct cudaLaunchAttribute {
            /// Selects the member of `val`.
            id: cudaLaunchAttributeID => 0,
            /// Padding; keep it zero.
            #[no_argument]
            pad: [c_char; 4] => 4,
            /// The setting.
            #[tagged_by(id)]
            val: cudaLaunchAttributeValue => 8,
        }
    }

    /// An attribute of a stream.
    pub type cudaStreamAttrID = cudaLaunchAttributeID;

    /// The value of a [`cudaStreamAttrID`].
    pub type cudaStreamAttrValue = cudaLaunchAttributeValue;

    /// An attribute of a graph's kernel node.
    pub type cudaKernelNodeAttrID = cudaLaunchAttributeID;

    /// The value of a [`cudaKernelNodeAttrID`].
    pub type cudaKernelNodeAttrValue = cudaLaunchAttributeValue;

    /// `cudaLaunchAttributeAccessPolicyWindow`, by its name for a stream.
    pub const cudaStreamAttributeAccessPolicyWindow: cudaStreamAttrID =
        cudaStreamAttrID::cudaStreamAttributeAccessPolicyWindow;

    /// `cudaLaunchAttributeSynchronizationPolicy`, by its name for a stream.
    pub const cudaStreamAttributeSynchronizationPolicy: cudaStreamAttrID =
        cudaStreamAttrID::cudaStreamAttributeSynchronizationPolicy;

    /// `cudaLaunchAttributeMemSyncDomainMap`, by its name for a stream.
    pub const cudaStreamAttributeMemSyncDomainMap: cudaStreamAttrID =
        cudaStreamAttrID::cudaStreamAttributeMemSyncDomainMap;

    /// `cudaLaunchAttributeMemSyncDomain`, by its name for a stream.
    pub const cudaStreamAttributeMemSyncDomain: cudaStreamAttrID =
        cudaStreamAttrID::cudaStreamAttributeMemSyncDomain;

    /// `cudaLaunchAttributePriority`, by its name for a stream.
    pub const cudaStreamAttributePriority: cudaStreamAttrID =
        cudaStreamAttrID::cudaStreamAttributePriority;

    /// `cudaLaunchAttributeAccessPolicyWindow`, by its name for a kernel node.
    pub const cudaKernelNodeAttributeAccessPolicyWindow: cudaKernelNodeAttrID =
        cudaKernelNodeAttrID::cudaKernelNodeAttributeAccessPolicyWindow;

    /// `cudaLaunchAttributeCooperative`, by its name for a kernel node.
    pub const cudaKernelNodeAttributeCooperative: cudaKernelNodeAttrID =
        cudaKernelNodeAttrID::cudaKernelNodeAttributeCooperative;

    /// `cudaLaunchAttributePriority`, by its name for a kernel node.
    pub const cudaKernelNodeAttributePriority: cudaKernelNodeAttrID =
        cudaKernelNodeAttrID::cudaKernelNodeAttributePriority;

    /// `cudaLaunchAttributeClusterDimension`, by its name for a kernel node.
    pub const cudaKernelNodeAttributeClusterDimension: cudaKernelNodeAttrID =
        cudaKernelNodeAttrID::cudaKernelNodeAttributeClusterDimension;

    /// `cudaLaunchAttributeClusterSchedulingPolicyPreference`, by its name for a kernel node.
    pub const cudaKernelNodeAttributeClusterSchedulingPolicyPreference: cudaKernelNodeAttrID =
        cudaKernelNodeAttrID::cudaKernelNodeAttributeClusterSchedulingPolicyPreference;

    /// `cudaLaunchAttributeMemSyncDomainMap`, by its name for a kernel node.
    pub const cudaKernelNodeAttributeMemSyncDomainMap: cudaKernelNodeAttrID =
        cudaKernelNodeAttrID::cudaKernelNodeAttributeMemSyncDomainMap;

    /// `cudaLaunchAttributeMemSyncDomain`, by its name for a kernel node.
    pub const cudaKernelNodeAttributeMemSyncDomain: cudaKernelNodeAttrID =
        cudaKernelNodeAttrID::cudaKernelNodeAttributeMemSyncDomain;

    /// `cudaLaunchAttributePreferredSharedMemoryCarveout`, by its name for a kernel node.
    #[since(12.5)]
    pub const cudaKernelNodeAttributePreferredSharedMemoryCarveout: cudaKernelNodeAttrID =
        cudaKernelNodeAttrID::cudaKernelNodeAttributePreferredSharedMemoryCarveout;

    /// `cudaLaunchAttributeDeviceUpdatableKernelNode`, by its name for a kernel node.
    #[since(12.4)]
    pub const cudaKernelNodeAttributeDeviceUpdatableKernelNode: cudaKernelNodeAttrID =
        cudaKernelNodeAttrID::cudaKernelNodeAttributeDeviceUpdatableKernelNode;

    /// `cudaLaunchAttributeNvlinkUtilCentricScheduling`, by its name for a kernel node.
    #[since(13.0)]
    pub const cudaKernelNodeAttributeNvlinkUtilCentricScheduling: cudaKernelNodeAttrID =
        cudaKernelNodeAttrID::cudaKernelNodeAttributeNvlinkUtilCentricScheduling;
}
