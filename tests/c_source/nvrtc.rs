//! C declarations, as NVRTC sees them.

use native_struct::cuda::{self, Nvrtc, Output};
use native_struct::prelude::*;
use native_struct::reflect::CDeclaration;

use crate::common::nvidia;
use crate::external::Unusual;
use crate::hard_types::*;

const KERNEL: &str = r#"
extern "C" __global__ void touch(Scalars *scalars, const Message *message, Hollow *hollow, Bitfields *bits) {
    size_t *size = &scalars->size;
    *size = message->items()[1][0] + RED + TOP;
    hollow->marker()[0] = bits->h;
}"#;

fn compile(major: u32, declaration: CDeclaration) {
    let declaration = declaration.and(Unusual::LAYOUT);
    // SAFETY: it is NVIDIA's library.
    let nvrtc = unsafe { Nvrtc::load_from(nvidia::nvrtc(major)) }.unwrap();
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
    compile(13, CDeclaration::new(layouts).and(Anonymous::LAYOUT));
}

/// This release has no anonymous structs.
#[test]
#[ignore = "needs NVRTC"]
fn hard_types_compile_with_nvrtc_12_0() {
    let layouts = PLAIN
        .into_iter()
        .chain(REWORDED)
        .chain([cuda::CUuuid::LAYOUT]);
    compile(12, CDeclaration::new(layouts));
}
