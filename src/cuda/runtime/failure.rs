//! The errors of [`Runtime`]'s methods.

use super::{Runtime, cudaError, forms};
use crate::cuda::error::{Code, Fault, Status, static_text};
use crate::cuda::{Error, ErrorKind};
use crate::load;
use alloc::format;

impl Error {
    /// What a function of the runtime API returned, even if this crate has no name for it.
    #[inline]
    pub fn runtime_status(&self) -> Option<cudaError> {
        match self.code()? {
            Code::Runtime(code) => Some(cudaError(code)),
            _ => None,
        }
    }
}

const NOT_READY: Status = Status {
    code: Code::Runtime(cudaError::cudaErrorNotReady.0),
    name: Some(c"cudaErrorNotReady"),
    description: Some(c"the work is still running"),
};

/// What a program that polls sees many times, so it must not allocate.
static STREAM_IS_BUSY: Fault = Fault::call("cudaStreamQuery", NOT_READY);
static EVENT_IS_PENDING: Fault = Fault::call("cudaEventQuery", NOT_READY);

pub(super) fn failed(runtime: &Runtime, function: &'static str, status: cudaError) -> Error {
    match (status, function) {
        (cudaError::cudaErrorNotReady, "cudaStreamQuery") => Error::shared(&STREAM_IS_BUSY),
        (cudaError::cudaErrorNotReady, "cudaEventQuery") => Error::shared(&EVENT_IS_PENDING),
        _ => Error::call(function, explain(runtime, status)),
    }
}

fn explain(runtime: &Runtime, status: cudaError) -> Status {
    // SAFETY: both functions take any status, and give static text.
    let [name, description] = unsafe {
        [
            runtime.cudaGetErrorName(status),
            runtime.cudaGetErrorString(status),
        ]
        .map(|text| static_text(text.ok()?))
    };
    // Of a status that they do not know, both give a sentence that says so.
    let name = name.filter(|name| name.to_bytes().starts_with(b"cuda"));
    Status {
        code: Code::Runtime(status.0),
        name,
        description: name.and(description),
    }
}

pub(super) fn missing(runtime: &Runtime, function: &load::Function) -> Error {
    let (name, release) = (function.name(), runtime.version);
    let retired = forms::only_in_12(runtime.table.library());
    if release.major == 12 || retired.iter().all(|old| old.name() != name) {
        return Error::missing(function, "the runtime", release);
    }
    let mut message =
        format!("{name} is missing: only CUDA 12 has it, and the runtime is from CUDA {release}");
    if let Some((newer, _version)) = name.split_once("_v") {
        message += "; the newer form is ";
        message += newer;
    }
    Error::of_function(ErrorKind::MissingFunction, Some(name), message)
}
