//! One binary on a GPU, through the libcudart of every release. A test fails if it finds no GPU.

mod graphs;
mod launches;
mod memory;
mod properties;

use crate::common;
use native_struct::cuda::runtime::*;
use native_struct::cuda::{Driver, Error, ErrorKind, Version};
use std::ffi::c_void;
use std::ptr::null_mut;

/// Runs `test` on GPU 0 with each libcudart from `first` on that the driver can run.
fn with_each_runtime(first: Version, test: impl Fn(&Runtime, &Driver) -> Result<(), Error>) {
    crate::take_turn();

    let cu = Driver::load().unwrap();
    let mut releases = common::nvidia::releases();
    releases.retain(|release| *release >= first && release.major <= cu.version().major);
    assert!(!releases.is_empty(), "the driver is too old");
    for release in releases {
        // SAFETY: it is NVIDIA's library.
        let rt = unsafe { Runtime::load_from(common::nvidia::cudart(release)) }.unwrap();
        assert_eq!(rt.version(), release);
        // SAFETY: neither takes a pointer.
        let result = unsafe { rt.cudaSetDevice(0) }
            .and_then(|()| test(&rt, &cu))
            .and_then(|()| unsafe { rt.cudaDeviceSynchronize() });
        result.unwrap_or_else(|error| panic!("with libcudart {release}: {error}"));
    }
}

const ANY: Version = Version::new(12, 0);

/// Device memory that holds `values`. It lasts until the process ends.
fn upload(rt: &Runtime, values: &[u32]) -> Result<*mut c_void, Error> {
    let (mut memory, bytes) = (null_mut(), size_of_val(values));
    let kind = cudaMemcpyKind::cudaMemcpyHostToDevice;
    // SAFETY: both sides have that many bytes.
    unsafe {
        rt.cudaMalloc(&mut memory, bytes)?;
        rt.cudaMemcpy(memory, values.as_ptr().cast(), bytes, kind)?;
        rt.cudaDeviceSynchronize()?;
    }
    Ok(memory)
}

/// # Safety
/// `memory` has `N` values.
unsafe fn download<const N: usize>(rt: &Runtime, memory: *mut c_void) -> Result<[u32; N], Error> {
    let mut values = [0; N];
    let kind = cudaMemcpyKind::cudaMemcpyDeviceToHost;
    // SAFETY: the caller's promise.
    unsafe {
        rt.cudaDeviceSynchronize()?;
        rt.cudaMemcpy(values.as_mut_ptr().cast(), memory, 4 * N, kind)?;
    }
    Ok(values)
}

/// A stream that lasts until the process ends.
fn new_stream(rt: &Runtime) -> Result<cudaStream_t, Error> {
    let mut stream = cudaStream_t::NULL;
    // SAFETY: `stream` is a live local.
    unsafe { rt.cudaStreamCreateWithFlags(&mut stream, cudaStreamNonBlocking) }?;
    Ok(stream)
}

#[track_caller]
fn assert_names_older_form(result: Result<(), Error>, older: &str) {
    let error = result.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::MissingFunction);
    assert!(error.to_string().ends_with(older), "{error}");
}
