//! Heap memory for the requests that a frame's stack cannot take.

use core::alloc::Layout;
use core::cell::Cell;
use core::ptr::NonNull;

use crate::BufferError;
use crate::memory::buffer::heap::{Contents, HeapBlock};

/// A frame's heap blocks, freed on drop.
///
/// The cold functions take the list by value. A reference would force the frame out of registers
/// on the path that never spills.
pub(super) struct Spills {
    newest: Cell<Link>,
}

type Link = Option<NonNull<Header>>;

/// Stands at the start of the block that it owns, before the value.
struct Header {
    block: HeapBlock,
    value_bytes: usize,
    older: Link,
}

impl Spills {
    #[inline]
    pub(super) const fn new() -> Self {
        Self {
            newest: Cell::new(None),
        }
    }

    /// Memory that is valid until `self` is dropped.
    #[inline]
    pub(super) fn allocate(
        &self,
        layout: Layout,
        contents: Contents,
    ) -> Result<NonNull<u8>, BufferError> {
        let (header, value) = new_block(layout, contents, self.newest.get())?;
        self.newest.set(Some(header));
        Ok(value)
    }

    /// The total size of the values.
    #[inline]
    pub(super) fn bytes(&self) -> usize {
        let (mut total, mut link) = (0, self.newest.get());
        while let Some(header) = link {
            // SAFETY: Headers live until `self` is dropped, and are written only once.
            let header = unsafe { header.as_ref() };
            total += header.value_bytes;
            link = header.older;
        }
        total
    }
}

impl Drop for Spills {
    #[inline]
    fn drop(&mut self) {
        if let Some(newest) = self.newest.get() {
            // SAFETY: The list is ours, and its values were valid only until now.
            unsafe { free_blocks(newest) }
        }
    }
}

/// Returns the new block's header and value.
#[cold]
#[inline]
fn new_block(
    value: Layout,
    contents: Contents,
    older: Link,
) -> Result<(NonNull<Header>, NonNull<u8>), BufferError> {
    let value_bytes = value.size();
    let out_of_memory = BufferError::OutOfMemory { bytes: value_bytes };
    let Ok((layout, offset)) = Layout::new::<Header>().extend(value) else {
        return Err(out_of_memory);
    };
    let Ok(block) = HeapBlock::new(layout, contents) else {
        return Err(out_of_memory);
    };
    let start = block.start();
    // SAFETY: The block is new, and laid out for a header at its start and the value at `offset`.
    unsafe {
        start.cast().write(Header {
            block,
            value_bytes,
            older,
        });
        Ok((start.cast(), start.add(offset)))
    }
}

/// # Safety
///
/// `newest` must come from [`new_block`], and no block of its list may be used again.
#[cold]
#[inline]
unsafe fn free_blocks(newest: NonNull<Header>) {
    let mut link = Some(newest);
    while let Some(header) = link {
        // SAFETY: Each header is moved out of its block once, before that block is freed.
        let Header { block, older, .. } = unsafe { header.read() };
        drop(block);
        link = older;
    }
}
