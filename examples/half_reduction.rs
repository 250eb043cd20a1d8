//! A templated sum over `__half` and `float`, with cooperative groups and a declared struct.

use native_struct::cuda::{Error, Program};
use native_struct::gpu::Gpu;
use native_struct::{native_kernels, native_struct};

native_struct! {
    /// How many values to add up, and what to multiply each by.
    pub struct Job {
        len: u32,
        scale: f32,
    }

    /// CUDA's own type. The features `half` and `cuda-vectors` each have one ready.
    #[c_name = "__half"]
    #[c_header = "cuda_fp16.h"]
    pub struct Half {
        bits: u16,
    }
}

native_kernels! {
    struct Sums;

    #[c_name = "sum<__half>"]
    fn of_halves(values: *const Half, job: Job, total: *mut f32);
    #[c_name = "sum<float>"]
    fn of_floats(values: *const f32, job: Job, total: *mut f32);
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
pub fn main() -> Result<(), Error> {
    let gpu = Gpu::new(0)?;
    let sums = Sums::build(&gpu, Program::new(SOURCE))?;
    let stream = gpu.stream()?;

    let half = |index: usize| Half::zeroed().with_bits(HALVES[index % 5]);
    let halves: Vec<Half> = (0..LEN).map(half).collect();
    let floats: Vec<f32> = (0..LEN).map(|index| (index % 5) as f32).collect();
    let job = Job::zeroed().with_len(LEN as u32).with_scale(0.5);
    let expected = floats.iter().sum::<f32>() * job.scale();

    let (halves, floats) = (stream.upload(&halves)?, stream.upload(&floats)?);
    let mut totals = stream.zeros(2)?;
    // SAFETY: each kernel reads `LEN` values and adds to one total.
    unsafe {
        sums.of_halves(
            stream.grid(64, 256),
            &halves,
            job,
            &mut totals.slice_mut(..1),
        )?;
        sums.of_floats(
            stream.grid(64, 256),
            &floats,
            job,
            &mut totals.slice_mut(1..),
        )?;
    }
    assert_eq!(stream.download(&totals)?, [expected; 2]);
    println!("both sums are {expected}, as on the host");
    Ok(())
}
