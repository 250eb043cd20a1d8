//! Loading on x86-64 Windows, under Wine.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::common::c::Compiler;
use crate::common::scratch::{Scratch, this_crate};
use crate::common::wine::{self, MINGW, on_windows};
use crate::common::{folder, run};

/// Prints the release and the file of the runtime that its argument names, or that it finds.
const LIBRARY: &str = r#"
use native_struct::cuda::runtime::Runtime;

#[unsafe(no_mangle)]
extern "C" fn start() {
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
    let scratch = Scratch::new("windows-loading", &this_crate(&["cuda-runtime"]));
    let (program, root) = (wine::program(scratch.file("src/lib.rs", LIBRARY)), folder());
    let wheel = "Lib/site-packages/nvidia/cu13/bin/x86_64";
    let runtime = install_runtime(&root.path().join(wheel));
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
