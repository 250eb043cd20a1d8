//! Direct3D 9, 10 and 11.

use super::*;

listed! {
    native_enum! {
        /// Which of a Direct3D 9 device's GPUs `cudaD3D9GetDevices` lists.
        pub enum cudaD3D9DeviceList: u32 {
            /// Every one.
            cudaD3D9DeviceListAll = 1,
            /// Those drawing this frame.
            cudaD3D9DeviceListCurrentFrame = 2,
            /// Those that will draw the next.
            cudaD3D9DeviceListNextFrame = 3,
        }
    }

    native_flags! {
        /// How CUDA will see a resource, for `cudaD3D9RegisterResource`.
        pub struct cudaD3D9RegisterFlags: u32 {
            /// As linear memory.
            cudaD3D9RegisterFlagsNone = 0x0,
            /// As an array.
            cudaD3D9RegisterFlagsArray = 0x1,
        }
    }

    native_flags! {
        /// How CUDA will use a resource, for `cudaD3D9ResourceSetMapFlags`.
        #[one_of(cudaD3D9MapFlagsNone, cudaD3D9MapFlagsReadOnly, cudaD3D9MapFlagsWriteDiscard)]
        pub struct cudaD3D9MapFlags: u32 {
            /// To read and write.
            cudaD3D9MapFlagsNone = 0x0,
            /// Only to read.
            cudaD3D9MapFlagsReadOnly = 0x1,
            /// Only to overwrite, so the old contents need not be kept.
            cudaD3D9MapFlagsWriteDiscard = 0x2,
        }
    }

    native_enum! {
        /// Which of a Direct3D 10 device's GPUs `cudaD3D10GetDevices` lists.
        pub enum cudaD3D10DeviceList: u32 {
            /// Every one.
            cudaD3D10DeviceListAll = 1,
            /// Those drawing this frame.
            cudaD3D10DeviceListCurrentFrame = 2,
            /// Those that will draw the next.
            cudaD3D10DeviceListNextFrame = 3,
        }
    }

    native_flags! {
        /// How CUDA will see a resource, for `cudaD3D10RegisterResource`.
        pub struct cudaD3D10RegisterFlags: u32 {
            /// As linear memory.
            cudaD3D10RegisterFlagsNone = 0x0,
            /// As an array.
            cudaD3D10RegisterFlagsArray = 0x1,
        }
    }

    native_flags! {
        /// How CUDA will use a resource, for `cudaD3D10ResourceSetMapFlags`.
        #[one_of(cudaD3D10MapFlagsNone, cudaD3D10MapFlagsReadOnly, cudaD3D10MapFlagsWriteDiscard)]
        pub struct cudaD3D10MapFlags: u32 {
            /// To read and write.
            cudaD3D10MapFlagsNone = 0x0,
            /// Only to read.
            cudaD3D10MapFlagsReadOnly = 0x1,
            /// Only to overwrite, so the old contents need not be kept.
            cudaD3D10MapFlagsWriteDiscard = 0x2,
        }
    }

    native_enum! {
        /// Which of a Direct3D 11 device's GPUs `cudaD3D11GetDevices` lists.
        pub enum cudaD3D11DeviceList: u32 {
            /// Every one.
            cudaD3D11DeviceListAll = 1,
            /// Those drawing this frame.
            cudaD3D11DeviceListCurrentFrame = 2,
            /// Those that will draw the next.
            cudaD3D11DeviceListNextFrame = 3,
        }
    }
}
