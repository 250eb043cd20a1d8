//! What must not compile, and what the compiler says about it.

#![cfg(feature = "cuda")]

#[test]
#[rustversion::attr(
    not(stable(1.95)),
    ignore = "the expected messages are those of Rust 1.95"
)]
fn mistakes_get_clear_errors() {
    trybuild::TestCases::new().compile_fail("tests/ui/*.rs");
}
