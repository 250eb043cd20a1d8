//! A GPU, and the context through which it is used.

use crate::cuda::{CUcontext, CUdevice, CUdevice_attribute, Driver, Error};
use alloc::sync::Arc;
use core::fmt;

/// One GPU. Clones are cheap, and whatever is made on it keeps it alive.
///
/// Each call makes its context current for as long as it needs. A thread that has no context keeps
/// this one afterwards, and a thread that has another gets that back.
#[derive(Clone)]
pub struct Gpu(Arc<Context>);

struct Context {
    cu: Driver,
    device: CUdevice,
    raw: CUcontext,
    is_retained: bool,
    shares_page_tables: bool,
}

impl Gpu {
    /// Loads the driver and opens GPU number `ordinal`, through the primary context that the CUDA
    /// runtime, PyTorch and cudarc also use.
    ///
    /// # Errors
    /// If there is no driver or no such GPU.
    pub fn new(ordinal: usize) -> Result<Self, Error> {
        let (cu, mut device, mut raw) = (Driver::load()?, 0, CUcontext::NULL);
        // SAFETY: the outputs are live locals, and the driver checks the ordinal.
        unsafe {
            cu.cuInit(0)?;
            cu.cuDeviceGet(&mut device, ordinal.try_into().unwrap_or(-1))?;
            cu.cuDevicePrimaryCtxRetain(&mut raw, device)?;
        }
        let gpu = Self::of(cu, device, raw, true);
        gpu.enter()?;
        Ok(gpu)
    }

    /// Uses a context that something else owns.
    ///
    /// # Errors
    /// If there is no driver, or it refuses the context.
    ///
    /// # Safety
    /// `raw` stays live until the result and all that is made on it have been dropped.
    pub unsafe fn borrow_raw(raw: CUcontext) -> Result<Self, Error> {
        let (cu, mut device) = (Driver::load()?, 0);
        // SAFETY: the caller's promise; the output is a live local.
        unsafe {
            let _current = Current::new(&cu, raw)?;
            cu.cuCtxGetDevice(&mut device)?;
        }
        Ok(Self::of(cu, device, raw, false))
    }

    fn of(cu: Driver, device: CUdevice, raw: CUcontext, is_retained: bool) -> Self {
        let attribute =
            CUdevice_attribute::CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES;
        let shares_page_tables = !matches!(cu.device_attribute(attribute, device), Ok(0));
        Self(Arc::new(Context {
            cu,
            device,
            raw,
            is_retained,
            shares_page_tables,
        }))
    }

    /// The context.
    #[inline]
    pub fn raw(&self) -> CUcontext {
        self.0.raw
    }

    /// The device, as the driver's functions take it.
    pub fn device(&self) -> CUdevice {
        self.0.device
    }

    /// The driver, for the rest of CUDA.
    #[inline]
    pub fn driver(&self) -> &Driver {
        &self.0.cu
    }

    /// Makes its context this thread's, for calls through [`driver`](Self::driver) or to other libraries.
    ///
    /// # Errors
    /// If the driver refuses.
    pub fn make_current(&self) -> Result<(), Error> {
        // SAFETY: the context is live.
        unsafe { self.driver().cuCtxSetCurrent(self.raw()) }
    }

    /// The value of one of the device's attributes.
    ///
    /// # Errors
    /// If the driver knows no such attribute.
    pub fn attribute(&self, attribute: CUdevice_attribute) -> Result<i32, Error> {
        self.driver().device_attribute(attribute, self.device())
    }

    /// Whether it can reach any of the host's memory, as on Grace Hopper.
    pub(super) fn shares_page_tables(&self) -> bool {
        self.0.shares_page_tables
    }

    #[inline]
    pub(super) fn enter(&self) -> Result<Current<'_>, Error> {
        // SAFETY: the context lives as long as `self`.
        unsafe { Current::new(self.driver(), self.raw()) }
    }

    /// Makes calls with the context current.
    pub(super) fn call<R>(
        &self,
        call: impl FnOnce(&Driver) -> Result<R, Error>,
    ) -> Result<R, Error> {
        let _current = self.enter()?;
        call(self.driver())
    }
}

/// While it lives, a context is current. It holds the driver if it must put another one back.
pub(super) struct Current<'a>(Option<&'a Driver>);

impl<'a> Current<'a> {
    /// # Safety
    /// `context` is live.
    #[inline]
    unsafe fn new(cu: &'a Driver, context: CUcontext) -> Result<Self, Error> {
        let mut current = CUcontext::NULL;
        // SAFETY: the caller's promise; the output is a live local.
        unsafe {
            cu.cuCtxGetCurrent(&mut current)?;
            if current == CUcontext::NULL {
                cu.cuCtxSetCurrent(context)?;
            } else if current != context {
                cu.cuCtxPushCurrent(context)?;
                return Ok(Self(Some(cu)));
            }
        }
        Ok(Self(None))
    }
}

impl Drop for Current<'_> {
    #[inline]
    fn drop(&mut self) {
        if let Some(cu) = self.0 {
            // SAFETY: `new` pushed a context on this thread.
            let _ = unsafe { cu.cuCtxPopCurrent(&mut CUcontext::default()) };
        }
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        if self.is_retained {
            // SAFETY: `Gpu::new` retained it, and nothing that was made on it is left.
            let _ = unsafe { self.cu.cuDevicePrimaryCtxRelease(self.device) };
        }
    }
}

impl fmt::Debug for Gpu {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Gpu").field(&self.device()).finish()
    }
}
