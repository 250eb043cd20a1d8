//! NVIDIA's files, as `.ci/fetch-cuda` lays them out. A test that asks for a missing one fails.

use std::path::{Path, PathBuf};
use std::{env, fs};

use native_struct::reflect::Version;

/// The environment variable that names the folder.
pub const VARIABLE: &str = "NATIVE_STRUCT_TEST_ASSETS";

/// A file or folder among them, such as `drivers/13.2/libcuda.so.1`.
#[track_caller]
pub fn asset(part: &str) -> PathBuf {
    let Some(folder) = env::var_os(VARIABLE) else {
        panic!("run `.ci/fetch-cuda FOLDER` and set {VARIABLE} to that folder");
    };
    let path = Path::new(&folder).join(part);
    assert!(path.exists(), "no {}: run .ci/fetch-cuda", path.display());
    path
}

/// Every release whose headers are checked, oldest first.
pub fn releases() -> Vec<Version> {
    include_str!("cuda-releases.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| {
            let mut numbers = line.split(['.', ' ']).map(|part| part.parse().unwrap());
            Version::new(numbers.next().unwrap(), numbers.next().unwrap())
        })
        .collect()
}

pub fn oldest() -> Version {
    releases()[0]
}

pub fn newest() -> Version {
    releases().pop().unwrap()
}

/// A release's include folder.
#[track_caller]
pub fn headers(release: Version) -> PathBuf {
    asset(&format!("headers/{release}"))
}

/// A release's `libcudart`.
#[track_caller]
pub fn cudart(release: Version) -> PathBuf {
    asset(&format!("cudart/{release}/libcudart.so.{}", release.major))
}

/// `libnvrtc` of the oldest release or the newest, by its major number, with no headers near it.
#[track_caller]
pub fn nvrtc(major: u32) -> PathBuf {
    installed_library("nvrtc", "nvrtc", major)
}

/// A library such as `nvrtc` or `nvJitLink` of the same two, in a whole installation by pip.
#[track_caller]
pub fn toolkit_library(name: &str, major: u32) -> PathBuf {
    installed_library("toolkit", name, major)
}

#[track_caller]
fn installed_library(part: &str, name: &str, major: u32) -> PathBuf {
    let file = format!("lib/lib{name}.so.{major}");
    fs::read_dir(asset(&format!("{part}/{major}/nvidia")))
        .unwrap()
        .map(|package| package.unwrap().path().join(&file))
        .find(|path| path.exists())
        .unwrap_or_else(|| panic!("no {file} in {part}/{major}: run .ci/fetch-cuda"))
}
