//! C declarations of the driver's types, with and without `cuda.h` before them.

use native_struct::cuda::{self, *};
use native_struct::prelude::*;
use native_struct::reflect::CDeclaration;

use crate::common::{c::Compiler, nvidia};
use crate::declaration::{C, CPP, compile};

native_struct! {
    pub struct Job {
        ready: u8,
        map: CUtensorMap,
        kind: CUmemorytype,
        handles: struct {
            context: CUcontext,
            module: CUmodule,
            function: CUfunction,
            library: CUlibrary,
            kernel: CUkernel,
            callback: CUasyncCallbackHandle,
            checkpoint: CUcheckpointOperationHandle,
            coredump: CUcoredumpCallbackHandle,
            logs: CUlogsCallbackHandle,
        },
        devices: CUGLDeviceList,
    }
}

const USES: &str = "
const CUtensorMap *map(Job *job, CUcontext context) {
    job->kind = CU_MEMORYTYPE_DEVICE;
    job->handles.context = context;
    return &job->map;
}";

fn everything() -> CDeclaration {
    CDeclaration::new(cuda::layouts().map(|(_, layout)| layout)).and(Job::LAYOUT)
}

#[test]
fn they_need_no_header() {
    let flags = format!("{C} -nostdinc");
    compile(Compiler::c(), &flags, format!("{}{USES}", everything())).unwrap();
}

#[test]
fn a_tensor_map_has_the_tag_that_cccl_declares() {
    let cccl = "struct CUtensorMap_st; typedef struct CUtensorMap_st CUtensorMap;\n";
    let source = format!("{cccl}{}{cccl}{USES}", Job::LAYOUT.c_declaration());
    compile(Compiler::c(), C, source).unwrap();
}

#[test]
#[ignore = "needs g++ and CUDA's headers"]
fn they_compile_after_the_header_of_each_release() {
    let source = format!("#include <cuda.h>\n{}{USES}", everything());
    let mut failures = String::new();
    for release in nvidia::releases() {
        for (compiler, language) in [(Compiler::c(), C), (Compiler::cpp(), CPP)] {
            let compiler = compiler
                .flags(["-isystem"])
                .flags([nvidia::headers(release)]);
            if let Err(errors) = compile(compiler, language, &source) {
                failures += &format!("{release} {language}: {errors}\n");
            }
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
#[ignore = "needs CUDA's headers"]
fn the_types_of_the_drivers_other_headers_compile_after_them() {
    native_struct! { struct Others { mode: CUoutput_mode, event: cl_event_flags } }
    let source = format!(
        "#include <cudaProfiler.h>\n{}",
        Others::LAYOUT.c_declaration()
    );
    for release in [nvidia::oldest(), nvidia::newest()] {
        let compiler = Compiler::c()
            .flags(["-isystem"])
            .flags([nvidia::headers(release)]);
        compile(compiler, C, &source).unwrap();
    }
}

#[test]
fn the_type_in_the_header_is_held_to_the_layout() {
    let header = "#define __cuda_cuda_h__\n#define CUDA_VERSION 13000
        typedef struct { long long opaque[8]; } CUtensorMap;\n";
    let source = format!("{header}{}", CUtensorMap::LAYOUT.c_declaration());
    let errors = compile(Compiler::c(), C, source).unwrap_err();
    assert!(errors.contains("sizeof(CUtensorMap)"), "{errors}");
}
