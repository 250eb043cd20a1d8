//! An allocator that counts each thread's bytes, and can refuse them.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    static LIVE_BYTES: Cell<isize> = const { Cell::new(0) };
    static REFUSING: Cell<bool> = const { Cell::new(false) };
}

/// What this thread has allocated, less what it has freed.
pub fn live_bytes() -> isize {
    LIVE_BYTES.get()
}

/// Runs `body` with every allocation of this thread failing.
pub fn exhausted<R>(body: impl FnOnce() -> R) -> R {
    REFUSING.set(true);
    let result = body();
    REFUSING.set(false);
    result
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: It passes each call to the system's allocator, or reports failure.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if REFUSING.get() {
            return std::ptr::null_mut();
        }
        LIVE_BYTES.set(LIVE_BYTES.get() + layout.size() as isize);
        // SAFETY: The caller makes the same promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, start: *mut u8, layout: Layout) {
        LIVE_BYTES.set(LIVE_BYTES.get() - layout.size() as isize);
        // SAFETY: The caller makes the same promise.
        unsafe { System.dealloc(start, layout) }
    }
}
