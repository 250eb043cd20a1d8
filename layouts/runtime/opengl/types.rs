//! OpenGL interop.

use super::*;

listed! {
    native_enum! {
        /// Which of an OpenGL context's GPUs `cudaGLGetDevices` lists.
        #[c_name = "enum cudaGLDeviceList"]
        pub enum cudaGLDeviceList: u32 {
            /// Every one.
            cudaGLDeviceListAll = 1,
            /// Those drawing this frame.
            cudaGLDeviceListCurrentFrame = 2,
            /// Those that will draw the next.
            cudaGLDeviceListNextFrame = 3,
        }
    }

    native_flags! {
        /// How CUDA will use a buffer, for the deprecated `cudaGLSetBufferObjectMapFlags`.
        #[one_of(cudaGLMapFlagsNone, cudaGLMapFlagsReadOnly, cudaGLMapFlagsWriteDiscard)]
        #[c_name = "enum cudaGLMapFlags"]
        pub struct cudaGLMapFlags: u32 {
            /// To read and write.
            cudaGLMapFlagsNone = 0x0,
            /// Only to read.
            cudaGLMapFlagsReadOnly = 0x1,
            /// Only to overwrite, so the old contents need not be kept.
            cudaGLMapFlagsWriteDiscard = 0x2,
        }
    }
}
