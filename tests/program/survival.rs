//! Sources and options that end or change a process which calls NVRTC directly.

use std::ffi::CStr;
use std::{fs, ptr, thread};

use native_struct::cuda::*;

use crate::common::{c::Compiler, child, nvidia};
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
fn values_that_make_the_compiler_abort_are_refused() {
    for nvrtc in compilers() {
        for (option, fault) in [
            ("-Xptxas=", "needs a value"),
            ("--ptxas-options= ", "needs a value"),
            ("-Xnvvm=", "needs a value"),
            ("-Xcudafe=", "needs a value"),
            ("--dopt=", "needs a value"),
            ("-Ofc=", "needs a value"),
            ("--Ofast-compile=", "needs a value"),
            ("--split-compile=4294967295", "fits an int"),
            ("--jump-table-density=4294967295", "fits an int"),
            ("-jtd=4294967295", "fits an int"),
        ] {
            let error = nvrtc.compile("", Output::Ptx, &[option]).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::InvalidInput);
            assert_says(error, &[option, fault]);
        }
        let harmless = ["-DEMPTY=", "-maxrregcount=", "--split-compile=2"];
        nvrtc.compile("EMPTY", Output::Ptx, &harmless).unwrap();
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC and nvJitLink"]
fn an_architecture_that_makes_the_linker_exit_is_refused() {
    let unit = nvrtc(12).compile("", Output::LtoIr, &[]).unwrap();
    for option in ["-arch=90", "-arch=sm90", "-arch=native", "-arch=sm_"] {
        let linked = linker(12).link(&[&unit], Output::Cubin, &[option]);
        assert_says(linked.unwrap_err(), &[option, "such as sm_90"]);
    }
}

/// From 12.2 to 12.6, destroying the handle of a failed `nvJitLinkCreate` crashes.
#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn the_handle_of_a_link_that_never_started_is_left_to_an_old_linker() {
    const FAULTY: &str = "
        int nvJitLinkVersion(unsigned *major, unsigned *minor) { *major = 12; *minor = 6; return 0; }
        int __nvJitLinkCreate_12_0(void **handle) { *handle = handle; return 1; }
        int __nvJitLinkDestroy_12_0(void) { __builtin_trap(); }";
    let library = Compiler::c().library("libfaulty.so", FAULTY);
    // SAFETY: its functions take what nvJitLink's do.
    let linker = unsafe { NvJitLink::load_from(library.path()) }.unwrap();
    let unit = nvrtc(12).compile("", Output::LtoIr, &[]).unwrap();
    let linked = linker.link(&[&unit], Output::Cubin, &["-arch=sm_90", "-quux"]);
    assert_says(linked.unwrap_err(), &["UNRECOGNIZED_OPTION", "-quux"]);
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

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn the_locale_of_the_process_is_put_back() {
    child::isolate(|| {
        // SAFETY: no other thread is using the locale, and the answer is a C string.
        let numeric =
            |name| unsafe { CStr::from_ptr(libc::setlocale(libc::LC_NUMERIC, name)) }.to_owned();
        numeric(c"C.UTF-8".as_ptr());
        let compile = |nvrtc: Nvrtc| thread::spawn(move || nvrtc.compile("", Output::Ptx, &[]));
        for compiling in [12, 12, 12].map(nvrtc).map(compile) {
            compiling.join().unwrap().unwrap();
        }
        assert_eq!(&*numeric(ptr::null()), c"C.UTF-8");
    });
}

/// A child that is forked after `cuInit` cannot use CUDA.
#[test]
#[ignore = "needs NVIDIA's NVRTC and nvJitLink"]
fn compiling_and_linking_do_not_start_the_driver() {
    child::serve(|| {
        for nvrtc in compilers() {
            let program = Program::new("__global__ void k() {}").option("-arch=sm_90");
            let linked = program.clone().link(Program::new(""));
            let told = linked.clone().option("--no-cache").link_option("-no-cache");
            for program in [program, linked, told] {
                program.compile(&nvrtc, Output::Cubin).unwrap();
            }
        }
        "survived".into()
    });
    let driver = Compiler::c().library(
        "libcuda.so.1",
        "int cuInit(unsigned flags) { __builtin_trap(); }",
    );
    let report = child::ask(&[
        ("LD_LIBRARY_PATH", &driver.path().parent().unwrap()),
        (nvidia::VARIABLE, &nvidia::asset("")),
    ]);
    assert_eq!(report, "survived");
}
