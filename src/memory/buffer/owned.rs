//! Buffers that own their elements.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::heap::{Contents, HeapBlock, array_layout};
use super::{BufferError, StructBuffer, or_panic};
use crate::Member;

impl<T: Member> StructBuffer<'_, T> {
    /// Allocates `capacity` zeroed elements, aligned for `T` and freed on drop.
    ///
    /// # Panics
    ///
    /// If the size overflows or the heap cannot give it.
    #[must_use]
    #[track_caller]
    pub fn calloc(capacity: usize) -> Self {
        or_panic(Self::try_calloc(capacity))
    }

    /// [`calloc`](Self::calloc) with an error in place of the panic.
    pub fn try_calloc(capacity: usize) -> Result<Self, BufferError> {
        let heap = HeapBlock::new(array_layout::<T>(capacity)?, Contents::Zeroed)?;
        // SAFETY: The block is new, has the array's layout, and zeroes are a valid `Member`.
        Ok(unsafe { Self::from_parts(heap.start().cast(), capacity, heap) })
    }

    /// The same as [`calloc`](Self::calloc): safe code can read a buffer, so its elements start as
    /// zeroes. To write each element only once, `collect` the buffer.
    #[must_use]
    #[track_caller]
    pub fn malloc(capacity: usize) -> Self {
        Self::calloc(capacity)
    }
}

/// Takes over the allocation.
impl<T: Member> From<Box<[T]>> for StructBuffer<'_, T> {
    fn from(elements: Box<[T]>) -> Self {
        let capacity = elements.len();
        let heap = HeapBlock::from_box(elements);
        // SAFETY: The block holds the box's elements, and the box is gone.
        unsafe { Self::from_parts(heap.start().cast(), capacity, heap) }
    }
}

/// The capacity is the vector's length.
impl<T: Member> From<Vec<T>> for StructBuffer<'_, T> {
    fn from(elements: Vec<T>) -> Self {
        elements.into_boxed_slice().into()
    }
}

/// The buffer is ready to read: position 0, with the limit after the last element.
impl<T: Member> FromIterator<T> for StructBuffer<'_, T> {
    fn from_iter<I: IntoIterator<Item = T>>(elements: I) -> Self {
        Vec::from_iter(elements).into()
    }
}

/// Copies the cursor and all elements, those past the limit too, to a buffer that owns them.
/// [`duplicate`](StructBuffer::duplicate) shares the elements instead.
impl<T: Member> Clone for StructBuffer<'_, T> {
    fn clone(&self) -> Self {
        // Copied as bytes, since cloning each element could take it through the stack.
        let layout = or_panic(array_layout::<T>(self.capacity));
        let heap = or_panic(HeapBlock::new(layout, Contents::Uninit));
        let base = heap.start().cast::<T>();
        // SAFETY: Both hold `capacity` elements. Ours are initialised, and `&self` keeps writers out.
        unsafe { base.copy_from_nonoverlapping(self.base, self.capacity) };
        Self {
            base,
            _heap: heap,
            ..*self
        }
    }
}
