//! One frame of a stack, and the values it gives.

use core::alloc::Layout;
use core::mem::MaybeUninit;
use core::panic::RefUnwindSafe;
use core::ptr::NonNull;
use core::{fmt, slice};

use super::region::{Checkpoint, Region};
use super::spill::Spills;
use crate::memory::buffer::heap::{Contents, array_layout, dangling};
use crate::memory::buffer::or_panic;
use crate::{BufferError, Member, StructBuffer};

/// An open frame of a [`MemoryStack`](crate::MemoryStack).
///
/// Its values are aligned for their type, can all be in use at once, and live until the frame
/// closes. They go to the heap if the stack is full or a frame inside this one is open.
///
/// Frames may close in any order, as those of stackful coroutines do. The room of one that closes
/// early is used again only once all the stack's frames have closed.
///
/// Each method that allocates panics if the heap then fails too.
/// [`try_calloc_buffer`](Self::try_calloc_buffer) returns an error instead.
///
/// ```
/// use native_struct::prelude::*;
///
/// fn squares(frame: &StackFrame, count: usize) -> StructBuffer<'_, usize> {
///     let mut squares = frame.malloc_buffer::<usize>(count);
///     for n in 0..count {
///         squares.put(&(n * n));
///     }
///     squares.flip();
///     squares
/// }
///
/// MemoryStack::with(|frame| {
///     assert_eq!(squares(frame, 4).as_slice(), [0, 1, 4, 9]);
///     assert_eq!(frame.spilled(), 0);
///     assert_eq!(squares(frame, 100_000)[300], 90_000);
///     assert_eq!(frame.spilled(), 100_000 * size_of::<usize>());
/// });
/// ```
pub struct StackFrame {
    /// Outlives the frame. A reference would give the type a lifetime that every signature with a
    /// frame in it had to name.
    region: NonNull<Region>,
    checkpoint: Checkpoint,
    spills: Spills,
}

// A request that panics leaves the frame as it found it.
impl RefUnwindSafe for StackFrame {}

#[allow(clippy::mut_from_ref, reason = "each call gives memory of its own")]
impl StackFrame {
    /// The only way to a frame. `body` gets a reference, so it can neither keep nor forget the
    /// frame.
    #[inline]
    pub(super) fn run<R>(region: &Region, body: impl FnOnce(&Self) -> R) -> R {
        let frame = Self {
            region: NonNull::from(region),
            checkpoint: region.open_frame(),
            spills: Spills::new(),
        };
        body(&frame)
    }

    /// Runs `body` in a new frame of the same stack.
    #[inline]
    pub fn with_frame<R>(&self, body: impl FnOnce(&Self) -> R) -> R {
        Self::run(self.region(), body)
    }

    /// A zeroed value: a struct, or a scalar for an out-parameter.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn calloc<T: Member>(&self) -> &mut T {
        let memory = or_panic(self.allocate(Layout::new::<T>(), Contents::Zeroed));
        // SAFETY: The memory is laid out for `T` and ours alone, and zeroes are a valid `Member`.
        unsafe { memory.cast().as_mut() }
    }

    /// Room for a value, not initialised.
    ///
    /// [`write`](MaybeUninit::write) and [`init_zeroed`](crate::NativeStruct::init_zeroed) define
    /// every byte, padding included. C code and the `nset_` functions may skip padding, so give
    /// them a value from [`calloc`](Self::calloc).
    ///
    /// ```
    /// use native_struct::prelude::*;
    ///
    /// native_struct! { pub struct Padded { tag: u8, value: u32 } }
    ///
    /// MemoryStack::with(|frame| {
    ///     let padded = frame.malloc().write(Padded::zeroed().with_tag(7));
    ///     assert_eq!(padded.as_bytes(), [7, 0, 0, 0, 0, 0, 0, 0]);
    /// });
    /// ```
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn malloc<T: Member>(&self) -> &mut MaybeUninit<T> {
        let memory = or_panic(self.allocate(Layout::new::<T>(), Contents::Uninit));
        // SAFETY: The memory is laid out for `T` and ours alone.
        unsafe { memory.cast().as_mut() }
    }

    /// A buffer of `capacity` zeroed elements.
    ///
    /// # Panics
    ///
    /// If the size overflows, or neither the stack nor the heap can give it.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn calloc_buffer<T: Member>(&self, capacity: usize) -> StructBuffer<'_, T> {
        or_panic(self.try_calloc_buffer(capacity))
    }

    /// [`calloc_buffer`](Self::calloc_buffer) with an error in place of the panic.
    #[inline]
    pub fn try_calloc_buffer<T: Member>(
        &self,
        capacity: usize,
    ) -> Result<StructBuffer<'_, T>, BufferError> {
        Ok(StructBuffer::from_slice(self.zeroed_slice(capacity)?))
    }

    /// The same as [`calloc_buffer`](Self::calloc_buffer): safe code can read a buffer, so its
    /// elements start as zeroes.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn malloc_buffer<T: Member>(&self, capacity: usize) -> StructBuffer<'_, T> {
        self.calloc_buffer(capacity)
    }

    /// Bytes of any size and alignment, not initialised.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn malloc_bytes(&self, layout: Layout) -> &mut [MaybeUninit<u8>] {
        let memory = or_panic(self.allocate(layout, Contents::Uninit));
        // SAFETY: The memory has this size and is ours alone.
        unsafe { slice::from_raw_parts_mut(memory.cast().as_ptr(), layout.size()) }
    }

    /// A copy of `value`.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn copy<T: Member>(&self, value: &T) -> &mut T {
        let copy = self.malloc::<T>();
        // SAFETY: The memory is laid out for `T` and ours alone, and the copy initialises it.
        // Unlike `write`, it keeps the value off the call stack.
        unsafe {
            copy.as_mut_ptr().copy_from_nonoverlapping(value, 1);
            copy.assume_init_mut()
        }
    }

    /// A buffer with a copy of `values`, ready to read.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn copy_buffer<T: Member>(&self, values: &[T]) -> StructBuffer<'_, T> {
        let copy = self
            .malloc_bytes(Layout::for_value(values))
            .as_mut_ptr()
            .cast::<T>();
        // SAFETY: The memory is laid out like `values` and ours alone, and the copy initialises it.
        StructBuffer::from_slice(unsafe {
            copy.copy_from_nonoverlapping(values.as_ptr(), values.len());
            slice::from_raw_parts_mut(copy, values.len())
        })
    }

    /// How many frames of its stack were open once this one was: 1 for the outermost.
    #[inline]
    pub fn depth(&self) -> usize {
        self.checkpoint.frame_depth()
    }

    /// The size of its stack in bytes.
    #[inline]
    pub fn capacity(&self) -> usize {
        self.region().capacity()
    }

    /// How many bytes of its stack all open frames take, with the gaps that alignment leaves.
    #[inline]
    pub fn used(&self) -> usize {
        self.region().used()
    }

    /// How many bytes of this frame's values went to the heap.
    #[inline]
    pub fn spilled(&self) -> usize {
        self.spills.bytes()
    }

    #[inline]
    pub(super) fn zeroed_slice<T: Member>(&self, len: usize) -> Result<&mut [T], BufferError> {
        let memory = self.allocate(array_layout::<T>(len)?, Contents::Zeroed)?;
        // SAFETY: The memory is laid out for `len` elements and ours alone, and zeroes are a valid
        // `Member`.
        Ok(unsafe { slice::from_raw_parts_mut(memory.cast().as_ptr(), len) })
    }

    /// Memory for `layout` that no other call gives out until this frame closes.
    #[inline]
    fn allocate(&self, layout: Layout, contents: Contents) -> Result<NonNull<u8>, BufferError> {
        if layout.size() == 0 {
            return Ok(dangling(layout));
        }
        let Some(memory) = self.region().take(self.checkpoint, layout) else {
            return self.spills.allocate(layout, contents);
        };
        if let Contents::Zeroed = contents {
            // SAFETY: The region has just given us this many bytes.
            unsafe { memory.write_bytes(0, layout.size()) };
        }
        Ok(memory)
    }

    #[inline]
    fn region(&self) -> &Region {
        // SAFETY: A frame exists only inside `run`, which borrows the region.
        unsafe { self.region.as_ref() }
    }
}

impl Drop for StackFrame {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: `run` is ending, so the values that borrowed this frame are gone.
        unsafe { self.region().close_frame(self.checkpoint) }
    }
}

impl fmt::Debug for StackFrame {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StackFrame")
            .field("depth", &self.depth())
            .field("used", &self.used())
            .field("capacity", &self.capacity())
            .field("spilled", &self.spilled())
            .finish()
    }
}
