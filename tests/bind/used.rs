//! Choosing items by the Rust files that name them, and by the headers that declare them.

use crate::consumer::consumer;
use crate::run::{Run, bind, bound_text};
use crate::support::{Folder, assert_has, assert_lacks};
use native_struct::bind::{Builder, Error, Note};

const LIBRARY: &str = "#include <stdlib.h>
    struct inner { int a; };
    struct outer { struct inner inner; };
    enum mode { FAST, SLOW };
    int start(struct outer *), stop(void), match(void), mentioned(void), quoted(void);
    #define LIMIT 9";

#[test]
#[ignore = "needs clang"]
fn only_what_the_code_names_comes_and_a_new_name_makes_the_module_stale() {
    let folder = Folder::new();
    let code = "\u{feff}// mentioned\r\nfn main() { start(abs(SLOW)); sys::r#match(); print!(\"quoted {LIMIT:?}\"); }";
    let main = folder.file("crate/src/main.rs", code);
    folder.file("crate/target/CACHEDIR.TAG", "");
    folder.file("crate/target/built.rs", "stop");
    let whole = bind(&folder.file("a.h", LIBRARY));
    let (builder, module) = (
        whole.clone().used_by(folder.path("crate")),
        folder.path("crate/src/sys.rs"),
    );
    whole.bound().write_to(&module).unwrap();

    let bindings = builder.bound();
    assert_has(
        bindings.text(),
        &[
            "fn start(",
            "struct inner",
            "enum mode",
            "fn r#match(",
            "LIMIT",
        ],
    );
    assert_lacks(
        bindings.text(),
        &["fn stop", "mentioned", "quoted", "fn abs"],
    );
    assert!(
        bindings.inputs().contains(&main.into())
            && !bindings.inputs().contains(&folder.path("crate").into())
    );
    bindings.write_to(&module).unwrap();
    builder.bound().check(&module).unwrap();
    folder.file("crate/src/more.rs", "use sys::stop;");
    assert!(matches!(
        builder.bound().check(&module),
        Err(Error::Stale { .. })
    ));

    folder.file("crate/src/more.rs", "fn unfinished() {");
    builder.fails_with("more.rs: it has an unclosed bracket");
    whole
        .clone()
        .used_by(folder.path("absent"))
        .fails_with("cannot read");
    folder.file("empty/notes.txt", "");
    whole
        .used_by(folder.path("empty"))
        .fails_with("has no Rust file");
}

#[test]
#[ignore = "needs clang"]
fn a_library_splits_by_its_headers() {
    let folder = Folder::new();
    folder.file(
        "util/util.h",
        "struct packet;\ntypedef struct ratio { int a, b; } ratio;\ntypedef struct pool *pool;
        struct match { int a; };\nenum format { RGB };\n#define UTIL 1\nratio half(pool);",
    );
    let codec = "#include <util/util.h>\nstruct packet { ratio base; struct match match; enum format format; };
        #define CODEC 2\nratio rate(struct packet *, pool);";
    let builder = bind(&folder.file("codec/codec.h", codec)).include(folder.path(""));
    let codec = builder
        .clone()
        .only_file("codec/*.h")
        .reuse("util/*.h", "crate::util::*")
        .source();
    assert_has(
        &codec,
        &["pub struct packet {", "CODEC", "use crate::util::ratio;"],
    );
    assert_lacks(&codec, &["half", "UTIL"]);
    let program = "#![deny(warnings)]\npub mod codec;\npub mod util;
        pub unsafe fn both(packet: &mut codec::packet, pool: util::pool) -> [util::ratio; 2] {
            unsafe { [codec::rate(packet.set_format(util::RGB), pool), util::half(pool)] }
        }";
    let package = consumer("split");
    package.file("src/util.rs", bind(&folder.path("util/util.h")).source());
    package
        .file("src/codec.rs", codec)
        .file("src/lib.rs", program)
        .cargo(&["check"]);

    builder
        .clone()
        .only_file("odec.h")
        .fails_with("`odec.h` matches no header");
    builder
        .reuse("util/*.h", "crate::util")
        .fails_with("end in `::*`");
}

#[test]
#[ignore = "needs clang"]
fn a_large_module_says_how_to_get_less() {
    let text: String = (0..1000)
        .map(|it| format!("struct s{it} {{ int a; }};\n"))
        .collect();
    let run = bound_text(Builder::new(), &text);
    assert_eq!(run.notes(), [Note::Large(1000)]);
    assert_has(
        &run.notes()[0].to_string(),
        &["1.3 GB", "--used-by", "--only-file"],
    );
}
