//! Kinds and places of memory.

use super::*;

listed! {
    native_enum! {
        /// What kind of memory an address is in.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaMemoryType"]
        pub enum cudaMemoryType: u32 {
            /// None that CUDA knows.
            cudaMemoryTypeUnregistered = 0,
            /// Pinned host memory.
            cudaMemoryTypeHost = 1,
            /// A GPU's.
            cudaMemoryTypeDevice = 2,
            /// Memory that migrates to whoever uses it.
            cudaMemoryTypeManaged = 3,
        }
    }

    native_enum! {
        /// The kind of place that a [`cudaMemLocation`] names.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaMemLocationType"]
        pub enum cudaMemLocationType: u32 {
            /// Not set.
            cudaMemLocationTypeInvalid = 0,
            /// Nowhere in particular, for a managed pool.
            #[since(13.0)]
            cudaMemLocationTypeNone = 0,
            /// The GPU whose ordinal is `id`.
            cudaMemLocationTypeDevice = 1,
            /// The host's RAM; `id` is unused.
            #[since(12.2)]
            cudaMemLocationTypeHost = 2,
            /// The host's NUMA node `id`.
            #[since(12.2)]
            cudaMemLocationTypeHostNuma = 3,
            /// The NUMA node nearest the calling thread; `id` is unused.
            #[since(12.2)]
            cudaMemLocationTypeHostNumaCurrent = 4,
            /// A GPU that this process can reach but not list.
            #[since(13.2)]
            cudaMemLocationTypeInvisible = 5,
            /// The part of a GPU that `localized` names.
            #[since(13.4)]
            cudaMemLocationTypeDeviceLocalityDomain = 6,
        }
    }

    native_enum! {
        /// Where device code got the outcome of a fabric operation.
        #[since(13.3)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaFabricOpStatusSource"]
        pub enum cudaFabricOpStatusSource: u32 {
            /// The status byte of an `mbarrier` in its first layout.
            cudaFabricOpStatusSourceMbarrierV1 = 0,
            /// Fixes the enum's width.
            cudaFabricOpStatusSourceMax = 0x7fffffff,
        }
    }

    native_enum! {
        /// The outcome of a fabric operation.
        #[since(13.3)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaFabricOpStatusInfo"]
        pub enum cudaFabricOpStatusInfo: u32 {
            /// It worked.
            cudaFabricOpStatusInfoSuccess = 0,
            /// The highest outcome that has a name.
            cudaFabricOpStatusInfoLast = 0,
            /// Fixes the enum's width.
            cudaFabricOpStatusInfoMax = 0x7fffffff,
        }
    }

    native_struct! {
        /// What `cudaPointerGetAttributes` knows of an address.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaPointerAttributes"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 24 + 8 * size_of::<core::ffi::c_long>(), align = 8)]
        pub struct cudaPointerAttributes {
            /// The kind of memory.
            r#type: cudaMemoryType => 0,
            /// The GPU that holds it, or for which it was allocated or pinned.
            device: c_int => 4,
            /// Its address for the current GPU, or null.
            devicePointer: *mut c_void => 8,
            /// Its address for the host, or null.
            hostPointer: *mut c_void => 16,
            _: union {
                /// The part of the GPU that it is tied to, or -1.
                #[since(13.4)]
                localityDomainOrdinal: c_int => 24,
                /// Fixes the union's size.
                #[since(13.4)]
                unused: c_long => 24,
            },
            /// Reserved; keep it zero.
            #[since(13.0)]
            #[no_argument]
            reserved: [c_long; 7] => 24 + size_of::<core::ffi::c_long>(),
        }
    }

    native_struct! {
        /// A place where memory lives or is used from.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaMemLocation"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 8, align = 4)]
        pub struct cudaMemLocation {
            /// The kind of place, which says how to read the rest.
            r#type: cudaMemLocationType => 0,
            _: union {
                /// A GPU's ordinal or a NUMA node's number.
                #[when(
                    r#type = cudaMemLocationType::cudaMemLocationTypeDevice,
                    cudaMemLocationType::cudaMemLocationTypeHostNuma,
                    cudaMemLocationType::cudaMemLocationTypeInvisible
                )]
                id: c_int => 4,
                /// For `cudaMemLocationTypeDeviceLocalityDomain`.
                #[since(13.4)]
                #[when(r#type = cudaMemLocationType::cudaMemLocationTypeDeviceLocalityDomain)]
                localized: struct {
                    /// The GPU's ordinal.
                    #[since(13.4)]
                    deviceId: u8 => 4,
                    /// The domain within that GPU.
                    #[since(13.4)]
                    localityDomainId: u8 => 5,
                },
            },
        }
    }

    /// Pinned memory with no options.
    pub const cudaHostAllocDefault: c_uint = 0x00;

    /// For `cudaHostAlloc`: every context treats the memory as pinned.
    pub const cudaHostAllocPortable: c_uint = 0x01;

    /// For `cudaHostAlloc`: kernels can address the memory.
    pub const cudaHostAllocMapped: c_uint = 0x02;

    /// For `cudaHostAlloc`: bypass the CPU's caches, which speeds uploads and makes host reads
    /// slow.
    pub const cudaHostAllocWriteCombined: c_uint = 0x04;

    /// Pin with no options.
    pub const cudaHostRegisterDefault: c_uint = 0x00;

    /// For `cudaHostRegister`: every context treats the memory as pinned.
    pub const cudaHostRegisterPortable: c_uint = 0x01;

    /// For `cudaHostRegister`: kernels can address the memory.
    pub const cudaHostRegisterMapped: c_uint = 0x02;

    /// For `cudaHostRegister`: the range is another device's I/O window, not RAM.
    pub const cudaHostRegisterIoMemory: c_uint = 0x04;

    /// For `cudaHostRegister`: the GPU will not write to it.
    pub const cudaHostRegisterReadOnly: c_uint = 0x08;
}
