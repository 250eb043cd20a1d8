//! What a call through `native_library!` costs beside a raw function pointer, on some of libc's
//! cheapest functions.
//!
//! Each takes six or seven cycles, so a loop that crosses a cache line shows as 15%. To rule that
//! out, set `RUSTFLAGS="-C llvm-args=-align-loops=64"`.

mod timing;

use std::ffi::{c_char, c_int};
use std::hint::black_box;

use native_struct::native_library;

type Status = c_int;

native_library! {
    #[candidates("libc.so.6", "libSystem.dylib", "msvcrt.dll")]
    #[status(Status)]
    struct Libc;

    fn abs(value: c_int) -> c_int;
    fn strlen(text: *const c_char) -> usize;
    fn strcmp(a: *const c_char, b: *const c_char) -> Status;
}

const CALLS: usize = 100_000;

fn repeat(call: impl Fn() -> bool) -> impl FnMut() {
    move || (0..CALLS).for_each(|_| assert!(call()))
}

fn compare(title: &str, raw: impl Fn() -> bool, ours: impl Fn() -> bool) {
    let ways: &mut [timing::Way] = &mut [
        ("raw function pointer", &mut repeat(raw)),
        ("native_library!", &mut repeat(ours)),
    ];
    timing::compare(title, 1001, CALLS, ways);
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    type Text = *const c_char;
    let text = black_box(c"native-struct").as_ptr();
    // SAFETY: those are the functions' signatures, and `text` is a C string.
    unsafe {
        let libc = Libc::load()?;
        let library = libloading::Library::new(libc.path())?;
        let abs: unsafe extern "C" fn(c_int) -> c_int = *library.get("abs")?;
        let strlen: unsafe extern "C" fn(Text) -> usize = *library.get("strlen")?;
        let strcmp: unsafe extern "C" fn(Text, Text) -> c_int = *library.get("strcmp")?;
        compare("abs", || abs(-1) == 1, || libc.abs(-1).unwrap() == 1);
        compare(
            "strlen",
            || strlen(text) == 13,
            || libc.strlen(text).unwrap() == 13,
        );
        compare(
            "strcmp, as a status",
            || strcmp(text, text) == 0,
            || libc.strcmp(text, text).is_ok(),
        );
    }
    Ok(())
}
