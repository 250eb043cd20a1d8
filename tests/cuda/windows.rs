//! Loading on x86-64 Windows, under Wine. The Rust side is a static library, so that MinGW can link
//! it without Microsoft's libraries.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::common::c::{Built, Compiler};
use crate::common::scratch::{Scratch, this_crate};
use crate::common::{folder, run};

const TARGET: &str = "x86_64-pc-windows-msvc";
const MINGW: &str = "x86_64-w64-mingw32-gcc";

/// Prints the release and the file of the runtime that its argument names, or that it finds.
const LIBRARY: &str = r#"
use native_struct::cuda::runtime::Runtime;

#[unsafe(no_mangle)]
extern "C" fn report() {
    let loaded = match std::env::args_os().nth(1) {
        Some(path) => unsafe { Runtime::load_from(path) },
        None => Runtime::load(),
    };
    match loaded {
        Ok(rt) => println!("{} {}", rt.version(), rt.path().display()),
        Err(error) => println!("{error}"),
    }
}
"#;

const MAIN: &str = r#"
void report(void);
int main(void) { report(); }

/* Microsoft's run-time library defines these. */
int _fltused;
void __CxxFrameHandler3(void) {}
void _CxxThrowException(void) {}
__asm__(".globl __chkstk\n__chkstk: jmp ___chkstk_ms\n.globl \"??_7type_info@@6B@\"\n\"??_7type_info@@6B@\":");
"#;

fn program() -> Built {
    let tables =
        "[lib]\ncrate-type = [\"staticlib\"]\n[profile.dev]\npanic = \"abort\"\ndebug = false";
    let dependencies = format!("{}\n{tables}", this_crate(&["cuda-runtime"]));
    let scratch = Scratch::new("windows-loading", &dependencies);
    let rustc = env::var_os("NATIVE_STRUCT_CROSS_RUSTC").map(|rustc| ("RUSTC", rustc));
    scratch.file("src/lib.rs", LIBRARY);
    run(scratch.command(&["build", "--target", TARGET]).envs(rustc));
    let library = scratch
        .target
        .join(TARGET)
        .join("debug/windows_loading.lib");
    let system = "-Wl,--gc-sections -lntdll -luserenv -lversion -lws2_32 -ldbghelp".split(' ');
    let inputs: Vec<_> = [library.to_str().unwrap()]
        .into_iter()
        .chain(system)
        .collect();
    let program = Compiler::named(MINGW).build("report.exe", &inputs, MAIN);

    // Rust's library imports this, which Wine 8 lacks. The program never calls it.
    let name = "bcryptprimitives.dll";
    let stand_in = Compiler::named(MINGW).build(name, &["-shared"], "void ProcessPrng(void) {}");
    fs::copy(stand_in.path(), program.path().with_file_name(name)).unwrap();
    program
}

/// Puts a runtime of CUDA 13.1 in `folder`. As NVIDIA's does, it answers with the driver's release,
/// which it has from another DLL that lies beside it.
fn install_runtime(folder: &Path) -> PathBuf {
    fs::create_dir_all(folder).unwrap();
    let [script, resource, helper, runtime] =
        ["version.rc", "version.o", "helper.dll", "cudart64_13.dll"].map(|name| folder.join(name));
    fs::write(&script, "1 VERSIONINFO FILEVERSION 6,14,11,13010 {}").unwrap();
    run(Command::new("x86_64-w64-mingw32-windres").args([&script, &resource]));

    let mingw = Compiler::named(MINGW).flags(["-shared"]);
    let built = mingw.build("helper.dll", &[], "int release(void) { return 13040; }");
    fs::copy(built.path(), &helper).unwrap();
    let source = "int release(void);
        int cudaRuntimeGetVersion(int *version) { *version = release(); return 0; }";
    let inputs = [&resource, &helper].map(|path| path.to_str().unwrap());
    fs::copy(
        mingw.build("cudart64_13.dll", &inputs, source).path(),
        &runtime,
    )
    .unwrap();
    runtime
}

#[test]
#[ignore = "needs Rust's x86_64-pc-windows-msvc target, MinGW and Wine"]
fn a_dll_is_found_with_its_neighbours_and_gives_its_own_release() {
    let (program, root) = (program(), folder());
    let wheel = "Lib/site-packages/nvidia/cu13/bin/x86_64";
    let runtime = install_runtime(&root.path().join(wheel));
    let on_windows = |path: &Path| format!("Z:{}", path.display()).replace('/', "\\");
    let wine = || {
        let mut wine = Command::new("wine");
        wine.arg(program.path())
            .env("WINEDEBUG", "-all")
            .current_dir(&root);
        wine
    };

    let expected = format!("13.1 {}", on_windows(&runtime));
    for printed in [
        run(wine().arg(on_windows(&runtime))),
        run(wine().arg(format!("{wheel}/cudart64_13.dll"))),
        run(wine().env("VIRTUAL_ENV", on_windows(root.path()))),
    ] {
        assert_eq!(printed.trim_end(), expected);
    }
}
