//! Each construct of C that is translated.

use crate::bound::{Bound, assert_has, functions};
use crate::differential::compare;

fn bound() -> Bound {
    Bound::new(include_str!("headers/constructs.h"), "")
}

#[test]
#[ignore = "needs clang"]
fn each_does_what_c_does() {
    let bound = bound();
    let skipped: Vec<_> = bound
        .bindings
        .skipped()
        .iter()
        .filter(|it| !["PASTE", "FIRST", "loose32"].contains(&&*it.name))
        .collect();
    assert!(skipped.is_empty(), "{skipped:#?}");
    let compared = compare("bodies_constructs", &bound);
    for function in functions(bound.text()) {
        assert!(
            compared[&function.name] >= 10,
            "{}: {compared:?}",
            function.name
        );
    }
    for constant in [
        "squares", "sparse", "path", "grid", "preset", "ORIGIN", "WIRE",
    ] {
        assert_eq!(compared.get(constant), Some(&1), "{constant}");
    }
}

#[test]
#[ignore = "needs clang"]
fn they_pass_clippy_and_work_in_constants() {
    let main = "pub mod sys;\nuse sys::*;
        const _: () = assert!(TWICE(4) == 8 && digits(12345) == 5 && flips(ORIGIN).x() == -4);
        const _: () = assert!(saturates(i64::MAX, 1) == i64::MAX && own_union(0x3f80_0000) == -1.0);
        fn main() {}";
    let package = bound().program("bodies_lints", main, &[], &[]);
    package.cargo(&[
        "clippy",
        "--",
        "-Dwarnings",
        "-Dclippy::undocumented_unsafe_blocks",
    ]);
    package.cargo(&["doc", "--no-deps"]);
}

#[test]
#[ignore = "needs clang"]
fn they_read_as_a_person_would_write_them() {
    let bound = bound();
    for (name, text) in [
        ("TWICE", "pub const fn TWICE(x: c_int) -> c_int { x + x }"),
        (
            "is_set",
            "pub const fn is_set(a: c_uint, b: bool) -> bool { a & HIGH != 0 && !b }",
        ),
        (
            "names",
            "pub const fn names(c: colour) -> c_int { match c { RED => 10, GREEN | BLUE => 20, _ => -1, } }",
        ),
        (
            "flips",
            "pub const fn flips(a: point) -> point { point::zeroed().with_x(a.y()).with_y(a.x()) }",
        ),
        (
            "tally",
            "pub const fn tally(a: c_uint) -> c_int { counts(a) }",
        ),
    ] {
        assert_eq!(bound.function(name), text);
    }
}

#[test]
#[ignore = "needs clang"]
fn a_macros_parameters_have_the_types_that_their_uses_demand() {
    let bound = bound();
    for signature in [
        "CLAMP(x: c_int, low: c_int, high: c_int) -> c_int",
        "FOURCC(a: c_int, b: c_int) -> c_uint",
        "WALKS(p: *mut node) -> c_int",
        "IS_NAN(x: f64) -> c_int",
        "HALVES(x: f64) -> f64",
        "WIDE(x: u64) -> u64",
        "ROUNDED(size: usize) -> usize",
        "FLIPPED(a: point) -> c_int",
        "RANGE(n: *mut node) -> c_int",
        "READ16(p: *const u8) -> c_int",
        "WRITE16(p: *mut u8, v: c_int) {",
        "STORE(p: *mut c_longlong, v: c_longlong)",
        "RESET(n: *mut node) {",
    ] {
        assert_has(
            &bound.function(signature.split('(').next().unwrap()),
            &[signature],
        );
    }
}

/// No comparison of results could tell these apart.
#[test]
#[ignore = "needs clang"]
fn orderings_and_volatile_accesses_are_kept() {
    let bound = bound();
    let publishes = [
        ".store(a, Ordering::Release)",
        "fence(Ordering::SeqCst)",
        ".fetch_sub(9, Ordering::AcqRel)",
        ".swap(1, Ordering::SeqCst)",
    ];
    assert_has(&bound.function("publishes"), &publishes);
    assert_has(
        &bound.function("claims"),
        &["Ordering::Acquire, Ordering::Relaxed"],
    );
    assert_has(&bound.function("follows"), &[".load(Ordering::Acquire)"]);
    assert_has(
        &bound.function("counts_up"),
        &[".fetch_add(2, Ordering::SeqCst)", ".load(Ordering::SeqCst)"],
    );
    assert_has(
        &bound.function("BARRIER"),
        &["compiler_fence(Ordering::SeqCst)"],
    );
    assert_eq!(bound.function("polls").matches("_volatile(").count(), 3);
}

#[test]
#[ignore = "needs clang"]
fn oddities_do_what_c_does() {
    let bound = Bound::new(include_str!("headers/oddities.h"), "");
    assert_eq!(bound.bindings.skipped(), []);
    let compared = compare("bodies_oddities", &bound);
    // Strictly, that one is undefined.
    assert!(
        compared
            .iter()
            .all(|(name, count)| *count > 0 || name == "old_offsetof"),
        "{compared:?}"
    );
    let main = "#![deny(warnings)]\nmod sys;\nfn main() { assert_eq!(sys::old_offsetof(), sys::outer::HANDLE); }";
    bound
        .program("bodies_odd_warnings", main, &[], &[])
        .cargo(&["run"]);
}
