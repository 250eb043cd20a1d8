//! Saving and restoring a process's GPU state.

use crate::cuda::layouts::{
    CUDA_H, CUdeviceptr, CUstream, CUuuid, c_char, c_uint, cuuint64_t, listed, native_enum,
    native_handle, native_struct,
};

listed! {
    #![also_in(CUDA_H)]

    native_enum! {
        /// Where a process is in being saved or restored.
        #[since(12.8)]
        pub enum CUprocessState: u32 {
            /// It uses its GPUs as usual.
            CU_PROCESS_STATE_RUNNING = 0,
            /// Its CUDA calls wait.
            CU_PROCESS_STATE_LOCKED = 1,
            /// Its GPU state is saved and the GPUs are let go.
            CU_PROCESS_STATE_CHECKPOINTED = 2,
            /// Saving or restoring went wrong for good.
            CU_PROCESS_STATE_FAILED = 3,
            /// Saving is under way.
            #[since(13.4)]
            CU_PROCESS_STATE_CHECKPOINTING = 4,
            /// Restoring is under way.
            #[since(13.4)]
            CU_PROCESS_STATE_RESTORING = 5,
        }
    }

    native_handle! {
        /// A save or restore that waits for the caller to move the data.
        #[since(13.4)]
        #[c_tag = "CUIcheckpointOperation_st"]
        pub struct CUcheckpointOperationHandle;
    }

    native_struct! {
        /// One GPU's memory, for the caller to save or refill.
        #[since(13.4)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 24, align = 8)]
        pub struct CUcheckpointCustomStoragePerDeviceData {
            /// Where it is mapped.
            devPtr: CUdeviceptr => 0,
            /// Its length in bytes.
            size: usize => 8,
            /// A stream for the copying, which the driver waits for at the end.
            stream: CUstream => 16,
        }
    }

    native_struct! {
        /// What the driver hands a caller who stores a checkpoint itself.
        #[since(13.4)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 24, align = 8)]
        pub struct CUcheckpointCustomStorageInfo {
            /// Names the operation, to finish it.
            handle: CUcheckpointOperationHandle => 0,
            /// Written by the driver: an entry for each GPU.
            #[pointer(len = deviceCount, out)]
            perDeviceData: *mut CUcheckpointCustomStoragePerDeviceData => 8,
            /// The length of `perDeviceData`.
            deviceCount: c_uint => 16,
        }
    }

    native_struct! {
        /// Options for `cuCheckpointProcessLock`.
        #[since(12.8)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 64, align = 8)]
        pub struct CUcheckpointLockArgs {
            /// How long to keep trying, in milliseconds; 0 means for ever.
            timeoutMs: c_uint => 0,
            /// Reserved; keep it zero.
            reserved0: c_uint => 4,
            /// Reserved; keep it zero.
            reserved1: [cuuint64_t; 7] => 8,
        }
    }

    native_struct! {
        /// Options for `cuCheckpointProcessCheckpoint`.
        #[since(12.8)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 64, align = 8)]
        pub struct CUcheckpointCheckpointArgs {
            /// Where the driver puts one pointer if the caller stores the data; null uses host
            /// memory.
            #[since(13.4)]
            #[pointer]
            customStorageInfo_out: *mut *mut CUcheckpointCustomStorageInfo => 0,
            /// Reserved; keep it zero.
            reserved: [c_char; 56] => 8,
        }
    }

    native_struct! {
        /// Moves a restored process from one GPU to another.
        #[since(13.0)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 32, align = 1)]
        pub struct CUcheckpointGpuPair {
            /// The GPU that it was saved from.
            oldUuid: CUuuid => 0,
            /// The GPU that takes its place.
            newUuid: CUuuid => 16,
        }
    }

    native_struct! {
        /// Options for `cuCheckpointProcessRestore`.
        #[since(12.8)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 64, align = 8)]
        pub struct CUcheckpointRestoreArgs {
            /// Which GPU replaces which.
            #[since(13.0)]
            #[pointer(len = gpuPairsCount, required, read_only)]
            gpuPairs: *mut CUcheckpointGpuPair => 0,
            /// The length of `gpuPairs`.
            #[since(13.0)]
            gpuPairsCount: c_uint => 8,
            /// Reserved; keep it zero.
            #[since(13.4)]
            padding0: c_uint => 12,
            /// Where the driver puts one pointer if the caller stores the data; null uses host
            /// memory.
            #[since(13.4)]
            #[pointer]
            customStorageInfo_out: *mut *mut CUcheckpointCustomStorageInfo => 16,
            /// Reserved; keep it zero.
            reserved: [c_char; 40] => 24,
        }
    }

    native_struct! {
        /// Options for `cuCheckpointProcessUnlock`; there are none yet.
        #[since(12.8)]
        #[doctest(native_struct::cuda)]
        #[layout(size = 64, align = 8)]
        pub struct CUcheckpointUnlockArgs {
            /// Reserved; keep it zero.
            reserved: [cuuint64_t; 8] => 0,
        }
    }
}
