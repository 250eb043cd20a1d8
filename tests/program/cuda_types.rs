//! Declared types that hold CUDA's own, in a source that includes CUDA's headers.

use native_struct::cuda::*;
use native_struct::native_struct;

use crate::fixtures::*;

native_struct! { pub struct Tile { index: u32, map: CUtensorMap } }

/// The program compiles, and its kernel's first parameter has the size of `T`.
#[track_caller]
fn assert_takes<T: native_struct::NativeStruct>(program: Program, nvrtc: &Nvrtc) {
    let program = program.declare::<T>().option("-arch=sm_90");
    let ptx = match program.compile(nvrtc, Output::Ptx) {
        Ok(ptx) => ptx,
        Err(error) => panic!("{nvrtc:?}: {error}"),
    };
    assert!(holds(&ptx, &format!("k_param_0[{}]", size_of::<T>())));
}

#[cfg(feature = "cuda-vectors")]
#[test]
#[ignore = "needs NVIDIA's NVRTC and headers"]
fn a_half_is_the_headers_own() {
    native_struct! { pub struct Scale { index: u8, factor: vectors::__half } }
    let kernel =
        r#"extern "C" __global__ void k(Scale s, __half *x) { *x = __hmul(*x, s.factor); }"#;
    for nvrtc in compilers() {
        for include in ["", "#include <cuda_fp16.h>\n"] {
            assert_takes::<Scale>(Program::new(format!("{include}{kernel}")), &nvrtc);
        }
    }
}

const TILE: &str = r#"
    extern "C" __global__ void k(const __grid_constant__ Tile tile, const CUtensorMap **out) {
        out[tile.index] = &tile.map;
    }"#;

#[test]
#[ignore = "needs NVIDIA's NVRTC and headers"]
fn a_tensor_map_is_the_one_that_the_barriers_header_names() {
    // The wheels of 12.0 lack that header.
    let source = format!("#include <cuda/barrier>{TILE}");
    assert_takes::<Tile>(Program::new(source), &nvrtc(13));
}

#[test]
#[ignore = "needs NVIDIA's NVRTC and headers"]
fn a_source_that_stands_in_for_the_c_library_may_include_the_drivers_header() {
    let integers = "typedef unsigned uint32_t; typedef unsigned long uint64_t;";
    let program = |rest: &str| {
        Program::new(format!("#include <cuda.h>\n{rest}"))
            .header("stdlib.h", "")
            .header("stdint.h", integers)
            .option("-default-device")
    };
    for nvrtc in compilers() {
        assert_takes::<Tile>(program(TILE), &nvrtc);
        let faulty = program("Quux x;").declare::<Tile>();
        let error = faulty.compile(&nvrtc, Output::Ptx).unwrap_err();
        assert_says(error.log().unwrap(), &["source.cu(2): error", "1 error"]);
    }
}
