//! EGL streams and their frames.

use super::*;

listed! {
    /// CUDA's end of an EGL stream.
    pub type cudaEglStreamConnection = CUeglStreamConnection;

    native_enum! {
        /// Selects the member that holds a frame's planes.
        pub enum cudaEglFrameType: u32 {
            /// `pArray`.
            cudaEglFrameTypeArray = 0,
            /// `pPitch`.
            cudaEglFrameTypePitch = 1,
        }
    }

    native_enum! {
        /// Where a consumer wants its frames.
        pub enum cudaEglResourceLocationFlags: u32 {
            /// In host memory.
            cudaEglResourceLocationSysmem = 0,
            /// In the GPU's own.
            cudaEglResourceLocationVidmem = 1,
        }
    }

    native_struct! {
        /// The shape of one plane of a [`cudaEglFrame`].
        #[doctest(native_struct::cuda::interop)]
        #[layout(size = 56, align = 4)]
        pub struct cudaEglPlaneDesc {
            /// Columns.
            width: c_uint => 0,
            /// Rows.
            height: c_uint => 4,
            /// Slices.
            depth: c_uint => 8,
            /// Bytes from one row to the next.
            pitch: c_uint => 12,
            /// Channels in an element.
            numChannels: c_uint => 16,
            /// The format of an element.
            channelDesc: cudaChannelFormatDesc => 20,
            /// Reserved; keep it zero.
            #[no_argument]
            reserved: [c_uint; 4] => 40,
        }
    }

    native_struct! {
        /// An image of up to three planes, as EGL shares it.
        #[doctest(native_struct::cuda::interop)]
        #[layout(size = 280, align = 8)]
        pub struct cudaEglFrame {
            /// The planes.
            frame: union {
                /// Each as an array.
                #[when(frameType = cudaEglFrameType::cudaEglFrameTypeArray)]
                pArray: [cudaArray_t; 3] => 0,
                /// Each as pitched device memory.
                #[when(frameType = cudaEglFrameType::cudaEglFrameTypePitch)]
                pPitch: [cudaPitchedPtr; 3] => 0,
            },
            /// The shape of each plane.
            planeDesc: [cudaEglPlaneDesc; 3] => 96,
            /// How many planes are in use.
            planeCount: c_uint => 264,
            /// Selects the member of `frame`.
            frameType: cudaEglFrameType => 268,
            /// What the planes hold.
            eglColorFormat: cudaEglColorFormat => 272,
        }
    }

    /// The most planes in a [`cudaEglFrame`].
    pub const CUDA_EGL_MAX_PLANES: usize = 3;
}
