//! A queue of work for a GPU.

use super::queue::Queue;
use super::release::Held;
use super::resource::{Resource, merged};
use super::usage::Access;
use super::{Event, Gpu, invalid, lock};
use crate::cuda::{CUevent_flags, CUstream, Error};
use alloc::format;
use alloc::sync::Arc;
use alloc::vec::Vec;
use std::sync::{Mutex, PoisonError, RwLock};
use std::thread::{self, ThreadId};

/// A queue of copies and launches, which the GPU runs in order.
///
/// Work on different streams may overlap, except where it shares a buffer and one of them writes:
/// then the later waits for the earlier. Dropping a stream lets its work finish.
#[derive(Debug)]
pub struct Stream {
    pub(super) queue: Arc<Queue>,
    /// It is read for as long as work is being queued, so a capture cannot begin or end meanwhile.
    pub(super) capture: RwLock<Option<Capture>>,
}

#[derive(Debug)]
pub(super) struct Capture {
    pub thread: ThreadId,
    pub uses: Mutex<Vec<(Arc<Resource>, Access)>>,
}

/// A resource that some work needs.
#[derive(Clone, Copy)]
pub(super) struct Use<'a>(pub &'a Arc<Resource>, pub Access);

/// Whether a graph can hold some work.
#[derive(Clone, Copy)]
pub(super) enum Work {
    Replayable,
    /// With what to call it in the refusal.
    Once(&'static str),
}

impl Gpu {
    /// A new stream. It does not wait for the null stream.
    ///
    /// # Errors
    /// If the driver refuses.
    pub fn stream(&self) -> Result<Stream, Error> {
        Queue::create(self).map(Stream::new)
    }
}

impl Stream {
    fn new(queue: Arc<Queue>) -> Self {
        Self {
            queue,
            capture: RwLock::new(None),
        }
    }

    /// Uses a stream that something else owns, or the null stream.
    ///
    /// # Safety
    /// `raw` belongs to `gpu`, and is not `CU_STREAM_PER_THREAD`. Until the result is dropped, the
    /// stream stays live and is captured only through the result.
    pub unsafe fn borrow_raw(gpu: &Gpu, raw: CUstream) -> Self {
        // SAFETY: the caller's promise; the queue is closed on drop.
        Self::new(unsafe { Queue::new(gpu, raw, false) })
    }

    /// The driver's handle.
    #[inline]
    pub fn raw(&self) -> CUstream {
        self.queue.raw
    }

    /// The GPU that runs its work.
    #[inline]
    pub fn gpu(&self) -> &Gpu {
        &self.queue.gpu
    }

    /// Waits until its work is done.
    ///
    /// # Errors
    /// If that work failed, or during a capture.
    pub fn synchronize(&self) -> Result<(), Error> {
        // SAFETY: the stream is live.
        let mut wait = || unsafe { self.gpu().driver().cuStreamSynchronize(self.raw()) };
        self.submit(Work::Once("waiting for the stream"), &[], &mut wait)
    }

    /// An event that follows the work queued so far.
    ///
    /// # Errors
    /// If the driver refuses, or during a capture.
    pub fn record(&self) -> Result<Event, Error> {
        self.make("recording an event", || {
            // SAFETY: the stream is live, and `make` keeps captures out.
            unsafe { Event::record(self.gpu(), self.raw(), CUevent_flags::CU_EVENT_DEFAULT) }
        })
    }

    /// Holds its later work back until `event`. Buffers need no such call.
    ///
    /// # Errors
    /// If the driver refuses, or during a capture.
    pub fn wait(&self, event: &Event) -> Result<(), Error> {
        // SAFETY: both handles are live.
        let mut wait = || unsafe {
            self.gpu()
                .driver()
                .cuStreamWaitEvent(self.raw(), event.raw(), 0)
        };
        self.submit(Work::Once("waiting for an event"), &[], &mut wait)
    }

    /// Runs `make` with the context current, outside any capture.
    pub(super) fn make<R>(
        &self,
        what: &'static str,
        make: impl FnOnce() -> Result<R, Error>,
    ) -> Result<R, Error> {
        let capture = self.capture.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(capture) = &*capture {
            capture.admit(Work::Once(what))?;
        }
        self.gpu().call(|_| make())
    }

    /// Runs `queue_work` with the context current, and with the stream behind all that conflicts
    /// with `uses`.
    pub(super) fn submit(
        &self,
        work: Work,
        uses: &[Option<Use>],
        queue_work: &mut dyn FnMut() -> Result<(), Error>,
    ) -> Result<(), Error> {
        let _current = self.gpu().enter()?;
        let capture = self.capture.read().unwrap_or_else(PoisonError::into_inner);
        let uses = uses.iter().flatten();
        let is_settled = |used: &Use| used.0.is_settled(&self.queue, used.1);
        if capture.is_none() && uses.clone().all(is_settled) {
            return queue_work();
        }
        let uses = merged(uses.map(|used| (used.0.clone(), used.1)).collect());
        match &*capture {
            Some(capture) => capture.add(&self.queue, work, uses)?,
            // SAFETY: the stream is live and is not being captured, and the context is current.
            None => return unsafe { Resource::use_in_order(&self.queue, &uses, queue_work) },
        }
        queue_work()
    }
}

impl Capture {
    fn admit(&self, work: Work) -> Result<(), Error> {
        match work {
            _ if self.thread != thread::current().id() => Err(invalid(
                "another thread is capturing this stream: give each thread a stream of its own",
            )),
            Work::Once(what) => Err(invalid(format!(
                "{what} cannot be part of a capture: do it before or after"
            ))),
            Work::Replayable => Ok(()),
        }
    }

    fn add(
        &self,
        queue: &Queue,
        work: Work,
        uses: Vec<(Arc<Resource>, Access)>,
    ) -> Result<(), Error> {
        self.admit(work)?;
        for (resource, access) in &uses {
            resource.check_usable_on(queue)?;
            // A replay would reach it while the host holds a slice of it.
            if let Held::Pinned(..) = resource.held {
                self.admit(Work::Once("using a pinned buffer"))?;
            }
            resource.share(*access);
        }
        lock(&self.uses).extend(uses);
        Ok(())
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // SAFETY: only the stream queues work, and it drops once.
        unsafe { self.queue.close() }
    }
}
