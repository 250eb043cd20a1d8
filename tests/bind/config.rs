//! The TOML file.

use crate::run::{Run, configured, said};
use crate::support::{Folder, assert_has, assert_lacks};
use native_struct::bind::Builder;
use std::fs;

const STORED: &str = "tests/cli/stored/format-1.toml";

/// Binds the stored header with another file.
fn with(config: &str) -> Builder {
    configured(config)
        .header("tests/cli/stored/format-1.h")
        .define("WIDTH=4")
}

#[test]
#[ignore = "needs clang"]
fn a_stored_file_keeps_its_meaning() {
    let source = Builder::from_config(STORED).unwrap().source();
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
    let source = Builder::from_config(STORED).unwrap().source();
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
        include_str!("../cli/stored/format-1.h"),
    );
    let moved = folder.file("my binding/a.toml", format!("\u{feff}{text}"));
    assert_eq!(
        Builder::from_config(&moved).unwrap().source(),
        Builder::from_config(STORED).unwrap().source()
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
        (
            "members.'shape_any.size'.default = '1 +'",
            "not one Rust expression",
        ),
        (
            "members.'shape_any.size'.default = '1.5'",
            "not a value of its type",
        ),
        (
            "members.'shape_any.size'.default = '\"text\"'",
            "not a value of its type",
        ),
        (
            "library = { load = 'A', status = { type = 'figure', success = '>= 0' } }",
            "`negative = true`",
        ),
        (
            "library = { load = 'A', status = { type = 'figure', success = '0..9' } }",
            "not a value of its type",
        ),
        (
            "library = { load = 'A', status = { type = 'figure', success = 'x >= 0' } }",
            "not a value of its type",
        ),
        (
            "library = { load = 'A', status = { type = 'figure', negative = true } }",
            "never negative",
        ),
        (
            "library = { load = 'A', env = 'A=B' }",
            "the name of a variable",
        ),
        (
            "library = { load = 'A', candidates = [''] }",
            "must name a file",
        ),
        (
            "types.point.derive = ['Ord)] fn f() {} #[a(']",
            "not the path of a trait",
        ),
        (
            "types.shape_edge_set.derive = ['Ord']",
            "only a struct, union, enum or handle",
        ),
        ("types.point.unwind = true", "only a callback's typedef"),
        (
            "types.point.initializer = 'POINT_INIT'",
            "`POINT_INIT` matches no macro",
        ),
        ("pkg-config = ['--help']", "no package's name"),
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
    let run = with("members.'shape_*.kind'.default = 'KIND_*'").bound();
    assert_has(
        &said(&run),
        &["does not fit `shape_any.kind`: no constant is called like `KIND_any`"],
    );
    assert_has(run.text(), &["#[default(KIND_PATH)]"]);
}

#[test]
#[ignore = "needs clang"]
fn members_within_inline_types_take_entries() {
    let folder = Folder::new();
    let text = "struct s { int type; unsigned on : 1; union { struct { int n; char *at; } text; int other; } u; };";
    let header = folder.file("a.h", text);
    let with = |config: &str| configured(config).header(&header);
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
    consumer.file("src/main.rs", with(config).source() + program);
    assert_eq!(consumer.cargo(&["run"]), "(3, 1, 5, None)");
}
