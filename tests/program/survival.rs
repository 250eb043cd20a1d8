//! Sources and options that end a process which calls NVRTC directly.

use std::{fs, thread};

use native_struct::cuda::*;

use crate::common::child;
use crate::fixtures::*;

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn deep_sources_compile_on_a_thread_with_a_small_stack() {
    let branches: String = (1..3000)
        .map(|n| format!("else if (v == {n}) *x = {n} * 7;"))
        .collect();
    let chain = format!("int v = *x; if (v == 0) *x = 1; {branches}");
    let brackets = format!("*x = {}1{};", "(".repeat(100_000), ")".repeat(100_000));
    let compile = move || {
        for nvrtc in compilers() {
            for body in [&chain, &brackets] {
                let source = format!("extern \"C\" __global__ void deep(int *x) {{ {body} }}");
                assert!(holds(
                    &nvrtc.compile(&source, Output::Ptx, &[]).unwrap(),
                    ".entry deep"
                ));
            }
        }
    };
    let small = thread::Builder::new().stack_size(256 << 10);
    small.spawn(compile).unwrap().join().unwrap();
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn options_that_make_the_assembler_exit_are_refused() {
    for major in MAJORS {
        let (nvrtc, linker) = (nvrtc(major), linker(major));
        let unit = nvrtc.compile("", Output::LtoIr, &["-arch=sm_90"]).unwrap();
        for exiting in [
            &["-Xptxas=--version"][..],
            &["-Xptxas", "-V"],
            &["--ptxas-options=-v --help"],
            &["-Xptxas=-h", "-Xptxas=-v"],
        ] {
            let options = [&["-arch=sm_90"], exiting].concat();
            for result in [
                nvrtc.compile("", Output::Cubin, &options),
                linker.link(&[&unit], Output::Cubin, &options),
            ] {
                let error = result.unwrap_err();
                assert_eq!(error.kind(), ErrorKind::InvalidInput, "{error}");
            }
        }
        let options = ["-arch=sm_90", "-Xptxas=-v"];
        let verbose = nvrtc.compile("__global__ void k() {}", Output::Cubin, &options);
        assert_says(verbose.unwrap().log(), &["registers"]);
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn the_stack_limit_of_the_process_is_left_alone() {
    child::isolate(|| {
        let limits = || fs::read_to_string("/proc/self/limits").unwrap();
        let before = limits();
        for nvrtc in compilers() {
            let compiling = thread::spawn(move || nvrtc.compile("", Output::Ptx, &[]).unwrap());
            while !compiling.is_finished() {
                assert_eq!(limits(), before);
            }
            compiling.join().unwrap();
        }
    });
}
