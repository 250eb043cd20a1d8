//! What must not compile, from a crate that has only the `load` feature.

use crate::common::scratch::{Scratch, this_crate};
use crate::common::try_run;

/// Each declaration, and what its one error says.
const MISTAKES: &[(&str, &str)] = &[
    (
        "struct L; fn take(x: Flexible);",
        "`take` has Flexible by value, which Rust passes unlike C on this target",
    ),
    (
        "struct L; fn fine(x: *mut Flexible); fn give() -> Flexible;",
        "`give` has Flexible by value",
    ),
    (
        "struct L; fn give() -> crate::Holder; fn odd() -> extern \"C\" fn();",
        "`give` has Holder by value",
    ),
    (
        "struct L; fn print(x: Flexible, ...);",
        "`print` has Flexible by value",
    ),
    (
        "struct L; fn pipe(ends: [i32; 2]);",
        "`pipe` has an array by value, where C passes a pointer",
    ),
    (
        "#[parts(p)] struct L; } native_struct::native_library! {
         #[error(native_struct::load::Error)] impl L as p; fn take(x: Flexible);",
        "`take` has Flexible by value",
    ),
    (
        "struct L; } native_struct::native_library! {
         #[status(i32)] #[status(u32)] impl L as p; fn f();",
        "a library has one `#[status]`",
    ),
    (
        "struct L; #[since(\"soon\")] fn f();",
        "write a release as `#[since(12.5)]`",
    ),
    (
        "struct L; #[since(1.2)] fn f() -> i32; #[doc = \"g\"] #[inline] fn g();",
        "does not take `#[inline]` on an item. It takes `link_name = ",
    ),
    (
        "struct L; #[link_name(\"g\")] fn f();",
        "does not take `#[link_name(\"g\")]` on an item. It takes `link_name = ",
    ),
    ("struct L; fn f(); fn g(i32);", "no rules expected `)`"),
    ("struct L; fn f(); struct M {}", "no rules expected `{`"),
    (
        "#[status(i32)] #[parts(p)] struct L; } native_struct::native_library! {
         impl L as p; fn f() -> i32;",
        "this part must repeat its library's `#[status(i32)]`",
    ),
    (
        "#[status(i32, negative)] #[parts(p)] struct L; } native_struct::native_library! {
         #[status(i32)] impl L as p;",
        "this part must repeat its library's `#[status(i32, negative)]`",
    ),
    (
        "#[status(Code)] struct L; #[no_status] fn f() -> Alias; fn g() -> crate::Alias;",
        "`Alias` is the type of `#[status(Code)]`: write the result as that word",
    ),
    (
        "#[status(u32, negative)] struct L;",
        "a `negative` status needs a signed type",
    ),
    (
        "struct L; #[before(2.0, link_name = \"g\")] fn f();",
        "`#[before]` needs a `#[release(..)]`",
    ),
    (
        "struct L; } #[forbid(unsafe_code)] mod strict { native_struct::native_library! {
         #[trusted(unsafe)] struct M; }",
        "forbid(unsafe_code)",
    ),
    ("fn f();", "begins with `pub struct Name;`"),
    (
        "struct L; } native_struct::native_library! { impl L as unlisted; fn f();",
        "add this part's name to `#[parts(..)]`",
    ),
    (
        "struct L; fn f(); } fn call(l: &L) { _ = l.f();",
        "call to unsafe function",
    ),
];

/// Rust passes a struct of floats that ends in a flexible array unlike C, on each tested target.
const TYPES: &str = "native_struct::native_struct! {
    pub struct Flexible { a: f32, b: [f32; 0] }
    pub struct Holder { inner: Flexible }
}
native_struct::native_enum! { pub enum Code: i32 { FINE = 0 } }
pub type Alias = Code;";

#[test]
fn each_mistake_has_an_error_that_names_it() {
    let scratch = Scratch::new("library-mistakes", &this_crate(&["load"]));
    let check = |declaration| {
        let source = format!("{TYPES}\nnative_struct::native_library! {{ {declaration} }}");
        try_run(&mut scratch.file("src/lib.rs", source).command(&["check"]))
    };
    check("struct L; fn fine(x: *mut Flexible) -> *const Holder;").unwrap();
    let mut report = String::new();
    for (declaration, words) in MISTAKES {
        let errors = check(declaration).err().unwrap_or_default();
        if !errors.contains(words) || !errors.contains("due to 1 previous error") {
            report += &format!("{declaration}: {errors}\n");
        }
    }
    assert!(report.is_empty(), "{report}");
}
