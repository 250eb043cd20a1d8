//! Which items come: several headers, umbrella headers, `--only`, `--skip` and `--reuse`.

use crate::common::scratch::{Scratch, this_crate};
use crate::common::try_run;
use crate::consumer::consumer;
use crate::run::{Run, bind, bound_text, said};
use crate::support::{Folder, assert_has, assert_lacks};
use native_struct::bind::{Builder, Note};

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

fn bound(folder: &Folder, header: &str) -> Builder {
    bind(header).include(folder.path(""))
}

#[test]
#[ignore = "needs clang"]
fn an_umbrella_gives_its_library_without_the_c_library() {
    let run = bound(&library(), "av/av.h").bound();
    let system = ["stdio.h", "stdlib.h"].map(String::from);
    assert_eq!(run.notes(), [Note::SystemHeaders(system.into())]);
    assert_eq!((run.counts().constants, run.counts().functions), (1, 5));
    let source = run.text().to_owned();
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
    let source = bound(&library(), "av/codec.h")
        .header("av/format.h")
        .source();
    assert_eq!(source.matches("pub struct AVRational").count(), 1);
    assert_has(&source, &["fn av_codec_count(", "fn av_format_rate("]);
}

#[test]
#[ignore = "needs clang"]
fn only_brings_what_is_needed_and_skip_leaves_a_pointer() {
    let folder = library();
    let builder = bound(&folder, "av/av.h").only("av_packet_*").only("EOF");
    let source = builder.skip("AVClass").skip("*_free").source();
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
    let run = bound(&library(), "av/av.h").skip("AVRational").bound();
    assert_has(&said(&run), &["`struct AVRational` came despite `skip`"]);
    assert_has(run.text(), &["pub struct AVRational"]);
}

#[test]
#[ignore = "needs clang"]
fn a_pattern_that_matches_nothing_is_an_error() {
    let folder = library();
    bound(&folder, "av/av.h")
        .only("av_paket_new")
        .fails_with("did you mean `av_packet_new`");
    bound(&folder, "av/av.h")
        .skip("xy*")
        .fails_with("in `skip`, `xy*` matches no item");
    bound(&folder, "av/av.h")
        .reuse("Absent", "a::B")
        .fails_with("`Absent` matches no type");
    bound(&folder, "av/av.h")
        .reuse("AVClass", "a; b")
        .fails_with("not the path of a Rust type");
}

#[test]
#[ignore = "needs clang"]
fn two_bindings_share_reused_types_and_a_wrong_one_does_not_compile() {
    let (folder, consumer) = (library(), consumer("reuse"));
    let format = |name: &str, path: &str| {
        let builder = bound(&folder, "av/format.h").reuse("AV*", "crate::codec::*");
        builder.reuse(name, path).source()
    };
    let uses = "mod codec;\nmod format;
        pub unsafe fn rate(stream: codec::AVStreamRef) -> codec::AVRational {
            unsafe { format::av_format_rate(stream) }
        }";
    consumer
        .file("src/codec.rs", bound(&folder, "av/codec.h").source())
        .file(
            "src/format.rs",
            format("AVRational", "crate::codec::AVRational"),
        )
        .file("src/lib.rs", format!("#![deny(warnings)]\n{uses}"))
        .cargo(&["check"]);
    consumer.file("src/format.rs", format("AVClass", "crate::codec::AVPacket"));
    let error = try_run(&mut consumer.command(&["check"])).unwrap_err();
    assert_has(
        &error,
        &["`crate::codec::AVPacket` differs from C's `AVClass` in size"],
    );
}

#[test]
#[ignore = "needs clang and glibc's headers"]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn libcs_types_can_be_reused() {
    let text = "#include <signal.h>\n#include <stdio.h>\n#include <locale.h>
        #include <sys/stat.h>\n#include <sys/time.h>\n#include <sys/wait.h>
        typedef struct timeval span[2];
        struct job { struct timeval start; span between; FILE *log; struct stat *file; time_t at; idtype_t kind; };
        #define EVERYWHERE ((locale_t)-1)
        #define ONE_PROCESS P_PID
        void by_value(struct job);
        int gettimeofday(struct timeval *, void *);
        int stat(const char *, struct stat *);
        int fileno(FILE *);";
    let names = ["timeval", "FILE", "stat", "time_t", "idtype_t", "locale_t"];
    let mut library = String::new();
    let manifest = this_crate(&["load", "verify"]) + "\nlibc = '0.2'";
    let package = Scratch::new("bind-libc", &manifest);
    for (module, builder) in [
        ("linked", Builder::new()),
        ("loaded", Builder::new().load("C")),
    ] {
        let builder = names
            .iter()
            .fold(builder, |it, name| it.reuse(*name, "libc::*"));
        package.file(
            &format!("src/{module}.rs"),
            bound_text(builder, text).text(),
        );
        library += &format!("mod {module};\n");
    }
    let program = r#"fn main() {
        let mut job = linked::job::zeroed().with_kind(linked::ONE_PROCESS);
        unsafe { linked::gettimeofday(job.start_mut().as_mut_ptr(), std::ptr::null_mut()) };
        let start: &libc::timeval = job.start();
        assert!(start.tv_sec > 0 && job.between()[1].tv_usec == 0 && job.kind() == libc::P_PID);
        print!("{}", unsafe { linked::fileno(libc::fdopen(1, c"w".as_ptr())) });
    }"#;
    package.file(
        "src/main.rs",
        format!("#![deny(warnings)]\n{library}{program}"),
    );
    assert_eq!(package.cargo(&["run"]), "1");
}
