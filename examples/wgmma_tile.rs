//! A matrix product on Hopper's tensor cores. `wgmma` needs `sm_90a`, which `Program` chooses.

use native_struct::cuda::Program;
use native_struct::gpu::Gpu;

native_struct::native_kernels! {
    struct Tiles;

    fn multiply(a: *const f32, b: *const f32, product: *mut f32);
}

const M: usize = 64;
const N: usize = 16;
const K: usize = 16;

/// Four warps multiply A, of M by K, by the transpose of B, of N by K.
const SOURCE: &str = r#"
#include <cuda_fp16.h>
#include "sizes.h"

// The tensor cores read blocks of 8 by 8 values. Here two lie side by side along K.
__device__ void load_tile(__half *tile, const float *matrix, int rows) {
    for (int i = threadIdx.x; i < rows * K; i += blockDim.x) {
        int row = i / K, k = i % K;
        tile[row / 8 * 128 + k / 8 * 64 + row % 8 * 8 + k % 8] = matrix[i];
    }
}

// The tile's address, then the steps between blocks along K and along the rows, all in 16 bytes.
__device__ unsigned long long describe(const __half *tile) {
    return (__cvta_generic_to_shared(tile) & 0x3ffff) / 16 | 8ull << 16 | 16ull << 32;
}

extern "C" __global__ void multiply(const float *a, const float *b, float *product) {
    __shared__ alignas(128) __half a_tile[M * K], b_tile[N * K];
    load_tile(a_tile, a, M);
    load_tile(b_tile, b, N);
    asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
    __syncthreads();

    float d[8] = {};
    asm volatile(
        "wgmma.fence.sync.aligned;"
        "wgmma.mma_async.sync.aligned.m64n16k16.f32.f16.f16"
        "    {%0, %1, %2, %3, %4, %5, %6, %7}, %8, %9, 1, 1, 1, 0, 0;"
        "wgmma.commit_group.sync.aligned;"
        "wgmma.wait_group.sync.aligned 0;"
        : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3]),
          "+f"(d[4]), "+f"(d[5]), "+f"(d[6]), "+f"(d[7])
        : "l"(describe(a_tile)), "l"(describe(b_tile))
        : "memory");

    int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
    for (int i = 0; i < 8; i++) {
        int row = warp * 16 + lane / 4 + i / 2 % 2 * 8;
        int column = i / 4 * 8 + lane % 4 * 2 + i % 2;
        product[row * N + column] = d[i];
    }
}"#;

/// Multiplies small whole numbers, so that nothing is rounded.
pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    let gpu = Gpu::new(0)?;
    if gpu.driver().arch_option(gpu.device())? != "-arch=sm_90" {
        return Err("only GPUs of compute capability 9.0 have wgmma".into());
    }
    let sizes = format!("constexpr int M = {M}, N = {N}, K = {K};");
    let tiles = Tiles::build(&gpu, Program::new(SOURCE).header("sizes.h", sizes))?;

    let a: Vec<f32> = (0..M * K).map(|i| (i * 7 % 23) as f32 - 11.0).collect();
    let b: Vec<f32> = (0..N * K).map(|i| (i * 5 % 19) as f32 - 9.0).collect();

    let stream = gpu.stream()?;
    let (device_a, device_b) = (stream.upload(&a)?, stream.upload(&b)?);
    let mut product = stream.zeros(M * N)?;
    // SAFETY: the matrices have the kernel's sizes.
    unsafe { tiles.multiply(stream.grid(1, 128), &device_a, &device_b, &mut product) }?;
    let product = stream.download(&product)?;

    for (index, &value) in product.iter().enumerate() {
        let (row, column) = (index / N, index % N);
        let expected: f32 = (0..K).map(|k| a[row * K + k] * b[column * K + k]).sum();
        assert_eq!(value, expected, "row {row}, column {column}");
    }
    println!("wgmma's {M} by {N} product is the host's");
    Ok(())
}
