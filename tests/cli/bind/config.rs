//! The TOML file, and `--check`.

use crate::command::{Folder, Run, assert_has, assert_lacks, bind};
use std::fs;

const STORED: &str = "tests/cli/stored/format-1.toml";

/// Binds the stored header with another file.
fn with(config: &str) -> Run {
    let folder = Folder::new();
    let config = folder.file("binding.toml", config);
    bind(&[
        "tests/cli/stored/format-1.h",
        "-DWIDTH=4",
        "--config",
        &config,
    ])
}

#[test]
#[ignore = "needs clang"]
fn a_stored_file_keeps_its_meaning() {
    let source = bind(&["--config", STORED]).success();
    assert_has(
        &source,
        &[
            "pub use crate::geometry::Point as point;",
            "pub enum shape_layer: u32",
            "pub type shape_edge_set = shape_edge_bits;",
            "#[since(2.1)]\n        style: style",
            "#[pointer(len = count, required, read_only)]",
            "#[pointer(len = bytes / 4)]",
            "#[pointer(len = 4)]",
            "#[pointer(out)]",
            "#[pointer(any_struct)]",
            "#[flexible(len = name_length)]",
            "#[candidates(\"libdraw.so.1\", \"draw.dll\")]\n    #[env = \"DRAW_LIBRARY\"]",
            "message = draw_error)]\n    #[reflect]\n    pub struct Draw;",
            "#[since(2.1)]\n    fn draw_styled(how: style, _: shape_layer) -> status;",
            "fn draw_style() -> style;",
            "fn draw_count() -> c_int;",
        ],
    );
    assert_lacks(&source, &["draw_legacy", "unrelated"]);
}

#[test]
#[ignore = "needs clang"]
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
fn its_entries_work_in_a_program() {
    let program = r#"#![deny(warnings)]
        mod geometry { native_struct::native_struct! { pub struct Point { x: i32, y: i32 } } }
        mod sys;
        use native_struct::prelude::*;
        use sys::*;

        fn main() {
            let disc = shape_any::DEFAULT.with_style(STYLE_BOLD | STYLE_DASHED).select_radius(2.0);
            assert_eq!((disc.size() as usize, disc.kind()), (shape_any::SIZEOF, KIND_DISC));
            assert_eq!((disc.selected_radius(), disc.selected_sides()), (Some(2.0), None));
            let (points, words) = ([geometry::Point::zeroed(); 3], [0; 2]);
            let path = shape_path::DEFAULT.with_points_slice(&points).and(|it| it.with_words_slice(&words));
            assert_eq!((path.get().kind(), path.get().count(), path.get().bytes()), (KIND_PATH, 3, 8));
            println!("{}", unsafe { Draw::load() }.unwrap_err());
        }"#;
    let consumer = crate::consumer::consumer("stored");
    let source = bind(&["--config", STORED]).success();
    consumer
        .file("src/sys.rs", source)
        .file("src/main.rs", program);
    assert_has(&consumer.cargo(&["run"]), &["libdraw.so.1", "draw.dll"]);
}

#[test]
#[ignore = "needs clang"]
fn how_and_where_it_is_saved_makes_no_difference() {
    let folder = Folder::new();
    let text = fs::read_to_string(STORED).unwrap().replace('\n', "\r\n");
    folder.file(
        "my binding/format-1.h",
        include_str!("../stored/format-1.h"),
    );
    let moved = folder.file("my binding/a.toml", format!("\u{feff}{text}"));
    assert_eq!(
        bind(&["--config", &moved]).success(),
        bind(&["--config", STORED]).success()
    );
}

#[test]
#[ignore = "needs clang"]
fn an_entry_that_matches_nothing_is_an_error() {
    for (config, words) in [
        ("only = ['absent']", "`absent` matches no item"),
        ("types.absent.flags = true", "`absent` matches no type"),
        (
            "types.style.constants = ['STILE_*']",
            "`STILE_*` matches no integer constant",
        ),
        (
            "members.'shape_any.knd'.default = 1",
            "did you mean `kind`?",
        ),
        (
            "members.'form_*.kind'.default = 1",
            "`form_*` matches no type",
        ),
        (
            "members.'shape_any.kind'.default = 'KIND_DISK'",
            "did you mean `KIND_DISC`",
        ),
        (
            "members.'shape_any.radius'.when.sort = 1",
            "there is no member `sort`",
        ),
        (
            "members.'shape_path.points'.pointer.len = 'cont'",
            "did you mean `count`",
        ),
        (
            "functions.absent.since = '1.0'",
            "`absent` matches no function",
        ),
        (
            "functions.draw_styled.arguments.what = 'figure'",
            "it has no argument `what`",
        ),
        (
            "library = { load = 'A', status.type = 'absent' }",
            "there is no type `absent`",
        ),
    ] {
        with(config).fails_with(words);
    }
}

#[test]
#[ignore = "needs clang"]
fn an_entry_that_would_not_compile_is_an_error() {
    for (config, words) in [
        ("types.point.flags = true", "it is not an enum"),
        (
            "members.'shape_any.size'.pointer = {}",
            "it is not a pointer",
        ),
        (
            "members.'shape_any.size'.default = 0x100000000",
            "does not fit in 4 bytes",
        ),
        (
            "members.'shape_any.size'.default = '1)] fn f() {} #[a('",
            "not one Rust expression",
        ),
        ("members.'shape_any.size'.since = '2.x'", "not a version"),
        (
            "members.'shape_any.size'.flexible.len = 'style'",
            "not a flexible array",
        ),
        (
            "members.'shape_any.radius'.type = 'figure'",
            "must both be integers or enums",
        ),
        (
            "members.'shape_path.found'.pointer = { out = true, read-only = true }",
            "`out` goes with neither",
        ),
        ("library.load = 'a b'", "takes a name for a Rust struct"),
        ("library.load = 'point'", "a type has that name"),
        ("library.env = 'A'", "`env` needs `load`"),
        ("library = { load = 'A', link = ['a'] }", "not both"),
        (
            "library = { load = 'A', status = { type = 'figure', message = 'draw_count' } }",
            "gives a C string",
        ),
    ] {
        with(config).fails_with(words);
    }
}

#[test]
#[ignore = "needs clang"]
fn a_pattern_need_not_fit_all_that_it_matches() {
    let run = with("members.'shape_*.kind'.default = 'KIND_*'");
    assert_has(
        &run.stderr,
        &["does not fit `shape_any.kind`: no constant is called like `KIND_any`"],
    );
    assert_has(&run.success(), &["#[default(KIND_PATH)]"]);
}

#[test]
fn a_file_that_cannot_be_read_is_an_error_with_its_line() {
    with("\nonli = []").fails_with("binding.toml:2: unknown field `onli`");
    with("\n\nonly = 'a'").fails_with("binding.toml:3: invalid type");
    with("only = [").fails_with("binding.toml:1: ");
    with("format = 2\nnew = 1").fails_with("has format 2, and this native-struct reads format 1");
    bind(&["--config", "absent.toml"]).fails_with("cannot read absent.toml");
    bind(&["--config", &Folder::new().file("a.toml", "")]).fails_with("no header is named");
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
    bind(&[&header, "--check", &saved]).fails_with("sys.rs is stale: line 6");
    assert_eq!(fs::read_to_string(saved).unwrap(), source);
    bind(&[&header, "--check", &folder.path("absent.rs")]).fails_with("cannot read");
}

#[test]
#[ignore = "needs clang"]
fn members_within_inline_types_take_entries() {
    let folder = Folder::new();
    let text = "struct s { int type; unsigned on : 1; union { struct { int n; char *at; } text; int other; } u; };";
    let header = folder.file("a.h", text);
    let with = |config: &str| bind(&[&header, "--config", &folder.file("a.toml", config)]);
    with("members.'s.on'.when.type = 1").fails_with("a bitfield takes no `when`");
    with("members.'s.u'.default = 'f()'").fails_with("it is an inline type");

    let config = "[members]
        's.on'.default = 1
        's.u.text'.when.type = 3
        's.u.other'.when.on = 0
        's.u.text.at'.pointer.len = 'n'";
    let program = "fn main() {
        let value = s::DEFAULT.select_u_text(0, std::ptr::null_mut());
        let mut text = [0; 5];
        let value = *value.with_u_text_at_slice(&mut text).get();
        print!(\"{:?}\", (value.r#type(), value.on(), value.u_text_n(), value.selected_u_other()));
    }";
    let consumer = crate::consumer::consumer("inline-entries");
    consumer.file("src/main.rs", with(config).success() + program);
    assert_eq!(consumer.cargo(&["run"]), "(3, 1, 5, None)");
}
