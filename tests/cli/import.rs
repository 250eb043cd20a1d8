//! `native-struct import`.

use crate::command::{import, native_struct, run};
use crate::support::{Folder, assert_has};
use std::fs;
use std::process::Stdio;

#[test]
#[ignore = "needs clang"]
fn a_skipped_type_fails_the_run_only_if_it_was_asked_for() {
    let folder = Folder::new();
    let text =
        "typedef struct { int x; } odd __attribute__((aligned(16)));\nstruct fine { int x; };";
    let (header, file) = (folder.file("a.h", text), folder.path("types.rs"));
    let all = import(&[&header, "-o", &file]);
    assert_has(&all.stderr, &["warning: skipped `odd`: the size, 4,"]);
    assert_eq!(all.success(), "");

    let by_name = import(&[&header, "odd", "fine"]);
    assert_has(&by_name.stderr, &["error: `odd` was asked for"]);
    assert_has(&by_name.stdout, &["pub struct fine"]);
    assert_eq!(
        (by_name.code, by_name.stdout),
        (Some(1), fs::read_to_string(file).unwrap())
    );
}

#[test]
#[ignore = "needs clang"]
fn a_closed_pipe_is_no_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = native_struct();
    let run = run(command
        .args(["import", "tests/bind/headers/comments.h"])
        .stdout(Stdio::from(writer)));
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""));
}
