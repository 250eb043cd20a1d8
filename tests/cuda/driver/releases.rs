//! Each release's headers differ from `layouts/` by exactly what `drift.txt` lists.

use native_struct::cuda::{CUDA_VERSION, Version};

use super::DRIVER;
use crate::checker::drift::{assert_named_releases_are_checked, drift, surprises};
use crate::checker::{self, Headers, assert_every_release_agrees};
use crate::common::nvidia::newest;

fn check_every_release(target: &'static str) {
    assert_every_release_agrees(|release| surprises(&Headers::new(&DRIVER, release, target)));
}

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn x86_64_linux() {
    check_every_release(checker::X86_64_LINUX);
}

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn aarch64_linux() {
    check_every_release(checker::AARCH64_LINUX);
}

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn x86_64_windows() {
    check_every_release(checker::X86_64_WINDOWS);
}

/// The list must not excuse a fault against the release that the declarations follow.
#[test]
fn the_newest_release_drifts_only_by_names_that_it_dropped() {
    for (span, difference) in drift(&DRIVER) {
        assert!(
            !span.contains(&newest()) || difference.ends_with("is not in the header"),
            "{difference}"
        );
    }
}

#[test]
fn cuda_version_is_the_newest_release_checked() {
    let followed = Version::new(CUDA_VERSION as u32 / 1000, CUDA_VERSION as u32 % 1000 / 10);
    assert_eq!(followed, newest());
}

#[test]
fn every_release_that_is_named_is_checked() {
    assert_named_releases_are_checked(&DRIVER);
}
