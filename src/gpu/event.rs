//! A point in a stream's work.

use super::{Gpu, invalid};
use crate::cuda::{CUevent, CUevent_flags, CUresult, CUstream, Error};
use core::time::Duration;

/// A point in a stream's work, from [`Stream::record`](super::Stream::record), to wait for or to time.
#[derive(Debug)]
pub struct Event {
    gpu: Gpu,
    raw: CUevent,
    is_owned: bool,
}

impl Event {
    /// # Safety
    /// `stream` is live, belongs to `gpu`, and is not being captured.
    pub(super) unsafe fn record(
        gpu: &Gpu,
        stream: CUstream,
        flags: CUevent_flags,
    ) -> Result<Self, Error> {
        // SAFETY: the caller's promise; the output is a live local.
        gpu.call(|cu| unsafe {
            let mut raw = CUevent::NULL;
            cu.cuEventCreate(&mut raw, flags.0)?;
            let event = Self {
                gpu: gpu.clone(),
                raw,
                is_owned: true,
            };
            cu.cuEventRecord(raw, stream)?;
            Ok(event)
        })
    }

    /// Uses an event that something else owns.
    ///
    /// # Safety
    /// `raw` belongs to `gpu`, and stays live until the result is dropped.
    pub unsafe fn borrow_raw(gpu: &Gpu, raw: CUevent) -> Self {
        Self {
            gpu: gpu.clone(),
            raw,
            is_owned: false,
        }
    }

    /// The driver's handle.
    pub fn raw(&self) -> CUevent {
        self.raw
    }

    /// Waits until the work before it is done.
    ///
    /// # Errors
    /// If that work failed.
    pub fn synchronize(&self) -> Result<(), Error> {
        // SAFETY: the event is live.
        self.gpu
            .call(|cu| unsafe { cu.cuEventSynchronize(self.raw) })
    }

    /// Whether the work before it is done.
    ///
    /// # Errors
    /// If that work failed.
    pub fn is_done(&self) -> Result<bool, Error> {
        // SAFETY: the event is live.
        match self.gpu.call(|cu| unsafe { cu.cuEventQuery(self.raw) }) {
            Err(error) if error.status() == Some(CUresult::CUDA_ERROR_NOT_READY) => Ok(false),
            result => result.map(|()| true),
        }
    }

    /// Waits for both events, and gives the time that the GPU took from `start` to this one.
    ///
    /// # Errors
    /// If the work failed, or `start` came later.
    pub fn elapsed_since(&self, start: &Self) -> Result<Duration, Error> {
        start.synchronize()?;
        self.synchronize()?;
        let mut milliseconds = 0.0;
        let (cu, _current) = (self.gpu.driver(), self.gpu.enter()?);
        // SAFETY: both events are live, and the output is a live local.
        unsafe { cu.cuEventElapsedTime(&mut milliseconds, start.raw, self.raw) }?;
        Duration::try_from_secs_f32(milliseconds / 1e3)
            .map_err(|_| invalid("the starting event came after this one"))
    }
}

impl Drop for Event {
    fn drop(&mut self) {
        if self.is_owned {
            // SAFETY: the event is ours. The driver keeps it for any stream that still waits for it.
            let _ = self.gpu.call(|cu| unsafe { cu.cuEventDestroy(self.raw) });
        }
    }
}
