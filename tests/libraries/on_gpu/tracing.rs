//! CUPTI, and NVTX as CUPTI sees it.

use super::{Outcome, stream};
use crate::common::{self, child};
use native_struct::cuda::cupti::*;
use native_struct::cuda::{Program, nvtx};
use native_struct::native_kernels;
use std::ffi::CStr;
use std::ptr::null_mut;
use std::sync::Mutex;

native_kernels! {
    struct Traced;

    fn idle();
}

/// The address of each buffer that CUPTI has filled, and how many bytes of it.
static FILLED: Mutex<Vec<(usize, usize)>> = Mutex::new(Vec::new());

unsafe extern "C" fn lend(buffer: *mut *mut u8, size: *mut usize, limit: *mut usize) {
    let words = vec![0u64; 1 << 17].leak();
    // SAFETY: CUPTI passes three live outputs.
    unsafe { (*size, *buffer, *limit) = (size_of_val(words), words.as_mut_ptr().cast(), 0) };
}

unsafe extern "C" fn keep(_: CUcontext, _: u32, buffer: *mut u8, _: usize, filled: usize) {
    FILLED.lock().unwrap().push((buffer as usize, filled));
}

/// A kernel's record as `name grid block`, and a mark's as `name` or `end`.
fn trace() -> Result<Vec<String>, Box<dyn std::error::Error>> {
    let (cupti, mut events) = (Cupti::load()?, Vec::new());
    // SAFETY: the callbacks keep to CUPTI's terms, and each record is read as its kind says.
    unsafe {
        cupti.cuptiActivityRegisterCallbacks(Some(lend), Some(keep))?;
        cupti.cuptiActivityEnable(CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL)?;
        cupti.cuptiActivityEnable(CUPTI_ACTIVITY_KIND_MARKER)?;
        let stream = stream()?;
        let kernels = Traced::build(
            stream.gpu(),
            Program::new(r#"extern "C" __global__ void idle() {}"#),
        )?;
        let range = nvtx::Range::new("around");
        kernels.idle(stream.grid(3, 64))?;
        stream.synchronize()?;
        drop(range);
        cupti.cuptiActivityFlushAll(1)?;
        for &(buffer, filled) in FILLED.lock().unwrap().iter() {
            let mut record = null_mut();
            while cupti
                .cuptiActivityGetNextRecord(buffer as _, filled, &mut record)
                .is_ok()
            {
                if (*record).kind() == CUPTI_ACTIVITY_KIND_MARKER {
                    let mark = &*record.cast::<CUpti_ActivityMarker2>();
                    let name = if mark.name().is_null() {
                        c"end"
                    } else {
                        CStr::from_ptr(mark.name())
                    };
                    events.push((mark.timestamp(), name.to_str()?.to_owned()));
                } else {
                    let kernel = &*record.cast::<CUpti_ActivityKernel9>();
                    let name = CStr::from_ptr(kernel.name()).to_str()?;
                    assert!(kernel.start() < kernel.end());
                    // The GPU's clock is only near the host's, so kernels come after all marks.
                    events.push((
                        u64::MAX,
                        format!("{name} {} {}", kernel.gridX(), kernel.blockX()),
                    ));
                }
            }
        }
    }
    events.sort();
    Ok(events.into_iter().map(|it| it.1).collect())
}

/// NVTX finds its profiler through the environment, so this runs in a process of its own.
#[test]
#[ignore = "needs a GPU"]
fn cupti_records_a_kernel_and_a_range() -> Outcome {
    if child::is_child() {
        assert_eq!(trace()?, ["around", "end", "idle 3 64"]);
    } else {
        let output =
            common::run(child::command().env("NVTX_INJECTION64_PATH", Cupti::load()?.path()));
        assert!(output.contains("1 passed"), "{output}");
    }
    Ok(())
}
