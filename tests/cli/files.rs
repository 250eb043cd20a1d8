//! However a header is saved, and wherever, the result is the same.

use crate::command::{Folder, bind, header, import, native_struct, run};
use std::fs;

const HEADER: &str = "tests/cli/headers/comments.h";

#[test]
#[ignore = "needs clang"]
fn line_endings_marks_encodings_and_paths_make_no_difference() {
    let expected = import(&[HEADER]).success();
    let text = fs::read_to_string(HEADER).unwrap();
    let folder = Folder::new();
    for (name, bytes) in [
        ("crlf.h", text.replace('\n', "\r\n").into_bytes()),
        ("cr.h", text.replace('\n', "\r").into_bytes()),
        ("mark.h", format!("\u{feff}{text}").into_bytes()),
        (
            "latin1.h",
            [b"/* caf\xe9 \xff */\n", text.as_bytes(), b"// \xa9"].concat(),
        ),
        ("my headers/it's a header.h", text.clone().into_bytes()),
        ("größe/#1 | $x.hpp", text.clone().into_bytes()),
    ] {
        if cfg!(unix) || !name.contains('|') {
            assert_eq!(
                import(&[&folder.file(name, bytes)]).success(),
                expected,
                "{name}"
            );
        }
    }
}

#[test]
#[ignore = "needs clang"]
fn a_header_is_found_in_the_current_folder_or_on_the_include_path() {
    let folder = Folder::new();
    let expected =
        import(&[&folder.file("my headers/a.h", "#pragma once\nstruct a { int b; };")]).success();
    assert!(expected.contains("pub struct a {"));
    assert_eq!(
        import(&["a.h", "-I", &folder.path("my headers")]).success(),
        expected
    );
    let in_folder = run(native_struct()
        .current_dir(folder.path("my headers"))
        .args(["import", "a.h"]));
    assert_eq!(in_folder.success(), expected);
}

#[test]
#[ignore = "needs clang"]
fn each_comment_is_read_from_its_own_file() {
    let folder = Folder::new();
    folder.file("b.h", "#define ONE 1\n/** From b. */ struct b { int x; };");
    let text = "#include \"b.h\"\nstatic int table[3] = { ONE };\n/** From a. */ struct a { struct b b; };";
    let source = import(&[&folder.file("a.h", text)]).success();
    let comments: Vec<_> = source
        .lines()
        .filter_map(|line| line.strip_prefix("    /// "))
        .collect();
    assert_eq!(comments, ["From b.", "From a."]);
}

#[test]
#[ignore = "needs clang"]
fn bytes_that_rust_rejects_do_not_reach_a_doc_comment() {
    let folder = Folder::new();
    let header = folder.file(
        "a.h",
        b"/** caf\xe9 \xe2\x80\xae back\x0cwards */ struct a { int b; };",
    );
    let source = import(&[&header]).success();
    assert!(
        source.contains("    /// caf\u{fffd} back wards\n"),
        "{source}"
    );
}

#[test]
#[ignore = "needs clang"]
fn macros_and_their_comments_survive_any_line_ending() {
    let expected = bind(&[&header("values")]).success();
    let text = fs::read_to_string(header("values")).unwrap();
    let folder = Folder::new();
    for ending in ["\r\n", "\r"] {
        let header = folder.file("a.h", format!("\u{feff}{}", text.replace('\n', ending)));
        assert_eq!(bind(&[&header]).success(), expected, "{ending:?}");
    }
}
