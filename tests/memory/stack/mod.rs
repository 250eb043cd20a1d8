//! `MemoryStack`, as a user sees it.

mod coroutines;
mod frames;
mod heap;
mod nests;
mod threads;
mod values;

use native_struct::prelude::*;

native_struct! {
    /// Has padding after `tag`.
    struct Item { tag: u8, value: u32 }
}
native_struct! {
    #[repr(align(128))]
    struct Aligned { word: u64 }
}

/// Unwinds without a message.
fn unwind() -> ! {
    std::panic::resume_unwind(Box::new(()))
}
