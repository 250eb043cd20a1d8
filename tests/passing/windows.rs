//! The shapes on x86-64 Windows, under Wine. The Rust side is a `no_std` static library, so that
//! it links without Microsoft's libraries.

use std::process::Command;

use crate::common::c::Compiler;
use crate::common::run;
use crate::common::scratch::{Scratch, this_crate};
use crate::{c_source, cross_rustc};

const TARGET: &str = "x86_64-pc-windows-msvc";
const MINGW: &str = "x86_64-w64-mingw32-gcc";

const LIBRARY: &str = r#"
#![no_std]
mod calls;
mod shapes;

unsafe extern "C" {
    fn report(name_len: i32, name: *const u8, failure_len: i32, failure: *const u8);
    fn abort() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe { abort() }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn check_all(rows: *const calls::Row) -> i32 {
    unsafe {
        shapes::check_all("Windows", rows, |name, failure| {
            report(name.len() as i32, name.as_ptr(), failure.len() as i32, failure.as_ptr())
        }) as i32
    }
}
"#;

const MAIN: &str = r#"
#include <stdio.h>
extern const char rows[];
int check_all(const void *);
void report(int name_len, const char *name, int failure_len, const char *failure) {
    printf("%.*s %.*s\n", name_len, name, failure_len, failure);
}
int main(void) { printf("%d called", check_all(rows)); }

/* Microsoft's run-time library defines these. */
int _fltused;
void __CxxFrameHandler3(void) {}
__asm__(".globl __chkstk\n__chkstk: jmp ___chkstk_ms");
"#;

#[test]
#[ignore = "needs Rust's x86_64-pc-windows-msvc target, MinGW, clang and Wine"]
fn each_shape_is_passed_as_in_c_or_refused() {
    let tables =
        "[lib]\ncrate-type = [\"staticlib\"]\n[profile.dev]\npanic = \"abort\"\ndebug = false";
    let scratch = Scratch::new("windows-shapes", &format!("{}\n{tables}", this_crate(&[]))).alone();
    scratch
        .file("src/lib.rs", LIBRARY)
        .file("src/calls.rs", include_str!("calls.rs"))
        .file("src/shapes.rs", include_str!("shapes.rs"));
    run(scratch
        .command(&["build", "--target", TARGET])
        .envs(cross_rustc()));
    let library = scratch.target.join(TARGET).join("debug/windows_shapes.lib");

    let (source, count) = c_source("Windows");
    for compiler in [
        // Microsoft's `long double` is a `double`.
        Compiler::named(MINGW).flags(["-mlong-double-64"]),
        Compiler::clang().flags(["-target", TARGET, "-ffreestanding"]),
    ] {
        let object = compiler.build("shapes.o", &["-c", "-O1", "-w"], &source);
        let inputs = [
            object.path().to_str().unwrap(),
            library.to_str().unwrap(),
            "-Wl,--gc-sections",
        ];
        let program = Compiler::named(MINGW).build("shapes.exe", &inputs, MAIN);
        let printed = run(Command::new("wine")
            .arg(program.path())
            .env("WINEDEBUG", "-all"));
        assert_eq!(printed, format!("{count} called"), "{compiler:?}");
    }
}
