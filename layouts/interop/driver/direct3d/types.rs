//! Direct3D 9, 10 and 11.

use super::*;

listed! {
    native_enum! {
        /// Which of a Direct3D 9 device's GPUs `cuD3D9GetDevices` lists.
        pub enum CUd3d9DeviceList: u32 {
            /// Every one.
            CU_D3D9_DEVICE_LIST_ALL = 1,
            /// Those drawing this frame.
            CU_D3D9_DEVICE_LIST_CURRENT_FRAME = 2,
            /// Those that will draw the next.
            CU_D3D9_DEVICE_LIST_NEXT_FRAME = 3,
        }
    }

    native_flags! {
        /// How CUDA will see a resource, for `cuD3D9RegisterResource`.
        pub struct CUd3d9register_flags: u32 {
            /// As linear memory.
            CU_D3D9_REGISTER_FLAGS_NONE = 0x0,
            /// As an array.
            CU_D3D9_REGISTER_FLAGS_ARRAY = 0x1,
        }
    }

    native_flags! {
        /// How CUDA will use a resource, for `cuD3D9ResourceSetMapFlags`.
        #[one_of(
            CU_D3D9_MAPRESOURCE_FLAGS_NONE,
            CU_D3D9_MAPRESOURCE_FLAGS_READONLY,
            CU_D3D9_MAPRESOURCE_FLAGS_WRITEDISCARD
        )]
        pub struct CUd3d9map_flags: u32 {
            /// To read and write.
            CU_D3D9_MAPRESOURCE_FLAGS_NONE = 0x0,
            /// Only to read.
            CU_D3D9_MAPRESOURCE_FLAGS_READONLY = 0x1,
            /// Only to overwrite, so the old contents need not be kept.
            CU_D3D9_MAPRESOURCE_FLAGS_WRITEDISCARD = 0x2,
        }
    }

    native_enum! {
        /// Which of a Direct3D 10 device's GPUs `cuD3D10GetDevices` lists.
        pub enum CUd3d10DeviceList: u32 {
            /// Every one.
            CU_D3D10_DEVICE_LIST_ALL = 1,
            /// Those drawing this frame.
            CU_D3D10_DEVICE_LIST_CURRENT_FRAME = 2,
            /// Those that will draw the next.
            CU_D3D10_DEVICE_LIST_NEXT_FRAME = 3,
        }
    }

    native_flags! {
        /// How CUDA will see a resource, for `cuD3D10RegisterResource`.
        pub struct CUD3D10register_flags: u32 {
            /// As linear memory.
            CU_D3D10_REGISTER_FLAGS_NONE = 0x0,
            /// As an array.
            CU_D3D10_REGISTER_FLAGS_ARRAY = 0x1,
        }
    }

    native_flags! {
        /// How CUDA will use a resource, for `cuD3D10ResourceSetMapFlags`.
        #[one_of(
            CU_D3D10_MAPRESOURCE_FLAGS_NONE,
            CU_D3D10_MAPRESOURCE_FLAGS_READONLY,
            CU_D3D10_MAPRESOURCE_FLAGS_WRITEDISCARD
        )]
        pub struct CUD3D10map_flags: u32 {
            /// To read and write.
            CU_D3D10_MAPRESOURCE_FLAGS_NONE = 0x0,
            /// Only to read.
            CU_D3D10_MAPRESOURCE_FLAGS_READONLY = 0x1,
            /// Only to overwrite, so the old contents need not be kept.
            CU_D3D10_MAPRESOURCE_FLAGS_WRITEDISCARD = 0x2,
        }
    }

    native_enum! {
        /// Which of a Direct3D 11 device's GPUs `cuD3D11GetDevices` lists.
        pub enum CUd3d11DeviceList: u32 {
            /// Every one.
            CU_D3D11_DEVICE_LIST_ALL = 1,
            /// Those drawing this frame.
            CU_D3D11_DEVICE_LIST_CURRENT_FRAME = 2,
            /// Those that will draw the next.
            CU_D3D11_DEVICE_LIST_NEXT_FRAME = 3,
        }
    }
}
