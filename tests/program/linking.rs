//! Several units become one image, or the error says why not.

use std::env;

use native_struct::cuda::*;

use crate::common::{child, nvidia};
use crate::fixtures::*;

const CALLER: &str = "__device__ int triple(int);
    template <class T> __global__ void apply(T *x) { *x = triple(*x); }";
const TRIPLE: &str = "__device__ int triple(int x) { return x * 3; }";

fn caller() -> Program {
    Program::new(CALLER).kernel("apply<int>")
}

#[test]
#[ignore = "needs NVIDIA's NVRTC and nvJitLink"]
fn units_are_optimised_as_one() {
    let factor =
        Program::new("__device__ int factor() { int idle; return N; } __device__ int calls;")
            .name("factor.cu")
            .variable("calls")
            .option("-DN=12345");
    let triple = Program::new(
        "__device__ int factor(); __device__ int triple(int x) { return x * factor(); }",
    );
    let program = caller().link(triple.link(factor)).option("-arch=sm_90");
    for nvrtc in compilers() {
        let ptx = program.compile(&nvrtc, Output::Ptx).unwrap();
        let (_, kernel) = ptx
            .as_str()
            .unwrap()
            .split_once(".entry _Z5applyIiEvPT_")
            .unwrap();
        let (kernel, _) = kernel.split_once("ret;").unwrap();
        assert!(
            kernel.contains("12345") && !kernel.contains("call"),
            "{kernel}"
        );

        let verbose = program.clone().link_option("-Xptxas=-v");
        let cubin = verbose.compile(&nvrtc, Output::Cubin).unwrap();
        assert!(cubin.as_bytes().starts_with(b"\x7fELF") && holds(&cubin, ".text._Z5applyIiEvPT_"));
        assert_eq!(cubin.lowered_name("apply<int>"), Some(c"_Z5applyIiEvPT_"));
        assert_eq!(cubin.lowered_name("calls"), Some(c"calls"));
        assert!(holds(&cubin, "\0calls\0"));
        assert_says(cubin.log(), &["factor.cu(1): warning", "registers"]);
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC and nvJitLink"]
fn a_failed_link_carries_the_log() {
    let unit = |source: &str| Program::new(source);
    for nvrtc in compilers() {
        let error = |program: Program| {
            let program = program.option("-arch=sm_90");
            program.compile(&nvrtc, Output::Cubin).unwrap_err()
        };
        let unresolved = error(caller().link(unit("")));
        assert_eq!(
            (unresolved.kind(), unresolved.nvjitlink_status()),
            (
                ErrorKind::Compile,
                Some(nvJitLinkResult::NVJITLINK_ERROR_PTX_COMPILE)
            ),
        );
        assert_says(
            unresolved.log().unwrap(),
            &["Unresolved extern function '_Z6triplei'"],
        );
        assert_says(
            unresolved,
            &["nvJitLinkComplete failed with NVJITLINK_ERROR_PTX_COMPILE (4)"],
        );
        assert_says(
            error(caller().link(unit(TRIPLE)).link(unit(TRIPLE))),
            &["multiply defined"],
        );
        assert_says(
            error(caller().link(unit("Quux x;").name("b.cu"))),
            &["b.cu(1): error"],
        );
        // Release 12.0 gives a handle that it has already freed.
        let bad_option = error(caller().link(unit(TRIPLE)).link_option("-quux"));
        assert_says(bad_option, &["UNRECOGNIZED_OPTION", "-quux"]);
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC and nvJitLink"]
fn a_link_that_cannot_work_is_refused() {
    let (program, linker) = (caller().link(Program::new(TRIPLE)), linker(13));
    let nvrtc = nvrtc(13);
    let cubin = nvrtc
        .compile(TRIPLE, Output::Cubin, &["-arch=sm_90", "-rdc=true"])
        .unwrap();
    for (result, message) in [
        (program.compile(&nvrtc, Output::Cubin), "-arch=sm_90"),
        (
            program.option("-arch=sm_90").compile(&nvrtc, Output::LtoIr),
            "PTX or a CUBIN",
        ),
        (
            linker.link(&[], Output::Cubin, &["-arch=sm_90"]),
            "nothing to link",
        ),
        (
            linker.link(&[&cubin], Output::Ptx, &["-arch=sm_90"]),
            "only LTO-IR",
        ),
    ] {
        let error = result.unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidInput);
        assert_says(error, &[message]);
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC and nvJitLink"]
fn code_that_was_compiled_earlier_links_in_any_form() {
    for major in MAJORS {
        let (nvrtc, linker) = (nvrtc(major), linker(major));
        assert_eq!(linker.version(), nvrtc.version());
        let relocatable = |program: Program, output| {
            let program = program.option("-arch=sm_90").option("-rdc=true");
            program.compile(&nvrtc, output).unwrap()
        };
        let forms = [Output::LtoIr, Output::Ptx, Output::Cubin];
        let triples = forms.map(|output| relocatable(Program::new(TRIPLE), output));
        for caller in forms.map(|output| relocatable(caller(), output)) {
            for triple in &triples {
                let linked = linker
                    .link(&[&caller, triple], Output::Cubin, &["-arch=sm_90"])
                    .unwrap();
                assert!(holds(&linked, ".text._Z5applyIiEvPT_"));
                assert_eq!(linked.lowered_name("apply<int>"), Some(c"_Z5applyIiEvPT_"));
                assert_eq!(linked.log(), "");
            }
        }
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC and nvJitLink"]
fn building_finds_the_linker_of_the_nvrtc_that_it_chose() {
    child::serve(|| {
        let program = caller().link(Program::new(TRIPLE));
        match program.build(
            &Driver::load().unwrap(),
            env::var("GPU").unwrap().parse().unwrap(),
        ) {
            Ok(built) => format!("{:?} {}", built.output(), holds(&built, "_Z5applyIiEvPT_")),
            Err(error) => error.to_string(),
        }
    });
    let driver = driver(13000, "90, 70, 990");
    let installed = python_path([bare(13), toolkit(13), toolkit(12)]);
    let old_linker = linker(12);
    let ask = |gpu: &str, linker: &std::path::Path| {
        child::ask(&[
            ("NATIVE_STRUCT_LIBCUDA", &driver.path()),
            ("NATIVE_STRUCT_LIBNVJITLINK", &linker),
            ("PYTHONPATH", &installed),
            ("GPU", &gpu),
        ])
    };
    assert_eq!(ask("0", "".as_ref()), "Cubin true");
    assert_eq!(ask("1", "".as_ref()), "Cubin true");
    assert_eq!(ask("2", "".as_ref()), "Ptx true");
    assert_says(
        ask("0", old_linker.path()),
        &[
            "(it is from CUDA 12.0",
            &format!(
                "pip install \"cuda-toolkit[nvjitlink]=={}.*\"",
                nvidia::newest()
            ),
        ],
    );
}
