//! The declaration macros, as a user sees them.

#![cfg(feature = "std")]

#[path = "../common/mod.rs"]
mod common;

mod accessors;
mod attributes;
mod bitfields;
mod bytes;
mod constants;
mod defaults;
mod docs;
mod equality;
mod flexible;
mod limits;
mod nesting;
mod newcomers;
mod one_of;
mod packed;
mod padding;
mod pointer_rules;
mod pointers;
mod releases;
mod tag_setters;
mod tags;
mod text;

/// The message that `action` panics with.
fn panic_message<T>(action: impl FnOnce() -> T) -> String {
    let Err(payload) = std::panic::catch_unwind(std::panic::AssertUnwindSafe(action)) else {
        panic!("it did not panic")
    };
    match payload.downcast::<String>() {
        Ok(message) => *message,
        Err(payload) => payload
            .downcast_ref::<&str>()
            .expect("a message")
            .to_string(),
    }
}
