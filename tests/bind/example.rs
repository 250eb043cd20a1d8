//! Building the programs in `examples/bindings`, as their reader would.

use crate::common::nvidia;
use crate::common::scratch::{Scratch, this_crate};
use native_struct::bind::Builder;
use std::fs;
use std::path::{Path, PathBuf};

/// A package of the program `name`, and of what `bind` makes of its TOML file.
fn package(name: &str, features: &[&str], includes: &[PathBuf]) -> Scratch {
    let file = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("examples/bindings")
        .join(name);
    let builder = Builder::from_config(file.with_extension("toml")).unwrap();
    let bindings = includes.iter().fold(builder, Builder::include).generate();
    let manifest = this_crate(features) + "\n[lints.rust]\nwarnings = 'deny'";
    let package = Scratch::new(&format!("binding-{name}"), &manifest);
    package.file("src/sys.rs", bindings.unwrap().text());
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
