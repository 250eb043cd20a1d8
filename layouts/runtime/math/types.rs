//! The enums that CUDA's math libraries share.

use super::*;

listed! {
    native_enum! {
        /// Which way a result is rounded.
        #[c_header = "device_types.h"]
        #[c_name = "enum cudaRoundMode"]
        pub enum cudaRoundMode: u32 {
            /// To the closest value; a tie goes to the even one.
            cudaRoundNearest = 0,
            /// Towards zero.
            cudaRoundZero = 1,
            /// Up.
            cudaRoundPosInf = 2,
            /// Down.
            cudaRoundMinInf = 3,
        }
    }

    native_enum! {
        /// The type of an element, as cuBLAS and its kin are told it.
        #[c_header = "library_types.h"]
        pub enum cudaDataType_t: u32 {
            /// A 16-bit float.
            CUDA_R_16F = 2,
            /// A complex pair of 16-bit floats.
            CUDA_C_16F = 6,
            /// A bfloat16.
            CUDA_R_16BF = 14,
            /// A complex pair of bfloat16s.
            CUDA_C_16BF = 15,
            /// A 32-bit float.
            CUDA_R_32F = 0,
            /// A complex pair of 32-bit floats.
            CUDA_C_32F = 4,
            /// A 64-bit float.
            CUDA_R_64F = 1,
            /// A complex pair of 64-bit floats.
            CUDA_C_64F = 5,
            /// A 4-bit signed integer.
            CUDA_R_4I = 16,
            /// A complex pair of 4-bit signed integers.
            CUDA_C_4I = 17,
            /// A 4-bit unsigned integer.
            CUDA_R_4U = 18,
            /// A complex pair of 4-bit unsigned integers.
            CUDA_C_4U = 19,
            /// An 8-bit signed integer.
            CUDA_R_8I = 3,
            /// A complex pair of 8-bit signed integers.
            CUDA_C_8I = 7,
            /// An 8-bit unsigned integer.
            CUDA_R_8U = 8,
            /// A complex pair of 8-bit unsigned integers.
            CUDA_C_8U = 9,
            /// A 16-bit signed integer.
            CUDA_R_16I = 20,
            /// A complex pair of 16-bit signed integers.
            CUDA_C_16I = 21,
            /// A 16-bit unsigned integer.
            CUDA_R_16U = 22,
            /// A complex pair of 16-bit unsigned integers.
            CUDA_C_16U = 23,
            /// A 32-bit signed integer.
            CUDA_R_32I = 10,
            /// A complex pair of 32-bit signed integers.
            CUDA_C_32I = 11,
            /// A 32-bit unsigned integer.
            CUDA_R_32U = 12,
            /// A complex pair of 32-bit unsigned integers.
            CUDA_C_32U = 13,
            /// A 64-bit signed integer.
            CUDA_R_64I = 24,
            /// A complex pair of 64-bit signed integers.
            CUDA_C_64I = 25,
            /// A 64-bit unsigned integer.
            CUDA_R_64U = 26,
            /// A complex pair of 64-bit unsigned integers.
            CUDA_C_64U = 27,
            /// An 8-bit float with 4 bits of exponent and 3 of mantissa.
            CUDA_R_8F_E4M3 = 28,
            /// An 8-bit float with 4 bits of exponent and 3 of mantissa, and no sign.
            #[since(12.8)]
            CUDA_R_8F_UE4M3 = 28,
            /// An 8-bit float with 5 bits of exponent and 2 of mantissa.
            CUDA_R_8F_E5M2 = 29,
            /// An 8-bit float with 8 bits of exponent and 0 of mantissa, and no sign.
            #[since(12.8)]
            CUDA_R_8F_UE8M0 = 30,
            /// A 6-bit float with 2 bits of exponent and 3 of mantissa.
            #[since(12.8)]
            CUDA_R_6F_E2M3 = 31,
            /// A 6-bit float with 3 bits of exponent and 2 of mantissa.
            #[since(12.8)]
            CUDA_R_6F_E3M2 = 32,
            /// A 4-bit float with 2 bits of exponent and 1 of mantissa.
            #[since(12.8)]
            CUDA_R_4F_E2M1 = 33,
            /// An 8-bit float with 5 bits of exponent and 3 of mantissa, and no sign.
            #[since(13.4)]
            CUDA_R_8F_UE5M3 = 34,
        }
    }

    native_enum! {
        /// When a library may build wide float arithmetic out of narrower operations.
        #[since(13.0)]
        #[c_header = "library_types.h"]
        pub enum cudaEmulationStrategy_t: u32 {
            /// Where that is faster, unless the library's environment variable says otherwise.
            CUDA_EMULATION_STRATEGY_DEFAULT = 0,
            /// Where that is faster.
            CUDA_EMULATION_STRATEGY_PERFORMANT = 1,
            /// Wherever it can.
            CUDA_EMULATION_STRATEGY_EAGER = 2,
        }
    }

    native_enum! {
        /// How precise emulated floats are.
        #[since(13.0)]
        #[c_header = "library_types.h"]
        pub enum cudaEmulationMantissaControl_t: u32 {
            /// As precise as the data needs to match real ones.
            CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC = 0,
            /// To a set number of bits.
            CUDA_EMULATION_MANTISSA_CONTROL_FIXED = 1,
        }
    }

    native_flags! {
        /// Which special values emulated floats must get right.
        #[since(13.0)]
        #[c_header = "library_types.h"]
        pub struct cudaEmulationSpecialValuesSupport_t: u32 {
            /// All.
            CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT = 0xffff,
            /// None.
            CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE = 0x0,
            /// The two infinities.
            CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY = 0x1,
            /// NaN.
            CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN = 0x2,
        }
    }

    native_enum! {
        /// A part of a library's version, for functions such as `cublasGetProperty`.
        #[c_header = "library_types.h"]
        pub enum libraryPropertyType_t: u32 {
            /// The first number.
            MAJOR_VERSION = 0,
            /// The second.
            MINOR_VERSION = 1,
            /// The third.
            PATCH_LEVEL = 2,
        }
    }

    /// The shorter name of [`cudaDataType_t`].
    pub type cudaDataType = cudaDataType_t;

    /// The shorter name of [`cudaEmulationStrategy_t`].
    #[since(13.0)]
    pub type cudaEmulationStrategy = cudaEmulationStrategy_t;

    /// The shorter name of [`cudaEmulationMantissaControl_t`].
    #[since(13.0)]
    pub type cudaEmulationMantissaControl = cudaEmulationMantissaControl_t;

    /// The shorter name of [`cudaEmulationSpecialValuesSupport_t`].
    #[since(13.0)]
    pub type cudaEmulationSpecialValuesSupport = cudaEmulationSpecialValuesSupport_t;

    /// The shorter name of [`libraryPropertyType_t`].
    pub type libraryPropertyType = libraryPropertyType_t;
}
