//! C declarations that hold CUDA's own types.

use native_struct::cuda::vectors::{self, *};
use native_struct::cuda::{Nvrtc, Output};
use native_struct::prelude::*;
use native_struct::reflect::{CDeclaration, Version};

use crate::common::c::Compiler;
use crate::common::nvidia;

native_struct! {
    pub struct Body { tag: u8, float4: float4, grid: dim3 }
    pub struct Job { tag: u8, body: Body, pair: __half2, small: [__nv_fp8_e4m3; 3] }
}

/// `Job`, and every type that `release` has.
fn declaration(release: Version) -> CDeclaration {
    let layouts = vectors::layouts().map(|(_, layout)| layout);
    let declaration = CDeclaration::new(layouts.filter(|layout| layout.since <= Some(release)));
    #[cfg(feature = "half")]
    let declaration = {
        native_struct! { struct Halves { tag: u8, one: half::f16, other: *const half::bf16 } }
        declaration.and(Halves::LAYOUT)
    };
    declaration.and(Job::LAYOUT)
}

fn nvrtc(major: u32) -> Nvrtc {
    // SAFETY: it is NVIDIA's library.
    unsafe { Nvrtc::load_from(nvidia::nvrtc(major)) }.unwrap()
}

#[test]
fn they_include_the_header_and_define_nothing_of_it() {
    let text = Job::LAYOUT.c_declaration().to_string();
    for header in ["vector_types.h", "cuda_fp16.h", "cuda_fp8.h"] {
        assert!(text.contains(&format!("#include <{header}>")), "{text}");
    }
    assert!(
        !text.contains("float x;") && !text.contains("__half x;"),
        "{text}"
    );
}

#[test]
#[ignore = "needs NVRTC"]
fn nvrtc_needs_no_header_for_its_built_in_vectors() {
    let kernel =
        "__global__ void k(Body *body) { body->float4 = make_float4(1, 2, 3, body->grid.x); }";
    let source = format!("{}{kernel}", Body::LAYOUT.c_declaration());
    for major in [12, 13] {
        nvrtc(major).compile(&source, Output::Ptx, &[]).unwrap();
    }
}

#[test]
#[ignore = "needs NVRTC and CUDA's headers"]
fn nvrtc_takes_them_before_and_after_the_headers() {
    let include = "#include <cuda_fp16.h>\n#include <cuda_bf16.h>\n";
    let kernel =
        "__global__ void k(Job *job) { job->pair = __floats2half2_rn(1, float(job->small[0])); }";
    for release in [nvidia::oldest(), nvidia::newest()] {
        let folder = format!("-I{}", nvidia::headers(release).display());
        let declaration = declaration(release);
        for source in [
            format!("{include}{declaration}{kernel}"),
            format!("{declaration}{include}{kernel}"),
        ] {
            // `cuda_tf32.h` declares functions with no execution space.
            let options = [&folder, "-default-device"];
            if let Err(error) = nvrtc(release.major).compile(&source, Output::Ptx, &options) {
                panic!("{release}: {error}");
            }
        }
    }
}

#[test]
#[ignore = "needs g++ and CUDA's headers"]
fn c_and_cpp_take_them() {
    for release in [nvidia::oldest(), nvidia::newest()] {
        let folder = format!("-I{}", nvidia::headers(release).display());
        for compiler in [Compiler::c(), Compiler::cpp()] {
            compiler.run(
                &["-fsyntax-only", &folder],
                &declaration(release).to_string(),
            );
        }
    }
}
