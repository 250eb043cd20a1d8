//! One bf16 inference step, replayed as a graph: an RMSNorm kernel, a cuBLAS product and a SiLU kernel.

mod data;

use data::{H, I, T, data, verify};
use half::bf16;
use native_struct::cuda::cublas::{Blas, Product};
use native_struct::cuda::{Error, Program};
use native_struct::{gpu::Gpu, native_kernels};

native_kernels! {
    struct Step;

    fn rms_norm(x: *const bf16, w: *const bf16, y: *mut bf16, h: i32, eps: f32);
    fn silu_mul(gu: *const bf16, y: *mut bf16, half: i32, n: usize);
}

/// Prints the time of a replay, and checks the result against the CPU's.
pub fn main() -> Result<(), Error> {
    let (x, w) = (data(T * H, 1, 1.0), data(H, 2, 1.0));
    let m = data(2 * I * H, 3, 0.05);
    let gpu = Gpu::new(0)?;
    let step = Step::build(&gpu, Program::new(include_str!("step.cu")))?;
    let stream = gpu.stream()?;
    let blas = Blas::new(&stream)?;
    let (dx, dw, dm) = (stream.upload(&x)?, stream.upload(&w)?, stream.upload(&m)?);
    let mut normed = stream.zeros(T * H)?;
    let mut gate_up = stream.zeros(T * 2 * I)?;
    let mut out = stream.zeros(T * I)?;

    let graph = stream.capture(|stream| {
        let rows = stream.grid(T as u32, 256);
        // SAFETY: each of the `T` blocks stays within its row of `H`.
        unsafe { step.rms_norm(rows, &dx, &dw, &mut normed, H as i32, 1e-5) }?;
        let product = Product::new(T, 2 * I, H).transpose_b();
        blas.multiply(stream, product, &normed, &dm, &mut gate_up)?;
        // SAFETY: the kernel writes `T * I` elements, and reads twice as many.
        unsafe { step.silu_mul(stream.over(T * I), &gate_up, &mut out, I as i32, T * I) }
    })?;
    graph.launch(&stream)?;
    let start = stream.record()?;
    for _ in 0..1000 {
        graph.launch(&stream)?;
    }
    let time = stream.record()?.elapsed_since(&start)?;
    println!("{:.2} us a step", time.as_secs_f64() * 1e3);
    verify(&x, &w, &m, &stream.download(&out)?);
    Ok(())
}
