//! A forwarded `cfg` removes all of a declaration, and an enum's integer has one meaning.

#![forbid(unsafe_code)]

use native_struct::prelude::*;

macro_rules! declare {
    ($(#[$attribute:meta])* $name:ident) => {
        native_struct! { $(#[$attribute])* struct $name { id: u64 } }
    };
}
declare! { #[cfg(any())] Info }
struct Info(&'static str);

type __Usize = &'static u8;
native_enum! { enum Rescoped: __Usize {} }

fn main() {
    Info("x").set_id(8);
}
