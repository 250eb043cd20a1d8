//! Declarations that must not compile, since a derive or a call would be wrong in silence.

use crate::common::scratch::{Scratch, this_crate};
use crate::common::try_run;

const PRELUDE: &str = "
#![allow(unused)]
use bytemuck::{AnyBitPattern, NoUninit, Pod, Zeroable};
use native_struct::ctypes::{Atomic, VaList};
use native_struct::{native_foreign, prelude::*};
use serde::{Deserialize, Serialize};
native_handle! { pub struct Window; }
native_foreign! { pub unsafe struct Foreign([u16; 2]); }
native_struct! { pub struct Inner { count: u32, data: *const u8 } pub struct Point { x: f32 } }
";

/// Builds a crate of `source`, and gives its errors.
fn build(name: &str, source: &str) -> Result<String, String> {
    let dependencies = format!(
        "{}\nbytemuck = {{ version = \"1\", features = [\"derive\"] }}\n\
         serde = {{ version = \"1\", features = [\"derive\"] }}",
        this_crate(&["serde", "bytemuck"])
    );
    let scratch = Scratch::new(name, &dependencies);
    try_run(
        &mut scratch
            .file("src/lib.rs", source)
            .command(&["build", "--message-format=short"]),
    )
}

/// Each case is some items, and a part of the error that they must cause.
#[track_caller]
fn each_is_refused(name: &str, cases: &[(&str, &str)]) {
    let items: String = cases
        .iter()
        .map(|(items, _)| format!("{items}\n"))
        .collect();
    let errors = build(name, &format!("{PRELUDE}{items}")).unwrap_err();
    for (items, error) in cases {
        assert!(errors.contains(error), "{items}: no {error:?} in {errors}");
    }
}

#[test]
fn a_derive_names_the_member_that_rules_it_out() {
    each_is_refused(
        "refused_derives",
        &[
            (
                "native_struct! { #[derive(Serialize)] struct A { data: *const u8 } }",
                "member `data` of `A` is a host address",
            ),
            (
                "native_struct! { #[derive(Deserialize)] struct B { done: Option<unsafe extern \"C\" fn()> } }",
                "member `done` of `B`",
            ),
            (
                "native_union! { #[derive(serde::Serialize)] union C { id: u8, all: [Window; 2] } }",
                "member `all` of `C`",
            ),
            (
                "native_struct! { #[derive(Serialize)] struct D { at: struct { time: Foreign } } }",
                "member `at_time` of `D`",
            ),
            (
                "native_struct! { #[derive(Serialize)] struct E { held: [Inner; 2] } }",
                "member `held` of `E` holds `data` of `Inner`",
            ),
            (
                "native_struct! { #[derive(Serialize)] struct F { next: Atomic<*mut u8> } }",
                "member `next` of `F`",
            ),
            (
                "native_struct! { #[derive(Serialize)] struct G { rest: VaList } }",
                "member `rest` of `G`",
            ),
            (
                "native_struct! { #[derive(Serialize)] struct H { text: *mut String } }",
                "member `text` of `H`",
            ),
            (
                "native_struct! { #[derive(Serialize)] struct I { _: Point } }",
                "member `_` of `I` has members, but no name",
            ),
            (
                "native_struct! { #[derive(Pod, Zeroable)] #[store_raw] struct J { data: *mut u8 } }",
                "member `data` of `J` is a pointer",
            ),
            (
                "native_struct! { #[derive(NoUninit)] struct K { held: Inner } }",
                "member `held` of `K`",
            ),
            (
                "native_struct! { #[derive(AnyBitPattern)] struct L { window: Window } }",
                "member `window` of `L`",
            ),
            (
                "use bytemuck::Pod as Renamed; native_struct! { #[derive(Renamed, Zeroable)] struct M { data: *mut u8 } }",
                "`M` does not derive `Pod`",
            ),
        ],
    );
}

#[test]
fn a_serde_attribute_is_not_ignored() {
    each_is_refused(
        "refused_serde_attributes",
        &[
            (
                r#"native_struct! { #[derive(Serialize)] #[serde(rename_all = "camelCase")] struct A { a_b: u8 } }"#,
                r#"`#[serde(rename_all = "camelCase")]` cannot"#,
            ),
            (
                r#"native_struct! { #[cfg_attr(all(), derive(Serialize), serde(tag = "t"))] struct B { a: u8 } }"#,
                r#"`#[serde(tag = "t")]` cannot"#,
            ),
            (
                r#"native_struct! { #[derive(Deserialize)] #[serde(default = "C::zeroed")] struct C { a: u8 } }"#,
                r#"`#[serde(default = "C::zeroed")]` cannot"#,
            ),
            (
                "native_struct! { #[derive(Serialize)] struct D { #[serde(skip)] a: u8 } }",
                "`#[serde(skip)]` is not an attribute of a member",
            ),
            (
                r#"native_enum! { #[derive(Serialize)] #[serde(rename_all = "lowercase")] enum E: u8 { A } }"#,
                r#"`#[serde(rename_all = "lowercase")]` has no effect"#,
            ),
        ],
    );
}

#[test]
fn zero_padding_refuses_a_foreign_wrapper() {
    let items = "
        native_struct! { pub struct Log { times: [Foreign; 2] } pub struct Logs { last: Log } }
        #[inline(never)] pub fn scrub(logs: &mut Logs) { logs.zero_padding(); }";
    each_is_refused(
        "refused_padding",
        &[(
            items,
            "member `last` of `Logs` holds `times` of `Log`, which is an `unsafe`",
        )],
    );
}

#[test]
fn an_unsafe_wrapper_is_unsafe_code() {
    let declare = |level: &str, words: &str| {
        let source = format!(
            "#![{level}(unsafe_code)] native_struct::native_foreign! {{ {words} Word(u32); }}"
        );
        build("refused_unsafe", &source)
    };
    declare("forbid", "pub struct").unwrap();
    declare("deny", "#[allow(unsafe_code)] pub unsafe struct").unwrap();
    for level in ["forbid", "deny"] {
        let errors = declare(level, "pub unsafe struct").unwrap_err();
        assert!(errors.contains("`unsafe` method"), "{errors}");
    }
}

#[test]
fn what_is_sound_still_compiles() {
    let items = r#"
        native_struct! {
            #[derive(Serialize, Deserialize, Zeroable)]
            #[store_raw]
            #[serde(default, deny_unknown_fields, crate = "serde")]
            pub struct Raw { held: Inner, time: Foreign, window: Window }

            #[derive(Serialize)]
            pub struct Holder { raw: Raw, _: *mut u8 }

            #[derive(NoUninit)]
            #[derive(AnyBitPattern)]
            pub struct Numbers { time: Foreign, point: Point }
        }
        native_enum! { #[derive(Serialize)] #[serde(transparent)] pub enum Kind: u8 { A } }"#;
    build("accepted_derives", &format!("{PRELUDE}{items}")).unwrap();
}
