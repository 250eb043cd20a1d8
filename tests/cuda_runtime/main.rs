//! The runtime API and interop, without a GPU. `docs/runtime.md` says what each check covers.

#![cfg(all(target_os = "linux", target_pointer_width = "64"))]

#[path = "../common/mod.rs"]
mod common;

#[path = "../cuda_types/api.rs"]
mod api;
#[path = "../cuda_types/compare.rs"]
mod compare;
#[path = "../cuda_functions/declared.rs"]
mod declared_functions;
#[path = "../cuda_types/declared.rs"]
mod declared_types;
#[allow(dead_code)] // Its loop over the releases has one `Api` for all.
#[path = "../cuda_types/drift.rs"]
mod drift;
#[path = "../cuda_functions/header.rs"]
mod header;
#[path = "../cuda_types/headers.rs"]
mod headers;
#[path = "../cuda_types/marks.rs"]
mod marks;
#[path = "../cuda_types/names.rs"]
mod names;

/// Each of the driver's two suites has a module of this name.
mod declared {
    pub use crate::{declared_functions::*, declared_types::*};
}

mod declarations;
#[cfg(feature = "cli")]
mod doctor;
mod fake;
mod forms;
mod functions;
mod properties;
mod search;
mod tags;
mod types;
