//! Rust programs for x86-64 Windows, run under Wine.

use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

use super::c::{Built, Compiler};
use super::scratch::Scratch;
use super::{output, run};

const TARGET: &str = "x86_64-pc-windows-msvc";
pub const MINGW: &str = "x86_64-w64-mingw32-gcc";

/// What a program under [`run_with_compiler`] calls MinGW by.
pub const RELAY: &str = "relay.exe";

const MAIN: &str = r#"
void start(void);
int main(void) { start(); }

/* Microsoft's run-time library defines these. */
int _fltused;
void __CxxFrameHandler3(void) {}
void _CxxThrowException(void) {}
__asm__(".globl __chkstk\n__chkstk: jmp ___chkstk_ms\n.globl \"??_7type_info@@6B@\"\n\"??_7type_info@@6B@\":");
"#;

/// Leaves its arguments in a file, and ends as the answer in other files says.
const RELAY_SOURCE: &str = r#"
#include <fcntl.h>
#include <stdio.h>
#include <windows.h>

static void pass_on(const char *name, FILE *to) {
    FILE *from = fopen(name, "rb");
    _setmode(_fileno(to), _O_BINARY);
    for (int byte; (byte = getc(from)) != EOF;) putc(byte, to);
}

int main(int count, char **arguments) {
    FILE *request = fopen("draft", "wb");
    for (int i = 1; i < count; i++) fprintf(request, "%s\n", arguments[i]);
    fclose(request);
    rename("draft", "request");
    int failed;
    while (!(failed = remove("failed") == 0) && remove("passed") != 0) Sleep(10);
    pass_on("stdout", stdout);
    pass_on("stderr", stderr);
    return failed;
}
"#;

/// A path as a program under Wine writes it.
pub fn on_windows(path: &Path) -> String {
    format!("Z:{}", path.display()).replace('/', "\\")
}

/// Makes a program of `package`, whose library exports `start`. It is built as a static library, so
/// that MinGW can link it without Microsoft's libraries.
pub fn program(package: &Scratch) -> Built {
    let rustc = env::var_os("NATIVE_STRUCT_CROSS_RUSTC").map(|rustc| ("RUSTC", rustc));
    let mut cargo = package.command(&[
        "rustc",
        "--lib",
        "--crate-type=staticlib",
        "--target",
        TARGET,
    ]);
    let profile = [
        ("CARGO_PROFILE_DEV_PANIC", "abort"),
        ("CARGO_PROFILE_DEV_DEBUG", "false"),
    ];
    run(cargo.envs(rustc).envs(profile));

    let name = package
        .folder
        .file_name()
        .unwrap()
        .to_str()
        .unwrap()
        .replace('-', "_");
    let library = package
        .target
        .join(TARGET)
        .join(format!("debug/{name}.lib"));
    let mut inputs = vec![library.to_str().unwrap()];
    inputs.extend("-Wl,--gc-sections -lntdll -luserenv -lversion -lws2_32 -ldbghelp".split(' '));
    let program = Compiler::named(MINGW).build("program.exe", &inputs, MAIN);

    // Rust's library imports this, which Wine 8 lacks.
    let stand_in = "#include <windows.h>\n#include <ntsecapi.h>
        int ProcessPrng(void *bytes, size_t count) { return RtlGenRandom(bytes, count); }";
    build_beside(&program, "bcryptprimitives.dll", &["-shared"], stand_in);
    program
}

fn build_beside(program: &Built, name: &str, arguments: &[&str], source: &str) {
    let built = Compiler::named(MINGW).build(name, arguments, source);
    fs::copy(built.path(), program.path().with_file_name(name)).unwrap();
}

/// Runs a `program` that must succeed and that calls a C compiler. Wine cannot wait for a program of
/// Linux's, so it calls [`RELAY`], and MinGW is run from here.
#[track_caller]
pub fn run_with_compiler(program: &Built) {
    build_beside(program, RELAY, &[], RELAY_SOURCE);
    let folder = program.path().parent().unwrap();
    let mut wine = Command::new("timeout");
    wine.args(["300", "wine"])
        .arg(program.path())
        .current_dir(folder)
        .env("WINEDEBUG", "-all");
    let wine = thread::spawn(move || run(&mut wine));

    let prefix = env::var("WINEPREFIX").unwrap_or(format!("{}/.wine", env::var("HOME").unwrap()));
    while !wine.is_finished() {
        let Ok(request) = fs::read_to_string(folder.join("request")) else {
            thread::sleep(Duration::from_millis(10));
            continue;
        };
        fs::remove_file(folder.join("request")).unwrap();
        let request = request
            .replace("C:\\", &format!("{prefix}/drive_c/"))
            .replace('\\', "/");
        let answer = output(Command::new(MINGW).args(request.lines()).env("LC_ALL", "C"));
        fs::write(folder.join("stdout"), answer.stdout).unwrap();
        fs::write(folder.join("stderr"), answer.stderr).unwrap();
        let outcome = if answer.status.success() {
            "passed"
        } else {
            "failed"
        };
        fs::write(folder.join(outcome), "").unwrap();
    }
    wine.join().unwrap();
}
