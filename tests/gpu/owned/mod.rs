//! The `gpu` feature: typed kernels, and the resources that they run on.

mod borrowed;
mod graphs;
mod launches;
mod memory;
mod order;
mod random;
mod stored;

use native_struct::cuda::{Error, Program};
use native_struct::gpu::*;

use crate::Outcome;

const SOURCE: &str = r#"
#define EACH for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
extern "C" __global__ void mix(const unsigned *x, unsigned *y, unsigned factor, size_t n) {
    EACH y[i] = y[i] * factor + x[i];
}
extern "C" __global__ void dawdle(unsigned microseconds) {
    for (unsigned i = 0; i < microseconds; i += 10) __nanosleep(10000);
}
extern "C" __global__ void crash() { __trap(); }"#;

native_struct::native_kernels! {
    struct Basics;

    fn mix(x: *const u32, y: *mut u32, factor: u32, n: usize);
    fn dawdle(microseconds: u32);
    fn crash();
}

/// GPU 0, with those kernels.
struct Rig {
    gpu: Gpu,
    basics: Basics,
}

impl Rig {
    fn new() -> Result<Self, Error> {
        let gpu = open()?;
        let basics = Basics::build(&gpu, Program::new(SOURCE))?;
        Ok(Self { gpu, basics })
    }

    /// `y = y * factor + x`.
    fn mix(
        &self,
        stream: &Stream,
        x: &impl DeviceMemory<u32>,
        y: &mut impl DeviceMemoryMut<u32>,
        factor: u32,
    ) -> Result<(), Error> {
        let len = x.as_device_slice().len().min(y.as_device_slice().len());
        // SAFETY: both have that many elements.
        unsafe { self.basics.mix(stream.over(len), x, y, factor, len) }
    }

    fn dawdle(&self, stream: &Stream, microseconds: u32) -> Result<(), Error> {
        // SAFETY: it touches no memory.
        unsafe { self.basics.dawdle(stream.over(1), microseconds) }
    }

    /// Keeps a stream busy for so long that whatever fails to wait for it comes first.
    fn hold_up(&self, stream: &Stream) -> Result<(), Error> {
        self.dawdle(stream, 100_000)
    }

    fn streams<const N: usize>(&self) -> [Stream; N] {
        [(); N].map(|()| self.gpu.stream().unwrap())
    }
}

fn open() -> Result<Gpu, Error> {
    crate::take_turn();
    Gpu::new(0)
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T, Error>, words: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(words), "no {words:?} in: {message}");
}
