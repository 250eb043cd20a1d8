//! `StructBuffer`, as a user sees it.

mod creation;
mod elements;
mod failures;
mod large;
mod model;
mod whole;

use std::ffi::c_void;

use native_struct::prelude::*;

native_struct! {
    /// Has padding after `tag`.
    struct Item { tag: u8, value: u32 }
}
native_struct! {
    #[repr(align(128))]
    struct Aligned { word: u64 }
}
native_struct! {
    struct Queue {
        limit: u32,
        count: u32,
        #[pointer(len = count)]
        data: *const c_void,
    }
}

fn item(value: u32) -> Item {
    Item::zeroed().with_tag(1).with_value(value)
}

/// A buffer of the values `0..count`.
fn items(count: u32) -> StructBuffer<'static, Item> {
    (0..count).map(item).collect()
}

/// The remaining values.
fn values(buffer: &StructBuffer<Item>) -> Vec<u32> {
    buffer.iter().map(Item::value).collect()
}

fn cursor<T: Member>(buffer: &StructBuffer<T>) -> (usize, usize, usize) {
    (buffer.position(), buffer.limit(), buffer.capacity())
}

fn panic_message<R>(call: impl FnOnce() -> R) -> String {
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(call));
    *outcome
        .err()
        .expect("the call should panic")
        .downcast()
        .unwrap()
}
