//! Buffers and images shared with graphics APIs.

use super::*;

listed! {
    native_handle! {
        /// A graphics API's buffer or image, registered with CUDA.
        #[c_tag = "cudaGraphicsResource"]
        pub struct cudaGraphicsResource_t;
    }

    native_flags! {
        /// How CUDA will use a resource that it registers.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaGraphicsRegisterFlags"]
        pub struct cudaGraphicsRegisterFlags: u32 {
            /// To read and write.
            cudaGraphicsRegisterFlagsNone = 0x0,
            /// Only to read.
            cudaGraphicsRegisterFlagsReadOnly = 0x1,
            /// Only to overwrite, so the old contents need not be kept.
            cudaGraphicsRegisterFlagsWriteDiscard = 0x2,
            /// As a surface.
            cudaGraphicsRegisterFlagsSurfaceLoadStore = 0x4,
            /// For gathering four texels at once.
            cudaGraphicsRegisterFlagsTextureGather = 0x8,
        }
    }

    native_flags! {
        /// How CUDA will use a resource while it is mapped.
        #[c_header = "driver_types.h"]
        #[one_of(
            cudaGraphicsMapFlagsNone,
            cudaGraphicsMapFlagsReadOnly,
            cudaGraphicsMapFlagsWriteDiscard
        )]
        #[c_name = "enum cudaGraphicsMapFlags"]
        pub struct cudaGraphicsMapFlags: u32 {
            /// To read and write.
            cudaGraphicsMapFlagsNone = 0x0,
            /// Only to read.
            cudaGraphicsMapFlagsReadOnly = 0x1,
            /// Only to overwrite, so the old contents need not be kept.
            cudaGraphicsMapFlagsWriteDiscard = 0x2,
        }
    }

    native_enum! {
        /// The layer that holds each face of a cube.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaGraphicsCubeFace"]
        pub enum cudaGraphicsCubeFace: u32 {
            /// The face towards +x.
            cudaGraphicsCubeFacePositiveX = 0,
            /// The face towards -x.
            cudaGraphicsCubeFaceNegativeX = 1,
            /// The face towards +y.
            cudaGraphicsCubeFacePositiveY = 2,
            /// The face towards -y.
            cudaGraphicsCubeFaceNegativeY = 3,
            /// The face towards +z.
            cudaGraphicsCubeFacePositiveZ = 4,
            /// The face towards -z.
            cudaGraphicsCubeFaceNegativeZ = 5,
        }
    }
}
