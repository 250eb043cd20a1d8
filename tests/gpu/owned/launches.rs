//! Each shape of launch, and each kind of argument.

use native_struct::cuda::DevicePointer;
use native_struct::prelude::*;

use super::*;

native_enum! { pub enum Mode: u8 { Plain = 0, Twice = 1 } }
native_struct! {
    #[repr(align(16))]
    pub struct Job { mode: Mode, source: DevicePointer<f32>, offset: f64 }
}

native_struct::native_kernels! {
    struct Shapes;

    fn count(counts: *mut u32);
    fn narrow(counts: *mut u32);
    fn paired(counts: *mut u32);
    fn reverse(values: *mut u32, len: u32);
    fn last_block(flag: *mut u32, out: *mut u32);
    #[c_name = "kinds::spell<double>"]
    fn spell(tag: i8, job: Job, on: CBool, mode: Mode, wide: u64, out: *mut f64);
    #[cfg(any())]
    fn absent();
}

const SOURCE: &str = r#"
#include <cooperative_groups.h>
__device__ void tally(unsigned *counts) {
    atomicAdd(counts, 1);
    counts[1] = blockDim.x;
    counts[2] = __clusterSizeInBlocks();
}
__global__ void count(unsigned *counts) { tally(counts); }
__global__ void __launch_bounds__(64) narrow(unsigned *counts) { tally(counts); }
__global__ void __cluster_dims__(2) paired(unsigned *counts) { tally(counts); }
__global__ void reverse(unsigned *values, unsigned len) {
    extern __shared__ unsigned held[];
    for (unsigned i = threadIdx.x; i < len; i += blockDim.x) held[i] = values[i];
    __syncthreads();
    for (unsigned i = threadIdx.x; i < len; i += blockDim.x) values[i] = held[len - 1 - i];
}
__global__ void last_block(unsigned *flag, unsigned *out) {
    if (blockIdx.x == gridDim.x - 1) *flag = 77;
    cooperative_groups::this_grid().sync();
    out[blockIdx.x] = *flag;
}
namespace kinds {
template <class T> __global__ void spell(signed char tag, Job job, bool on, Mode mode, unsigned long wide, T *out) {
    T seen[] = {T(tag), job.source[1] * (job.mode == Twice ? 2 : 1) + job.offset, T(on), T(mode), T(wide)};
    for (int i = 0; i < 5; i++) out[i] = seen[i];
}
}"#;

fn start() -> Result<(Shapes, Stream), Error> {
    let gpu = open()?;
    Ok((Shapes::build(&gpu, Program::new(SOURCE))?, gpu.stream()?))
}

#[test]
#[ignore = "needs a GPU of compute capability 9.0"]
fn each_shape_has_its_threads_blocks_and_clusters() -> Outcome {
    type Tally = unsafe fn(&Shapes, Launch, &mut DeviceBuffer<u32>) -> Result<(), Error>;
    let (shapes, stream) = start()?;
    let (count, narrow, paired): (Tally, Tally, Tally) =
        (Shapes::count, Shapes::narrow, Shapes::paired);
    for (kernel, launch, expected) in [
        (count, stream.over(0), [0, 0, 0]),
        (count, stream.over(257), [512, 256, 1]),
        (narrow, stream.over(65), [128, 64, 1]),
        (paired, stream.over(1), [512, 256, 2]),
        (count, stream.over(1).cluster(4), [1024, 256, 4]),
        (count, stream.grid([2, 3], [4, 5, 6]), [720, 4, 1]),
        (count, stream.grid([4, 2], 1).cluster([2, 2]), [8, 1, 4]),
        (count, stream.grid(16, 1).cluster(16), [16, 1, 16]),
    ] {
        let mut counts = stream.zeros(3)?;
        // SAFETY: each kernel writes three numbers.
        unsafe { kernel(&shapes, launch, &mut counts) }?;
        assert_eq!(stream.download(&counts)?, expected, "{launch:?}");
    }
    // SAFETY: nothing is launched.
    let too_many = unsafe { shapes.count(stream.over(usize::MAX), &mut stream.zeros(3)?) };
    assert_refused(too_many, "one launch cannot have");
    Ok(())
}

#[test]
#[ignore = "needs a GPU of compute capability 9.0"]
fn shared_memory_goes_past_the_default_limit() -> Outcome {
    let (shapes, stream) = start()?;
    for len in [100, 40_000, 20_000] {
        let mut values = stream.upload(&Vec::from_iter(0..len))?;
        let launch = stream.grid(1, 256);
        // SAFETY: the buffer and the shared memory have `len` numbers, and the second never runs.
        unsafe {
            shapes.reverse(launch.shared_bytes(4 * len), &mut values, len)?;
            assert_refused(
                shapes.reverse(launch.shared_bytes(1 << 24), &mut values, len),
                "16777216 bytes",
            );
        }
        assert!(stream.download(&values)?.into_iter().eq((0..len).rev()));
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU of compute capability 9.0"]
fn a_cooperative_grid_waits_for_itself() -> Outcome {
    let (shapes, stream) = start()?;
    let (mut flag, mut out) = (stream.zeros(1)?, stream.zeros(8)?);
    // SAFETY: each of the eight blocks has an element.
    unsafe { shapes.last_block(stream.grid(8, 1).cooperative(), &mut flag, &mut out) }?;
    assert_eq!(stream.download(&out)?, [77; 8]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU of compute capability 9.0"]
fn values_arrive_and_a_structs_pointer_keeps_its_buffer_for_a_graph() -> Outcome {
    let (shapes, stream) = start()?;
    let (source, mut out) = (stream.upload(&[0f32, 1.5])?, stream.zeros(5)?);
    let graph = stream.capture(|stream| {
        let job = Job::zeroed().with_mode(Mode::Twice).with_offset(0.25);
        let job = job.with_source(source.pointer(stream)?);
        // SAFETY: the kernel reads two numbers and writes five.
        unsafe {
            shapes.spell(
                stream.grid(1, 1),
                -3,
                job,
                CBool::TRUE,
                Mode::Twice,
                1 << 40,
                &mut out,
            )
        }
    })?;
    drop(source);
    let _usurper = stream.zeros::<f32>(2)?;
    graph.launch(&stream)?;
    assert_eq!(
        stream.download(&out)?,
        [-3.0, 3.25, 1.0, 1.0, 2f64.powi(40)]
    );
    Ok(())
}
