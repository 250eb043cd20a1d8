//! Makes an error of a status, in the driver's own words.

use crate::cuda::error::{Code, Fault, Status, static_text};
use crate::cuda::{CUresult, Error, status_names};
use crate::load::{File, Function};
use core::ffi::{CStr, c_char, c_uint};
use core::{mem, ptr};
use std::sync::OnceLock;

type GetText = unsafe extern "C" fn(CUresult, *mut *const c_char) -> CUresult;

/// `cuGetErrorName` and `cuGetErrorString` themselves, since the failures of their methods would be
/// explained in turn.
#[derive(Clone, Copy)]
pub(super) struct Explainer {
    name: Option<GetText>,
    description: Option<GetText>,
}

impl Explainer {
    /// Asks the driver nothing.
    pub const SILENT: Self = Self {
        name: None,
        description: None,
    };

    /// # Safety
    /// `file` must be a driver that stays loaded.
    pub unsafe fn new(file: &File) -> Self {
        type Address = unsafe extern "C" fn();
        // SAFETY: that is the signature of both.
        let find = |symbol| unsafe {
            mem::transmute::<Option<Address>, Option<GetText>>(file.address(symbol))
        };
        Self {
            name: find("cuGetErrorName"),
            description: find("cuGetErrorString"),
        }
    }

    pub fn error(&self, function: &Function, status: CUresult) -> Error {
        let name = function.name();
        if let Some(fault) = polled(function, status) {
            return Error::shared(fault.get_or_init(|| Fault::call(name, self.explain(status))));
        }
        Error::call(name, self.explain(status))
    }

    fn explain(&self, status: CUresult) -> Status {
        let ask = |function: Option<GetText>| -> Option<&'static CStr> {
            let mut text = ptr::null();
            // SAFETY: both functions take any status, and on success give static text.
            unsafe {
                match function?(status, &mut text) {
                    CUresult::CUDA_SUCCESS => static_text(text),
                    _ => None,
                }
            }
        };
        let code = status.0 as c_uint;
        Status {
            code: Code::Driver(code),
            name: ask(self.name).or(status_names::find(status_names::DRIVER, code)),
            description: ask(self.description),
        }
    }
}

/// Where a function that programs poll keeps its `CUDA_ERROR_NOT_READY`, which is always the same.
#[inline(always)]
pub(super) fn polled(function: &Function, status: CUresult) -> Option<&'static OnceLock<Fault>> {
    static FAULTS: [OnceLock<Fault>; 3] = [const { OnceLock::new() }; 3];
    if status != CUresult::CUDA_ERROR_NOT_READY {
        return None;
    }
    match function.name() {
        "cuEventQuery" => Some(&FAULTS[0]),
        "cuStreamQuery" => Some(&FAULTS[1]),
        "cuEventElapsedTime" => Some(&FAULTS[2]),
        _ => None,
    }
}
