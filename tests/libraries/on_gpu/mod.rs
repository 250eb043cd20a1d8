//! A real job for each library, checked against the CPU or `nvidia-smi`. With no GPU, each fails.

mod maths;
mod product;
mod system;
mod tracing;

#[path = "../../../examples/inference_step/main.rs"]
mod inference_step;

use native_struct::cuda::Error;
use native_struct::gpu::{Gpu, Stream};
use std::sync::{LockResult, Mutex, MutexGuard};

type Outcome = Result<(), Box<dyn std::error::Error>>;

/// A stream, with its context current. The other tests keep off the GPU until this one's thread ends,
/// since a library's wait for the whole device would break their captures.
fn stream() -> Result<Stream, Error> {
    static GPU: Mutex<()> = Mutex::new(());
    thread_local! {
        static TURN: LockResult<MutexGuard<'static, ()>> = GPU.lock();
    }
    TURN.with(|_| ());
    let gpu = Gpu::new(0)?;
    gpu.make_current()?;
    gpu.stream()
}

#[track_caller]
fn assert_near(found: &[f32], expected: &[f32]) {
    let is_near = |(a, b): (&f32, &f32)| (a - b).abs() < 1e-3;
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(is_near),
        "{found:?} is not {expected:?}"
    );
}

#[test]
#[ignore = "needs a GPU"]
fn the_inference_example() -> Outcome {
    let _turn = stream()?;
    Ok(inference_step::main()?)
}
