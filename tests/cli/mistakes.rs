//! A mistake gets one clear line and a failing exit status.

use crate::command::{Folder, bind, import, native_struct, run};

const HEADER: &str = "tests/cli/headers/comments.h";

#[test]
fn no_clang() {
    let folder = Folder::new();
    let mut command = native_struct();
    command
        .args(["import", HEADER])
        .env("PATH", folder.path(""))
        .env_remove("CLANG");
    run(&mut command).fails_with("clang was not found");
    run(command.env("CLANG", folder.path("absent"))).fails_with("cannot run clang as");
}

#[test]
#[cfg(unix)]
fn the_newest_versioned_clang_is_taken_and_a_silent_one_reported() {
    let folder = Folder::new();
    for name in ["clang-9", "clang-15", "clang-format-20"] {
        std::os::unix::fs::symlink("/bin/false", folder.path(name)).unwrap();
    }
    let mut command = native_struct();
    command
        .args(["import", HEADER])
        .env("PATH", folder.path(""))
        .env_remove("CLANG");
    run(&mut command).fails_with("clang-15`");
}

#[test]
#[ignore = "needs clang"]
fn no_such_header() {
    import(&["absent.h"]).fails_with("no such header: absent.h");
    import(&["tests"]).fails_with("no such header: tests");
    import(&["a\".h"]).fails_with("quote");
}

#[test]
#[ignore = "needs clang"]
fn no_such_type() {
    import(&[HEADER, "side", "piont"]).fails_with("does not define `piont`; did you mean `point`?");
    import(&[HEADER, "union point"]).fails_with("does not define `union point`");
}

#[test]
#[ignore = "needs clang"]
fn no_such_target() {
    import(&[HEADER, "--target", "abacus"]).fails_with("unknown target triple 'abacus'");
}

#[test]
#[ignore = "needs clang"]
fn a_header_that_does_not_compile() {
    let folder = Folder::new();
    import(&[&folder.file("a.h", "\nstruct a { word b; };")])
        .fails_with("a.h:2:12: unknown type name 'word'");
    import(&[&folder.file("b.h", "#include <absent.h>")])
        .fails_with("b.h:1:10: 'absent.h' file not found");
}

#[test]
#[ignore = "needs clang"]
fn a_cpp_header() {
    let folder = Folder::new();
    for text in [
        "namespace a { struct b {}; }",
        "#include <vector>",
        "extern \"C\" { int f(void); }",
        "struct a { int size() const; };",
    ] {
        let header = folder.file("a.hpp", text);
        import(&[&header]).fails_with("only C is parsed");
        bind(&[&header]).fails_with("only C is parsed");
    }
}

#[test]
#[ignore = "needs clang"]
fn a_header_with_no_types_is_only_a_warning() {
    let folder = Folder::new();
    let run = import(&[&folder.file("a.h", "int function(void);")]);
    assert!(
        run.stderr.starts_with("warning: ") && run.stderr.contains("declares no type"),
        "{}",
        run.stderr
    );
    assert_eq!(run.success(), "");
}
