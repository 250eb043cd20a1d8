//! Parts of a GPU, and the contexts that run on them.

use super::*;

listed! {
    /// Resources bundled by `cudaDevResourceGenerateDesc`, ready for `cudaGreenCtxCreate`.
    #[since(13.1)]
    pub type cudaDevResourceDesc_t = crate::cuda::CUdevResourceDesc;

    native_handle! {
        /// A whole GPU's primary context, or a green context on part of one.
        #[since(13.1)]
        #[c_tag = "cudaExecutionContext_st"]
        pub struct cudaExecutionContext_t;
    }

    native_flags! {
        /// Options of one group in `cudaDevSmResourceSplit`.
        #[since(13.1)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaDevSmResourceGroup_flags"]
        pub struct cudaDevSmResourceGroup_flags: u32 {
            /// No option.
            cudaDevSmResourceGroupDefault = 0x0,
            /// Top the group up with SMs that cannot be scheduled together.
            cudaDevSmResourceGroupBackfill = 0x1,
            /// Take SMs from the domain that `localityDomainId` names.
            #[since(13.4)]
            cudaDevSmResourceGroupLocalityDomainId = 0x2,
            /// Also admit that domain's SMs beyond the count that every domain has.
            #[since(13.5)]
            cudaDevSmResourceGroupLocalityDomainSupplementalSms = 0x4,
        }
    }

    native_flags! {
        /// Options for `cudaDevSmResourceSplitByCount`.
        #[since(13.1)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaDevSmResourceSplitByCount_flags"]
        pub struct cudaDevSmResourceSplitByCount_flags: u32 {
            /// Split more finely, at the cost of large clusters.
            cudaDevSmResourceSplitIgnoreSmCoscheduling = 0x1,
            /// Form groups that allow the largest clusters.
            cudaDevSmResourceSplitMaxPotentialClusterSize = 0x2,
        }
    }

    native_enum! {
        /// What a [`cudaDevResource`] holds.
        #[since(13.1)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaDevResourceType"]
        pub enum cudaDevResourceType: u32 {
            /// Nothing.
            cudaDevResourceTypeInvalid = 0,
            /// Multiprocessors.
            cudaDevResourceTypeSm = 1,
            /// A request for work queues.
            cudaDevResourceTypeWorkqueueConfig = 1000,
            /// Work queues that exist already.
            cudaDevResourceTypeWorkqueue = 10000,
        }
    }

    native_enum! {
        /// With whom a green context shares work queues.
        #[since(13.1)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaDevWorkqueueConfigScope"]
        pub enum cudaDevWorkqueueConfigScope: u32 {
            /// With every context, as usual.
            cudaDevWorkqueueConfigScopeDeviceCtx = 0,
            /// With no other balanced green context, if that can be arranged.
            cudaDevWorkqueueConfigScopeGreenCtxBalanced = 1,
        }
    }

    native_struct! {
        /// A set of multiprocessors, as the driver describes it. Only read it.
        #[since(13.1)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaDevSmResource"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 20, align = 4)]
        pub struct cudaDevSmResource {
            /// How many there are.
            smCount: c_uint => 0,
            /// The smallest part that can be split off.
            minSmPartitionSize: c_uint => 4,
            /// The size of the groups that are sure to share a processing cluster.
            smCoscheduledAlignment: c_uint => 8,
            /// Bits of [`cudaDevSmResourceGroup_flags`].
            flags: c_uint => 12,
            /// Their locality domain, if `flags` says that they have one.
            #[since(13.4)]
            localityDomainId: c_uint => 16,
        }
    }

    native_struct! {
        /// The work queues that a green context asks for.
        #[since(13.1)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaDevWorkqueueConfigResource"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 12, align = 4)]
        pub struct cudaDevWorkqueueConfigResource {
            /// The GPU that has them.
            device: c_int => 0,
            /// How many streams are expected to be busy at once.
            wqConcurrencyLimit: c_uint => 4,
            /// Who else may use them.
            sharingScope: cudaDevWorkqueueConfigScope => 8,
        }
    }

    native_struct! {
        /// Existing work queues, as opaque bytes.
        #[since(13.1)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaDevWorkqueueResource"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 40, align = 1)]
        pub struct cudaDevWorkqueueResource {
            /// The driver's own data.
            reserved: [u8; 40] => 0,
        }
    }

    native_struct! {
        /// One group wanted from `cudaDevSmResourceSplit`.
        #[since(13.1)]
        #[c_header = "driver_types.h"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 64, align = 4)]
        pub struct cudaDevSmResourceGroupParams {
            /// How many multiprocessors it gets.
            smCount: c_uint => 0,
            /// How many of them must be schedulable together.
            coscheduledSmCount: c_uint => 4,
            /// A larger such number, to aim for.
            preferredCoscheduledSmCount: c_uint => 8,
            /// Bits of [`cudaDevSmResourceGroup_flags`].
            flags: c_uint => 12,
            /// The locality domain to draw on, if `flags` asks for one.
            #[since(13.4)]
            localityDomainId: c_uint => 16,
            /// Reserved; keep it zero.
            #[no_argument]
            reserved: [c_uint; 11] => 20,
        }
    }

    native_struct! {
        /// A share of a GPU, filled in by the driver.
        #[since(13.1)]
        #[c_header = "driver_types.h"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 144, align = 8)]
        pub struct cudaDevResource {
            /// Selects `sm`, `wqConfig` or `wq`.
            r#type: cudaDevResourceType => 0,
            /// The driver's own data; leave it as it is.
            _internal_padding: [u8; 92] => 4,
            _: union {
                /// For `cudaDevResourceTypeSm`.
                #[when(r#type = cudaDevResourceType::cudaDevResourceTypeSm)]
                sm: cudaDevSmResource => 96,
                /// For `cudaDevResourceTypeWorkqueueConfig`.
                #[when(r#type = cudaDevResourceType::cudaDevResourceTypeWorkqueueConfig)]
                wqConfig: cudaDevWorkqueueConfigResource => 96,
                /// For `cudaDevResourceTypeWorkqueue`.
                #[when(r#type = cudaDevResourceType::cudaDevResourceTypeWorkqueue)]
                wq: cudaDevWorkqueueResource => 96,
                /// Fixes the union's size.
                _oversize: [u8; 40] => 96,
            },
            /// A further resource chained to this one, or null.
            #[pointer]
            nextResource: *mut cudaDevResource => 136,
        }
    }

    /// As a `localityDomainId`: SMs of any domain will do.
    #[since(13.5)]
    pub const cudaDevSmResourceGroupLocalityDomainIdAny: c_uint = c_uint::MAX;
}
