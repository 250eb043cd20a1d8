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
    /// How many frames are open.
    depth: Cell<usize>,
}

/// The state of a region just before a frame opened, which also identifies that frame.
#[derive(Clone, Copy)]
pub(super) struct Checkpoint {
    used: usize,
    depth: usize,
}

impl Checkpoint {
    /// The depth of its frame: 1 for the outermost.
    #[inline]
    pub(super) fn frame_depth(self) -> usize {
        self.depth + 1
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
            depth: Cell::new(0),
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
        let checkpoint = Checkpoint {
            used: self.used.get(),
            depth: self.depth.get(),
        };
        self.depth.set(checkpoint.frame_depth());
        checkpoint
    }

    /// # Safety
    ///
    /// `frame` must be the innermost open frame, and none of its bytes may be used again.
    #[inline]
    pub(super) unsafe fn close_frame(&self, frame: Checkpoint) {
        self.used.set(frame.used);
        self.depth.set(frame.depth);
    }

    /// Bytes that are `frame`'s until it closes. `None` if they do not fit, or if a frame inside
    /// `frame` is open: closing that one would free them too early.
    #[inline]
    pub(super) fn take(&self, frame: Checkpoint, layout: Layout) -> Option<NonNull<u8>> {
        let (base, used) = (self.base.get(), self.used.get());
        let gap = (base.addr().get() + used).wrapping_neg() & (layout.align() - 1);
        let start = used + gap;
        let end = start.checked_add(layout.size())?;
        if end > self.capacity.get() || frame.frame_depth() != self.depth.get() {
            return None;
        }
        self.used.set(end);
        // SAFETY: `start <= end <= capacity`, so it is within the memory.
        Some(unsafe { base.add(start) })
    }
}
