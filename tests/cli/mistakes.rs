//! A mistake gets one clear line and a failing exit status.

use crate::command::{bind, import, native_struct, run};
use crate::support::{Folder, assert_lacks};

const HEADER: &str = "tests/bind/headers/comments.h";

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
fn a_versioned_clang_is_taken_and_a_silent_one_reported() {
    let folder = Folder::new();
    for name in ["clang-15", "clang-format-20"] {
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

#[test]
#[ignore = "needs clang"]
fn a_missing_include_is_not_taken_for_cpp() {
    let folder = Folder::new();
    for text in [
        "#include <config/absent>",
        "#ifndef __cplusplus\n#include <absent.h>\n#endif",
    ] {
        let run = bind(&[&folder.file("a.h", text)]);
        run.fails_with("file not found; install it, or add its folder with -I");
        assert_lacks(&run.stderr, &["C++"]);
    }
}

#[test]
fn a_file_that_cannot_be_read() {
    let folder = Folder::new();
    let with = |text: &str| bind(&["--config", &folder.file("binding.toml", text)]);
    with("\nonli = []").fails_with("binding.toml:2: unknown field `onli`");
    with("only = [").fails_with("binding.toml:1: ");
    with("format = 2\nnew = 1").fails_with("has format 2, and this native-struct reads format 1");
    with("").fails_with("no header is named");
    with("headers = ['zlib.h']\ninclude = ['inclde']").fails_with("no such include folder");
    bind(&["--config", "absent.toml"]).fails_with("cannot read absent.toml");
}
