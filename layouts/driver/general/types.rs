//! Integers, UUIDs and versions that the whole API shares.

use crate::cuda::layouts::{c_char, c_int, listed, native_enum, native_flags, native_struct};
use crate::reflect::{OptionalHeader, Version};

/// A C declaration cannot include `cuda.h`, which NVRTC does not compile. So it defines the
/// header's types unless the header came first.
pub(in crate::cuda) const CUDA_H: OptionalHeader = OptionalHeader::new("__cuda_cuda_h__")
    .with_releases("CUDA_VERSION", (1000, 10), Version::new(12, 0));

listed! {
    #![also_in(CUDA_H)]

    /// The release that these declarations follow, as 1000 × major + 10 × minor. The installed
    /// driver may differ.
    pub const CUDA_VERSION: c_int = 13050;

    /// CUDA's name for a `u32`.
    pub type cuuint32_t = u32;

    /// CUDA's name for a `u64`.
    pub type cuuint64_t = u64;

    native_struct! {
        /// A 128-bit identifier, such as a GPU's.
        #[doctest(native_struct::cuda)]
        #[layout(size = 16, align = 1)]
        #[also_in(CUDA_H.with_type_guard("CU_UUID_HAS_BEEN_DEFINED"))]
        #[c_tag = "CUuuid_st"]
        pub struct CUuuid {
            /// The identifier in binary; not a C string.
            bytes: [c_char; 16] => 0,
        }
    }

    native_flags! {
        /// Which default-stream variant of a function `cuGetProcAddress` returns.
        pub struct CUdriverProcAddress_flags: u32 {
            /// No preference stated.
            CU_GET_PROC_ADDRESS_DEFAULT = 0x0,
            /// The variant in which a null stream means the legacy stream.
            CU_GET_PROC_ADDRESS_LEGACY_STREAM = 0x1,
            /// The variant in which a null stream means the thread's own.
            CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM = 0x2,
        }
    }

    native_enum! {
        /// How a `cuGetProcAddress` lookup ended.
        pub enum CUdriverProcAddressQueryResult: u32 {
            /// The address was written.
            CU_GET_PROC_ADDRESS_SUCCESS = 0,
            /// The driver knows no such name.
            CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND = 1,
            /// The function is newer than the version asked for.
            CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT = 2,
        }
    }
}
