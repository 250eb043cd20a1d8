//! Tokens that share memory and events between processes.

use super::*;

listed! {
    native_struct! {
        /// An event, in a form to send to another process.
        #[c_header = "driver_types.h"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 64, align = 1)]
        pub struct cudaIpcEventHandle_t {
            /// Opaque; send it unchanged.
            reserved: [c_char; 64] => 0,
        }
    }

    native_struct! {
        /// An allocation, in a form to send to another process.
        #[c_header = "driver_types.h"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 64, align = 1)]
        pub struct cudaIpcMemHandle_t {
            /// Opaque; send it unchanged.
            reserved: [c_char; 64] => 0,
        }
    }

    native_struct! {
        /// An allocation, in a form to send to any machine on the same NVSwitch fabric.
        #[since(12.3)]
        #[c_header = "driver_types.h"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 64, align = 1)]
        pub struct cudaMemFabricHandle_t {
            /// Reserved; keep it zero.
            reserved: [c_char; 64] => 0,
        }
    }

    /// Turn peer access on if the memory is another GPU's.
    pub const cudaIpcMemLazyEnablePeerAccess: c_uint = 0x01;

    /// Bytes in a handle that goes to another process.
    pub const CUDA_IPC_HANDLE_SIZE: usize = 64;
}
