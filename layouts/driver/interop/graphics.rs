//! Buffers and images shared with OpenGL and other graphics APIs.

use crate::cuda::layouts::{CUDA_H, c_void, listed, native_enum, native_flags, native_handle};
use crate::reflect::OptionalHeader;

listed! {
    #![also_in(CUDA_H)]

    native_handle! {
        /// A graphics API's buffer or image, registered with CUDA.
        pub struct CUgraphicsResource;
    }

    native_flags! {
        /// How CUDA will use a resource that it registers.
        pub struct CUgraphicsRegisterFlags: u32 {
            /// To read and write.
            CU_GRAPHICS_REGISTER_FLAGS_NONE = 0x00,
            /// Only to read.
            CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY = 0x01,
            /// Only to overwrite, so the old contents need not be kept.
            CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD = 0x02,
            /// As a surface.
            CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST = 0x04,
            /// For gathering four texels at once.
            CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER = 0x08,
        }
    }

    native_flags! {
        /// How CUDA will use a resource while it is mapped.
        #[one_of(
            CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE,
            CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY,
            CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD
        )]
        pub struct CUgraphicsMapResourceFlags: u32 {
            /// To read and write.
            CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE = 0x00,
            /// Only to read.
            CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY = 0x01,
            /// Only to overwrite, so the old contents need not be kept.
            CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD = 0x02,
        }
    }

    native_enum! {
        /// Which of an OpenGL context's GPUs `cuGLGetDevices` lists.
        #[also_in(OptionalHeader::new("CUDAGL_H"))]
        pub enum CUGLDeviceList: u32 {
            /// Every one.
            CU_GL_DEVICE_LIST_ALL = 0x01,
            /// Those drawing this frame.
            CU_GL_DEVICE_LIST_CURRENT_FRAME = 0x02,
            /// Those that will draw the next.
            CU_GL_DEVICE_LIST_NEXT_FRAME = 0x03,
        }
    }

    native_flags! {
        /// How CUDA will use a buffer, for the deprecated `cuGLSetBufferObjectMapFlags`.
        #[one_of(
            CU_GL_MAP_RESOURCE_FLAGS_NONE,
            CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY,
            CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD
        )]
        #[also_in(OptionalHeader::new("CUDAGL_H"))]
        pub struct CUGLmap_flags: u32 {
            /// To read and write.
            CU_GL_MAP_RESOURCE_FLAGS_NONE = 0x00,
            /// Only to read.
            CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY = 0x01,
            /// Only to overwrite, so the old contents need not be kept.
            CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD = 0x02,
        }
    }

    /// A GPU as `WGL_NV_gpu_affinity` names it on Windows.
    pub type HGPUNV = *mut c_void;
}
