//! Which streams have work on a resource.
//!
//! A resource keeps the claim of the last stream that wrote it, and of each that has read it since.
//! A read waits for the write, and a write or a release waits for them all. A claim usually covers
//! all that its stream has queued, so that it costs nothing until another stream has to wait. For a
//! resource that moves between streams, an event ends the claim sooner, so that they can overlap.

use super::Event;
use super::queue::{Mark, Queue};
use crate::cuda::Error;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ptr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Access {
    Read,
    Write,
}

#[derive(Debug, Default)]
pub(super) struct Usage {
    pub write: Option<Claim>,
    /// One for each queue.
    pub reads: Vec<Claim>,
    pub precise_uses: u32,
    /// Whether work that we do not see has its address, so that no claim may end early.
    pub is_exposed: bool,
    /// What may be done to it with no borrow that keeps others out.
    pub shared: Option<Access>,
}

#[derive(Debug)]
pub(super) struct Claim {
    pub queue: Arc<Queue>,
    /// `None` covers all that the queue has been given.
    pub end: Option<Arc<Event>>,
}

impl Claim {
    pub fn end(&self) -> Mark {
        self.end.clone().map_or_else(|| self.queue.mark(), Ok)
    }

    pub fn is_of(&self, queue: &Queue) -> bool {
        ptr::eq(&*self.queue, queue)
    }
}

impl Usage {
    /// The claims that an access must come after.
    pub fn conflicts(&self, access: Access) -> impl Iterator<Item = &Claim> {
        let reads = if access == Access::Write {
            &self.reads[..]
        } else {
            &[]
        };
        self.write.iter().chain(reads)
    }

    pub fn claim(&mut self, queue: &Arc<Queue>, access: Access, end: Option<Arc<Event>>) {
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

    /// The ends of the conflicting claims that are not `queue`'s own.
    pub fn ends(&self, access: Access, queue: &Queue) -> Result<Vec<Arc<Event>>, Error> {
        let others = self.conflicts(access).filter(|claim| !claim.is_of(queue));
        others.map(Claim::end).collect()
    }

    /// Waits until the host may have `access`.
    pub fn wait(&self, access: Access) -> Result<(), Error> {
        self.conflicts(access)
            .try_for_each(|claim| claim.end()?.synchronize())
    }

    /// What a resource's `settled` is to hold.
    pub fn settled(&self) -> [u64; 2] {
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
