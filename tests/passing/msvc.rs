//! A packed type that MSVC would lay out differently does not compile for it unless it is pinned.

use crate::common::scratch::{Scratch, this_crate};
use crate::common::try_run;
use crate::cross_rustc;

const LIBRARY: &str = "
native_struct::native_struct! {
    #[repr(align(8))] pub struct Whole { a: u8 }
    pub struct Member { #[align(4)] a: u8 }
    pub struct Holder { held: [Whole; 2] }
    pub struct Natural { a: u64 }

    #[repr(packed)] pub struct A { tag: u8, whole: Whole }
    #[repr(packed(2))] pub struct B { tag: u8, inner: struct { member: Member } }
    #[repr(packed)] pub struct C { tag: u8, holder: Holder }

    #[repr(packed(4))] pub struct D { tag: u8, natural: Natural, within_the_cap: Member }
    #[repr(packed, align(8))] pub struct E { tag: u8, _: [u8; 7], pinned: Whole => 8 }
}";

#[test]
#[ignore = "needs Rust's standard library for Windows"]
fn packing_an_over_aligned_member_needs_a_pin() {
    let scratch = Scratch::new("msvc", &this_crate(&[]));
    scratch.file("src/lib.rs", LIBRARY).cargo(&["check"]);
    let mut check = scratch.command(&["check", "--target=x86_64-pc-windows-msvc"]);
    let errors = try_run(check.envs(cross_rustc())).unwrap_err();

    let mut refused: Vec<&str> = (errors.split("MSVC does not pack `").skip(1))
        .map(|message| message.split('`').next().unwrap())
        .collect();
    refused.sort_unstable();
    refused.dedup();
    assert_eq!(refused, ["holder", "inner_member", "whole"], "{errors}");
}
