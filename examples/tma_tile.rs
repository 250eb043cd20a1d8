//! Loads one tile of a matrix with the tensor memory accelerator, through a `CUtensorMap`.

use native_struct::cuda::*;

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
    let cu = Driver::load()?;
    let device = cu.use_device(0)?;
    let supported = CUdevice_attribute::CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED;
    if cu.device_attribute(supported, device)? == 0 {
        return Err("this GPU has no tensor memory accelerator".into());
    }
    // NVRTC has no `cuda.h`; the declaration comes from this crate.
    let program = Program::new(SOURCE).declare::<CUtensorMap>();
    let built = program.build(&cu, device)?;

    let matrix: Vec<u32> = (0..64 * 64).collect();
    let mut tile = [0u32; 8 * 16];
    let (mut module, mut kernel, mut input, mut output, mut map) = Default::default();
    // SAFETY: each handle is used while it is live, the map describes the matrix, and each of the
    // 128 threads writes one element of the tile.
    unsafe {
        cu.cuModuleLoadData(&mut module, built.as_ptr())?;
        cu.cuModuleGetFunction(&mut kernel, module, c"load_tile".as_ptr())?;
        cu.cuMemAlloc(&mut input, size_of_val(&matrix[..]))?;
        cu.cuMemAlloc(&mut output, size_of_val(&tile))?;
        cu.copy_to_device(input, &matrix)?;
        cu.cuTensorMapEncodeTiled(
            &mut map,
            CUtensorMapDataType::CU_TENSOR_MAP_DATA_TYPE_UINT32,
            2,
            DevicePointer::<u32>::new(input).as_void(),
            [64, 64].as_ptr(), // The matrix,
            [64 * 4].as_ptr(), // the bytes from row to row,
            [16, 8].as_ptr(),  // the tile,
            [1, 1].as_ptr(),   // and the step within it.
            CUtensorMapInterleave::CU_TENSOR_MAP_INTERLEAVE_NONE,
            CUtensorMapSwizzle::CU_TENSOR_MAP_SWIZZLE_NONE,
            CUtensorMapL2promotion::CU_TENSOR_MAP_L2_PROMOTION_NONE,
            CUtensorMapFloatOOBfill::CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE,
        )?;
        let args = KernelArgs::new((map, 32i32, 24i32, output));
        cu.launch(kernel, [1, 1, 1], [128, 1, 1], 0, CUstream::NULL, &args)?;
        cu.copy_to_host(&mut tile, output)?;
        cu.cuMemFree(input)?;
        cu.cuMemFree(output)?;
        cu.cuModuleUnload(module)?;
    }
    for (row, loaded) in tile.chunks(16).enumerate() {
        assert_eq!(loaded, &matrix[(24 + row) * 64 + 32..][..16]);
    }
    println!(
        "the tile runs from {} to {}, as in the matrix",
        tile[0], tile[127]
    );
    Ok(())
}
