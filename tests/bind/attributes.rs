//! What the header says of its items is kept, and the TOML file adds what it cannot say.

use crate::common::try_run;
use crate::consumer::consumer;
use crate::run::{Run, bind, bound_text, configured};
use crate::support::{assert_has, assert_lacks, header};

#[test]
#[ignore = "needs clang"]
fn signatures_keep_their_names_and_never_return() {
    assert_has(
        &bind(&header("attributes")).source(),
        &[
            "pub fn stop(code: c_int) -> !;",
            "pub fn halt() -> !;",
            "pub fn on_failure(fail: Option<unsafe extern \"C\" fn(why: *const c_char) -> !>);",
            "fn(user: *mut c_void, path: *const c_char, r#type: c_uint) -> c_int>;",
            "find: Option<unsafe extern \"C\" fn(key: c_int) -> Option<",
        ],
    );
}

#[test]
#[ignore = "needs clang"]
fn a_comment_documents_no_other_item_and_can_be_left_out() {
    let builder = bind(&header("attributes"));
    let source = builder.source();
    assert_has(
        &source,
        &[
            "/// Frees it; see [`stop`](value@stop).",
            "1,\n        /// Sour.\n        LIME",
        ],
    );
    assert_lacks(&source, &["Purple", "Soft"]);
    for builder in [
        builder.comments(false),
        configured("comments = false").header(header("attributes")),
    ] {
        let source = builder.source();
        assert_lacks(&source, &["Frees", "Sour", "use other"]);
        assert_has(&source, &["#[deprecated]", "#[must_use]"]);
    }
}

#[test]
#[ignore = "needs clang"]
fn the_compiler_holds_a_program_to_the_headers_marks() {
    let program = "#![deny(warnings)]
        mod sys;
        pub fn misuse(walker: sys::walker, _: sys::crawler) {
            unsafe { sys::release(std::ptr::null_mut(), walker.depth()) };
            let _ = (sys::DAMSON, sys::let_go);
        }";
    let consumer = consumer("marks");
    consumer.file("src/sys.rs", bind(&header("attributes")).source());
    let errors = |program: &str| {
        let mut check = consumer
            .file("src/lib.rs", program)
            .command(&["check", "--message-format=short"]);
        try_run(&mut check).unwrap_err()
    };
    let said = errors(program);
    let expected = [
        "release`: use other",
        "let_go`: use other",
        "depth`",
        "crawler`: use walker",
        "DAMSON`",
        "must be used",
    ];
    assert_has(&said, &expected);
    assert_lacks(&said, &["src/sys.rs"]);

    let copy = "mod sys;\npub fn copy() { let _copy = unsafe { *sys::reveal() }; }";
    assert_has(&errors(copy), &["E0507"]);
    assert_has(
        &errors("mod sys;\npub fn make() { sys::secret::zeroed(); }"),
        &["E0599"],
    );
}

#[test]
#[ignore = "needs clang"]
fn types_derive_what_the_file_says() {
    let text = "typedef struct version { int major, minor; } version;
        enum level { LOW, HIGH };
        typedef struct hidden *handle;";
    let config = "types.'*'.derive = ['PartialOrd']\ntypes.version.derive = ['PartialOrd', 'core::cmp::Ord']";
    let program = "fn main() {
        let [old, new] = [1, 2].map(|major| version::zeroed().with_major(major));
        print!(\"{:?}\", (old.max(new).major(), LOW < HIGH, handle::NULL < handle::NULL));
    }";
    let consumer = consumer("derives");
    consumer.file(
        "src/main.rs",
        bound_text(configured(config), text).text().to_owned() + program,
    );
    assert_eq!(consumer.cargo(&["run"]), "(2, true, false)");
}

#[test]
#[ignore = "needs clang"]
fn a_whole_library_may_unwind() {
    let run = bound_text(
        configured("library.unwind = true"),
        "void call(void (*back)(void));",
    );
    assert_has(
        run.text(),
        &[
            "unsafe extern \"C-unwind\" {",
            "back: Option<unsafe extern \"C-unwind\" fn()>",
        ],
    );
}
