//! The memory that an owned `Flexible` lives in.

use core::marker::PhantomData;

/// The bytes of a [`Flexible`](super::Flexible) that owns them, aligned for `T`.
pub struct HeapBytes<T> {
    /// From the global allocator, with `layout`; initialised for `layout.size()` bytes.
    #[cfg(feature = "alloc")]
    start: core::ptr::NonNull<u8>,
    #[cfg(feature = "alloc")]
    layout: core::alloc::Layout,
    aligned_for: PhantomData<T>,
}

// SAFETY: it owns plain bytes, as a `Box<[u8]>` does.
unsafe impl<T> Send for HeapBytes<T> {}
// SAFETY: as for `Send`.
unsafe impl<T> Sync for HeapBytes<T> {}

#[cfg(feature = "alloc")]
mod allocation {
    use alloc::alloc::{Layout, alloc_zeroed, dealloc, handle_alloc_error};
    use core::marker::PhantomData;
    use core::ptr::NonNull;
    use core::slice;

    use super::HeapBytes;

    impl<T> HeapBytes<T> {
        /// At least `size` bytes; `None` if no allocation can be that large.
        pub(crate) fn zeroed(size: usize) -> Option<Self> {
            Layout::from_size_align(size.max(1), align_of::<T>())
                .ok()
                .map(Self::allocate)
        }

        fn allocate(layout: Layout) -> Self {
            // SAFETY: `zeroed` makes every layout, and none is empty.
            let start = NonNull::new(unsafe { alloc_zeroed(layout) });
            Self {
                start: start.unwrap_or_else(|| handle_alloc_error(layout)),
                layout,
                aligned_for: PhantomData,
            }
        }
    }

    impl<T> AsRef<[u8]> for HeapBytes<T> {
        fn as_ref(&self) -> &[u8] {
            // SAFETY: `self` owns that many initialised bytes.
            unsafe { slice::from_raw_parts(self.start.as_ptr(), self.layout.size()) }
        }
    }

    impl<T> AsMut<[u8]> for HeapBytes<T> {
        fn as_mut(&mut self) -> &mut [u8] {
            // SAFETY: `self` owns that many initialised bytes, and is borrowed alone.
            unsafe { slice::from_raw_parts_mut(self.start.as_ptr(), self.layout.size()) }
        }
    }

    impl<T> Clone for HeapBytes<T> {
        fn clone(&self) -> Self {
            let mut copy = Self::allocate(self.layout);
            copy.as_mut().copy_from_slice(self.as_ref());
            copy
        }
    }

    impl<T> Drop for HeapBytes<T> {
        fn drop(&mut self) {
            // SAFETY: it was allocated with this layout.
            unsafe { dealloc(self.start.as_ptr(), self.layout) }
        }
    }
}
