//! Versions, UUIDs and the lookup of the driver's functions.

use super::*;

listed! {
    /// A 128-bit identifier, such as a GPU's.
    pub type cudaUUID_t = crate::cuda::CUuuid;

    native_flags! {
        /// Which default-stream variant of a function `cudaGetDriverEntryPointByVersion` returns.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaGetDriverEntryPointFlags"]
        pub struct cudaGetDriverEntryPointFlags: u32 {
            /// No preference stated.
            cudaEnableDefault = 0x0,
            /// The variant in which a null stream means the legacy stream.
            cudaEnableLegacyStream = 0x1,
            /// The variant in which a null stream means the thread's own.
            cudaEnablePerThreadDefaultStream = 0x2,
        }
    }

    native_enum! {
        /// How a `cudaGetDriverEntryPointByVersion` lookup ended.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaDriverEntryPointQueryResult"]
        pub enum cudaDriverEntryPointQueryResult: u32 {
            /// The address was written.
            cudaDriverEntryPointSuccess = 0,
            /// The driver knows no such name.
            cudaDriverEntryPointSymbolNotFound = 1,
            /// The function is newer than the version asked for.
            cudaDriverEntryPointVersionNotSufficent = 2,
        }
    }

    /// The release that these declarations follow, as 1000 × major + 10 × minor.
    /// [`Runtime::version`] may differ.
    pub const CUDART_VERSION: c_int = 13050;
}
