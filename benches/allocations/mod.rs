//! Counts the allocations that each way of doing a job makes.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::timing;

struct Counting(AtomicUsize);

// SAFETY: it only counts, and leaves the work to `System`.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.0.fetch_add(1, Relaxed);
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, address: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(address, layout) }
    }
}

#[global_allocator]
static ALLOCATIONS: Counting = Counting(AtomicUsize::new(0));

pub fn report_allocations(ways: &mut [timing::Way]) {
    for (name, work) in ways {
        let before = ALLOCATIONS.0.load(Relaxed);
        work();
        let count = ALLOCATIONS.0.load(Relaxed) - before;
        println!("  {name:<44} {count:>9} allocations a round");
    }
}
