//! A templated sum over `__half` and `float`, with cooperative groups and a declared struct.

use native_struct::cuda::*;
use native_struct::native_struct;

native_struct! {
    /// How many values to add up, and what to multiply each by.
    pub struct Job {
        len: u32,
        scale: f32,
    }
}

const SOURCE: &str = r#"
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cuda_fp16.h>
namespace cg = cooperative_groups;

template <class T> __global__ void sum(const T *values, Job job, float *total) {
    cg::grid_group grid = cg::this_grid();
    float own = 0;
    for (auto i = grid.thread_rank(); i < job.len; i += grid.size()) {
        own += float(values[i]) * job.scale;
    }
    auto warp = cg::tiled_partition<32>(cg::this_thread_block());
    own = cg::reduce(warp, own, cg::plus<float>());
    if (warp.thread_rank() == 0) atomicAdd(total, own);
}"#;

/// The bits of 0 to 4 as `__half`.
const HALVES: [u16; 5] = [0, 0x3c00, 0x4000, 0x4200, 0x4400];
const LEN: usize = 1_000_003;

/// Adds up the same numbers in both types. They are small, so no sum is rounded.
pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    let cu = Driver::load()?;
    let device = cu.use_device(0)?;
    let built = Program::new(SOURCE)
        .declare::<Job>()
        .kernel("sum<__half>")
        .kernel("sum<float>")
        .build(&cu, device)?;

    let halves: Vec<u16> = (0..LEN).map(|index| HALVES[index % 5]).collect();
    let floats: Vec<f32> = (0..LEN).map(|index| (index % 5) as f32).collect();
    let job = Job::zeroed().with_len(LEN as u32).with_scale(0.5);
    let expected = floats.iter().sum::<f32>() * job.scale();

    let (mut module, mut kernel) = Default::default();
    let [mut half_values, mut float_values, mut total] = [0; 3];
    // SAFETY: each handle is used while it is live, and each kernel gets `LEN` values of its type.
    unsafe {
        cu.cuModuleLoadData(&mut module, built.as_ptr())?;
        cu.cuMemAlloc(&mut half_values, size_of_val(&*halves))?;
        cu.cuMemAlloc(&mut float_values, size_of_val(&*floats))?;
        cu.cuMemAlloc(&mut total, size_of::<f32>())?;
        cu.copy_to_device(half_values, &halves)?;
        cu.copy_to_device(float_values, &floats)?;

        for (name, values) in [("sum<__half>", half_values), ("sum<float>", float_values)] {
            let symbol = built.lowered_name(name).unwrap();
            let args = KernelArgs::new((values, job, total));
            let mut sum = [0f32];
            cu.cuModuleGetFunction(&mut kernel, module, symbol.as_ptr())?;
            cu.copy_to_device(total, &sum)?;
            cu.launch(kernel, [64, 1, 1], [256, 1, 1], 0, CUstream::NULL, &args)?;
            cu.copy_to_host(&mut sum, total)?;
            assert_eq!(sum, [expected]);
            println!("{name} is {symbol:?}, and gave {expected} as the host did");
        }

        for memory in [half_values, float_values, total] {
            cu.cuMemFree(memory)?;
        }
        cu.cuModuleUnload(module)?;
    }
    Ok(())
}
