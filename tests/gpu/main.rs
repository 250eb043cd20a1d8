//! Tests on a real GPU, which docs/maintaining.md says how to run. With none, each fails.
//!
//! They need a driver for CUDA 13, NVRTC, and compute capability 9.0 for clusters and tensor maps.

#![cfg(target_pointer_width = "64")]

mod beside_cudarc;
#[cfg(feature = "cli")]
mod bindings;
#[path = "../common/mod.rs"]
mod common;
mod driver;
#[cfg(all(
    feature = "cuda-runtime",
    feature = "cuda-interop",
    target_os = "linux"
))]
mod egl;
mod examples;
#[cfg(feature = "gpu")]
mod owned;
mod program;
#[cfg(all(feature = "cuda-runtime", target_os = "linux"))]
mod runtime;
mod tags;
#[cfg(all(feature = "cuda-vectors", feature = "half", feature = "bytemuck"))]
mod vectors;

use std::ffi::CStr;
use std::sync::{LockResult, Mutex, MutexGuard};
use std::thread;

use native_struct::Member;
use native_struct::cuda::*;

type Outcome = Result<(), Box<dyn std::error::Error>>;

/// Keeps the other tests off the GPU until this one's thread ends. One's capture would make
/// another's allocation fail, and a wait for the whole device would break a capture.
fn take_turn() {
    static GPU: Mutex<()> = Mutex::new(());
    thread_local! {
        static TURN: LockResult<MutexGuard<'static, ()>> = GPU.lock();
    }
    // The threads that a test starts have no name, and share its turn.
    if thread::current().name().is_some() {
        TURN.with(|_| ());
    }
}

/// The driver, with the first GPU's context current.
fn gpu() -> Result<(Driver, CUdevice), Error> {
    take_turn();
    let cu = Driver::load()?;
    let device = cu.use_device(0)?;
    Ok((cu, device))
}

fn compile(cu: &Driver, device: CUdevice, source: &str, name: &CStr) -> Result<CUfunction, Error> {
    let cubin = Nvrtc::load_for(cu)?.compile(source, Output::Cubin, &[&cu.arch_option(device)?])?;
    let (module, mut kernel) = (cu.load_module(&cubin)?, CUfunction::NULL);
    // SAFETY: the module is live, and the output is a live local.
    unsafe { cu.cuModuleGetFunction(&mut kernel, module, name.as_ptr()) }?;
    Ok(kernel)
}

/// Device memory that holds `values`, and lasts until the process ends.
fn on_device<T: Member>(cu: &Driver, values: &[T]) -> Result<CUdeviceptr, Error> {
    let mut memory = 0;
    // SAFETY: the memory is as large as the slice.
    unsafe {
        cu.cuMemAlloc(&mut memory, size_of_val(values))?;
        cu.copy_to_device(memory, values)?;
        cu.cuStreamSynchronize(CU_STREAM_LEGACY)?;
    }
    Ok(memory)
}
