//! The CPU time of a clean debug build of a program that compiles and launches a kernel, here and on
//! cudarc. It needs no GPU.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "timing/cpu.rs"]
mod cpu;
#[path = "timing/median.rs"]
mod median;

use common::scratch::{Scratch, this_crate};
use cpu::children_cpu;
use median::median;

const ROUNDS: usize = 5;

const KERNEL: &str = r##"
const SOURCE: &str = r#"extern "C" __global__ void scale(float *x, float by, size_t n) {
    size_t i = blockIdx.x * (size_t)blockDim.x + threadIdx.x;
    if (i < n) x[i] *= by;
}"#;"##;

const CUDARC: &str = r#"cudarc = { version = "=0.19.10", default-features = false, features = ["std", "driver", "nvrtc", "dynamic-loading", "cuda-13000"] }"#;

const THEIRS: &str = r#"
use cudarc::driver::{CudaContext, LaunchConfig, PushKernelArg};
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let context = CudaContext::new(0)?;
    let scale = context.load_module(cudarc::nvrtc::compile_ptx(SOURCE)?)?.load_function("scale")?;
    let stream = context.new_stream()?;
    let mut x = stream.clone_htod(&[1f32, 2.0, 3.0])?;
    unsafe { stream.launch_builder(&scale).arg(&mut x).arg(&2f32).arg(&3usize).launch(LaunchConfig::for_num_elems(3)) }?;
    Ok(println!("{:?}", stream.clone_dtoh(&x)?))
}"#;

const OURS: &str = r#"
use native_struct::{cuda::Program, gpu::Gpu, native_kernels};
native_kernels! { struct Math; fn scale(x: *mut f32, by: f32, n: usize); }
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let gpu = Gpu::new(0)?;
    let math = Math::build(&gpu, Program::new(SOURCE))?;
    let stream = gpu.stream()?;
    let mut x = stream.upload(&[1f32, 2.0, 3.0])?;
    unsafe { math.scale(stream.over(3), &mut x, 2.0, 3) }?;
    Ok(println!("{:?}", stream.download(&x)?))
}"#;

fn main() {
    let program = |name, dependency: &str, source| {
        let program = Scratch::new(name, dependency).alone();
        program.file("src/main.rs", format!("{source}{KERNEL}"));
        program
    };
    let programs = [
        program("launch-cudarc", CUDARC, THEIRS),
        program("launch-ours", &this_crate(&["gpu"]), OURS),
    ];
    let benchmarking = std::env::args().any(|argument| argument == "--bench");
    let mut seconds = [Vec::new(), Vec::new()];
    for _ in 0..if benchmarking { ROUNDS } else { 1 } {
        for (program, seconds) in programs.iter().zip(&mut seconds) {
            program.cargo(&["clean"]);
            let before = children_cpu();
            common::run(
                program
                    .command(&["build"])
                    .env_remove("CARGO_PROFILE_DEV_DEBUG"),
            );
            seconds.push(children_cpu() - before);
        }
    }
    let [theirs, ours] = seconds.map(|mut seconds| median(&mut seconds));
    println!(
        "cudarc {theirs:.2} s, native-struct {ours:.2} s, ratio {:.2}",
        ours / theirs
    );
}
