//! Templates, headers in memory and declared types; and names and options that stay data.

use native_struct::cuda::*;
use native_struct::native_struct;

use crate::fixtures::*;

const FILL: &str = "template <class T> __global__ void fill(T *x) { *x = 1; }";

native_struct! { pub struct Range { start: u32, end: u32 } }
native_struct! { pub struct Job { range: Range, value: f64 } }
native_struct! { pub struct Report { range: Range, done: u8 } }

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn templates_and_variables_are_found_by_their_names() {
    let source = format!("{FILL} namespace physics {{ __constant__ float gravity; }}");
    let program = Program::new(source)
        .kernel("fill<float>")
        .kernel("fill<unsigned char>")
        .kernel("fill<float>")
        .variable("physics::gravity")
        .option("-arch=sm_90");
    for nvrtc in compilers() {
        for output in [Output::Ptx, Output::Cubin, Output::LtoIr] {
            let built = program.compile(&nvrtc, output).unwrap();
            assert_eq!(built.output(), output);
            for (name, symbol) in [
                ("fill<float>", c"_Z4fillIfEvPT_"),
                ("fill<unsigned char>", c"_Z4fillIhEvPT_"),
                ("physics::gravity", c"_ZN7physics7gravityE"),
            ] {
                assert_eq!(built.lowered_name(name), Some(symbol));
                // LTO-IR is compressed.
                assert!(output == Output::LtoIr || holds(&built, symbol.to_str().unwrap()));
            }
            assert_eq!(built.lowered_name("fill<int>"), None);
        }
        let unknown = Program::new(FILL).kernel("fill<quux>");
        assert_says(
            unknown.compile(&nvrtc, Output::Ptx).unwrap_err(),
            &["\"quux\" is undefined"],
        );
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn declared_types_reach_the_source_and_every_header() {
    let source = r#"#include "inner/length.h"
        extern "C" __global__ void run(Job job, Report *report) { report->done = length(job.range) + ONE; }"#;
    let program = Program::new(source)
        .header("inner/length.h", "#error replaced")
        .header(
            "inner/length.h",
            "__device__ int length(Range r) { return r.end - r.start; }",
        )
        .header("first.h", "constexpr int ONE = sizeof(Range) / 8;")
        .option("--pre-include=first.h")
        .declare::<Job>()
        .declare::<Report>()
        .declare::<Job>();
    for nvrtc in compilers() {
        let ptx = program.compile(&nvrtc, Output::Ptx).unwrap();
        assert!(
            holds(&ptx, ".align 8 .b8 run_param_0[16]"),
            "{:?}",
            ptx.as_str()
        );
        assert_eq!(ptx.log(), "");
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn errors_keep_the_users_file_names_and_line_numbers() {
    for nvrtc in compilers() {
        let log = |program: Program| {
            let error = program
                .declare::<Job>()
                .compile(&nvrtc, Output::Ptx)
                .unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Compile);
            error.log().unwrap().to_owned()
        };
        assert!(log(Program::new("Quux x;")).starts_with("source.cu(1): error"));
        assert!(log(Program::new("\n\nQuux x;").name("my step.cu")).starts_with("my step.cu(3)"));
        let including = Program::new("#include \"a.h\"").header("a.h", "\nQuux x;");
        assert!(log(including).starts_with("a.h(2)"));
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn text_as_editors_save_it_gives_the_same_code() {
    let source = format!("#include \"one.h\"\n#define TWO \\\n 2\n{FILL}\n");
    let header = "#pragma once\n#define ONE 1\n";
    let savings: [fn(&str) -> String; 4] = [
        |text| format!("\u{feff}{text}"),
        |text| text.replace('\n', "\r\n"),
        |text| text.trim_end().into(),
        |text| format!("{text}// C:\\"),
    ];
    for nvrtc in compilers() {
        let compile = |source: &str, header: &str| {
            let program = Program::new(source)
                .header("one.h", header)
                .kernel("fill<int>");
            let ptx = program.compile(&nvrtc, Output::Ptx).unwrap();
            assert_eq!(ptx.lowered_name("fill<int>"), Some(c"_Z4fillIiEvPT_"));
            ptx.as_str()
                .unwrap()
                .split_once(".entry")
                .unwrap()
                .1
                .to_owned()
        };
        let clean = compile(&source, header);
        for save in savings {
            assert_eq!(compile(&save(&source), &save(header)), clean);
        }
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn a_name_cannot_add_source() {
    let fill = || Program::new(FILL);
    let extra = "fill<int>\nextern \"C\" __global__ void extra() {}";
    for nvrtc in compilers() {
        for (program, message) in [
            (fill().kernel(extra), "must be one line"),
            (fill().variable("x\r#define y"), "must be one line"),
            (fill().kernel("fill<int> \\"), "must be one line"),
            (fill().kernel(""), "must be one line"),
            (
                fill().name("a\n#error b"),
                "the source's name must be one line",
            ),
            (
                fill().header("a\nb", ""),
                "a header's name must be one line",
            ),
            (
                fill().header("a.h", "\u{feff}\0"),
                "the header a.h has a NUL at byte 3",
            ),
            (fill().kernel("fill\0<int>"), "has a NUL at byte 4"),
        ] {
            let error = program.compile(&nvrtc, Output::Ptx).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::InvalidInput);
            assert_says(error, &[message]);
        }
        let same_line = fill().kernel("fill<int>; __global__ void extra() {}");
        assert_says(
            same_line.compile(&nvrtc, Output::Ptx).unwrap_err(),
            &["Extra tokens"],
        );
        // A comment that one name opens and the next closes hides that one.
        let hidden = fill().kernel("fill<int> /*").kernel("fill<float> */");
        hidden.compile(&nvrtc, Output::Ptx).unwrap_err();
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn options_and_file_names_are_passed_whole() {
    let source = format!("static_assert(sizeof TEXT == sizeof \"a, -G --version\", \"\"); {FILL}");
    let program = Program::new(source)
        .name(r#"C:\new "kernels"\fill.cu"#)
        .kernel("fill<int>")
        .option("-DTEXT=\"a, -G --version\"")
        .option("-arch=sm_90");
    for nvrtc in compilers() {
        assert!(holds(
            &program.compile(&nvrtc, Output::Cubin).unwrap(),
            "_Z4fillIiEvPT_"
        ));
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn options_that_we_would_add_may_be_given() {
    let options = ["-arch=sm_90", "-dlto", "--modify-stack-limit=true"];
    for nvrtc in compilers() {
        let built = nvrtc.compile(FILL, Output::LtoIr, &options).unwrap();
        assert_eq!((built.log(), built.as_str()), ("", None));
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn a_quote_in_a_files_name_does_not_reach_line_information() {
    let fill = || Program::new(FILL).kernel("fill<int>");
    let name = r#"a" .visible .entry extra() { ret; } //"#;
    for nvrtc in compilers() {
        for debugging in ["-lineinfo", "--generate-line-info", "-G", "--device-debug"] {
            for program in [
                fill().name(name),
                fill().header(name, ""),
                fill().option(format!("-I{name}")),
                fill().option("--include-path").option(name),
            ] {
                let refused = program.option(debugging).compile(&nvrtc, Output::Ptx);
                assert_says(refused.unwrap_err(), &[".entry extra", "has a quote"]);
            }
        }
        let odd = fill().name(r"C:\new\it's é.cu").option("-lineinfo");
        let cubin = odd.option("-arch=sm_90").compile(&nvrtc, Output::Cubin);
        assert!(holds(&cubin.unwrap(), "it's "));
    }
}

#[test]
fn a_type_may_hold_a_device_pointer_to_itself() {
    native_struct! { struct Node { next: DevicePointer<Self>, value: u32 } }
    let node = Node::zeroed().with_next(DevicePointer::new(32).offset(1));
    assert_eq!(node.next().address(), 48);
    assert_says(Node::LAYOUT.c_declaration(), &["struct Node *next;"]);
}
