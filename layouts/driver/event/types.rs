//! Events.

use crate::cuda::layouts::{CUDA_H, listed, native_flags, native_handle};

listed! {
    #![also_in(CUDA_H)]

    native_handle! {
        /// A marker in a stream, to wait for or to time.
        pub struct CUevent;
    }

    native_flags! {
        /// Options for `cuEventCreate`.
        pub struct CUevent_flags: u32 {
            /// No option.
            CU_EVENT_DEFAULT = 0x0,
            /// Threads sleep while they wait for it.
            CU_EVENT_BLOCKING_SYNC = 0x1,
            /// Take no timestamp, which is cheaper.
            CU_EVENT_DISABLE_TIMING = 0x2,
            /// Other processes may open it; needs `CU_EVENT_DISABLE_TIMING`.
            CU_EVENT_INTERPROCESS = 0x4,
        }
    }

    native_flags! {
        /// Options for `cuEventRecordWithFlags`.
        pub struct CUevent_record_flags: u32 {
            /// No option.
            CU_EVENT_RECORD_DEFAULT = 0x0,
            /// Only in a capture: the record becomes a node, visible outside the graph.
            CU_EVENT_RECORD_EXTERNAL = 0x1,
        }
    }

    native_flags! {
        /// Options for `cuStreamWaitEvent`.
        pub struct CUevent_wait_flags: u32 {
            /// No option.
            CU_EVENT_WAIT_DEFAULT = 0x0,
            /// Only in a capture: the wait becomes a node, for an event outside the graph.
            CU_EVENT_WAIT_EXTERNAL = 0x1,
        }
    }
}
