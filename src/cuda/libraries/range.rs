//! A scoped NVTX range.

use super::nvtx::Nvtx;
use core::marker::PhantomData;
use std::sync::LazyLock;

static NVTX: LazyLock<Option<Nvtx>> = LazyLock::new(|| Nvtx::load().ok());

/// A named span of this thread's time, which a profiler shows. It ends when it is dropped.
///
/// Ranges nest, so drop them in the reverse order of their making, as a scope does. Where NVTX is
/// not installed, a range does nothing.
///
/// ```
/// let _step = native_struct::cuda::nvtx::Range::new("step");
/// ```
#[derive(Debug)]
#[must_use = "a range ends when it is dropped, so give it a name such as `_range`"]
pub struct Range(PhantomData<*const ()>);

impl Range {
    /// Begins a range. A zero byte ends its name.
    pub fn new(name: &str) -> Self {
        if let Some(nvtx) = &*NVTX {
            let name = [name.as_bytes(), &[0]].concat();
            // SAFETY: the name ends in a zero, and NVTX copies it.
            let _ = unsafe { nvtx.nvtxRangePushA(name.as_ptr().cast()) };
        }
        Self(PhantomData)
    }
}

impl Drop for Range {
    fn drop(&mut self) {
        if let Some(nvtx) = &*NVTX {
            // SAFETY: it takes nothing, and `new` pushed a range on this thread.
            let _ = unsafe { nvtx.nvtxRangePop() };
        }
    }
}
