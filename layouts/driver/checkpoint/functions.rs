use crate::cuda::layouts::{
    CUcheckpointCheckpointArgs, CUcheckpointLockArgs, CUcheckpointOperationHandle,
    CUcheckpointRestoreArgs, CUcheckpointUnlockArgs, CUprocessState, CUresult, Driver, Error,
    c_int, native_library,
};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Driver as checkpoint;

    /// Which thread of a process carries out its restore.
    #[since(12.8)]
    fn cuCheckpointProcessGetRestoreThreadId(pid: c_int, tid: *mut c_int) -> CUresult;
    /// Whether a process is running, locked, saved or failed.
    #[since(12.8)]
    fn cuCheckpointProcessGetState(pid: c_int, state: *mut CUprocessState) -> CUresult;
    /// Makes a process's CUDA calls block, ready for saving.
    #[since(12.8)]
    fn cuCheckpointProcessLock(pid: c_int, args: *mut CUcheckpointLockArgs) -> CUresult;
    /// Moves a locked process's state off the GPU.
    #[since(12.8)]
    fn cuCheckpointProcessCheckpoint(pid: c_int, args: *mut CUcheckpointCheckpointArgs) -> CUresult;
    /// Moves a saved process's state back onto the GPU; it stays locked.
    #[since(12.8)]
    fn cuCheckpointProcessRestore(pid: c_int, args: *mut CUcheckpointRestoreArgs) -> CUresult;
    /// Tells the driver that the program has made its own copies for a save or restore.
    #[since(13.4)]
    fn cuCheckpointOperationComplete(handle: CUcheckpointOperationHandle) -> CUresult;
    /// Lets a locked process call CUDA again.
    #[since(12.8)]
    fn cuCheckpointProcessUnlock(pid: c_int, args: *mut CUcheckpointUnlockArgs) -> CUresult;
}
