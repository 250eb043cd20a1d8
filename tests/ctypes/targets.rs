//! The table of targets, against clang's layouts for each.
//!
//! Their standard libraries are not needed: the table's file is compiled for this machine, once for
//! each target, under a `cfg!` that answers as that target's would.

use std::fs;
use std::process::Command;

use crate::common::c::Compiler;
use crate::common::{folder, run};

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/ctypes/target.rs");

/// Rust's name for each, then clang's if that differs.
const TARGETS: &str = "
    aarch64-apple-darwin
    aarch64-linux-android
    aarch64-pc-windows-msvc
    aarch64-unknown-linux-gnu
    armv7-linux-androideabi
    armv7-unknown-linux-gnueabihf
    i686-apple-darwin
    i686-linux-android
    i686-pc-windows-gnu
    i686-pc-windows-msvc
    i686-unknown-freebsd
    i686-unknown-linux-gnu
    mips-unknown-linux-gnu
    mips64el-unknown-linux-gnuabi64
    msp430-none-elf
    powerpc-unknown-linux-gnu
    powerpc64-unknown-freebsd
    powerpc64le-unknown-linux-gnu
    powerpc64le-unknown-linux-musl
    riscv32imac-unknown-none-elf riscv32-unknown-elf
    riscv64gc-unknown-linux-gnu riscv64-unknown-linux-gnu
    s390x-unknown-linux-gnu
    sparc64-unknown-linux-gnu
    thumbv7em-none-eabihf
    wasm32-unknown-emscripten
    wasm32-unknown-unknown
    x86_64-apple-darwin
    x86_64-linux-android
    x86_64-pc-windows-gnu
    x86_64-pc-windows-msvc
    x86_64-unknown-freebsd
    x86_64-unknown-linux-gnu
    x86_64-unknown-linux-gnux32
    x86_64-unknown-linux-musl";

/// Prints the table as C's conditions. Rust's own types are laid out as C's, so C supplies those.
const CONDITIONS: &str = r##"
pub fn print() {
    let digits = ["DBL", "64", "113", "106"][LONG_DOUBLE_FORMAT as usize].replace("DBL", "__DBL_MANT_DIG__");
    println!("CHECK(__LDBL_MANT_DIG__ == {digits})");
    match (LONG_DOUBLE_FORMAT, WIDE_LONG_DOUBLE) {
        (Format::Double, _) => println!("LAYOUT(long double, sizeof(double), ALIGN(double))"),
        (_, (size, align)) => println!("LAYOUT(long double, {size}, {align})"),
    }
    println!("#ifdef __SIZEOF_FLOAT128__\nCHECK(ALIGN(__float128) == {QUADRUPLE_ALIGN})\n#endif");
    println!("LAYOUT(va_list, {VA_LIST_WORDS} * sizeof(void *), ALIGN(void *))");
    println!("void f(va_list v) {{ CHECK(__builtin_types_compatible_p(__typeof__(v), va_list) == {}) }}", !VA_LIST_IS_ARRAY as u8);
    for size in [1, 2, 4, 8, 16, 32, 64] {
        println!("LAYOUT(char __attribute__((vector_size({size}))), {size}, {})", vector_align(size));
    }
    for (ty, size) in [("short", 2), ("float", 4), ("long long", 8)] {
        let align = atomic_align(size, 0);
        println!("LAYOUT(_Atomic {ty}, {size}, {align} ? {align} : ALIGN({ty}))");
    }
    // Where the two compilers' headers differ, the table follows GCC's.
    if !(X86 && (GLIBC || WINDOWS) && !MSVC) {
        for long_long in [2, 4, 8] {
            for (size, align) in [(8, 2), (8, 4), (8, 8), (12, 4), (16, 8), (16, 16)] {
                let max = max_align((8, long_long), (size, align));
                println!(
                    "CHECK(ALIGN(long long) != {long_long} || !IS(long double, {size}, {align}) || IS(max_align_t, {}, {}))",
                    max.0, max.1
                );
            }
        }
    }
}
"##;

const MACROS: &str = "
#include <stdarg.h>
#include <stddef.h>
#define CHECK(condition) _Static_assert(condition, #condition);
#define ALIGN(T) offsetof(struct { char c; T m; }, m)
#define IS(T, size, align) (sizeof(T) == (size) && ALIGN(T) == (align))
#define LAYOUT(T, size, align) CHECK(IS(T, size, align))
";

fn module(index: usize, target: &str) -> String {
    let settings = run(Command::new("rustc").args(["--print", "cfg", "--target", target]));
    let rules: String = settings
        .lines()
        .map(|setting| format!("({setting}) => {{ true }};"))
        .collect();
    let table = fs::read_to_string(TABLE).unwrap().replace("//!", "//");
    format!(
        "mod t{index} {{ macro_rules! cfg {{ {rules} ($key:ident = $value:literal) => {{ false }} }}\n{table}{CONDITIONS} }}\n"
    )
}

#[test]
#[ignore = "needs clang"]
fn clang_agrees_on_every_target() {
    let targets: Vec<Vec<&str>> = TARGETS
        .trim()
        .lines()
        .map(|line| line.split_whitespace().collect())
        .collect();
    let (mut program, mut calls) = (String::new(), String::new());
    for (index, names) in targets.iter().enumerate() {
        program += &module(index, names[0]);
        calls += &format!("t{index}::print(); print!(\"@\");");
    }
    let folder = folder();
    fs::write(
        folder.path().join("table.rs"),
        format!("{program} fn main() {{ {calls} }}"),
    )
    .unwrap();
    run(Command::new("rustc")
        .args(["--edition=2024", "-Awarnings", "table.rs"])
        .current_dir(&folder));
    let printed = run(&mut Command::new(folder.path().join("table")));

    let mut failures = String::new();
    let mut parts = printed.split('@');
    for names in &targets {
        let flags = [
            "-target",
            names.last().unwrap(),
            "-ffreestanding",
            "-fsyntax-only",
            "-fno-caret-diagnostics",
        ];
        if let Err(errors) =
            Compiler::clang().try_run(&flags, &format!("{MACROS}{}", parts.next().unwrap()))
        {
            failures += &format!("{}: {errors}", names[0]);
        }
    }
    assert!(failures.is_empty(), "{failures}");
}
