//! The runtime API and interop.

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
