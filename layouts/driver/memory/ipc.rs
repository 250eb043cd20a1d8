//! Sharing memory and events between processes.

use crate::cuda::layouts::{CUDA_H, c_char, listed, native_flags, native_struct};

listed! {
    #![also_in(CUDA_H)]

    /// Bytes in a handle that goes to another process.
    pub const CU_IPC_HANDLE_SIZE: usize = 64;

    native_struct! {
        /// An event, in a form to send to another process.
        #[doctest(native_struct::cuda)]
        #[layout(size = 64, align = 1)]
        pub struct CUipcEventHandle {
            /// Opaque; send it unchanged.
            reserved: [c_char; 64] => 0,
        }
    }

    /// The versioned name of [`CUipcEventHandle`].
    pub type CUipcEventHandle_v1 = CUipcEventHandle;

    native_struct! {
        /// An allocation, in a form to send to another process.
        #[doctest(native_struct::cuda)]
        #[layout(size = 64, align = 1)]
        pub struct CUipcMemHandle {
            /// Opaque; send it unchanged.
            reserved: [c_char; 64] => 0,
        }
    }

    /// The versioned name of [`CUipcMemHandle`].
    pub type CUipcMemHandle_v1 = CUipcMemHandle;

    native_flags! {
        /// Options for `cuIpcOpenMemHandle`.
        pub struct CUipcMem_flags: u32 {
            /// Required: turn peer access on if the memory is another GPU's.
            CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS = 0x1,
        }
    }

    native_struct! {
        /// An allocation, in a form to send to any machine on the same NVSwitch fabric.
        #[since(12.3)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 64, align = 1)]
        pub struct CUmemFabricHandle {
            /// Opaque; send it unchanged.
            data: [u8; 64] => 0,
        }
    }

    /// The versioned name of [`CUmemFabricHandle`].
    #[since(12.3)]
    pub type CUmemFabricHandle_v1 = CUmemFabricHandle;

    native_struct! {
        /// An allocation of a shared pool, in a form to send to another process.
        #[doctest(native_struct::cuda)]
        #[layout(size = 64, align = 1)]
        pub struct CUmemPoolPtrExportData {
            /// Opaque; send it unchanged.
            reserved: [u8; 64] => 0,
        }
    }

    /// The versioned name of [`CUmemPoolPtrExportData`].
    pub type CUmemPoolPtrExportData_v1 = CUmemPoolPtrExportData;
}
