//! An attribute removes each declared type, and its name then means a type that holds a reference.

#![forbid(unsafe_code)]

use native_struct::prelude::*;

mod impostors {
    #[derive(Clone, Copy)]
    pub struct Struct {
        pub storage: &'static u8,
    }
    #[derive(Clone, Copy)]
    pub struct Union {
        pub storage: &'static u8,
    }
    #[derive(PartialEq)]
    pub struct Enum(pub &'static u8);
    #[derive(PartialEq)]
    pub struct Flags(pub &'static u8);
    #[derive(PartialEq)]
    pub struct Handle(pub &'static u8);
}
use impostors::*;

native_struct! { #[r#cfg(any())] struct Struct { id: u64 } }
native_union! { #[r#cfg(any())] union Union { id: u64 } }
native_enum! { #[r#cfg(any())] enum Enum: u64 {} }
native_flags! { #[r#cfg(any())] struct Flags: u64 {} }
native_handle! { #[r#cfg(any())] struct Handle; }

fn main() {}
