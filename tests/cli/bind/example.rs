//! Building the programs in `examples/bindings`, as their reader would.

use crate::common::scratch::{Scratch, this_crate};
use crate::common::{nvidia, run};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A package of the program `name`, and of what `bind` makes of its TOML file.
fn package(name: &str, features: &[&str], includes: &[PathBuf]) -> Scratch {
    let file = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("examples/bindings")
        .join(name);
    let mut bind = Command::new(env!("CARGO_BIN_EXE_native-struct"));
    bind.args(["bind", "--config"])
        .arg(file.with_extension("toml"));
    for folder in includes {
        bind.arg("-I").arg(folder);
    }
    let manifest = this_crate(features) + "\n[lints.rust]\nwarnings = 'deny'";
    let package = Scratch::new(&format!("binding-{name}"), &manifest);
    package.file("src/sys.rs", run(&mut bind));
    package.file("src/main.rs", fs::read(file.with_extension("rs")).unwrap());
    package
}

/// One whose headers are on the include path.
#[allow(dead_code)]
pub fn of_system(name: &str) -> Scratch {
    package(name, &["load", "verify"], &[])
}

pub fn nvml() -> Scratch {
    package("nvml", &["cuda"], &[nvidia::asset("nvml")])
}

pub fn cublaslt() -> Scratch {
    let includes = [nvidia::asset("cublas"), nvidia::headers(nvidia::newest())];
    package("cublaslt", &["cuda"], &includes)
}
