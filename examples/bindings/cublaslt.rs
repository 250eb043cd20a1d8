//! Multiplies two matrices with cuBLASLt, on a stream of the driver's, and checks each element.

mod sys;

use native_struct::cuda::{CUstream, Driver};
use std::ptr::{null, null_mut};
use sys::*;

const M: usize = 48;
const N: usize = 32;
const K: usize = 80;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Small whole numbers, so that no sum is rounded. Columns come first.
    let a: Vec<f32> = (0..M * K).map(|index| (index % 7) as f32).collect();
    let b: Vec<f32> = (0..K * N).map(|index| (index % 5) as f32).collect();
    let mut c = vec![0_f32; M * N];

    let cu = Driver::load()?;
    cu.use_device(0)?;
    let (mut stream, mut handle, mut product) = (CUstream::NULL, Default::default(), null_mut());
    let (mut memory, mut layouts) = ([0; 3], [null_mut(); 3]);
    // SAFETY: this is cuBLASLt, each matrix has the size in its layout, and nothing ends early.
    unsafe {
        let lt = CublasLt::load()?;
        cu.cuStreamCreate(&mut stream, Default::default())?;
        lt.cublasLtCreate(&mut handle)?;
        lt.cublasLtMatmulDescCreate(&mut product, CUBLAS_COMPUTE_32F, CUDA_R_32F)?;
        for (index, (values, rows)) in [(&a, M), (&b, K), (&c, M)].into_iter().enumerate() {
            cu.cuMemAlloc(&mut memory[index], size_of_val(&**values))?;
            cu.copy_to_device(memory[index], values)?;
            let (layout, columns) = (&mut layouts[index], values.len() / rows);
            lt.cublasLtMatrixLayoutCreate(layout, CUDA_R_32F, rows as _, columns as _, rows as _)?;
        }

        let (one, zero): (*const f32, *const f32) = (&1.0, &0.0);
        let [in_a, in_b, in_c] = memory.map(|address| address as *mut std::ffi::c_void);
        let [of_a, of_b, of_c] = layouts;
        #[rustfmt::skip]
        lt.cublasLtMatmul(
            handle, product, one.cast(), in_a, of_a, in_b, of_b, zero.cast(), in_c, of_c, in_c, of_c,
            null(), null_mut(), 0, stream,
        )?;
        cu.cuStreamSynchronize(stream)?;
        cu.copy_to_host(&mut c, memory[2])?;

        for (address, layout) in memory.into_iter().zip(layouts) {
            lt.cublasLtMatrixLayoutDestroy(layout)?;
            cu.cuMemFree(address)?;
        }
        lt.cublasLtMatmulDescDestroy(product)?;
        lt.cublasLtDestroy(handle)?;
        cu.cuStreamDestroy(stream)?;
    }

    let element = |at: usize| (0..K).map(|k| a[at % M + k * M] * b[k + at / M * K]).sum();
    assert_eq!(c, (0..M * N).map(element).collect::<Vec<f32>>());
    println!("all {} elements are the host's", c.len());
    Ok(())
}
