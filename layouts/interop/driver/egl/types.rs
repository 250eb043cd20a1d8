//! EGL streams and their frames.

use super::*;

listed! {
    native_handle! {
        /// CUDA's end of an EGL stream.
        pub struct CUeglStreamConnection;
    }

    native_enum! {
        /// Selects the member that holds a frame's planes.
        pub enum CUeglFrameType: u32 {
            /// `pArray`.
            CU_EGL_FRAME_TYPE_ARRAY = 0,
            /// `pPitch`.
            CU_EGL_FRAME_TYPE_PITCH = 1,
        }
    }

    native_enum! {
        /// Where a consumer wants its frames.
        pub enum CUeglResourceLocationFlags: u32 {
            /// In host memory.
            CU_EGL_RESOURCE_LOCATION_SYSMEM = 0,
            /// In the GPU's own.
            CU_EGL_RESOURCE_LOCATION_VIDMEM = 1,
        }
    }

    native_struct! {
        /// An image of up to three planes, as EGL shares it.
        #[doctest(native_struct::cuda::interop)]
        #[layout(size = 64, align = 8)]
        pub struct CUeglFrame {
            /// The planes.
            frame: union {
                /// Each as an array.
                #[when(frameType = CUeglFrameType::CU_EGL_FRAME_TYPE_ARRAY)]
                pArray: [CUarray; 3] => 0,
                /// Each as pitched device memory.
                #[when(frameType = CUeglFrameType::CU_EGL_FRAME_TYPE_PITCH)]
                pPitch: [*mut c_void; 3] => 0,
            },
            /// Columns in the first plane.
            width: c_uint => 24,
            /// Rows in the first plane.
            height: c_uint => 28,
            /// Slices in the first plane.
            depth: c_uint => 32,
            /// Bytes from one row of the first plane to the next.
            pitch: c_uint => 36,
            /// How many planes are in use.
            planeCount: c_uint => 40,
            /// Channels in an element of the first plane.
            numChannels: c_uint => 44,
            /// Selects the member of `frame`.
            frameType: CUeglFrameType => 48,
            /// What the planes hold.
            eglColorFormat: CUeglColorFormat => 52,
            /// How each channel is stored.
            cuFormat: CUarray_format => 56,
        }
    }

    /// The versioned name of [`CUeglFrame`].
    pub type CUeglFrame_v1 = CUeglFrame;

    /// The most planes in a [`CUeglFrame`].
    pub const MAX_PLANES: usize = 3;

    /// Has a consumer wait for a frame without limit.
    pub const CUDA_EGL_INFINITE_TIMEOUT: c_uint = 0xFFFFFFFF;
}
