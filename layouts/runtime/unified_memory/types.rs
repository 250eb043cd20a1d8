//! Managed memory.

use super::*;

listed! {
    native_enum! {
        /// A hint to `cudaMemAdvise` about managed memory.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaMemoryAdvise"]
        pub enum cudaMemoryAdvise: u32 {
            /// Writes are rare, so each reader may keep a copy.
            cudaMemAdviseSetReadMostly = 1,
            /// Go back to one copy.
            cudaMemAdviseUnsetReadMostly = 2,
            /// Try to keep the pages at the given place.
            cudaMemAdviseSetPreferredLocation = 3,
            /// Let the pages move freely again.
            cudaMemAdviseUnsetPreferredLocation = 4,
            /// Keep the pages mapped for the given processor, wherever they are.
            cudaMemAdviseSetAccessedBy = 5,
            /// Stop keeping them mapped for it.
            cudaMemAdviseUnsetAccessedBy = 6,
        }
    }

    native_enum! {
        /// A question for `cudaMemRangeGetAttribute` about managed memory.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaMemRangeAttribute"]
        pub enum cudaMemRangeAttribute: u32 {
            /// 1 if every page has the read-mostly hint.
            cudaMemRangeAttributeReadMostly = 1,
            /// The device that the pages are advised to stay on.
            cudaMemRangeAttributePreferredLocation = 2,
            /// Each device that they are kept mapped for.
            cudaMemRangeAttributeAccessedBy = 3,
            /// The device that the latest prefetch named.
            cudaMemRangeAttributeLastPrefetchLocation = 4,
            /// The [`cudaMemLocationType`] of the advised place.
            #[since(12.2)]
            cudaMemRangeAttributePreferredLocationType = 5,
            /// The device or NUMA node of the advised place.
            #[since(12.2)]
            cudaMemRangeAttributePreferredLocationId = 6,
            /// The [`cudaMemLocationType`] that the latest prefetch named.
            #[since(12.2)]
            cudaMemRangeAttributeLastPrefetchLocationType = 7,
            /// The device or NUMA node that the latest prefetch named.
            #[since(12.2)]
            cudaMemRangeAttributeLastPrefetchLocationId = 8,
        }
    }

    /// Every stream may use the managed memory.
    pub const cudaMemAttachGlobal: c_uint = 0x01;

    /// No stream may use the managed memory, for now.
    pub const cudaMemAttachHost: c_uint = 0x02;

    /// Only the stream that the managed memory is attached to may use it.
    pub const cudaMemAttachSingle: c_uint = 0x04;

    /// Stands for the host where a device is expected.
    pub const cudaCpuDeviceId: c_int = -1;

    /// Stands for no device.
    pub const cudaInvalidDeviceId: c_int = -2;
}
