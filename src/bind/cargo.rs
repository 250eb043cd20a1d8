//! What a build script learns from cargo, and tells it.

use super::Bindings;
use super::prelude::*;
use std::{env, println};

/// The variables that change what clang reads.
const WATCHED: [&str; 6] = [
    "CLANG",
    "CLANG_PATH",
    "LIBCLANG_PATH",
    "CPATH",
    "C_INCLUDE_PATH",
    "SDKROOT",
];

/// `OUT_DIR` alone is also set for the tests and programs of a package with a build script.
pub fn is_build_script() -> bool {
    ["OUT_DIR", "TARGET", "HOST"]
        .iter()
        .all(|name| env::var_os(name).is_some())
}

/// The target of the build, if it is not the machine's own.
pub fn cross_target() -> Option<String> {
    env::var("TARGET")
        .ok()
        .filter(|target| env::var("HOST").as_ref() != Ok(target))
}

/// pkg-config has already said what to link.
pub fn instruct(bindings: &Bindings) {
    // A line break in a path or a name must not start a directive of its own.
    let tell =
        |key: &str, value: &str| println!("cargo::{key}={}", value.replace(['\r', '\n'], " "));
    for name in WATCHED {
        tell("rerun-if-env-changed", name);
    }
    for path in bindings.inputs() {
        tell("rerun-if-changed", &path.to_string_lossy());
    }
    for note in bindings.notes().iter().filter(|it| it.is_warning()) {
        tell("warning", &note.to_string());
    }
}
