//! Binds the installed zlib, and compiles C wrappers for whatever cannot be written in Rust.

use native_struct::bind::Builder;
use std::env;
use std::error::Error;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    let shim = out.join("shim.c");

    // This also tells cargo which files to watch, and to link what pkg-config names.
    let bindings = Builder::from_config("binding.toml")?
        .shim(&shim)
        .generate()?;
    bindings.write_to(out.join("sys.rs"))?;

    let mut compiler = cc::Build::new();
    for option in bindings.clang_options() {
        compiler.flag(option);
    }
    compiler.file(shim).try_compile("zlib_shim")?;
    Ok(())
}
