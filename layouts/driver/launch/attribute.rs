//! Attributes of launches, kernel nodes and streams.

use crate::cuda::layouts::{
    CUDA_H, CUevent, CUgraphDeviceNode, CUsynchronizationPolicy, c_char, c_int, c_uint, c_void,
    listed, native_enum, native_struct, native_union,
};

listed! {
    #![also_in(CUDA_H)]

    native_enum! {
        /// How long L2 keeps the data of an access.
        pub enum CUaccessProperty: u32 {
            /// As usual; this also undoes persistence.
            CU_ACCESS_PROPERTY_NORMAL = 0,
            /// It goes first.
            CU_ACCESS_PROPERTY_STREAMING = 1,
            /// It goes last.
            CU_ACCESS_PROPERTY_PERSISTING = 2,
        }
    }

    native_struct! {
        /// A range of memory that L2 treats specially.
        #[doctest(native_struct::cuda)]
        #[layout(size = 32, align = 8)]
        pub struct CUaccessPolicyWindow {
            /// The device address where it begins.
            base_ptr: *mut c_void => 0,
            /// Its length, up to `CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE`.
            num_bytes: usize => 8,
            /// The fraction of it, from 0 to 1, that gets `hitProp`.
            hitRatio: f32 => 16,
            /// The treatment of that fraction.
            hitProp: CUaccessProperty => 20,
            /// The treatment of the rest; never persisting.
            missProp: CUaccessProperty => 24,
        }
    }

    /// The versioned name of [`CUaccessPolicyWindow`].
    pub type CUaccessPolicyWindow_v1 = CUaccessPolicyWindow;

    native_enum! {
        /// How a cluster's blocks are placed on multiprocessors.
        pub enum CUclusterSchedulingPolicy: u32 {
            /// As the driver chooses.
            CU_CLUSTER_SCHEDULING_POLICY_DEFAULT = 0,
            /// As far apart as they can be.
            CU_CLUSTER_SCHEDULING_POLICY_SPREAD = 1,
            /// Wherever there is room.
            CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING = 2,
            /// Apart, but near each other's shared memory on Rubin GPUs; a hint.
            #[since(13.4)]
            CU_CLUSTER_SCHEDULING_POLICY_RUBIN_DSMEM_LOCALITY = 3,
        }
    }

    native_enum! {
        /// A class of kernels whose fences wait only for that class's writes.
        pub enum CUlaunchMemSyncDomain: u32 {
            /// Ordinary kernels.
            CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT = 0,
            /// Kernels that write to other devices, whose slow writes would hold up the rest.
            CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE = 1,
        }
    }

    native_struct! {
        /// The hardware domain for each [`CUlaunchMemSyncDomain`].
        #[doctest(native_struct::cuda)]
        #[layout(size = 2, align = 1)]
        pub struct CUlaunchMemSyncDomainMap {
            /// The one for ordinary kernels.
            default_: u8 => 0,
            /// The one for remote kernels.
            remote: u8 => 1,
        }
    }

    native_enum! {
        /// Whether a launch may have clusters larger than every GPU can run.
        #[since(13.2)]
        pub enum CUlaunchAttributePortableClusterMode: u32 {
            /// As the kernel's own attribute says.
            CU_LAUNCH_PORTABLE_CLUSTER_MODE_DEFAULT = 0,
            /// No.
            CU_LAUNCH_PORTABLE_CLUSTER_MODE_REQUIRE_PORTABLE = 1,
            /// Yes.
            CU_LAUNCH_PORTABLE_CLUSTER_MODE_ALLOW_NON_PORTABLE = 2,
        }
    }

    native_enum! {
        /// How much shared memory a launch may ask for.
        #[since(13.2)]
        pub enum CUsharedMemoryMode: u32 {
            /// As much as the kernel's own attribute says.
            CU_SHARED_MEMORY_MODE_DEFAULT = 0,
            /// Up to `CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK`.
            CU_SHARED_MEMORY_MODE_REQUIRE_PORTABLE = 1,
            /// Up to `CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN`.
            CU_SHARED_MEMORY_MODE_ALLOW_NON_PORTABLE = 2,
            /// More still, if need be, which shrinks L1 to 8 kB.
            #[since(13.4)]
            CU_SHARED_MEMORY_MODE_ALLOW_OVERSIZED_SHARED_MEMORY = 3,
            /// More still, and choose that split even if not needed.
            #[since(13.4)]
            CU_SHARED_MEMORY_MODE_PREFER_OVERSIZED_SHARED_MEMORY = 4,
        }
    }

    native_enum! {
        /// Selects the member of a [`CUlaunchAttributeValue`].
        pub enum CUlaunchAttributeID: u32 {
            /// None: the entry is skipped.
            CU_LAUNCH_ATTRIBUTE_IGNORE = 0,
            /// `accessPolicyWindow`, of a launch, node or stream.
            CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW = 1,
            /// `cooperative`, of a launch or node.
            CU_LAUNCH_ATTRIBUTE_COOPERATIVE = 2,
            /// `syncPolicy`, of a stream.
            CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY = 3,
            /// `clusterDim`, of a launch or node.
            CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION = 4,
            /// `clusterSchedulingPolicyPreference`, of a launch or node.
            CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE = 5,
            /// `programmaticStreamSerializationAllowed`, of a launch.
            CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION = 6,
            /// `programmaticEvent`, of a launch.
            CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT = 7,
            /// `priority`, of a launch, node or stream.
            CU_LAUNCH_ATTRIBUTE_PRIORITY = 8,
            /// `memSyncDomainMap`, of a launch, node or stream.
            CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP = 9,
            /// `memSyncDomain`, of a launch, node or stream.
            CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN = 10,
            /// `preferredClusterDim`, of a launch or node.
            #[since(12.8)]
            CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION = 11,
            /// `launchCompletionEvent`, of a launch.
            #[since(12.3)]
            CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT = 12,
            /// `deviceUpdatableKernelNode`, of a node or captured launch.
            #[since(12.4)]
            CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE = 13,
            /// `sharedMemCarveout`, of a launch or node.
            #[since(12.5)]
            CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT = 14,
            /// `nvlinkUtilCentricScheduling`, of a launch, node or stream.
            #[since(13.0)]
            CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING = 16,
            /// `portableClusterSizeMode`, of a launch or node.
            #[since(13.2)]
            CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE = 17,
            /// `sharedMemoryMode`, of a launch or node.
            #[since(13.2)]
            CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE = 18,
            /// `CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW`, by its name for a kernel node.
            CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW = 1,
            /// `CU_LAUNCH_ATTRIBUTE_COOPERATIVE`, by its name for a kernel node.
            CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE = 2,
            /// `CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION`, by its name for a kernel node.
            CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION = 4,
            /// `CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE`, by its name for a kernel
            /// node.
            CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE = 5,
            /// `CU_LAUNCH_ATTRIBUTE_PRIORITY`, by its name for a kernel node.
            CU_KERNEL_NODE_ATTRIBUTE_PRIORITY = 8,
            /// `CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP`, by its name for a kernel node.
            CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP = 9,
            /// `CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN`, by its name for a kernel node.
            CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN = 10,
            /// `CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION`, by its name for a kernel node.
            #[since(12.8)]
            CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION = 11,
            /// `CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE`, by its name for a kernel node.
            #[since(12.4)]
            CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE = 13,
            /// `CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT`, by its name for a kernel
            /// node.
            #[since(12.5)]
            CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT = 14,
            /// `CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW`, by its name for a stream.
            CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW = 1,
            /// `CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY`, by its name for a stream.
            CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY = 3,
            /// `CU_LAUNCH_ATTRIBUTE_PRIORITY`, by its name for a stream.
            CU_STREAM_ATTRIBUTE_PRIORITY = 8,
            /// `CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP`, by its name for a stream.
            CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP = 9,
            /// `CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN`, by its name for a stream.
            CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN = 10,
        }
    }

    native_union! {
        /// The value of an attribute of a launch, kernel node or stream; a [`CUlaunchAttributeID`]
        /// selects the member.
        #[doctest(native_struct::cuda)]
        #[layout(size = 64, align = 8)]
        #[tag(CUlaunchAttributeID)]
        pub union CUlaunchAttributeValue {
            /// Fixes the union's size.
            pad: [c_char; 64] => 0,
            /// A range of memory that L2 treats specially.
            #[when(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW)]
            accessPolicyWindow: CUaccessPolicyWindow => 0,
            /// Non-zero lets all of the grid's blocks synchronize with each other.
            #[when(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_COOPERATIVE)]
            cooperative: c_int => 0,
            /// How threads wait for the stream.
            #[when(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY)]
            syncPolicy: CUsynchronizationPolicy => 0,
            /// The shape of a cluster; each side must divide the grid's.
            #[when(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION)]
            clusterDim: struct {
                /// Blocks along a cluster's x.
                x: c_uint => 0,
                /// Blocks along a cluster's y.
                y: c_uint => 4,
                /// Blocks along a cluster's z.
                z: c_uint => 8,
            },
            /// How to place a cluster's blocks.
            #[when(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE)]
            clusterSchedulingPolicyPreference: CUclusterSchedulingPolicy => 0,
            /// Non-zero lets the kernel start before the one ahead ends, and wait for it in code.
            #[when(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION)]
            programmaticStreamSerializationAllowed: c_int => 0,
            /// An event that the kernel itself fires.
            #[when(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT)]
            programmaticEvent: struct {
                /// Fires once every block has signalled. It must have `CU_EVENT_DISABLE_TIMING`.
                event: CUevent => 0,
                /// Bits of [`CUevent_record_flags`](crate::cuda::CUevent_record_flags), but not the external one.
                flags: c_int => 8,
                /// Non-zero makes each block signal as it starts.
                triggerAtBlockStart: c_int => 12,
            },
            /// An event that marks the kernel as fully under way.
            #[since(12.3)]
            #[when(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT)]
            launchCompletionEvent: struct {
                /// Fires no sooner than every block has started. It must have
                /// `CU_EVENT_DISABLE_TIMING`.
                #[since(12.3)]
                event: CUevent => 0,
                /// Bits of [`CUevent_record_flags`](crate::cuda::CUevent_record_flags), but not the external one.
                #[since(12.3)]
                flags: c_int => 8,
            },
            /// Lower numbers are scheduled first.
            #[when(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_PRIORITY)]
            priority: c_int => 0,
            /// The hardware domain for each class of kernel.
            #[when(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP)]
            memSyncDomainMap: CUlaunchMemSyncDomainMap => 0,
            /// The class that the kernel's fences belong to.
            #[when(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN)]
            memSyncDomain: CUlaunchMemSyncDomain => 0,
            /// A larger cluster to use where it fits; a multiple of `clusterDim`.
            #[since(12.8)]
            #[when(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION)]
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
            /// Lets device code alter the kernel's graph node.
            #[since(12.4)]
            #[when(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE)]
            deviceUpdatableKernelNode: struct {
                /// 1 to allow it, else 0.
                #[since(12.4)]
                deviceUpdatable: c_int => 0,
                /// Written by the driver: the node, as device code names it.
                #[since(12.4)]
                #[no_argument]
                devNode: CUgraphDeviceNode => 8,
            },
            /// A hint of how much on-chip memory to use as shared, in percent.
            #[since(12.5)]
            #[when(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT)]
            sharedMemCarveout: c_uint => 0,
            /// 1 hints that blocks be placed for the most NVLink throughput.
            #[since(13.0)]
            #[when(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING)]
            nvlinkUtilCentricScheduling: c_uint => 0,
            /// Whether clusters may be larger than every GPU can run.
            #[since(13.2)]
            #[when(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE)]
            portableClusterSizeMode: CUlaunchAttributePortableClusterMode => 0,
            /// How much shared memory the launch may ask for.
            #[since(13.2)]
            #[when(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE)]
            sharedMemoryMode: CUsharedMemoryMode => 0,
        }
    }

    native_struct! {
        /// One setting in a [`CUlaunchConfig`](crate::cuda::CUlaunchConfig).
        #[doctest(native_struct::cuda)]
        #[layout(size = 72, align = 8)]
        pub struct CUlaunchAttribute {
            /// Selects the member of `value`.
            id: CUlaunchAttributeID => 0,
            /// Padding; keep it zero.
            pad: [c_char; 4] => 4,
            /// The setting.
            #[tagged_by(id)]
            value: CUlaunchAttributeValue => 8,
        }
    }

    /// An attribute of a graph's kernel node.
    pub type CUkernelNodeAttrID = CUlaunchAttributeID;

    /// `CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW`, by its name for a kernel node.
    pub const CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW: CUkernelNodeAttrID =
        CUkernelNodeAttrID::CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW;

    /// `CU_LAUNCH_ATTRIBUTE_COOPERATIVE`, by its name for a kernel node.
    pub const CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE: CUkernelNodeAttrID =
        CUkernelNodeAttrID::CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE;

    /// `CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION`, by its name for a kernel node.
    pub const CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION: CUkernelNodeAttrID =
        CUkernelNodeAttrID::CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION;

    /// `CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE`, by its name for a kernel node.
    pub const CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: CUkernelNodeAttrID =
        CUkernelNodeAttrID::CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE;

    /// `CU_LAUNCH_ATTRIBUTE_PRIORITY`, by its name for a kernel node.
    pub const CU_KERNEL_NODE_ATTRIBUTE_PRIORITY: CUkernelNodeAttrID =
        CUkernelNodeAttrID::CU_KERNEL_NODE_ATTRIBUTE_PRIORITY;

    /// `CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP`, by its name for a kernel node.
    pub const CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: CUkernelNodeAttrID =
        CUkernelNodeAttrID::CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP;

    /// `CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN`, by its name for a kernel node.
    pub const CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN: CUkernelNodeAttrID =
        CUkernelNodeAttrID::CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN;

    /// `CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION`, by its name for a kernel node.
    #[since(12.8)]
    pub const CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION: CUkernelNodeAttrID =
        CUkernelNodeAttrID::CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION;

    /// `CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE`, by its name for a kernel node.
    #[since(12.4)]
    pub const CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE: CUkernelNodeAttrID =
        CUkernelNodeAttrID::CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE;

    /// `CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT`, by its name for a kernel node.
    #[since(12.5)]
    pub const CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: CUkernelNodeAttrID =
        CUkernelNodeAttrID::CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT;

    /// The value of a [`CUkernelNodeAttrID`].
    pub type CUkernelNodeAttrValue = CUlaunchAttributeValue;

    /// The versioned name of [`CUkernelNodeAttrValue`].
    pub type CUkernelNodeAttrValue_v1 = CUkernelNodeAttrValue;
}
