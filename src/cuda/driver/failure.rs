//! Makes an error of a status, in the driver's own words.

use crate::cuda::error::{Code, Fault, Status, static_text};
use crate::cuda::{CUresult, Driver, Error, status_names};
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
        Error::call(function.name(), self.explain(status))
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

/// The slots of the functions that programs poll.
const EVENT_QUERY: usize = Driver::__part_event.slot_of("cuEventQuery", Driver::SUBJECTS);
const ELAPSED_TIME: usize = Driver::__part_event.slot_of("cuEventElapsedTime", Driver::SUBJECTS);
const STREAM_QUERY: usize = Driver::__part_stream.slot_of("cuStreamQuery", Driver::SUBJECTS);

/// Their `CUDA_ERROR_NOT_READY` is always the same and logs nothing, so it is made once.
#[inline(always)]
pub(super) fn not_ready(driver: &Driver, slot: usize, status: CUresult) -> Option<Error> {
    static FAULTS: [OnceLock<Fault>; 3] = [const { OnceLock::new() }; 3];
    let fault = match (slot, status) {
        (EVENT_QUERY, CUresult::CUDA_ERROR_NOT_READY) => &FAULTS[0],
        (ELAPSED_TIME, CUresult::CUDA_ERROR_NOT_READY) => &FAULTS[1],
        (STREAM_QUERY, CUresult::CUDA_ERROR_NOT_READY) => &FAULTS[2],
        _ => return None,
    };
    // A pointer, for the reason that `load::call` gives.
    let first = || (first_not_ready as fn(_, _, _) -> _)(driver, slot, fault);
    Some(Error::shared(fault.get().unwrap_or_else(first)))
}

#[cold]
fn first_not_ready(
    driver: &Driver,
    slot: usize,
    fault: &'static OnceLock<Fault>,
) -> &'static Fault {
    let status = driver.explainer.explain(CUresult::CUDA_ERROR_NOT_READY);
    fault.get_or_init(|| Fault::call(driver.functions()[slot].name(), status))
}
