//! `native-struct bind`: its options, its summary and its exit status.

use crate::command::{bind, native_struct, run};
use crate::common::scratch::{Scratch, this_crate};
use crate::support::{Folder, assert_has, assert_lacks};
use std::fs;

#[test]
#[ignore = "needs clang"]
fn the_summary_names_what_did_not_come_by_its_reason() {
    let folder = Folder::new();
    let text =
        "#define A\n#define B\n#define C 1\nextern _Thread_local int own;\nint f(void), g(void);";
    let run = bind(&[&folder.file("a.h", text), "--skip", "g"]);
    let expected = "skipped: A, B (a macro with no value)\n\
        skipped: own (a thread-local variable)\n\
        note: the options did not choose 1 item\n\
        bound: 0 types, 1 constant, 1 function, 0 variables; 3 skipped\n";
    assert_eq!(run.stderr, expected);
}

#[test]
#[ignore = "needs clang"]
fn a_failure_leaves_the_file_and_fails_the_check_too() {
    let folder = Folder::new();
    let (header, file) = (
        folder.file("a.h", "#define EMPTY\n#define ONE 1"),
        folder.path("sys.rs"),
    );
    assert_eq!(bind(&[&header, "--only", "ONE", "-o", &file]).success(), "");
    let written = fs::read_to_string(&file).unwrap();
    assert_has(&written, &["ONE: c_int = 1;"]);
    for option in ["-o", "--check"] {
        bind(&[&header, "--only", "ONE", "--only", "EMPTY", option, &file])
            .fails_with("`EMPTY` was asked for, and cannot be bound");
        bind(&["absent.h", option, &file]).fails_with("no such header");
    }
    assert_eq!(fs::read_to_string(&file).unwrap(), written);
}

#[test]
#[ignore = "needs clang"]
fn check_fails_only_if_the_file_is_stale() {
    let folder = Folder::new();
    let header = folder.file("a.h", "#define A 1");
    let source = bind(&[&header]).success();
    for saved in [source.clone(), source.replace('\n', "\r\n")] {
        let saved = folder.file("sys.rs", saved);
        assert_eq!(bind(&[&header, "--check", &saved]).success(), "");
    }
    let saved = folder.file("sys.rs", &source);
    folder.file("a.h", "#define A 2");
    bind(&[&header, "--check", &saved]).fails_with("sys.rs is stale: line ");
    assert_eq!(fs::read_to_string(saved).unwrap(), source);
    bind(&[&header, "--check", &folder.path("absent.rs")]).fails_with("cannot read");
}

#[test]
#[ignore = "needs clang and pkg-config"]
fn pkg_config_gives_folders_defines_and_libraries() {
    let folder = Folder::new();
    folder.file(
        "include/small.h",
        "#define WIDTH FROM_PACKAGE\nint small(void);",
    );
    let flags = format!(
        "Cflags: -I{} -DFROM_PACKAGE=7\nLibs: -L/opt/small -lsmall",
        folder.path("include")
    );
    folder.file(
        "small.pc",
        format!("Name: small\nDescription:\nVersion: 1\n{flags}"),
    );
    let with = |more: &[&str]| {
        let mut command = native_struct();
        command
            .args(["bind", "small.h", "--pkg-config", "small"])
            .args(more);
        // As when a build script runs the command.
        command.envs([("OUT_DIR", "out"), ("HOST", "a"), ("TARGET", "a")]);
        run(command.env("PKG_CONFIG_PATH", folder.path("")))
    };
    let linked = with(&[]);
    assert_has(&linked.stderr, &["tell the linker to search /opt/small"]);
    assert_lacks(&linked.stdout, &["cargo:"]);
    assert_has(
        &linked.success(),
        &["WIDTH: c_int = 7;", "#[link(name = \"small\")]"],
    );
    assert_lacks(&with(&["--load", "Small"]).success(), &["#[link("]);
}

#[test]
#[ignore = "needs clang"]
fn the_options_add_to_the_file() {
    let config = "tests/cli/stored/format-1.toml";
    let options = [
        "--only",
        "unrelated",
        "--reuse",
        "point=crate::Other",
        "-DWIDTH=9",
        "--load",
        "Paint",
    ];
    let source = bind(&[&["--config", config], &options[..]].concat()).success();
    assert_has(
        &source,
        &[
            "fn unrelated(",
            "use crate::Other as point",
            "[f32; 9]",
            "struct Paint;",
        ],
    );
}

#[test]
#[ignore = "needs clang and zlib"]
#[cfg(target_os = "linux")]
fn the_steps_in_the_guide_work() {
    let guide = include_str!("../../docs/authoring.md");
    let blocks = |language: &str| -> Vec<&str> {
        let starts = guide.split("\n```").skip(1).step_by(2);
        starts.filter_map(|it| it.strip_prefix(language)).collect()
    };
    let ([first, loaded, test], [config]) = (&blocks("rust,ignore")[..], &blocks("toml")[..])
    else {
        panic!("the guide has other code blocks");
    };
    let package = Scratch::new("cli-guide", &this_crate(&["load", "verify"]));
    package.file("src/zlib.rs", bind(&["zlib.h", "--link", "z"]).success());
    package.file("src/main.rs", first);
    assert_has(&package.cargo(&["run"]), &["3610a686"]);

    let path = package.file("zlib.toml", config).folder.join("zlib.toml");
    package.file(
        "src/zlib.rs",
        bind(&["--config", path.to_str().unwrap()]).success(),
    );
    package.file("src/main.rs", [*loaded, test].concat());
    assert_has(
        &package.cargo(&["run"]),
        &["deflate failed with -2: stream error"],
    );
    assert_has(&package.cargo(&["test"]), &["1 passed"]);
}
