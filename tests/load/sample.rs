//! The declaration of sample.c, with an item of each form.

use core::ffi::{c_char, c_int};

use native_struct::{native_library, native_struct};

use crate::common::c::{Built, Compiler};

native_struct! { pub struct Point { x: f32, y: f32 } }

type Status = c_int;

native_library! {
    /// sample.c.
    #[status(Status, message = explain)]
    #[parts(absent, #[cfg(any())] ruled_out, statuses)]
    #[reflect]
    pub struct Sample;

    /// The header's `add`.
    #[link_name = "add_v2"]
    #[since(1.10)]
    #[older(add_v1)]
    fn add(a: c_int, b: c_int) -> c_int;
    static greeting: [c_char; 6];
    #[cfg(any())]
    fn ruled_out(x: NoSuchType) -> NoSuchType;
    #[link_name = "add"]
    fn add_v1(_: c_int, _: core::ffi::c_int) -> ::core::ffi::c_int;
    pub static mut counter: c_int;
    #[required]
    pub(crate) safe fn half(value: f64,) -> f64;
    fn bump();
    fn is_odd(value: &c_int) -> bool;
    fn swap(point: Point) -> Point;
    fn adder() -> Option<unsafe extern "C" fn(c_int, c_int) -> c_int>;
    fn has(value: c_int) -> c_int;
    #[rename(load_number)]
    fn load() -> c_int;
    extern "system" fn r#type() -> c_int;
    #[cfg_attr(any(), link_name = "load")]
    #[cfg_attr(all(), link_name = "type")]
    fn chosen() -> c_int;
    #[fallback = "not_here_either"]
    #[fallback = "old_only"]
    #[fallback = "load"]
    fn newest() -> c_int;
    fn quit(status: c_int) -> !;
    fn sum(count: c_int, ...) -> c_int;
    fn weigh(
        a: c_int, b: c_int, c: c_int, d: c_int, e: c_int, f: c_int, g: c_int,
        h: c_int, i: c_int, j: c_int, k: c_int, l: c_int, m: c_int
    ) -> c_int;
}

native_library! {
    #[status(Status)]
    #[reflect]
    impl Sample as absent;

    #[link_name = "future_v3"]
    #[since(2.5)]
    #[older(bump)]
    fn future() -> Status;
    fn future_variadic(count: c_int, ...);
    static future_variable: u8;
}

native_library! {
    #[cfg(any())]
    impl Sample as ruled_out;

    fn nothing(x: NoSuchType);
}

// A result that only the macro's second attempt can read.
native_library! {
    #[status(Status)]
    #[reflect(test)]
    impl Sample as statuses;

    fn echo(status: c_int) -> Status;
    fn echo_unnamed(_: c_int, _: c_int) -> Status;
    fn explain(status: Status) -> *const c_char;
    #[link_name = "adder"]
    fn bare_adder() -> unsafe extern "C" fn(c_int, c_int) -> c_int;
}

/// A C library under a name that every system takes.
pub fn library(stem: &str, source: &str) -> Built {
    Compiler::c().library(&format!("{stem}.dll"), source)
}

pub fn file() -> Built {
    library("sample", include_str!("sample.c"))
}

/// A copy of its own, so that its variables are too.
pub fn sample() -> Sample {
    // SAFETY: sample.c is as declared, and has no initialisers.
    unsafe { Sample::load_from(file().path()) }.unwrap()
}
