//! CUDA's vectors and small floats on a real GPU. With none, each test fails.
//!
//! They need NVRTC and its headers. Only 13.4 and later have every type to measure.

use std::ffi::CStr;

use half::{bf16, f16};
use native_struct::cuda::vectors::{self, __half2, __nv_fp8_e4m3, float4};
use native_struct::cuda::*;
use native_struct::prelude::*;
use native_struct::{Member, Plain, native_foreign};

type Outcome = Result<(), Box<dyn std::error::Error>>;

/// Runs a kernel that takes `argument` and a pointer to `results`, on one thread.
fn run<A: Member, R: Member>(
    program: Program,
    name: &CStr,
    argument: A,
    results: &mut [R],
) -> Outcome {
    let (cu, device) = crate::gpu()?;
    let built = program.build(&cu, device)?;
    let (mut module, mut kernel, mut memory) = Default::default();
    // SAFETY: the image is NVRTC's, and each kernel here stays within `results`.
    unsafe {
        cu.cuModuleLoadData(&mut module, built.as_ptr())?;
        cu.cuModuleGetFunction(&mut kernel, module, name.as_ptr())?;
        cu.cuMemAlloc(&mut memory, size_of_val(results))?;
        cu.copy_to_device(memory, results)?;
        let args = KernelArgs::new((argument, memory));
        args.check(&cu, kernel)?;
        cu.launch(kernel, [1; 3], [1; 3], 0, CUstream::NULL, &args)?;
        cu.copy_to_host(results, memory)?;
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_struct_of_vectors_and_halves_is_declared_once() -> Outcome {
    native_struct! {
        struct Sample { tag: u8, position: float4, weight: bf16, small: __nv_fp8_e4m3, pair: __half2 }
    }
    let source = r#"extern "C" __global__ void spell_out(Sample s, __half *out) {
        float seen[] = {(float)s.tag, s.position.x, s.position.w, __bfloat162float(s.weight),
                        (float)s.small, __low2float(s.pair), __high2float(__hadd2(s.pair, s.pair))};
        for (int i = 0; i < 7; i++) out[i] = __float2half(seen[i]);
    }"#;
    let sample = Sample::zeroed()
        .with_tag(7)
        .with_position(float4::new(1.5, 0.0, 0.0, -4.0))
        .with_weight(bf16::from_f32(96.0))
        .with_small(__nv_fp8_e4m3::from_bits(0x44))
        .with_pair([0.25, 10.0].map(f16::from_f32).into());
    let mut seen = [f16::ZERO; 7];
    run(
        Program::new(source).declare::<Sample>(),
        c"spell_out",
        sample,
        &mut seen,
    )?;
    println!("the kernel saw {seen:?}");
    assert_eq!(
        seen.map(f16::to_f32),
        [7.0, 1.5, -4.0, 96.0, 3.0, 0.25, 20.0]
    );
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_pod_type_is_an_argument() -> Outcome {
    #[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable, Debug, PartialEq)]
    #[repr(C)]
    struct Range(f32, u32);

    let source = r#"struct Range { float start; unsigned len; };
        extern "C" __global__ void next(Range r, Range *out) { *out = {r.start + r.len, r.len}; }"#;
    let mut next = [Range(0.0, 0)];
    run(
        Program::new(source),
        c"next",
        Plain(Range(0.5, 3)),
        Plain::slice_mut(&mut next),
    )?;
    assert_eq!(next, [Range(3.5, 3)]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_half_is_an_argument() -> Outcome {
    let source = r#"#include <cuda_bf16.h>
        extern "C" __global__ void scale(__nv_bfloat16 by, __nv_bfloat16 *x) { *x = __hmul(*x, by); }"#;
    let mut values = [bf16::from_f32(3.0)];
    run(
        Program::new(source),
        c"scale",
        bf16::from_f32(-0.5),
        &mut values,
    )?;
    assert_eq!(values[0].to_f32(), -1.5);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn wrappers_and_a_pointer_to_halves_are_members() -> Outcome {
    #[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
    #[repr(C, align(16))]
    pub struct Vec4([f32; 4]);

    native_foreign! { #[c_name = "float4"] #[c_header = "vector_types.h"] pub struct Position(Vec4); }
    native_struct! { struct Job { tag: u8, named: Position, rows: DevicePointer<f16>, unnamed: Plain<Vec4> } }

    let source = r#"extern "C" __global__ void pick(Job job, float *out) {
        const __half *second = job.rows + 1;
        out[0] = job.named.z;
        out[1] = ((float4 *)&job.unnamed)->w;
        out[2] = (size_t)second;
    }"#;
    let job = Job::zeroed()
        .with_named(Position(Vec4([1.0, 2.0, 3.0, 4.0])))
        .with_rows(DevicePointer::new(64))
        .with_unnamed(Plain(Vec4([5.0, 6.0, 7.0, 8.0])));
    let mut seen = [0f32; 3];
    run(
        Program::new(source).declare::<Job>(),
        c"pick",
        job,
        &mut seen,
    )?;
    assert_eq!(seen, [3.0, 8.0, 66.0]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn sizes_and_alignments_are_the_kernels_own() -> Outcome {
    let (mut source, mut body, mut ours) = (String::new(), String::new(), Vec::new());
    let cu = Driver::load()?;
    cu.use_device(0)?;
    let release = Nvrtc::load_for(&cu)?.version();
    for (name, layout) in vectors::layouts().filter(|(_, layout)| layout.since <= Some(release)) {
        source += &format!("#include <{}>\n", layout.c_header.unwrap());
        body += &format!("*out++ = sizeof({name}); *out++ = alignof({name});\n");
        ours.push((name, [layout.size, layout.align]));
    }
    source += &format!(r#"extern "C" __global__ void measure(int, size_t *out) {{ {body} }}"#);
    let mut theirs = vec![[0usize; 2]; ours.len()];
    run(
        Program::new(source).option("-default-device"),
        c"measure",
        0,
        &mut theirs,
    )?;
    for ((name, ours), theirs) in ours.iter().zip(&theirs) {
        assert_eq!(ours, theirs, "{name}");
    }
    let all = vectors::layouts().count();
    println!(
        "NVRTC {release} has {} of the {all} types, and agrees on each",
        theirs.len()
    );
    Ok(())
}
