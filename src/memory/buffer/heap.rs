//! Untyped heap memory, for owned buffers and for stacks.

use core::alloc::Layout;
use core::ptr::NonNull;

use super::BufferError;

/// The layout of `capacity` elements, if its size does not overflow.
#[inline]
pub(crate) fn array_layout<T>(capacity: usize) -> Result<Layout, BufferError> {
    Layout::array::<T>(capacity).map_err(|_| BufferError::TooLarge {
        capacity,
        element_bytes: size_of::<T>(),
    })
}

/// What new memory holds.
#[cfg(feature = "alloc")]
#[derive(Clone, Copy)]
pub(crate) enum Contents {
    Uninit,
    Zeroed,
}

/// Memory of the global allocator, freed on drop. A block of size zero owns nothing.
#[cfg_attr(not(feature = "alloc"), allow(dead_code))]
pub(crate) struct HeapBlock {
    start: NonNull<u8>,
    layout: Layout,
}

impl HeapBlock {
    pub(crate) const EMPTY: Self = Self {
        start: NonNull::dangling(),
        layout: Layout::new::<()>(),
    };

    #[inline]
    pub(crate) fn start(&self) -> NonNull<u8> {
        self.start
    }
}

#[cfg(feature = "alloc")]
impl HeapBlock {
    #[inline]
    pub(crate) fn new(layout: Layout, contents: Contents) -> Result<Self, BufferError> {
        let start = match contents {
            _ if layout.size() == 0 => dangling(layout).as_ptr(),
            // SAFETY: The size is not zero.
            Contents::Uninit => unsafe { alloc::alloc::alloc(layout) },
            // SAFETY: The size is not zero.
            Contents::Zeroed => unsafe { alloc::alloc::alloc_zeroed(layout) },
        };
        match NonNull::new(start) {
            Some(start) => Ok(Self { start, layout }),
            None => Err(BufferError::OutOfMemory {
                bytes: layout.size(),
            }),
        }
    }

    pub(crate) fn from_box<T: Copy>(elements: alloc::boxed::Box<[T]>) -> Self {
        let layout = Layout::for_value(&*elements);
        let start = NonNull::from(alloc::boxed::Box::leak(elements)).cast();
        Self { start, layout }
    }
}

// Present without `alloc` too, so that turning the feature on cannot change what compiles.
impl Drop for HeapBlock {
    #[inline]
    fn drop(&mut self) {
        #[cfg(feature = "alloc")]
        if self.layout.size() != 0 {
            // SAFETY: A block with a size came from the global allocator with this layout.
            unsafe { alloc::alloc::dealloc(self.start.as_ptr(), self.layout) }
        }
    }
}

/// An aligned address for a value of size zero.
#[cfg(feature = "alloc")]
#[inline]
pub(crate) fn dangling(layout: Layout) -> NonNull<u8> {
    // SAFETY: An alignment is never zero.
    unsafe { NonNull::new_unchecked(core::ptr::without_provenance_mut(layout.align())) }
}
