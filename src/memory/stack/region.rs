//! A stack's memory, and how much of it the open frames hold.

use core::alloc::Layout;
use core::cell::Cell;
use core::ptr::NonNull;

/// Memory that is handed out upward from `base`. It does not own that memory.
pub(super) struct Region {
    base: Cell<NonNull<u8>>,
    capacity: Cell<usize>,
    /// The bytes below this offset belong to open frames. At most `capacity`.
    used: Cell<usize>,
    /// The level of the one frame that may take more. Each open frame has a level of its own, from
    /// 1 to this. Gaps can pile up for ever, so it has 64 bits on every target.
    top: Cell<u64>,
    /// How many of those levels are gaps: their frames closed while a later one was open, as those
    /// of stackful coroutines can. A gap keeps its bytes until no frame is open.
    gaps: Cell<u64>,
}

/// The state of a region when a frame opened, which also identifies that frame.
#[derive(Clone, Copy)]
pub(super) struct Checkpoint {
    used: usize,
    level: u64,
    gaps: u64,
}

impl Checkpoint {
    /// The depth of its frame: 1 for the outermost.
    #[inline]
    pub(super) fn frame_depth(self) -> usize {
        (self.level - self.gaps) as usize
    }
}

impl Region {
    /// # Safety
    ///
    /// The `capacity` bytes at `base` must be valid, and this region's alone, whenever it has a
    /// frame open.
    #[inline]
    pub(super) const unsafe fn new(base: NonNull<u8>, capacity: usize) -> Self {
        Self {
            base: Cell::new(base),
            capacity: Cell::new(capacity),
            used: Cell::new(0),
            top: Cell::new(0),
            gaps: Cell::new(0),
        }
    }

    /// Moves the region to other memory.
    ///
    /// # Safety
    ///
    /// As for [`new`](Self::new), and no byte may be [`used`](Self::used).
    #[cfg(feature = "std")]
    #[inline]
    pub(super) unsafe fn set_memory(&self, base: NonNull<u8>, capacity: usize) {
        self.base.set(base);
        self.capacity.set(capacity);
    }

    #[inline]
    pub(super) fn capacity(&self) -> usize {
        self.capacity.get()
    }

    #[inline]
    pub(super) fn used(&self) -> usize {
        self.used.get()
    }

    #[inline]
    pub(super) fn open_frame(&self) -> Checkpoint {
        self.top.set(self.top.get() + 1);
        Checkpoint {
            used: self.used.get(),
            level: self.top.get(),
            gaps: self.gaps.get(),
        }
    }

    /// # Safety
    ///
    /// `frame` must be an open frame of this region, and none of its bytes may be used again.
    #[inline]
    pub(super) unsafe fn close_frame(&self, frame: Checkpoint) {
        if frame.level == self.top.get() {
            self.used.set(frame.used);
            self.top.set(frame.level - 1);
        } else {
            self.gaps.set(self.gaps.get() + 1);
        }
        if self.gaps.get() != 0 {
            self.drop_gaps_if_idle();
        }
    }

    #[cold]
    #[inline]
    fn drop_gaps_if_idle(&self) {
        if self.gaps.get() == self.top.get() {
            self.used.set(0);
            self.top.set(0);
            self.gaps.set(0);
        }
    }

    /// Bytes that are `frame`'s until it closes. `None` if they do not fit, or if `frame` is
    /// not the top one: closing that would free them too early.
    #[inline]
    pub(super) fn take(&self, frame: Checkpoint, layout: Layout) -> Option<NonNull<u8>> {
        let (base, used) = (self.base.get(), self.used.get());
        let padding = (base.addr().get() + used).wrapping_neg() & (layout.align() - 1);
        let start = used + padding;
        let end = start.checked_add(layout.size())?;
        if end > self.capacity.get() || frame.level != self.top.get() {
            return None;
        }
        self.used.set(end);
        // SAFETY: `start <= end <= capacity`, so it is within the memory.
        Some(unsafe { base.add(start) })
    }
}
