//! An error has the lines that the driver logged during its call, and no others.

use std::ffi::{CString, c_void};
use std::ptr::null;
use std::thread;

use native_struct::cuda::*;

use crate::fakes;

/// A call that logs `lines` and returns `status`.
fn call(cu: &Driver, lines: impl Into<Vec<u8>>, status: u32) -> Result<(), Error> {
    let lines = CString::new(lines).unwrap();
    // SAFETY: the fake reads only that string.
    unsafe { cu.cuProfilerInitialize(lines.as_ptr(), null(), CUoutput_mode(status as _)) }
}

fn reason(cu: &Driver, lines: impl Into<Vec<u8>>) -> Option<String> {
    call(cu, lines, 1).unwrap_err().reason().map(Into::into)
}

#[test]
fn the_message_ends_with_the_calls_lines() {
    let error = call(&fakes::logging_driver(), b"too big\nfar \xff big\n", 1).unwrap_err();
    assert_eq!(
        error.clone().to_string(),
        "cuProfilerInitialize failed with CUDA_ERROR_INVALID_VALUE (1); the driver says: \
         too big; far \u{fffd} big"
    );
    assert_eq!((error.kind(), error.log()), (ErrorKind::Call, None));
}

#[test]
fn an_earlier_calls_lines_are_left_out() {
    let cu = fakes::logging_driver();
    for status in [0, 1] {
        _ = call(&cu, "earlier\n".repeat(100), status);
        assert_eq!(reason(&cu, ""), None);
        _ = call(&cu, "earlier\n", status);
        assert_eq!(reason(&cu, "own\n").unwrap(), "own");
    }
}

#[test]
fn what_another_thread_logs_during_the_call_is_left_out() {
    unsafe extern "C" fn log_elsewhere(cu: *mut c_void) {
        // SAFETY: it is the test's driver.
        let cu = unsafe { &*cu.cast::<Driver>() };
        thread::scope(|scope| _ = scope.spawn(|| call(cu, "elsewhere\n", 0)));
    }
    let cu = fakes::logging_driver();
    let data = (&raw const cu).cast_mut().cast();
    // SAFETY: the fake calls the function at once.
    let error = unsafe { cu.cuLaunchHostFunc(CUstream::NULL, Some(log_elsewhere), data) };
    assert_eq!(error.unwrap_err().reason(), None);
}

#[test]
fn a_driver_that_is_loaded_twice_is_heard_once() {
    let cu = fakes::logging_driver();
    // SAFETY: it is loaded already.
    let again = unsafe { Driver::load_from(cu.path()) }.unwrap();
    for cu in [cu.with_default_stream(DefaultStream::PerThread), again] {
        assert_eq!(reason(&cu, "once\n").unwrap(), "once");
    }
}
