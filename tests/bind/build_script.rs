//! The example `-sys` crate, whose build script calls the engine.

use crate::common::run;
use crate::common::scratch::Scratch;
use crate::support::{Folder, assert_has};
use std::fs;

#[test]
#[ignore = "needs clang, pkg-config and zlib"]
fn the_example_crate_builds_runs_and_follows_its_header() {
    let root = env!("CARGO_MANIFEST_DIR");
    let read = |name: &str| fs::read_to_string(format!("{root}/examples/zlib-sys/{name}")).unwrap();
    let package = Scratch::new("zlib-sys", "");
    package.file(
        "Cargo.toml",
        read("Cargo.toml").replace("\"../..\"", &format!("{root:?}")),
    );
    for name in ["binding.toml", "build.rs", "src/lib.rs"] {
        package.file(name, read(name));
    }

    // A package of that name whose header is ours, so that it can change.
    let folder = Folder::new();
    let header =
        |extra: u32| format!("#include_next <zlib.h>\n#define EXTRA ({extra} + FROM_PACKAGE)");
    folder.file("include/zlib.h", header(1));
    let flags = format!(
        "Cflags: -I{} -DFROM_PACKAGE=10\nLibs: -lz",
        folder.path("include")
    );
    folder.file(
        "zlib.pc",
        format!("Name: zlib\nDescription:\nVersion: 1\n{flags}"),
    );
    package.file(
        "src/main.rs",
        "fn main() { print!(\"{}\", zlib_sys::EXTRA); }",
    );
    let cargo = |arguments: &[&str]| {
        run(package
            .command(arguments)
            .env("PKG_CONFIG_PATH", folder.path("")))
    };

    assert_has(&cargo(&["test", "--lib"]), &["2 passed"]);
    assert_eq!(cargo(&["run"]), "11");
    folder.file("include/zlib.h", header(2));
    assert_eq!(cargo(&["run"]), "12");
}
