//! Loads one tile of a matrix with the tensor memory accelerator, through a `CUtensorMap`.

use native_struct::cuda::*;
use native_struct::gpu::Gpu;

native_struct::native_kernels! {
    struct Tiles;

    fn load_tile(map: CUtensorMap, x: i32, y: i32, out: *mut u32);
}

const SOURCE: &str = r#"
extern "C" __global__ void load_tile(const __grid_constant__ CUtensorMap map, int x, int y, unsigned *out) {
    __shared__ alignas(128) unsigned tile[8 * 16];
    __shared__ unsigned long long barrier;
    unsigned tile_at = __cvta_generic_to_shared(tile), barrier_at = __cvta_generic_to_shared(&barrier);
    if (threadIdx.x == 0) {
        asm volatile("mbarrier.init.shared.b64 [%0], 1;"
                     "fence.proxy.async.shared::cta;"
                     "mbarrier.arrive.expect_tx.shared.b64 _, [%0], 512;"
                     "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes"
                     " [%1], [%2, {%3, %4}], [%0];"
                     :: "r"(barrier_at), "r"(tile_at), "l"(&map), "r"(x), "r"(y) : "memory");
    }
    __syncthreads();
    for (unsigned done = 0; !done;) {
        asm volatile("{ .reg .pred p; mbarrier.try_wait.parity.shared.b64 p, [%1], 0; selp.u32 %0, 1, 0, p; }"
                     : "=r"(done) : "r"(barrier_at) : "memory");
    }
    out[threadIdx.x] = tile[threadIdx.x];
}"#;

/// Loads the 16 x 8 tile at column 32, row 24 of a 64 x 64 matrix.
pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    let gpu = Gpu::new(0)?;
    let supported = CUdevice_attribute::CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED;
    if gpu.attribute(supported)? == 0 {
        return Err("this GPU has no tensor memory accelerator".into());
    }
    let (tiles, stream) = (Tiles::build(&gpu, Program::new(SOURCE))?, gpu.stream()?);

    let matrix: Vec<u32> = (0..64 * 64).collect();
    let (input, mut tile) = (stream.upload(&matrix)?, stream.zeros(8 * 16)?);
    let mut map = CUtensorMap::zeroed();
    // SAFETY: the map describes the matrix, which is live, and each of the 128 threads writes one
    // element of the tile.
    unsafe {
        gpu.driver().cuTensorMapEncodeTiled(
            &mut map,
            CUtensorMapDataType::CU_TENSOR_MAP_DATA_TYPE_UINT32,
            2,
            input.pointer(&stream)?.as_void(),
            [64, 64].as_ptr(), // The matrix,
            [64 * 4].as_ptr(), // the bytes from row to row,
            [16, 8].as_ptr(),  // the tile,
            [1, 1].as_ptr(),   // and the step within it.
            CUtensorMapInterleave::CU_TENSOR_MAP_INTERLEAVE_NONE,
            CUtensorMapSwizzle::CU_TENSOR_MAP_SWIZZLE_NONE,
            CUtensorMapL2promotion::CU_TENSOR_MAP_L2_PROMOTION_NONE,
            CUtensorMapFloatOOBfill::CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE,
        )?;
        tiles.load_tile(stream.grid(1, 128), map, 32, 24, &mut tile)?;
    }
    let tile = stream.download(&tile)?;
    for (row, loaded) in tile.chunks(16).enumerate() {
        assert_eq!(loaded, &matrix[(24 + row) * 64 + 32..][..16]);
    }
    println!(
        "the tile runs from {} to {}, as in the matrix",
        tile[0], tile[127]
    );
    Ok(())
}
