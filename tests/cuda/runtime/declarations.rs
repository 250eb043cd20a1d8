//! C declarations that hold the runtime's types, beside the runtime's headers.

use crate::common::c::Compiler;
use crate::common::nvidia;
use native_struct::cuda::runtime::{self, *};
use native_struct::native_struct;
use native_struct::reflect::CDeclaration;

native_struct! {
    pub struct Job {
        size: cudaExtent,
        pixels: cudaPitchedPtr,
        kind: cudaMemcpyKind,
        texture: cudaTextureObject_t,
        stream: cudaStream_t,
        array: cudaArray_t,
        mipmaps: cudaMipmappedArray_t,
        resource: cudaGraphicsResource_t,
        memory: cudaExternalMemory_t,
        semaphore: cudaExternalSemaphore_t,
        callback: cudaAsyncCallbackHandle_t,
        context: cudaExecutionContext_t,
    }
}

#[test]
#[ignore = "needs NVIDIA's headers and a C++ compiler"]
fn they_compile_before_and_after_the_header() {
    let all = runtime::layouts().map(|(_, layout)| layout);
    let header = "#include <cuda_runtime_api.h>\n";
    let uses = "cudaError_t wait_for(Job *job) { return cudaStreamSynchronize(job->stream); }\n";
    for (release, declaration) in [
        (nvidia::oldest(), Job::LAYOUT.c_declaration().to_string()),
        (
            nvidia::newest(),
            CDeclaration::new(all).and(Job::LAYOUT).to_string(),
        ),
    ] {
        for compiler in [Compiler::c(), Compiler::cpp()] {
            let compiler = compiler.flags(["-isystem".into(), nvidia::headers(release)]);
            compiler.run(&["-fsyntax-only"], &format!("{header}{declaration}{uses}"));
            compiler.run(&["-fsyntax-only"], &format!("{declaration}{header}{uses}"));
        }
    }
}
