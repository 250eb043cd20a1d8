//! The stack that each thread has.

use core::cell::Cell;
use core::mem;
use core::ptr::NonNull;

use super::region::Region;
use super::{StackFrame, allocate_memory};
use crate::memory::buffer::heap::HeapBlock;

const CAPACITY: usize = 64 * 1024;

std::thread_local! {
    // Apart from its memory, so that it has no destructor: reaching it then needs no check, and
    // works in the destructors of other thread-locals, in any order.
    // SAFETY: A region of no bytes never touches its base.
    static REGION: Region = const { unsafe { Region::new(NonNull::dangling(), 0) } };
    static MEMORY: Memory = const { Memory(Cell::new(HeapBlock::EMPTY)) };
}

/// Owns the bytes of `REGION`.
struct Memory(Cell<HeapBlock>);

#[inline]
pub(super) fn with_frame<R>(body: impl FnOnce(&StackFrame) -> R) -> R {
    // `body` runs outside `with`, which is then small enough to be inlined at every call.
    let region = REGION.with(|region| NonNull::from(region));
    // SAFETY: A thread-local with no destructor outlives every call on its thread.
    let region = unsafe { region.as_ref() };
    if region.capacity() == 0 {
        attach_memory(region);
    }
    StackFrame::run(region, body)
}

/// Gives the region its memory. If the thread is ending or the heap is full it stays empty, and
/// its frames spill.
#[cold]
#[inline]
fn attach_memory(region: &Region) {
    let _ = MEMORY.try_with(|memory| {
        // The capacity is checked again because the global allocator may itself open a frame.
        if let Ok(block) = allocate_memory(CAPACITY)
            && region.capacity() == 0
        {
            // SAFETY: An empty region has no byte in use. `Memory` keeps the block until it has
            // taken it from the region again.
            unsafe { region.set_memory(block.start(), CAPACITY) };
            memory.0.set(block);
        }
    });
}

impl Drop for Memory {
    #[inline]
    fn drop(&mut self) {
        REGION.with(|region| {
            if region.used() == 0 {
                // SAFETY: No byte is in use, and a region of no bytes never touches its base.
                unsafe { region.set_memory(NonNull::dangling(), 0) };
            } else {
                // `process::exit` inside a frame gets here while scoped threads may hold its values.
                mem::forget(self.0.replace(HeapBlock::EMPTY));
            }
        });
    }
}
