//! Giving back what a resource holds, after the work that uses it.

use super::queue::Queue;
use super::usage::{Access, Usage};
use super::{Gpu, lock};
use crate::cuda::{CUdeviceptr, CUmodule, Driver, Error};
use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;
use std::sync::Mutex;

/// What there is to release.
#[derive(Debug)]
pub(super) enum Held {
    Device(CUdeviceptr),
    /// With whether it is ours to free.
    Pinned(CUdeviceptr, bool),
    Module(CUmodule),
    /// Memory of another owner's, who uses it on this queue.
    BorrowedOn(Arc<Queue>),
    /// An empty buffer, or a module of another owner's.
    Nothing,
}

impl Held {
    /// If it cannot tell that the work is over, the context is broken, and it releases nothing.
    ///
    /// # Safety
    /// It belongs to `gpu`, is not used again, and has no work on it but that of `usage`.
    pub unsafe fn release(&self, gpu: &Gpu, usage: &Usage) -> Result<(), Error> {
        let (cu, _current) = (gpu.driver(), gpu.enter()?);
        let wait = || usage.wait(Access::Write);
        // SAFETY: the caller's promise; each call comes after all the work.
        unsafe {
            match *self {
                Self::Device(address) => {
                    let free_on = |queue: &Queue| {
                        finish_on(queue, usage, &|| cu.cuMemFreeAsync(address, queue.raw))
                    };
                    let last = usage.reads.last().or(usage.write.as_ref());
                    if let Some(freed) = last.and_then(|claim| free_on(&claim.queue)) {
                        return freed;
                    }
                    let spare = Queue::create(gpu)?;
                    let freed = free_on(&spare);
                    spare.close();
                    freed.unwrap_or(Ok(()))
                }
                Self::Pinned(address, true) => {
                    wait().map(|()| between_captures(gpu, move |cu| cu.cuMemFreeHost(address as _)))
                }
                Self::Module(module) => {
                    wait().map(|()| between_captures(gpu, move |cu| cu.cuModuleUnload(module)))
                }
                Self::BorrowedOn(ref queue) => {
                    finish_on(queue, usage, &|| Ok(())).unwrap_or_else(wait)
                }
                Self::Pinned(_, false) | Self::Nothing => wait(),
            }
        }
    }
}

/// Runs `then` with `queue` behind all the work of `usage`. `None` if the queue is paused.
///
/// # Safety
/// The queue's context is current.
unsafe fn finish_on(
    queue: &Queue,
    usage: &Usage,
    then: &dyn Fn() -> Result<(), Error>,
) -> Option<Result<(), Error>> {
    match usage.ends(Access::Write, queue) {
        // SAFETY: the caller's promise; the queue is not paused.
        Ok(ends) => queue.unless_paused(|| unsafe { queue.wait_for(&ends) }.and_then(|()| then())),
        Err(error) => Some(Err(error)),
    }
}

/// How many captures are under way, and the calls that wait for there to be none.
static CAPTURES: Mutex<(usize, Vec<Postponed>)> = Mutex::new((0, Vec::new()));

type Postponed = Box<dyn FnOnce() + Send>;

/// For a call that may wait for the whole context, which would break a capture on any thread.
pub(super) fn between_captures(
    gpu: &Gpu,
    call: impl FnOnce(&Driver) -> Result<(), Error> + Send + 'static,
) {
    let (gpu, (count, postponed)) = (gpu.clone(), &mut *lock(&CAPTURES));
    let call = move || drop(gpu.call(call));
    match count {
        0 => call(),
        _ => postponed.push(Box::new(call)),
    }
}

/// A capture holds one, to keep such calls back.
pub(super) struct Postponing(());

impl Postponing {
    pub fn new() -> Self {
        lock(&CAPTURES).0 += 1;
        Self(())
    }
}

impl Drop for Postponing {
    fn drop(&mut self) {
        let (count, postponed) = &mut *lock(&CAPTURES);
        *count -= 1;
        if *count == 0 {
            postponed.drain(..).for_each(|call| call());
        }
    }
}
