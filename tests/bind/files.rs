//! However a header is saved, and wherever, the result is the same.

use crate::run::{Run, bind};
use crate::support::{Folder, header};
use std::fs;

const HEADER: &str = "tests/bind/headers/comments.h";

#[test]
#[ignore = "needs clang"]
fn line_endings_marks_encodings_and_paths_make_no_difference() {
    let expected = bind(HEADER).types();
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
            assert_eq!(bind(&folder.file(name, bytes)).types(), expected, "{name}");
        }
    }
}

#[test]
#[ignore = "needs clang"]
fn each_comment_is_read_from_its_own_file() {
    let folder = Folder::new();
    folder.file("b.h", "#define ONE 1\n/** From b. */ struct b { int x; };");
    let text = "#include \"b.h\"\nstatic int table[3] = { ONE };\n/** From a. */ struct a { struct b b; };";
    let source = bind(&folder.file("a.h", text)).types();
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
    let source = bind(&header).types();
    assert!(
        source.contains("    /// caf\u{fffd} back wards\n"),
        "{source}"
    );
}

#[test]
#[ignore = "needs clang"]
fn macros_and_their_comments_survive_any_line_ending() {
    let expected = bind(&header("values")).source();
    let text = fs::read_to_string(header("values")).unwrap();
    let folder = Folder::new();
    for ending in ["\r\n", "\r"] {
        let header = folder.file("a.h", format!("\u{feff}{}", text.replace('\n', ending)));
        assert_eq!(bind(&header).source(), expected, "{ending:?}");
    }
}
