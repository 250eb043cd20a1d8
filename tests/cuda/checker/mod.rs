//! Holds declarations against one release of NVIDIA's headers, as clang reads it for one target.
//!
//! An [`Api`] describes a library. [`types`] and [`functions`] list how its [`Headers`] differ from
//! `layouts/`, and [`drift`] takes out the differences that are expected.

mod api;
pub mod claims;
mod declared;
pub mod drift;
pub mod functions;
mod headers;
mod methods;
mod names;
pub mod symbols;
pub mod types;

pub use api::{Api, Functions};
pub use headers::{AARCH64_LINUX, Headers, X86_64_LINUX, X86_64_WINDOWS};
pub use methods::{Method, STREAMS, methods_of};
pub use symbols::Symbols;

use native_struct::reflect::Version;

/// Fails with all that `differences` finds, in every release.
#[track_caller]
pub fn assert_every_release_agrees(differences: impl Fn(Version) -> Vec<String>) {
    let mut report = String::new();
    for release in crate::common::nvidia::releases() {
        for difference in differences(release) {
            report += &format!("{release}: {difference}\n");
        }
    }
    assert!(report.is_empty(), "\n{report}");
}
