//! Cliques, logical endpoints and copies across a fabric of GPUs.

use crate::cuda::layouts::{
    CUDA_H, CUdevice, CUdeviceptr, CUmemLocation, c_uint, cuuint32_t, cuuint64_t, listed,
    native_enum, native_flags, native_struct,
};

listed! {
    #![also_in(CUDA_H)]

    native_enum! {
        /// The kind of access that the GPUs of a clique have to each other.
        #[since(13.4)]
        pub enum CUcliqueType: u32 {
            /// To one GPU, by address.
            CU_CLIQUE_TYPE_UNICAST_POINTER = 0,
            /// To several at once, by address.
            CU_CLIQUE_TYPE_MULTICAST_POINTER = 1,
            /// To one GPU, by endpoint.
            CU_CLIQUE_TYPE_UNICAST_LOGICAL_ENDPOINT = 2,
            /// To several at once, by endpoint.
            CU_CLIQUE_TYPE_MULTICAST_LOGICAL_ENDPOINT = 3,
        }
    }

    native_struct! {
        /// A group of GPUs that can reach one another.
        #[since(13.4)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 8, align = 4)]
        pub struct CUcliqueInfo {
            /// How they reach one another.
            r#type: CUcliqueType => 0,
            /// The number that its GPUs have in common.
            id: c_uint => 4,
        }
    }

    /// The number by which memory on the fabric is reached, together with an offset.
    #[since(13.3)]
    pub type CUlogicalEndpointId = cuuint32_t;

    native_flags! {
        /// The forms in which an endpoint can go to another process.
        #[since(13.3)]
        pub struct CUlogicalEndpointIpcHandleType: u32 {
            /// It stays in this one.
            CU_LOGICAL_ENDPOINT_IPC_HANDLE_TYPE_NONE = 0x0,
            /// A [`CUlogicalEndpointFabricHandle`].
            CU_LOGICAL_ENDPOINT_IPC_HANDLE_TYPE_FABRIC = 0x1,
        }
    }

    native_struct! {
        /// An endpoint, in a form to send to another process or machine.
        #[since(13.3)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 64, align = 1)]
        pub struct CUlogicalEndpointFabricHandle {
            /// Opaque; send it unchanged.
            data: [u8; 64] => 0,
        }
    }

    native_enum! {
        /// How many GPUs stand behind an endpoint.
        #[since(13.3)]
        pub enum CUlogicalEndpointType: u32 {
            /// Not set.
            CU_LOGICAL_ENDPOINT_TYPE_INVALID = 0,
            /// One.
            CU_LOGICAL_ENDPOINT_TYPE_UNICAST = 1,
            /// Several.
            CU_LOGICAL_ENDPOINT_TYPE_MULTICAST = 2,
        }
    }

    native_flags! {
        /// Options of an endpoint.
        #[since(13.3)]
        pub struct CUlogicalEndpointFlag: u32 {
            /// No option.
            CU_LOGICAL_ENDPOINT_FLAG_NONE = 0x0,
            /// Counted operations will go through it.
            CU_LOGICAL_ENDPOINT_FLAG_COUNTED_OPS = 0x1,
        }
    }

    native_struct! {
        /// What endpoint to make.
        #[since(13.3)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 24, align = 8)]
        pub struct CUlogicalEndpointProp {
            /// Selects `unicast` or `multicast`.
            r#type: CUlogicalEndpointType => 0,
            _: union {
                /// An endpoint of one GPU.
                #[when(r#type = CUlogicalEndpointType::CU_LOGICAL_ENDPOINT_TYPE_UNICAST)]
                unicast: struct {
                    /// The GPU behind it.
                    device: CUdevice => 4,
                },
                /// An endpoint of several.
                #[when(r#type = CUlogicalEndpointType::CU_LOGICAL_ENDPOINT_TYPE_MULTICAST)]
                multicast: struct {
                    /// How many GPUs will join.
                    numDevices: c_uint => 4,
                },
            },
            /// The bytes that it spans.
            size: u64 => 8,
            /// Bits of [`CUlogicalEndpointIpcHandleType`].
            ipcHandleTypes: c_uint => 16,
            /// Bits of [`CUlogicalEndpointFlag`].
            flags: c_uint => 20,
        }
    }

    native_enum! {
        /// What a [`CUfabricCpyOperand`] refers to.
        #[since(13.5)]
        pub enum CUfabricCpyOperandType: u32 {
            /// Memory at an address.
            CU_FABRIC_COPY_OPERAND_TYPE_POINTER = 0x1,
            /// Memory behind an endpoint.
            CU_FABRIC_COPY_OPERAND_TYPE_LOGICAL_ENDPOINT = 0x2,
            /// Not a value: it makes the C enum 32 bits wide.
            CU_FABRIC_COPY_OPERAND_TYPE_MAX = 0x7fff_ffff,
        }
    }

    native_struct! {
        /// One side of a [`CUDA_FABRIC_COPY_BATCH_OP`].
        #[since(13.5)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 24, align = 8)]
        pub struct CUfabricCpyOperand {
            /// Selects the member of `op`.
            r#type: CUfabricCpyOperandType => 0,
            /// The memory.
            op: union {
                /// Memory at an address.
                #[when(r#type = CUfabricCpyOperandType::CU_FABRIC_COPY_OPERAND_TYPE_POINTER)]
                ptr: struct {
                    /// The first byte's address.
                    ptr: CUdeviceptr => 8,
                    /// Where the memory probably is, if managed or pageable.
                    locHint: CUmemLocation => 16,
                },
                /// Memory behind an endpoint.
                #[when(
                    r#type = CUfabricCpyOperandType::CU_FABRIC_COPY_OPERAND_TYPE_LOGICAL_ENDPOINT
                )]
                le: struct {
                    /// The endpoint.
                    id: CUlogicalEndpointId => 8,
                    /// How many of its bytes to skip.
                    offset: cuuint64_t => 16,
                },
            },
        }
    }

    native_struct! {
        /// One copy in `cuFabricCpyBatchAsync`.
        #[since(13.5)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 64, align = 8)]
        pub struct CUDA_FABRIC_COPY_BATCH_OP {
            /// What to read.
            src: CUfabricCpyOperand => 0,
            /// What to write.
            dst: CUfabricCpyOperand => 24,
            /// Bytes to copy; may be 0.
            size: usize => 48,
            /// Unused; keep it zero.
            flags: c_uint => 56,
        }
    }

    /// The versioned name of [`CUDA_FABRIC_COPY_BATCH_OP`].
    #[since(13.5)]
    pub type CUDA_FABRIC_COPY_BATCH_OP_v1 = CUDA_FABRIC_COPY_BATCH_OP;
}
