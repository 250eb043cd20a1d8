//! Which items come: several headers, umbrella headers, `--only`, `--skip` and `--reuse`.

use crate::command::{Folder, assert_has, assert_lacks, bind};
use crate::common::try_run;
use crate::consumer::consumer;

/// A library whose umbrella header is `av/av.h`.
fn library() -> Folder {
    let folder = Folder::new();
    folder.file(
        "av/av.h",
        "#include <av/codec.h>\n#include \"format.h\"\n#include \"time.h\"",
    );
    folder.file("av/time.h", "long av_time(void);");
    folder.file(
        "av/util.h",
        "#pragma once\n#include <stdio.h>\n#include <stdlib.h>
         typedef struct AVRational { int num, den; } AVRational;
         typedef struct AVClass { const char *name; } AVClass;
         typedef struct AVStream *AVStreamRef;
         #define AV_VERSION 3",
    );
    folder.file(
        "av/codec.h",
        "#include \"util.h\"
         typedef struct AVPacket { const AVClass *class; AVRational base; div_t parts; } AVPacket;
         AVPacket *av_packet_new(AVStreamRef stream);
         void av_packet_free(AVPacket *packet);
         int av_codec_count(void);",
    );
    folder.file(
        "av/format.h",
        "#include \"util.h\"\nAVRational av_format_rate(struct AVStream *stream);",
    );
    folder
}

fn bound(folder: &Folder, arguments: &[&str]) -> crate::command::Run {
    bind(&[&["-I", &folder.path("")], arguments].concat())
}

#[test]
#[ignore = "needs clang"]
fn an_umbrella_gives_its_library_without_the_c_library() {
    let run = bound(&library(), &["av/av.h"]);
    assert_has(
        &run.stderr,
        &[
            "from the system's stdio.h, stdlib.h",
            "1 constant, 5 functions",
        ],
    );
    let source = run.success();
    assert_has(
        &source,
        &[
            "fn av_time(",
            "fn av_format_rate(",
            "pub struct div_t",
            "AV_VERSION",
        ],
    );
    assert_lacks(&source, &["printf", "malloc", "EOF", "FILE", "ldiv_t"]);
}

#[test]
#[ignore = "needs clang"]
fn several_headers_give_each_type_once() {
    let source = bound(&library(), &["av/codec.h", "av/format.h"]).success();
    assert_eq!(source.matches("pub struct AVRational").count(), 1);
    assert_has(&source, &["fn av_codec_count(", "fn av_format_rate("]);
}

#[test]
#[ignore = "needs clang"]
fn only_brings_what_is_needed_and_skip_leaves_a_pointer() {
    let arguments = [
        "av/av.h",
        "--only",
        "av_packet_*",
        "--only",
        "EOF",
        "--skip",
        "AVClass",
        "--skip",
        "*_free",
    ];
    let source = bound(&library(), &arguments).success();
    assert_has(
        &source,
        &[
            "fn av_packet_new(",
            "pub struct AVRational",
            "class: *const c_void",
            "EOF",
        ],
    );
    assert_lacks(
        &source,
        &["AVClass", "av_packet_free", "av_codec_count", "AV_VERSION"],
    );
}

#[test]
#[ignore = "needs clang"]
fn a_skipped_type_that_is_held_by_value_comes_with_a_warning() {
    let run = bound(&library(), &["av/av.h", "--skip", "AVRational"]);
    assert_has(&run.stderr, &["`struct AVRational` came despite `skip`"]);
    assert_has(&run.success(), &["pub struct AVRational"]);
}

#[test]
#[ignore = "needs clang"]
fn a_pattern_that_matches_nothing_is_an_error() {
    let folder = library();
    bound(&folder, &["av/av.h", "--only", "av_paket_new"])
        .fails_with("did you mean `av_packet_new`");
    bound(&folder, &["av/av.h", "--skip", "xy*"]).fails_with("in `skip`, `xy*` matches no item");
    bound(&folder, &["av/av.h", "--reuse", "Absent=a::B"]).fails_with("`Absent` matches no type");
    bound(&folder, &["av/av.h", "--reuse", "AVClass=a; b"])
        .fails_with("not the path of a Rust type");
}

#[test]
#[ignore = "needs clang"]
fn an_item_that_is_asked_for_by_name_must_come() {
    let folder = Folder::new();
    let header = folder.file("a.h", "#define MAX(a, b) (a > b ? a : b)");
    let run = bind(&[&header, "--only", "MAX"]);
    assert_has(
        &run.stderr,
        &["error: `MAX` was asked for, and cannot be bound"],
    );
    assert_eq!(run.code, Some(1));
}

#[test]
#[ignore = "needs clang"]
fn two_bindings_share_reused_types_and_a_wrong_one_does_not_compile() {
    let (folder, consumer) = (library(), consumer("reuse"));
    let format = |path: &str| {
        let reuse = [
            "av/format.h",
            "--reuse",
            "AV*=crate::codec::*",
            "--reuse",
            path,
        ];
        bound(&folder, &reuse).success()
    };
    let uses = "mod codec;\nmod format;
        pub unsafe fn rate(stream: codec::AVStreamRef) -> codec::AVRational {
            unsafe { format::av_format_rate(stream) }
        }";
    consumer
        .file("src/codec.rs", bound(&folder, &["av/codec.h"]).success())
        .file(
            "src/format.rs",
            format("AVRational=crate::codec::AVRational"),
        )
        .file("src/lib.rs", format!("#![deny(warnings)]\n{uses}"))
        .cargo(&["check"]);
    consumer.file("src/format.rs", format("AVClass=crate::codec::AVPacket"));
    let error = try_run(&mut consumer.command(&["check"])).unwrap_err();
    assert_has(
        &error,
        &["`crate::codec::AVPacket` differs from C's `AVClass` in size"],
    );
}
