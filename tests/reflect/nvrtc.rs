//! C declarations, as NVRTC sees them.

use std::env;
use std::path::PathBuf;

use native_struct::cuda::{self, Nvrtc, Output};
use native_struct::prelude::*;
use native_struct::reflect::CDeclaration;

use crate::hard_types::*;

const KERNEL: &str = r#"
extern "C" __global__ void touch(Scalars *scalars, const Message *message, Hollow *hollow, Bitfields *bits) {
    size_t *size = &scalars->size;
    *size = message->items()[1][0] + RED + TOP;
    hollow->marker()[0] = bits->h;
}"#;

fn compile(library: &str, declaration: CDeclaration) {
    let assets = env::var_os("NATIVE_STRUCT_TEST_ASSETS")
        .expect("run `.ci/fetch-cuda FOLDER` and set NATIVE_STRUCT_TEST_ASSETS to that folder");
    // SAFETY: it is NVIDIA's library.
    let nvrtc = unsafe { Nvrtc::load_from(PathBuf::from(assets).join(library)) }.unwrap();
    if let Err(error) = nvrtc.compile(&format!("{declaration}{KERNEL}"), Output::Ptx, &[]) {
        panic!("{error}");
    }
}

#[test]
#[ignore = "needs NVRTC"]
fn hard_types_and_cudas_own_compile_with_nvrtc_13() {
    let layouts = PLAIN
        .into_iter()
        .chain(REWORDED)
        .chain(cuda::layouts().map(|(_, layout)| layout));
    compile(
        "nvrtc/13/nvidia/cu13/lib/libnvrtc.so.13",
        CDeclaration::new(layouts).and(Anonymous::LAYOUT),
    );
}

/// This release has no anonymous structs.
#[test]
#[ignore = "needs NVRTC"]
fn hard_types_compile_with_nvrtc_12_0() {
    let layouts = PLAIN
        .into_iter()
        .chain(REWORDED)
        .chain([cuda::CUuuid::LAYOUT]);
    compile(
        "nvrtc/12/nvidia/cuda_nvrtc/lib/libnvrtc.so.12",
        CDeclaration::new(layouts),
    );
}
