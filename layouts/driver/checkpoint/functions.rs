//! Saving and restoring a process's GPU state.

functions! {
    impl Driver, first slot offset_of!(Slots, checkpoint);

    /// Which thread of a process carries out its restore.
    fn cuCheckpointProcessGetRestoreThreadId(pid: c_int, tid: *mut c_int), since 12.8;
    /// Whether a process is running, locked, saved or failed.
    fn cuCheckpointProcessGetState(pid: c_int, state: *mut CUprocessState), since 12.8;
    /// Makes a process's CUDA calls block, ready for saving.
    fn cuCheckpointProcessLock(pid: c_int, args: *mut CUcheckpointLockArgs), since 12.8;
    /// Moves a locked process's state off the GPU.
    fn cuCheckpointProcessCheckpoint(pid: c_int, args: *mut CUcheckpointCheckpointArgs), since 12.8;
    /// Moves a saved process's state back onto the GPU; it stays locked.
    fn cuCheckpointProcessRestore(pid: c_int, args: *mut CUcheckpointRestoreArgs), since 12.8;
    /// Tells the driver that the program has made its own copies for a save or restore.
    fn cuCheckpointOperationComplete(handle: CUcheckpointOperationHandle), since 13.4;
    /// Lets a locked process call CUDA again.
    fn cuCheckpointProcessUnlock(pid: c_int, args: *mut CUcheckpointUnlockArgs), since 12.8;
}
