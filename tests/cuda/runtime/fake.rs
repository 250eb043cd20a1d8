//! Stand-ins for libcudart, to show what is called and what is refused.

use crate::common::c::{Built, Compiler};
use native_struct::cuda::runtime::Runtime;

/// A library that reports `version`, as 1000 × major + 10 × minor, and has the functions in `source`.
pub fn build(compiler: Compiler, version: u32, source: &str) -> Built {
    let source = format!("#define VERSION {version}\n{source}");
    compiler.library(&format!("libcudart.so.{}", version / 1000), &source)
}

/// The same, for a `source` that includes none of CUDA's headers.
pub fn library(version: u32, source: &str) -> Built {
    let probe = "int cudaRuntimeGetVersion(int *version) { *version = VERSION; return 0; }\n";
    build(Compiler::c(), version, &(probe.to_owned() + source))
}

pub fn load(library: &Built) -> Runtime {
    // SAFETY: it has no initialisers, and each test calls only what suits its source.
    unsafe { Runtime::load_from(library.path()) }.unwrap()
}
