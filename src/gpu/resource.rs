//! What the GPU's work can be using, and the order of that work across streams.
//!
//! A resource keeps the claim of the last stream that wrote it, and of each that has read it since.
//! A read waits for the write, and a write or a release waits for them all. A claim usually covers
//! all that its stream has queued, so that it costs nothing until another stream has to wait. For a
//! resource that moves between streams, an event ends the claim sooner, so that they can overlap.
//!
//! A stream that has nothing to wait for learns so from one atomic load. That is enough because a
//! write borrows the resource mutably, so nothing else is queuing work on it. A graph and a split
//! slice write without that, so every use of their resources holds the lock until its work is queued.

use super::queue::{Mark, Queue};
use super::{Event, Gpu, invalid, lock};
use crate::cuda::{CUdeviceptr, CUmodule, Error};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ptr;
use core::sync::atomic::AtomicU64;
use core::sync::atomic::Ordering::{Acquire, Release};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// For how many uses after a wait a resource's claims end at events.
const PRECISE_USES: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Access {
    Read,
    Write,
}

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

#[derive(Debug)]
pub(super) struct Resource {
    pub gpu: Gpu,
    pub held: Held,
    /// For each [`Access`], the bits of the queues that need no wait and no new claim for it.
    settled: [AtomicU64; 2],
    usage: Mutex<Usage>,
}

#[derive(Debug, Default)]
struct Usage {
    write: Option<Claim>,
    /// One for each queue.
    reads: Vec<Claim>,
    precise_uses: u32,
    /// Whether work that we do not see has its address, so that no claim may end early.
    is_exposed: bool,
    /// What may be done to it with no borrow that keeps others out.
    shared: Option<Access>,
}

#[derive(Debug)]
struct Claim {
    queue: Arc<Queue>,
    /// `None` covers all that the queue has been given.
    end: Option<Arc<Event>>,
}

impl Claim {
    fn end(&self) -> Mark {
        self.end.clone().map_or_else(|| self.queue.mark(), Ok)
    }

    fn is_of(&self, queue: &Queue) -> bool {
        ptr::eq(&*self.queue, queue)
    }
}

impl Usage {
    /// The claims that an access must come after.
    fn conflicts(&self, access: Access) -> impl Iterator<Item = &Claim> {
        let reads = if access == Access::Write {
            &self.reads[..]
        } else {
            &[]
        };
        self.write.iter().chain(reads)
    }

    fn claim(&mut self, queue: &Arc<Queue>, access: Access, end: Option<Arc<Event>>) {
        let claim = Claim {
            queue: queue.clone(),
            end,
        };
        if access == Access::Write {
            self.reads.clear();
            self.write = Some(claim);
        } else if let Some(earlier) = self.reads.iter_mut().find(|read| read.is_of(queue)) {
            // An open claim stays open: another thread may be reading on the strength of it.
            earlier.end = earlier.end.take().and(claim.end);
        } else {
            self.reads.retain(|read| !read.queue.has_finished());
            self.reads.push(claim);
        }
    }

    /// What [`Resource::settled`] is to hold.
    fn settled(&self) -> [u64; 2] {
        if self.precise_uses > 0 || self.shared == Some(Access::Write) {
            return [0; 2];
        }
        let open = |claim: &Claim| {
            if claim.end.is_none() {
                claim.queue.bit
            } else {
                0
            }
        };
        let readers = self
            .conflicts(Access::Write)
            .fold(0, |bits, claim| bits | open(claim));
        let writer = self.write.as_ref().filter(|write| {
            self.shared.is_none() && self.reads.iter().all(|read| read.is_of(&write.queue))
        });
        [readers, writer.map_or(0, open)]
    }
}

/// A resource's usage, with no queue settled until it is dropped.
struct Locked<'a> {
    resource: &'a Resource,
    usage: MutexGuard<'a, Usage>,
}

impl Drop for Locked<'_> {
    fn drop(&mut self) {
        self.resource.settle(self.usage.settled());
    }
}

impl Resource {
    /// `writer` is the queue whose work so far must come before any other use.
    ///
    /// # Safety
    /// `held` belongs to `gpu`, and is the result's to release.
    pub unsafe fn new(gpu: &Gpu, held: Held, writer: Option<&Arc<Queue>>) -> Arc<Self> {
        let write = writer.map(|queue| Claim {
            queue: queue.clone(),
            end: None,
        });
        let usage = Usage {
            write,
            ..Usage::default()
        };
        Arc::new(Self {
            gpu: gpu.clone(),
            held,
            settled: usage.settled().map(AtomicU64::new),
            usage: Mutex::new(usage),
        })
    }

    #[inline]
    pub fn is_settled(&self, queue: &Queue, access: Access) -> bool {
        self.settled[access as usize].load(Acquire) & queue.bit != 0
    }

    fn settle(&self, [readers, writers]: [u64; 2]) {
        self.settled[Access::Read as usize].store(readers, Release);
        self.settled[Access::Write as usize].store(writers, Release);
    }

    fn lock(&self) -> Locked<'_> {
        let usage = lock(&self.usage);
        self.settle([0; 2]);
        Locked {
            resource: self,
            usage,
        }
    }

    /// From now on, `access` may come with no borrow that keeps others out.
    pub fn share(&self, access: Access) {
        let usage = &mut self.lock().usage;
        usage.shared = usage.shared.max(Some(access));
    }

    /// From now on, work that we do not see may use it.
    pub fn expose(&self) {
        let usage = &mut self.lock().usage;
        (usage.is_exposed, usage.precise_uses) = (true, 0);
    }

    pub fn check_usable_on(&self, queue: &Queue) -> Result<(), Error> {
        if self.gpu.raw() == queue.gpu.raw() {
            return Ok(());
        }
        Err(invalid(
            "a buffer or kernel belongs to another GPU or context than the stream",
        ))
    }

    /// Waits until the host may have `access`.
    pub fn wait_on_host(&self, access: Access) -> Result<(), Error> {
        let usage = &mut self.lock().usage;
        if usage.conflicts(access).next().is_none() {
            return Ok(());
        }
        usage
            .conflicts(access)
            .try_for_each(|claim| claim.end()?.synchronize())?;
        // An exposed address may be used again with no new claim.
        if usage.is_exposed {
            return Ok(());
        }
        usage.precise_uses = PRECISE_USES;
        match (access, usage.write.take()) {
            (Access::Write, _) => usage.reads.clear(),
            // Another thread may be reading on the strength of an open claim.
            (_, Some(Claim { queue, end: None })) => usage.claim(&queue, Access::Read, None),
            _ => {}
        }
        Ok(())
    }

    /// Has `queue` wait for what conflicts with `uses`, runs `work`, and claims them.
    ///
    /// # Safety
    /// `queue` stays unpaused, its context is current, and `uses` are [`merged`].
    pub unsafe fn use_in_order(
        queue: &Arc<Queue>,
        uses: &[(Arc<Self>, Access)],
        work: &mut dyn FnMut() -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut locked = Vec::with_capacity(uses.len());
        for (resource, access) in uses {
            resource.check_usable_on(queue)?;
            let mut lock = resource.lock();
            let usage = &mut *lock.usage;
            usage.precise_uses = usage.precise_uses.saturating_sub(1);
            // A queue that has read it since the write has waited already.
            if *access == Access::Write || !usage.reads.iter().any(|read| read.is_of(queue)) {
                let ends = ends(usage.conflicts(*access), queue)?;
                // SAFETY: the caller's promise.
                unsafe { wait_for(queue, &ends) }?;
                if !ends.is_empty() && !usage.is_exposed {
                    usage.precise_uses = PRECISE_USES;
                }
            }
            locked.push((lock, *access));
        }
        // Even work that fails may have been queued in part.
        let (result, mut end) = (work(), None);
        for (Locked { usage, .. }, access) in &mut locked {
            let is_precise = usage.precise_uses > 0;
            let end = is_precise.then(|| end.get_or_insert_with(|| queue.mark().ok()).clone());
            usage.claim(queue, *access, end.flatten());
        }
        result
    }

    /// Runs `then` on `queue`, after all that uses this. `None` if the queue is paused.
    fn finish_on(
        &self,
        queue: &Queue,
        usage: &Usage,
        then: impl FnOnce() -> Result<(), Error>,
    ) -> Option<Result<(), Error>> {
        match ends(usage.conflicts(Access::Write), queue) {
            // SAFETY: the queue is not paused, and `release` has the context current.
            Ok(ends) => {
                queue.unless_paused(|| unsafe { wait_for(queue, &ends) }.and_then(|()| then()))
            }
            Err(error) => Some(Err(error)),
        }
    }

    /// If it cannot tell that the work is over, the context is broken, and it releases nothing.
    fn release(&self, usage: &Usage) -> Result<(), Error> {
        let (cu, _current) = (self.gpu.driver(), self.gpu.enter()?);
        let wait = || {
            usage
                .conflicts(Access::Write)
                .try_for_each(|claim| claim.end()?.synchronize())
        };
        // SAFETY: each thing is ours, and is released after all the work that uses it.
        unsafe {
            match self.held {
                Held::Device(address) => {
                    let free_on = |queue: &Queue| {
                        self.finish_on(queue, usage, || cu.cuMemFreeAsync(address, queue.raw))
                    };
                    let last = usage.reads.last().or(usage.write.as_ref());
                    if let Some(freed) = last.and_then(|claim| free_on(&claim.queue)) {
                        return freed;
                    }
                    let spare = Queue::create(&self.gpu)?;
                    let freed = free_on(&spare);
                    spare.close();
                    freed.unwrap_or(Ok(()))
                }
                Held::Pinned(address, true) => wait().and_then(|()| cu.cuMemFreeHost(address as _)),
                Held::Pinned(_, false) | Held::Nothing => wait(),
                Held::Module(module) => wait().and_then(|()| cu.cuModuleUnload(module)),
                Held::BorrowedOn(ref queue) => {
                    self.finish_on(queue, usage, || Ok(())).unwrap_or_else(wait)
                }
            }
        }
    }
}

impl Drop for Resource {
    fn drop(&mut self) {
        let usage = core::mem::take(self.usage.get_mut().unwrap_or_else(PoisonError::into_inner));
        let _ = self.release(&usage);
    }
}

/// Each resource once, with its strongest access, in the order in which their locks are taken.
pub(super) fn merged(mut uses: Vec<(Arc<Resource>, Access)>) -> Vec<(Arc<Resource>, Access)> {
    uses.sort_unstable_by_key(|(resource, access)| {
        (Arc::as_ptr(resource), *access == Access::Read)
    });
    uses.dedup_by_key(|(resource, _)| Arc::as_ptr(resource));
    uses
}

/// The ends of those claims that are not `queue`'s own.
fn ends<'a>(
    claims: impl Iterator<Item = &'a Claim>,
    queue: &Queue,
) -> Result<Vec<Arc<Event>>, Error> {
    claims
        .filter(|claim| !claim.is_of(queue))
        .map(Claim::end)
        .collect()
}

/// # Safety
/// `queue` is not paused, and its context is current.
unsafe fn wait_for(queue: &Queue, ends: &[Arc<Event>]) -> Result<(), Error> {
    // SAFETY: the stream and the events are live.
    ends.iter().try_for_each(|end| unsafe {
        queue
            .gpu
            .driver()
            .cuStreamWaitEvent(queue.raw, end.raw(), 0)
    })
}
