//! Work that is recorded once and replayed many times.

use super::release::Postponing;
use super::resource::{Resource, merged};
use super::stream::Capture;
use super::usage::Access;
use super::{Gpu, Stream, invalid, lock};
use crate::cuda::{CUgraph, CUgraphExec, CUstreamCaptureMode, Error};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::mem::{self, ManuallyDrop};
use std::sync::{Mutex, PoisonError};
use std::thread;

/// Recorded work, from [`Stream::capture`]. It keeps alive the buffers and kernels that it uses.
#[derive(Debug)]
pub struct Graph {
    gpu: Gpu,
    /// The driver lets one thread at a time use it.
    raw: Mutex<CUgraphExec>,
    uses: Vec<(Arc<Resource>, Access)>,
    is_owned: bool,
}

impl Stream {
    /// Records the work that `record` queues on this stream, in place of running it.
    ///
    /// A graph can hold launches, copies within the device, and zeroing. A buffer that `record`
    /// allocates exists at once and for good, and each replay zeroes it again. Whatever involves the
    /// host or an event is an error, as is work from another thread. The capture ends even if
    /// `record` fails or panics.
    ///
    /// # Errors
    /// That of `record`, or the driver's if it refuses the graph.
    pub fn capture(&self, record: impl FnOnce(&Self) -> Result<(), Error>) -> Result<Graph, Error> {
        let _postponing = Postponing::new();
        let capturing = Capturing::begin(self)?;
        record(self)?;
        ManuallyDrop::new(capturing).end(true)
    }

    pub(super) fn is_capturing(&self) -> bool {
        self.capture
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .is_some()
    }
}

/// A capture that has begun. Dropping it ends that.
struct Capturing<'a>(&'a Stream);

impl<'a> Capturing<'a> {
    fn begin(stream: &'a Stream) -> Result<Self, Error> {
        let mut capture = stream
            .capture
            .write()
            .unwrap_or_else(PoisonError::into_inner);
        if capture.is_some() {
            return Err(invalid("this stream is being captured already"));
        }
        stream.queue.pause();
        // The other modes forbid calls such as allocating pinned memory, which disturb no capture.
        let mode = CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED;
        // SAFETY: the stream is live, and is resumed only if the capture did not begin.
        unsafe {
            let begun = stream
                .gpu()
                .call(|cu| cu.cuStreamBeginCapture(stream.raw(), mode));
            begun.inspect_err(|_| stream.queue.resume())?;
        }
        *capture = Some(Capture {
            thread: thread::current().id(),
            uses: Mutex::default(),
        });
        Ok(Self(stream))
    }

    /// The result is a null graph unless `is_wanted`.
    fn end(&self, is_wanted: bool) -> Result<Graph, Error> {
        let (stream, mut recorded, mut raw) = (self.0, CUgraph::NULL, CUgraphExec::NULL);
        let mut capture = stream
            .capture
            .write()
            .unwrap_or_else(PoisonError::into_inner);
        // SAFETY: the stream is live, the capture is over even if the call fails, and the
        // executable does not need the graph that it was made from.
        let made = unsafe {
            let made = stream.gpu().call(|cu| {
                cu.cuStreamEndCapture(stream.raw(), &mut recorded)?;
                let made = if is_wanted {
                    cu.cuGraphInstantiate(&mut raw, recorded, 0)
                } else {
                    Ok(())
                };
                made.and(cu.cuGraphDestroy(recorded))
            });
            stream.queue.resume();
            made
        };
        let uses = capture
            .take()
            .map(|capture| mem::take(&mut *lock(&capture.uses)));
        let graph = Graph {
            gpu: stream.gpu().clone(),
            is_owned: raw != CUgraphExec::NULL,
            raw: Mutex::new(raw),
            uses: merged(uses.unwrap_or_default()),
        };
        made.map(|()| graph)
    }
}

impl Drop for Capturing<'_> {
    fn drop(&mut self) {
        let _ = self.end(false);
    }
}

impl Graph {
    /// Uses an executable graph that something else owns. Its buffers are not tracked.
    ///
    /// # Safety
    /// `raw` belongs to `gpu`. Until the result is dropped it stays live, nothing else uses it, and
    /// it is sound to launch at any time.
    pub unsafe fn borrow_raw(gpu: &Gpu, raw: CUgraphExec) -> Self {
        Self {
            gpu: gpu.clone(),
            raw: Mutex::new(raw),
            uses: Vec::new(),
            is_owned: false,
        }
    }

    /// The driver's handle.
    pub fn raw(&self) -> CUgraphExec {
        *lock(&self.raw)
    }

    /// Queues the recorded work on `stream`, which need not be the one that recorded it.
    ///
    /// # Errors
    /// If the driver refuses, or during a capture.
    pub fn launch(&self, stream: &Stream) -> Result<(), Error> {
        stream.make("launching a graph", || {
            let raw = lock(&self.raw);
            // SAFETY: `make` keeps captures out and the context current. The graph holds what it
            // uses, and whoever launched each kernel during the capture vouched for its replays.
            unsafe {
                let mut launch = || self.gpu.driver().cuGraphLaunch(*raw, stream.raw());
                Resource::use_in_order(&stream.queue, &self.uses, &mut launch)
            }
        })
    }
}

impl Drop for Graph {
    fn drop(&mut self) {
        if self.is_owned {
            // SAFETY: the graph is ours. The driver lets a launch that is under way finish.
            let _ = self
                .gpu
                .call(|cu| unsafe { cu.cuGraphExecDestroy(self.raw()) });
        }
    }
}
