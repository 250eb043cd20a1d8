//! Passes and returns types by value through functions that a C compiler built.

#![cfg(all(unix, any(target_arch = "x86_64", target_arch = "aarch64")))]

#[path = "../common/mod.rs"]
mod common;

mod calls;
#[cfg(feature = "cuda-vectors")]
mod cuda_vectors;
#[cfg(target_arch = "x86_64")]
mod msp430;
#[cfg(target_arch = "x86_64")]
mod msvc;
mod other_targets;
mod shapes;
#[cfg(target_arch = "x86_64")]
mod windows;

use libloading::Library;

use common::c::Compiler;
use shapes::SHAPES;

const CONVENTION: &str = if cfg!(target_arch = "x86_64") {
    "SystemV"
} else {
    "Aarch64"
};

/// The setting that gives cargo a `rustc` with the Windows target and its own source, if
/// `NATIVE_STRUCT_CROSS_RUSTC` names one.
#[cfg(target_arch = "x86_64")]
fn cross_rustc() -> Option<(&'static str, std::ffi::OsString)> {
    std::env::var_os("NATIVE_STRUCT_CROSS_RUSTC").map(|path| ("RUSTC", path))
}

/// C that defines `rows`, for the shapes that `convention` is to pass, and how many those are.
fn c_source(convention: &str) -> (String, usize) {
    let (mut source, mut rows) = (String::from(include_str!("calls.h")), Vec::new());
    for shape in SHAPES {
        let (name, definition) = (shape.name, shape.in_c);
        source += &format!("#define T {name}\n{definition}\n#undef T\n#pragma pack()\n");
        if !shape.refused_by.contains(&convention) {
            source += &format!("CALLS({name})\n");
            rows.push(format!("ROW({name})"));
        }
    }
    (
        source + &format!("const struct calls rows[] = {{ {} }};\n", rows.join(",\n")),
        rows.len(),
    )
}

fn check_against(compiler: Compiler) {
    let object = compiler.build(
        "shapes.o",
        &["-c", "-fPIC", "-O1", "-w"],
        &c_source(CONVENTION).0,
    );
    let built = Compiler::c()
        .flags([object.path()])
        .library("libshapes.so", "");
    let mut failures = Vec::new();
    // SAFETY: the library runs nothing when it loads, and `rows` is the table for this target.
    unsafe {
        let library = Library::new(built.path()).unwrap();
        let rows = *library.get::<*const calls::Row>("rows").unwrap();
        shapes::check_all(CONVENTION, rows, |name, failure| {
            failures.push(format!("{name} {failure}"))
        });
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn each_shape_is_passed_as_in_c_or_refused() {
    check_against(Compiler::c());
}

#[test]
#[ignore = "needs clang"]
fn clang_agrees() {
    let target = common::CROSS_TARGET.map(|target| format!("--target={target}"));
    check_against(Compiler::clang().flags(target));
}
