//! The compilers and the pretended GPUs.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use native_struct::cuda::*;

use crate::common::c::{Built, Compiler};
use crate::common::nvidia::asset;

pub const MAJORS: [u32; 2] = [12, 13];

/// The Python packages of a `pip install` of NVRTC, nvJitLink and the headers.
pub fn toolkit(major: u32) -> PathBuf {
    asset(&format!("toolkit/{major}"))
}

/// Those of a `pip install` of NVRTC alone.
pub fn bare(major: u32) -> PathBuf {
    asset(&format!("nvrtc/{major}"))
}

/// One part of the toolkit in such packages: its `lib` and `include` are in here.
pub fn wheel(packages: &Path, major: u32, name: &str) -> PathBuf {
    let folder = if major == 12 { name } else { "cu13" };
    packages.join("nvidia").join(folder)
}

pub fn nvrtc_file(packages: &Path, major: u32) -> PathBuf {
    wheel(packages, major, "cuda_nvrtc").join(format!("lib/libnvrtc.so.{major}"))
}

pub fn nvrtc(major: u32) -> Nvrtc {
    // SAFETY: it is NVIDIA's NVRTC.
    unsafe { Nvrtc::load_from(nvrtc_file(&toolkit(major), major)) }.unwrap()
}

pub fn compilers() -> [Nvrtc; 2] {
    MAJORS.map(nvrtc)
}

pub fn linker(major: u32) -> NvJitLink {
    let wheel = wheel(&toolkit(major), major, "nvjitlink");
    // SAFETY: it is NVIDIA's nvJitLink.
    unsafe { NvJitLink::load_from(wheel.join(format!("lib/libnvJitLink.so.{major}"))) }.unwrap()
}

pub fn python_path<const N: usize>(packages: [PathBuf; N]) -> OsString {
    env::join_paths(packages).unwrap()
}

/// A driver of a release such as 13000, with GPUs such as `70, 90`. It is not called
/// `libcuda.so.1`, or NVRTC 13 would take it for the real one.
pub fn driver(version: u32, gpus: &str) -> Built {
    let source = include_str!("driver.c");
    let source = format!("#define VERSION {version}\n#define GPUS {gpus}\n{source}");
    Compiler::c().library("libmock.so", &source)
}

pub fn symlink(target: &Path, link: &Path) {
    fs::create_dir_all(link.parent().unwrap()).unwrap();
    std::os::unix::fs::symlink(target, link).unwrap();
}

pub fn holds(code: &Compiled, text: &str) -> bool {
    let text = text.as_bytes();
    code.as_bytes().windows(text.len()).any(|part| part == text)
}

#[track_caller]
pub fn assert_says(message: impl ToString, parts: &[&str]) {
    let message = message.to_string();
    for part in parts {
        assert!(message.contains(part), "no {part:?} in: {message}");
    }
}
