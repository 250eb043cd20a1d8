//! Moves keep every byte on MSP430, where an `f32` is aligned to 2. Nothing is run: the compiler
//! evaluates constants for that target, and refuses one that reads a byte which a move lost.

use crate::common::run;
use crate::common::scratch::{Scratch, this_crate};
use crate::cross_rustc;

const LIBRARY: &str = r#"
#![no_std]

macro_rules! check {
    ($($(#[$($attribute:tt)*])* $name:ident $members:tt)*) => {$(
        native_struct::native_struct! { $(#[$($attribute)*])* pub struct $name $members }
        const _: () = {
            let moved = core::convert::identity($name::zeroed());
            let mut bytes = moved.as_bytes();
            while let [byte, rest @ ..] = bytes {
                assert!(*byte == 0);
                bytes = rest;
            }
        };
    )*};
}

check! {
    ShortsByte { a: u16, b: u16, c: u8 }
    FloatByte { a: f32, b: u8 }
    DoubleByte { a: f64, b: u8 }
    Nested { a: u8, b: [ShortsByte; 2] }
    #[repr(align(2))]
    Aligned { a: u8 }
}
"#;

#[test]
#[ignore = "needs Rust's source, and the registry for the crates that it names"]
fn moves_keep_every_byte() {
    let scratch = Scratch::new("msp430", &this_crate(&[]));
    scratch.file("src/lib.rs", LIBRARY);
    run(scratch
        .command(&["check", "-Zbuild-std=core", "--target=msp430-none-elf"])
        .envs(cross_rustc())
        .env_remove("CARGO_NET_OFFLINE")
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTFLAGS", "-Zextra-const-ub-checks"));
}
