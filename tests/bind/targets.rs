//! One module for several targets, and one error on any other.

use crate::common::scratch::{Scratch, this_crate};
use crate::common::{nvidia, run, try_run, wine};
use crate::consumer::{Imported, verifier};
use crate::run::{Run, bind, configured};
use crate::support::{Folder, assert_has, assert_lacks, header};
use native_struct::bind::Builder;
use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

const HOST: &str = "x86_64-unknown-linux-gnu";
const ARM: &str = "aarch64-unknown-linux-gnu";
const WINDOWS: &str = "x86_64-pc-windows-msvc";

/// Cargo with the oldest Rust, which CI installs with each target's standard library.
fn cargo(package: &Scratch, subcommand: &str, target: &str) -> Command {
    let mut cargo = package.command(&[subcommand, "--target", target]);
    cargo
        .env("RUSTC", nvidia::asset("rust-1.88").join("bin/rustc"))
        .env("CARGO_TARGET_DIR", package.target.join("oldest"))
        .env(
            "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER",
            "aarch64-linux-gnu-gcc",
        )
        .env(
            "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER",
            "qemu-aarch64 -L /usr/aarch64-linux-gnu",
        );
    cargo
}

fn on_all(builder: Builder) -> Builder {
    [HOST, ARM, WINDOWS]
        .into_iter()
        .fold(builder, Builder::target)
}

#[test]
#[ignore = "needs clang"]
fn what_is_shared_is_written_once() {
    let source = on_all(bind(&header("targets"))).source();
    for shared in [
        "Written once",
        "So is this",
        "pub struct same",
        "pub struct file",
        "SHARED",
        "enum limit",
        "open_file",
    ] {
        assert_eq!(source.matches(shared).count(), 1, "{shared} in:\n{source}");
    }
    assert_has(
        &source,
        &[
            r#"kind: c_char => if cfg!(target_os = "windows") { 4 } else { 8 },"#,
            "#[cfg(target_arch = \"aarch64\")]\n        extra: c_short => 10,",
            r#"MANY = if cfg!(target_os = "windows") { 4 } else { 8 },"#,
            "#[cfg(target_os = \"windows\")]\n    pub fn windows_only(",
        ],
    );
}

#[test]
#[ignore = "needs clang, clippy, rustfmt and the oldest Rust with its targets"]
fn each_target_gets_its_own_values_and_layouts() {
    let package = Scratch::new("bind-targets", &this_crate(&["load"]));
    let builder = on_all(bind(&header("targets")));
    let library = r#"#![deny(warnings)]

pub mod linked;
pub mod loaded;

pub const SEPARATOR: u8 = if cfg!(windows) { b';' } else { b':' };
const _: () = assert!(linked::SEPARATOR == SEPARATOR as i32);
const _: () = assert!(linked::LARGEST == core::ffi::c_ulong::MAX);
const _: () = assert!(linked::MANY.0 as usize == size_of::<core::ffi::c_long>());
"#;
    package
        .file("src/lib.rs", library)
        .file("src/linked.rs", builder.source());
    package.file("src/loaded.rs", builder.load("Library").source());
    for target in [ARM, WINDOWS] {
        run(&mut cargo(&package, "check", target));
    }
    package.cargo(&["clippy", "--", "-Dwarnings"]);
    package.cargo(&["fmt", "--check"]);
}

#[test]
#[ignore = "needs clang"]
fn another_target_gets_one_error_unless_the_user_vouches_for_it() {
    let package = Scratch::new("bind-guard", &this_crate(&["load", "verify"]));
    package.file(
        "src/lib.rs",
        "pub mod sys;\npub const ONE: i32 = sys::SHARED;",
    );
    let builder = bind(&header("targets")).target("i686-linux-gnu");
    for builder in [builder.clone(), builder.clone().target(WINDOWS)] {
        package.file("src/sys.rs", builder.source());
        let errors = try_run(&mut package.command(&["check"])).unwrap_err();
        assert_has(
            &errors,
            &[
                "bound only for i686-linux-gnu",
                "a --target for each",
                "due to 1 previous error",
            ],
        );
    }
    package.file(
        "src/sys.rs",
        builder.only("SHARED").only("same").portable(true).source(),
    );
    package.cargo(&["check"]);
}

#[test]
#[ignore = "needs clang"]
fn a_target_has_its_own_settings_and_an_entry_need_match_on_one() {
    let folder = Folder::new();
    folder.file("arm/own.h", "#define OWN 1");
    folder.file(
        "win/own.h",
        "#define OWN EXTRA\nint windows_only(int mode);",
    );
    let config = format!(
        "headers = ['own.h']\nonly = ['OWN', 'windows_only']\nfunctions.windows_only.since = '1.2'
        targets = [{{ triple = '{ARM}', include = ['arm'] }}, {{ triple = '{WINDOWS}', include = ['win'], define = ['EXTRA=2'] }}]"
    );
    let builder = Builder::from_config(folder.file("a.toml", config)).unwrap();
    assert_has(
        &builder.source(),
        &["OWN: c_int = 1;", "OWN: c_int = 2;", "/// Since 1.2."],
    );
    assert_lacks(
        &builder.clone().target(WINDOWS).source(),
        &["OWN: c_int = 1;"],
    );
    builder
        .only("absent")
        .fails_with("`absent` matches no item");

    let needs_library = bind(&folder.file("b.h", "#include <stdio.h>"));
    on_all(needs_library).fails_with(&format!("for {WINDOWS}, clang cannot compile"));
    bind(&folder.path("b.h"))
        .target(WINDOWS)
        .fails_with("install the target's C library");
    bind(&header("targets"))
        .target(HOST)
        .target("x86_64-linux-gnu")
        .fails_with("cannot tell");
}

#[test]
#[ignore = "needs clang, zlib, SQLite, libgit2, two cross compilers, qemu, Wine and the oldest Rust"]
fn real_libraries_cost_little_more_and_match_each_compiler() {
    // The libraries' headers serve every target, but the C library beside them does not.
    let folder = Folder::new();
    for name in ["zlib.h", "zconf.h", "sqlite3.h", "git2.h", "git2"] {
        symlink(format!("/usr/include/{name}"), folder.path(name)).unwrap();
    }
    // Rust for MinGW is not installed, so Microsoft's target stands in for it.
    let all = [
        (HOST, "cc"),
        (ARM, "aarch64-linux-gnu-gcc"),
        ("x86_64-pc-windows-gnu", wine::RELAY),
    ];
    let mut modules = all.map(|_| Vec::new());
    for header in ["zlib.h", "sqlite3.h", "git2.h"] {
        let builder = configured("portable = true")
            .header(header)
            .include(folder.path(""));
        let merged = all
            .iter()
            .fold(builder.clone(), |it, (target, _)| it.target(*target))
            .source();
        for ((target, compiler), modules) in all.iter().zip(&mut modules) {
            let mut module = Imported::new(header, builder.clone().target(*target).source());
            let ratio = merged.len() as f64 / module.source.len() as f64;
            println!("{header} is {ratio:.3} times its size for {target}");
            assert!(ratio <= 1.15);
            module.options = format!(".compiler({compiler:?}).include({:?})", folder.path(""));
            module.merged = Some(merged.clone());
            modules.push(module);
        }
    }
    verifier("real-host", &modules[0]).cargo(&["run"]);
    run(&mut cargo(&verifier("real-arm", &modules[1]), "run", ARM));

    let package = verifier("real-windows", &modules[2]);
    let main = package.folder.join("src/main.rs");
    let start = "\n#[unsafe(no_mangle)] extern \"C\" fn start() { main() }";
    package.file("src/lib.rs", fs::read_to_string(main).unwrap() + start);
    wine::run_with_compiler(&wine::program(&package));
}
