//! Buffers over memory that something else owns.

use core::ptr::NonNull;

use super::heap::{HeapBlock, array_layout};
use super::{BufferError, StructBuffer, or_panic};
use crate::bytes::view_slice_mut;
use crate::{BytesError, Member};

impl<'a, T: Member> StructBuffer<'a, T> {
    /// A buffer over `elements`.
    #[inline]
    #[must_use]
    pub const fn from_slice(elements: &'a mut [T]) -> Self {
        let capacity = elements.len();
        // SAFETY: A reference is not null, and these elements are borrowed alone for `'a`.
        unsafe {
            let base = NonNull::new_unchecked(elements.as_mut_ptr());
            Self::from_parts(base, capacity, HeapBlock::EMPTY)
        }
    }

    /// A buffer over as many whole elements as fit in `bytes`.
    ///
    /// No bytes give an empty buffer, and so does a `T` of size zero.
    ///
    /// # Errors
    ///
    /// If `bytes` holds only part of one element, or is not aligned for `T`.
    pub fn from_bytes(bytes: &'a mut [u8]) -> Result<Self, BytesError> {
        if bytes.is_empty() || size_of::<T>() == 0 {
            return Ok(Self::default());
        }
        let capacity = (bytes.len() / size_of::<T>()).max(1);
        Ok(Self::from_slice(view_slice_mut(bytes, capacity)?))
    }

    /// A buffer over `capacity` elements at `address`, which it does not free.
    ///
    /// # Safety
    ///
    /// The elements must be initialised and in one allocation. For `'a`, they must stay valid for
    /// reads and writes, and be used only through this buffer and the pointers it gives.
    ///
    /// # Panics
    ///
    /// If `address` is null or misaligned, or the size overflows.
    #[must_use]
    #[track_caller]
    pub unsafe fn from_raw(address: *mut T, capacity: usize) -> Self {
        // SAFETY: The caller makes the same promise.
        unsafe { Self::from_raw_safe(address, capacity) }.expect("the buffer's address is null")
    }

    /// [`from_raw`](Self::from_raw), but `None` for a null address.
    ///
    /// # Safety
    ///
    /// As for [`from_raw`](Self::from_raw), unless `address` is null.
    ///
    /// # Panics
    ///
    /// If `address` is misaligned or the size overflows.
    #[must_use]
    #[track_caller]
    pub unsafe fn from_raw_safe(address: *mut T, capacity: usize) -> Option<Self> {
        let base = NonNull::new(address)?;
        let align = or_panic(array_layout::<T>(capacity)).align();
        assert!(
            base.is_aligned(),
            "the buffer's address {address:p} is not aligned to {align} bytes"
        );
        // SAFETY: The address is aligned, and the caller promises the rest.
        Some(unsafe { Self::from_parts(base, capacity, HeapBlock::EMPTY) })
    }

    /// A buffer over the remaining elements, with a cursor of its own.
    #[inline]
    #[must_use]
    pub const fn slice(&mut self) -> StructBuffer<'_, T> {
        StructBuffer::from_slice(self.as_mut_slice())
    }

    /// A buffer over `capacity` elements that start `offset` after the position.
    ///
    /// # Panics
    ///
    /// If they reach past the limit.
    #[must_use]
    #[track_caller]
    pub fn slice_at(&mut self, offset: usize, capacity: usize) -> StructBuffer<'_, T> {
        or_panic(self.try_slice_at(offset, capacity))
    }

    /// [`slice_at`](Self::slice_at) with an error in place of the panic.
    pub fn try_slice_at(
        &mut self,
        offset: usize,
        capacity: usize,
    ) -> Result<StructBuffer<'_, T>, BufferError> {
        let remaining = self.remaining();
        if offset > remaining || capacity > remaining - offset {
            return Err(BufferError::Slice {
                offset,
                capacity,
                remaining,
            });
        }
        Ok(StructBuffer::from_slice(
            &mut self.as_mut_slice()[offset..][..capacity],
        ))
    }

    /// A second cursor over the same elements, starting with this one's position, limit and mark.
    ///
    /// Both can write, so this buffer is borrowed while the duplicate is in use. For several
    /// readers at once, use [`iter`](Self::iter).
    #[inline]
    #[must_use]
    pub const fn duplicate(&mut self) -> StructBuffer<'_, T> {
        StructBuffer {
            _heap: HeapBlock::EMPTY,
            ..*self
        }
    }
}
