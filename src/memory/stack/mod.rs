//! Scratch memory for the arguments of C calls, freed a frame at a time.

mod frame;
mod region;
mod spill;
mod text;
#[cfg(feature = "std")]
mod thread;

use core::alloc::Layout;
use core::fmt;
use core::marker::PhantomData;
use core::mem::MaybeUninit;
use core::panic::RefUnwindSafe;
use core::ptr::NonNull;

use crate::BufferError;
use crate::memory::buffer::heap::{Contents, HeapBlock};
use crate::memory::buffer::or_panic;
pub use frame::StackFrame;
use region::Region;

/// A cache line, so that the first value on a stack touches as few lines as it can.
const MEMORY_ALIGN: usize = 64;

/// Scratch memory for the arguments of C calls, as LWJGL's `MemoryStack`.
///
/// Values come from a [`StackFrame`], and are all freed when its closure returns or panics. The
/// compiler rejects a value that would outlive its frame. A request that does not fit goes to the
/// heap, and is freed with its frame too.
///
/// Each thread has a stack of 64 KiB, which `MemoryStack::with` uses.
/// [`with_capacity`](Self::with_capacity) makes another of any size, and
/// [`from_slice`](Self::from_slice) one that borrows its memory for `'a`.
///
/// ```
/// use native_struct::prelude::*;
///
/// native_struct! { pub struct Extent { width: u32, height: u32 } }
///
/// let area = MemoryStack::with(|frame| {
///     let extent = frame.calloc::<Extent>().set_width(3).set_height(4);
///     let area = frame.calloc::<u32>();
///     *area = extent.width() * extent.height();
///     *area
/// });
/// assert_eq!(area, 12);
/// ```
pub struct MemoryStack<'a> {
    region: Region,
    _heap: HeapBlock,
    _memory: PhantomData<&'a mut [MaybeUninit<u8>]>,
}

// SAFETY: The stack has sole access to its memory, and an open frame borrows it, so it cannot move
// to another thread while any value is in use.
unsafe impl Send for MemoryStack<'_> {}

// A frame that unwinds leaves the stack as it found it.
impl RefUnwindSafe for MemoryStack<'_> {}

impl MemoryStack<'static> {
    /// Runs `body` in a new frame of this thread's stack. Calls may nest.
    ///
    /// The stack is allocated on first use and freed when the thread ends. A thread-local's
    /// destructor that runs after that still gets a frame, whose values are all on the heap.
    #[cfg(feature = "std")]
    #[inline]
    pub fn with<R>(body: impl FnOnce(&StackFrame) -> R) -> R {
        thread::with_frame(body)
    }

    /// Allocates a stack of `bytes` bytes.
    ///
    /// # Panics
    ///
    /// If the size overflows or the heap cannot give it.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn with_capacity(bytes: usize) -> Self {
        or_panic(Self::try_with_capacity(bytes))
    }

    /// [`with_capacity`](Self::with_capacity) with an error in place of the panic.
    #[inline]
    pub fn try_with_capacity(bytes: usize) -> Result<Self, BufferError> {
        let heap = allocate_memory(bytes)?;
        Ok(Self {
            // SAFETY: The block is new, and lives as long as the region beside it.
            region: unsafe { Region::new(heap.start(), bytes) },
            _heap: heap,
            _memory: PhantomData,
        })
    }
}

impl<'a> MemoryStack<'a> {
    /// A stack in `memory`, which may have any alignment.
    #[inline]
    #[must_use]
    pub fn from_slice(memory: &'a mut [MaybeUninit<u8>]) -> Self {
        let capacity = memory.len();
        Self {
            // SAFETY: The memory is borrowed alone for `'a`, and may be left holding anything.
            region: unsafe { Region::new(NonNull::from(memory).cast(), capacity) },
            _heap: HeapBlock::EMPTY,
            _memory: PhantomData,
        }
    }

    /// Runs `body` in a new frame of this stack. Calls may nest.
    #[inline]
    pub fn with_frame<R>(&self, body: impl FnOnce(&StackFrame) -> R) -> R {
        StackFrame::run(&self.region, body)
    }

    /// The size of the stack in bytes.
    #[inline]
    pub fn capacity(&self) -> usize {
        self.region.capacity()
    }

    /// How many bytes the open frames take, with the gaps that alignment leaves.
    #[inline]
    pub fn used(&self) -> usize {
        self.region.used()
    }
}

impl fmt::Debug for MemoryStack<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MemoryStack")
            .field("used", &self.used())
            .field("capacity", &self.capacity())
            .finish()
    }
}

#[inline]
fn allocate_memory(bytes: usize) -> Result<HeapBlock, BufferError> {
    match Layout::from_size_align(bytes, MEMORY_ALIGN) {
        Ok(layout) => HeapBlock::new(layout, Contents::Uninit),
        Err(_) => Err(BufferError::TooLarge {
            capacity: bytes,
            element_bytes: 1,
        }),
    }
}
