//! Calls of typed kernels that rustc refuses.

use crate::common::output;
use crate::common::scratch::{Scratch, this_crate};

const START: &str = "
use native_struct::{gpu::*, native_kernels, native_struct};
native_struct! { pub struct Range { start: u32, end: u32 } pub struct Pair { left: u32, right: u32 } }
native_kernels! { pub struct K; fn axpy(x: *const f32, y: *mut f32, a: f32, n: usize); fn span(range: Range); }
pub type Floats = DeviceBuffer<f32>;
";

/// Each call, and what its error says.
const CALLS: &[(&str, &str)] = &[
    (
        "k.axpy(l, &x, &mut y, 1f64, 1)",
        "expected `f32`, found `f64`",
    ),
    (
        "k.axpy(l, &x, &mut y, 1.0, 1i32)",
        "expected `usize`, found `i32`",
    ),
    ("k.axpy(l, &x, &mut y, 1.0)", "takes 5 arguments but 4"),
    ("k.axpy(l, &mut y, &x, 1.0, 1)", "differ in mutability"),
    (
        "k.axpy(l, &x, &mut y, 1usize, 1f32)",
        "arguments to this method are incorrect",
    ),
    (
        "k.axpy(l, &halves, &mut y, 1.0, 1)",
        "is not device memory that holds `f32`",
    ),
    (
        "k.axpy(l, &vec![1f32], &mut y, 1.0, 1)",
        "`Vec<f32>` is not device memory",
    ),
    (
        "k.axpy(l, [1f32].as_ptr(), &mut y, 1.0, 1)",
        "found `*const f32`",
    ),
    (
        "k.axpy(l, &x, &mut x.slice(..), 1.0, 1)",
        "is not writable device memory",
    ),
    (
        "k.axpy(l, &y, &mut y, 1.0, 1)",
        "also borrowed as immutable",
    ),
    (
        "k.span(l, Pair::zeroed())",
        "expected `Range`, found `Pair`",
    ),
];

/// The same for whole items.
const ITEMS: &[(&str, &str)] = &[
    (
        "pub fn safe(k: K, l: Launch) { _ = k.span(l, Range::zeroed()); }",
        "requires unsafe",
    ),
    (
        "pub type P = *mut f32; native_kernels! { pub struct A; fn f(x: P); }",
        "not through an alias",
    ),
    (
        "native_kernels! { pub struct B; fn f() -> i32; }",
        "return nothing",
    ),
];

#[test]
fn each_wrong_call_is_an_error_on_its_own_line() {
    let calls = CALLS.iter().enumerate().map(|(index, (call, message))| {
        let parameters = "k: K, l: Launch, x: Floats, mut y: Floats, halves: DeviceBuffer<u16>";
        (
            format!("pub fn f{index}({parameters}) {{ _ = unsafe {{ {call} }}; }}"),
            *message,
        )
    });
    let items = ITEMS
        .iter()
        .map(|&(item, message)| (item.to_owned(), message));
    let scratch = Scratch::new("typed-arguments", &this_crate(&["gpu"]));
    for (line, message) in calls.chain(items) {
        scratch.file("src/lib.rs", format!("{START}{line}"));
        let errors = output(&mut scratch.command(&["check"])).stderr;
        let place = format!("src/lib.rs:{}:", START.lines().count() + 1);
        crate::fixtures::assert_says(String::from_utf8_lossy(&errors), &[message, &place]);
    }
}
