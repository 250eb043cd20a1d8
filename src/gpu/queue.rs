//! A stream as its resources know it. They may outlive it, or be used while it is being captured.

use super::{Event, Gpu, lock};
use crate::cuda::{CUevent_flags, CUstream, CUstream_flags, Error};
use alloc::sync::Arc;
use core::sync::atomic::Ordering::{AcqRel, Acquire, Release};
use core::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::Mutex;

/// The end of some work, or why that cannot be known.
pub(super) type Mark = Result<Arc<Event>, Error>;

/// The bits that queues have.
static TAKEN: AtomicU64 = AtomicU64::new(0);

#[derive(Debug)]
pub(super) struct Queue {
    pub gpu: Gpu,
    pub raw: CUstream,
    /// One bit that no other queue has, or none if there are more than 64.
    pub bit: u64,
    is_owned: bool,
    is_closed: AtomicBool,
    /// The end of its work, while `raw` is being captured and once it is gone. Whoever holds this
    /// lock takes no other.
    paused: Mutex<Option<Mark>>,
}

impl Queue {
    /// It must be [closed](Self::close).
    pub fn create(gpu: &Gpu) -> Result<Arc<Self>, Error> {
        let (mut raw, flags) = (CUstream::NULL, CUstream_flags::CU_STREAM_NON_BLOCKING);
        // SAFETY: the output is a live local, and the stream is destroyed only by `close`.
        gpu.call(|cu| unsafe {
            cu.cuStreamCreate(&mut raw, flags.0)?;
            Ok(Self::new(gpu, raw, true))
        })
    }

    /// # Safety
    /// `raw` belongs to `gpu` and is live until [`close`](Self::close).
    pub unsafe fn new(gpu: &Gpu, raw: CUstream, is_owned: bool) -> Arc<Self> {
        let lowest_clear = |taken: u64| !taken & taken.wrapping_add(1);
        let before = TAKEN.fetch_update(AcqRel, Acquire, |taken| Some(taken | lowest_clear(taken)));
        Arc::new(Self {
            gpu: gpu.clone(),
            raw,
            bit: before.map_or(0, lowest_clear),
            is_owned,
            is_closed: AtomicBool::new(false),
            paused: Mutex::new(None),
        })
    }

    /// The end of the work that has been queued so far.
    pub fn mark(&self) -> Mark {
        match &*lock(&self.paused) {
            Some(mark) => mark.clone(),
            // SAFETY: it is not paused, and the lock keeps it so.
            None => unsafe { self.record() },
        }
    }

    /// # Safety
    /// It is not paused.
    unsafe fn record(&self) -> Mark {
        let flags = CUevent_flags::CU_EVENT_DISABLE_TIMING;
        // SAFETY: the stream is then live, and is not being captured.
        unsafe { Event::record(&self.gpu, self.raw, flags) }.map(Arc::new)
    }

    /// # Safety
    /// It is not paused, and its context is current.
    pub unsafe fn wait_for(&self, ends: &[Arc<Event>]) -> Result<(), Error> {
        let cu = self.gpu.driver();
        // SAFETY: the stream and the events are live.
        ends.iter()
            .try_for_each(|end| unsafe { cu.cuStreamWaitEvent(self.raw, end.raw(), 0) })
    }

    /// Runs `work` unless it is paused, which it cannot become meanwhile.
    pub fn unless_paused<R>(&self, work: impl FnOnce() -> R) -> Option<R> {
        lock(&self.paused).is_none().then(work)
    }

    /// Whether it is closed, with all its work done.
    pub fn has_finished(&self) -> bool {
        self.is_closed.load(Acquire)
            && matches!(&*lock(&self.paused), Some(Ok(end)) if end.is_done().unwrap_or(false))
    }

    /// Keeps resources away from `raw`. They get the present end of its work.
    pub fn pause(&self) {
        // SAFETY: it is called only if the queue is not paused.
        lock(&self.paused).get_or_insert_with(|| unsafe { self.record() });
    }

    /// # Safety
    /// It is neither closed nor being captured.
    pub unsafe fn resume(&self) {
        *lock(&self.paused) = None;
    }

    /// # Safety
    /// It is called once, and nothing is queued afterwards.
    pub unsafe fn close(&self) {
        self.pause();
        self.is_closed.store(true, Release);
        if self.is_owned {
            // SAFETY: the stream is ours and is not used again. The driver lets its work finish.
            let _ = self.gpu.call(|cu| unsafe { cu.cuStreamDestroy(self.raw) });
        }
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        TAKEN.fetch_and(!self.bit, AcqRel);
    }
}
