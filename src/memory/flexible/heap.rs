//! The memory that an owned `Flexible` lives in.

use core::marker::PhantomData;
use core::slice;

use crate::memory::buffer::heap::HeapBlock;

/// The bytes of a [`Flexible`](super::Flexible) that owns them, aligned for `T`.
pub struct HeapBytes<T> {
    /// Has `size` initialised bytes.
    block: HeapBlock,
    size: usize,
    aligned_for: PhantomData<T>,
}

// SAFETY: it owns plain bytes, as a `Box<[u8]>` does.
unsafe impl<T> Send for HeapBytes<T> {}
// SAFETY: as for `Send`.
unsafe impl<T> Sync for HeapBytes<T> {}

#[cfg(feature = "alloc")]
impl<T> HeapBytes<T> {
    /// Panics if there is no room for `size` bytes.
    #[track_caller]
    pub(super) fn zeroed(size: usize) -> Self {
        use crate::memory::buffer::{heap::Contents, or_panic};

        let layout = core::alloc::Layout::from_size_align(size, align_of::<T>());
        let layout = layout.expect("the size of the header and its elements overflows");
        Self {
            block: or_panic(HeapBlock::new(layout, Contents::Zeroed)),
            size,
            aligned_for: PhantomData,
        }
    }
}

#[cfg(feature = "alloc")]
impl<T> Clone for HeapBytes<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::zeroed(self.size);
        copy.as_mut().copy_from_slice(self.as_ref());
        copy
    }
}

impl<T> AsRef<[u8]> for HeapBytes<T> {
    fn as_ref(&self) -> &[u8] {
        // SAFETY: `self` owns that many initialised bytes.
        unsafe { slice::from_raw_parts(self.block.start().as_ptr(), self.size) }
    }
}

impl<T> AsMut<[u8]> for HeapBytes<T> {
    fn as_mut(&mut self) -> &mut [u8] {
        // SAFETY: `self` owns that many initialised bytes, and is borrowed alone.
        unsafe { slice::from_raw_parts_mut(self.block.start().as_ptr(), self.size) }
    }
}
