//! The remaining elements as slices, iterators, bytes and pointers.

use core::slice;

use super::StructBuffer;
use crate::Member;
use crate::bytes::{slice_bytes, slice_bytes_mut};

/// Views of the remaining elements. The position does not move.
impl<T: Member> StructBuffer<'_, T> {
    /// The elements from the position to the limit.
    #[inline]
    pub const fn as_slice(&self) -> &[T] {
        self.up_to_limit().split_at(self.position).1
    }

    /// [`as_slice`](Self::as_slice), to write to. With rayon, `as_mut_slice().par_iter_mut()`
    /// works on them in parallel.
    #[inline]
    pub const fn as_mut_slice(&mut self) -> &mut [T] {
        let position = self.position;
        self.up_to_limit_mut().split_at_mut(position).1
    }

    /// Iterates from the position to the limit.
    #[inline]
    pub fn iter(&self) -> slice::Iter<'_, T> {
        self.as_slice().iter()
    }

    /// [`iter`](Self::iter), to write to.
    #[inline]
    pub fn iter_mut(&mut self) -> slice::IterMut<'_, T> {
        self.as_mut_slice().iter_mut()
    }

    /// The bytes of the elements from the position to the limit.
    #[inline]
    pub const fn as_bytes(&self) -> &[u8] {
        slice_bytes(self.as_slice())
    }

    /// [`as_bytes`](Self::as_bytes), to write to.
    #[inline]
    pub const fn as_bytes_mut(&mut self) -> &mut [u8] {
        slice_bytes_mut(self.as_mut_slice())
    }

    /// The address of the element at the position, to pass to C with
    /// [`remaining`](Self::remaining). Moving the buffer does not move its elements.
    #[inline]
    pub const fn as_ptr(&self) -> *const T {
        self.base_ptr().wrapping_add(self.position)
    }

    /// [`as_ptr`](Self::as_ptr), for C to write through.
    #[inline]
    pub const fn as_mut_ptr(&mut self) -> *mut T {
        self.base_mut_ptr().wrapping_add(self.position)
    }

    /// The address of the first element, wherever the position is.
    #[inline]
    pub const fn base_ptr(&self) -> *const T {
        self.base.as_ptr()
    }

    /// [`base_ptr`](Self::base_ptr), for C to write through.
    #[inline]
    pub const fn base_mut_ptr(&mut self) -> *mut T {
        self.base.as_ptr()
    }
}
