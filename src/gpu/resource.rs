//! What the GPU's work can be using, and the order of that work across streams.
//!
//! A stream that has nothing to wait for learns so from one atomic load. That is enough because a
//! write borrows the resource mutably, so nothing else is queuing work on it. A graph and a split
//! slice write without that, so every use of their resources holds the lock until its work is queued.

use super::queue::Queue;
use super::release::Held;
use super::usage::{Access, Claim, Usage};
use super::{Gpu, invalid, lock};
use crate::cuda::Error;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::sync::atomic::AtomicU64;
use core::sync::atomic::Ordering::{Acquire, Release};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// For how many uses after a wait a resource's claims end at events.
const PRECISE_USES: u32 = 64;

#[derive(Debug)]
pub(super) struct Resource {
    pub gpu: Gpu,
    pub held: Held,
    /// For each [`Access`], the bits of the queues that need no wait and no new claim for it.
    settled: [AtomicU64; 2],
    usage: Mutex<Usage>,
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
        usage.wait(access)?;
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
                let ends = usage.ends(*access, queue)?;
                // SAFETY: the caller's promise.
                unsafe { queue.wait_for(&ends) }?;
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
}

impl Drop for Resource {
    fn drop(&mut self) {
        let usage = self.usage.get_mut().unwrap_or_else(PoisonError::into_inner);
        // SAFETY: it is ours, and that is all the work that uses it.
        let _ = unsafe { self.held.release(&self.gpu, usage) };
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
