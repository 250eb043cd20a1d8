//! Green contexts, which divide a GPU's multiprocessors (SMs) and work queues.

use crate::cuda::layouts::{
    CUDA_H, CUdevice, c_uint, listed, native_enum, native_flags, native_handle, native_struct,
};

listed! {
    #![also_in(CUDA_H)]

    native_handle! {
        /// A light context that owns part of a GPU. One thread may use it at a time.
        #[since(12.4)]
        pub struct CUgreenCtx;
    }

    native_handle! {
        /// Resources bundled by `cuDevResourceGenerateDesc`, ready for `cuGreenCtxCreate`.
        #[since(12.4)]
        pub struct CUdevResourceDesc;
    }

    native_flags! {
        /// Options for `cuGreenCtxCreate`.
        #[since(12.4)]
        pub struct CUgreenCtxCreate_flags: u32 {
            /// No option.
            #[since(13.3)]
            CU_GREEN_CTX_NONE = 0x0,
            /// Give it a default stream of its own. Required by drivers before 13.3.
            CU_GREEN_CTX_DEFAULT_STREAM = 0x1,
        }
    }

    native_flags! {
        /// Options of one group in `cuDevSmResourceSplit`.
        #[since(13.1)]
        pub struct CUdevSmResourceGroup_flags: u32 {
            /// No option.
            CU_DEV_SM_RESOURCE_GROUP_DEFAULT = 0x0,
            /// Top the group up with SMs that cannot be scheduled together.
            CU_DEV_SM_RESOURCE_GROUP_BACKFILL = 0x1,
            /// Take SMs from the domain that `localityDomainId` names.
            #[since(13.4)]
            CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID = 0x2,
            /// Also admit that domain's SMs beyond the count that every domain has.
            #[since(13.5)]
            CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_SUPPLEMENTAL_SMS = 0x4,
        }
    }

    /// As a `localityDomainId`: SMs of any domain will do.
    #[since(13.5)]
    pub const CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID_ANY: c_uint = c_uint::MAX;

    native_flags! {
        /// Options for `cuDevSmResourceSplitByCount`, once called [`CUdevSmResourceSplit_flags`].
        #[since(13.1)]
        pub struct CUdevSmResourceSplitByCount_flags: u32 {
            /// Split more finely, at the cost of large clusters.
            #[since(12.5)]
            CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING = 0x1,
            /// Form groups that allow the largest clusters.
            #[since(12.5)]
            CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE = 0x2,
        }
    }

    /// The name of [`CUdevSmResourceSplitByCount_flags`] up to CUDA 13.0.
    #[since(12.5)]
    pub type CUdevSmResourceSplit_flags = CUdevSmResourceSplitByCount_flags;

    native_enum! {
        /// What a [`CUdevResource`] holds.
        #[since(12.4)]
        pub enum CUdevResourceType: u32 {
            /// Nothing.
            CU_DEV_RESOURCE_TYPE_INVALID = 0,
            /// Multiprocessors.
            CU_DEV_RESOURCE_TYPE_SM = 1,
            /// A request for work queues.
            #[since(13.1)]
            CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG = 1000,
            /// Work queues that exist already.
            #[since(13.1)]
            CU_DEV_RESOURCE_TYPE_WORKQUEUE = 10000,
        }
    }

    native_struct! {
        /// A set of multiprocessors, as the driver describes it. Only read it.
        #[since(12.4)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 20, align = 4)]
        pub struct CUdevSmResource {
            /// How many there are.
            smCount: c_uint => 0,
            /// The smallest part that can be split off.
            #[since(13.0)]
            minSmPartitionSize: c_uint => 4,
            /// The size of the groups that are sure to share a processing cluster.
            #[since(13.0)]
            smCoscheduledAlignment: c_uint => 8,
            /// Bits of [`CUdevSmResourceGroup_flags`].
            #[since(13.1)]
            flags: c_uint => 12,
            /// Their locality domain, if `flags` says that they have one.
            #[since(13.4)]
            localityDomainId: c_uint => 16,
        }
    }

    native_enum! {
        /// With whom a green context shares work queues.
        #[since(13.1)]
        pub enum CUdevWorkqueueConfigScope: u32 {
            /// With every context, as usual.
            CU_WORKQUEUE_SCOPE_DEVICE_CTX = 0,
            /// With no other balanced green context, if that can be arranged.
            CU_WORKQUEUE_SCOPE_GREEN_CTX_BALANCED = 1,
        }
    }

    native_struct! {
        /// The work queues that a green context asks for.
        #[since(13.1)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 12, align = 4)]
        pub struct CUdevWorkqueueConfigResource {
            /// The GPU that has them.
            device: CUdevice => 0,
            /// How many streams are expected to be busy at once.
            wqConcurrencyLimit: c_uint => 4,
            /// Who else may use them.
            sharingScope: CUdevWorkqueueConfigScope => 8,
        }
    }

    native_struct! {
        /// Existing work queues, as opaque bytes.
        #[since(13.1)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 40, align = 1)]
        pub struct CUdevWorkqueueResource {
            /// The driver's own data.
            reserved: [u8; 40] => 0,
        }
    }

    native_struct! {
        /// One group wanted from `cuDevSmResourceSplit`.
        #[since(13.1)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 64, align = 4)]
        pub struct CU_DEV_SM_RESOURCE_GROUP_PARAMS {
            /// How many multiprocessors it gets.
            smCount: c_uint => 0,
            /// How many of them must be schedulable together.
            coscheduledSmCount: c_uint => 4,
            /// A larger such number, to aim for.
            preferredCoscheduledSmCount: c_uint => 8,
            /// Bits of [`CUdevSmResourceGroup_flags`].
            flags: c_uint => 12,
            /// The locality domain to draw on, if `flags` asks for one.
            #[since(13.4)]
            localityDomainId: c_uint => 16,
            /// Reserved; keep it zero.
            reserved: [c_uint; 11] => 20,
        }
    }

    native_struct! {
        /// A share of a GPU, filled in by the driver.
        #[since(12.4)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 144, align = 8)]
        pub struct CUdevResource {
            /// Selects `sm`, `wqConfig` or `wq`.
            r#type: CUdevResourceType => 0,
            /// The driver's own data; leave it as it is.
            _internal_padding: [u8; 92] => 4,
            _: union {
                /// Multiprocessors.
                #[when(r#type = CUdevResourceType::CU_DEV_RESOURCE_TYPE_SM)]
                sm: CUdevSmResource => 96,
                /// A request for work queues.
                #[since(13.1)]
                #[when(r#type = CUdevResourceType::CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG)]
                wqConfig: CUdevWorkqueueConfigResource => 96,
                /// Work queues that exist already.
                #[since(13.1)]
                #[when(r#type = CUdevResourceType::CU_DEV_RESOURCE_TYPE_WORKQUEUE)]
                wq: CUdevWorkqueueResource => 96,
                /// Fixes the union's size.
                _oversize: [u8; 40] => 96,
            },
            /// A further resource chained to this one, or null.
            #[since(13.1)]
            #[pointer]
            nextResource: *mut CUdevResource => 136,
        }
    }

    /// The versioned name of [`CUdevResource`].
    #[since(12.4)]
    pub type CUdevResource_v1 = CUdevResource;
}
