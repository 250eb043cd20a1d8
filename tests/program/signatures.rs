//! The compiler holds `native_kernels!`'s signatures against the source.

use native_struct::cuda::*;
use native_struct::native_kernels;
use native_struct::prelude::*;

use crate::fixtures::*;

native_struct! {
    pub struct Range { start: u32, end: u32 }
    pub struct Pair { left: u32, right: u32 }

    #[c_name = "__nv_bfloat16"]
    #[c_header = "cuda_bf16.h"]
    pub struct Brain { bits: u16 }

    #[c_header = "vector_types.h"]
    #[repr(align(8))]
    pub struct float2 { x: f32, y: f32 }

    pub struct Limits { low: i16, high: i16 }

    #[c_header = "job.h"]
    pub struct Job {
        scale: f32,
        mode: u32,
        data: DevicePointer<f32>,
        limits: [Limits; 2],
        _: union { whole: u64, parts: [u32; 2] },
    }
}
native_enum! { pub enum Mode: u32 { Fast = 1 } }
native_enum! { #[c_header = "job.h"] pub enum Kind: u32 { Only = 0 } }

const JOB: &str = "enum Kind { Only }; struct Bounds { short low, high; };
    struct Job { float scale; Kind mode; const float *data; Bounds limits[2];
        union { unsigned long whole; unsigned parts[2]; }; };";

/// What each NVRTC says of `kernel` with these Rust parameters and this source.
macro_rules! verdicts {
    ($parameters:tt, $program:expr) => {{
        native_kernels! { struct Kernels; fn kernel $parameters; }
        compilers().map(|nvrtc| Kernels::compile(&nvrtc, $program, Output::Ptx))
    }};
}

fn taking(parameters: &str) -> Program {
    Program::new(format!(
        "extern \"C\" __global__ void kernel({parameters}) {{}}"
    ))
}

#[track_caller]
fn assert_accepted(verdicts: [Result<Compiled, Error>; 2]) {
    for verdict in verdicts {
        assert_eq!(verdict.unwrap().log(), "");
    }
}

#[track_caller]
fn assert_refused(verdicts: [Result<Compiled, Error>; 2], expected: &str) {
    for verdict in verdicts {
        let error = verdict.unwrap_err();
        assert_eq!(
            (error.kind(), error.log()),
            (ErrorKind::Compile, Some(expected))
        );
    }
}

macro_rules! mistakes {
    ($($test:ident: $parameters:tt for $source:expr => $message:literal,)*) => {$(
        #[test]
        #[ignore = "needs NVIDIA's NVRTC and headers"]
        fn $test() {
            assert_refused(verdicts!($parameters, $source), $message);
        }
    )*};
}

mistakes! {
    a_double_for_a_float: (a: f64) for taking("float") =>
        "kernel `kernel`: parameter `a` is declared as `double`, but the source has `float`",
    an_int_for_a_size: (n: i32) for taking("unsigned long") =>
        "kernel `kernel`: parameter `n` is declared as `int`, but the source has `unsigned long`",
    another_sign: (n: i32) for taking("unsigned") =>
        "kernel `kernel`: parameter `n` is declared as `int`, but the source has `unsigned int`",
    too_few: (a: i32, b: i32, c: i32) for taking("int, int, int, int") =>
        "kernel `kernel` is declared as `void (int, int, int)`, but the source has `void (int, int, int, int)`",
    too_many: (a: i32) for taking("") =>
        "kernel `kernel` is declared as `void (int)`, but the source has `void ()`",
    the_output_for_the_input: (y: *mut f32, x: *const f32) for taking("const float *, float *") =>
        "kernel `kernel`: parameter `x` is declared as `const float *`, but the source has `float *`",
    swapped_numbers: (n: i32, a: f32) for taking("float, int") =>
        "kernel `kernel`: parameter `n` is declared as `int`, but the source has `float`\n\
         kernel `kernel`: parameter `a` is declared as `float`, but the source has `int`",
    a_pointer_to_another_type: (x: *mut Brain) for taking("float *") =>
        "kernel `kernel`: parameter `x` is declared as `__nv_bfloat16 *`, but the source has `float *`",
    the_length_before_the_pointer: (n: usize, x: *mut f32) for taking("float *, unsigned long") =>
        "kernel `kernel`: parameter `n` is declared as `size_t`, but the source has `float *`\n\
         kernel `kernel`: parameter `x` is declared as `float *`, but the source has `unsigned long`",
    another_struct_of_that_size: (range: Range) for taking("Pair").declare::<Pair>() =>
        "kernel `kernel`: parameter `range` is declared as `Range`, but the source has `Pair`",
    an_integer_for_a_headers_enum: (kind: Kind) for taking("unsigned").header("job.h", JOB) =>
        "kernel `kernel`: parameter `kind` is declared as `Kind`, but the source has `unsigned int`",
    a_headers_member_of_another_type: (job: Job)
        for taking("Job").header("job.h", JOB.replace("float scale", "int scale")) =>
        "`Job`: member `scale` is declared as `float`, but the source has `int`",
    a_nested_member_behind_a_pointer: (jobs: *const Job)
        for taking("const Job *").header("job.h", JOB.replace("short", "unsigned short").replace("low, ", "low; short ")) =>
        "`Job`: member `limits[0].low` is declared as `short`, but the source has `unsigned short`",
}

#[test]
#[ignore = "needs NVIDIA's NVRTC and headers"]
fn spellings_of_one_type_agree() {
    assert_accepted(verdicts!(
        (a: usize, b: u64, c: i64, d: *const f32, e: *mut i32, f: *mut u8, g: f32, h: *const [f32; 3], r#type: *const DevicePointer<f32>),
        taking("unsigned long long, const size_t, long, const float *const __restrict__, volatile int *, \
                const char *, const float, const float (*)[3], float *__restrict__ const *")
    ));
}

#[test]
#[ignore = "needs NVIDIA's NVRTC and headers"]
fn types_are_declared_to_the_source_by_themselves() {
    let source = "#include \"job.h\"\n#define T\n__global__ void kernel(Range, Pair *, float2, __nv_bfloat16, \
                  Mode, Kind, bool, Job, const __grid_constant__ CUtensorMap) {} // \\";
    assert_accepted(verdicts!(
        (a: Range, b: *mut Pair, c: float2, d: Brain, e: Mode, f: Kind, g: CBool, h: Job, i: CUtensorMap),
        Program::new(source).header("job.h", JOB).option("-arch=sm_90").option("-std=c++14")
    ));
}

#[test]
#[ignore = "needs NVIDIA's NVRTC and headers"]
#[cfg(all(feature = "half", feature = "cuda-vectors"))]
fn halves_and_vectors_of_the_other_features_are_told_apart() {
    use native_struct::cuda::vectors::{__half2, dim3, float4};
    assert_accepted(verdicts!(
        (a: half::f16, b: *const half::bf16, c: float4, d: __half2, e: dim3),
        taking("__half, const __nv_bfloat16 *, float4, __half2, dim3")
    ));
    assert_refused(
        verdicts!((a: half::f16, b: half::bf16), taking("__half, __half")),
        "kernel `kernel`: parameter `b` is declared as `__nv_bfloat16`, but the source has `__half`",
    );
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn a_template_is_checked_as_it_is_instantiated() {
    native_kernels! {
        struct Kernels;
        #[c_name = "ops::fill<float, 2>"] fn right(x: *mut f32);
        #[c_name = "ops::fill<float, 2>"] fn again(y: *mut f32);
        #[c_name = "ops::fill<int, 2>"] fn wrong(x: *mut f32);
    }
    let program =
        Program::new("namespace ops { template <class T, int N> __global__ void fill(T *) {} }");
    assert_refused(
        compilers().map(|nvrtc| Kernels::compile(&nvrtc, program.clone(), Output::Ptx)),
        "kernel `ops::fill<int, 2>`: parameter `x` is declared as `float *`, but the source has `int *`",
    );
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn the_sources_own_faults_are_still_told() {
    for verdict in verdicts!((a: f64), Program::new("\n__global__ void kernel(float) { quux(); }"))
    {
        assert_says(
            verdict.unwrap_err(),
            &["parameter `a`", "source.cu(2)", "quux"],
        );
    }
    for verdict in verdicts!((), Program::new("")) {
        assert_says(verdict.unwrap_err(), &["\"kernel\" is undefined"]);
    }
}

/// `load` looks for this name in code that users have stored.
#[test]
fn the_seal_of_a_signature_keeps_its_name() {
    native_kernels! { struct Kernels; fn kernel(range: Range, mode: Mode, x: *const f32); }
    assert_says(
        Kernels::c_header(),
        &["native_struct_signature_9c46a5626f8f3eaf()"],
    );
}
