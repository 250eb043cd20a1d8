//! Which libcudart `load` takes. Each search runs in a child, whose environment is the test's own.

use super::fake;
use crate::common::c::{Built, Compiler};
use crate::common::child::{ask, serve};
use crate::common::{folder, nvidia};
use native_struct::cuda::runtime::*;
use native_struct::cuda::{DefaultStream, ErrorKind};
use std::{env, fs};
use tempfile::TempDir;

fn loaded_release() -> String {
    if let Some(path) = env::var_os("LOADED_BEFORE") {
        // SAFETY: it is one of the fakes.
        std::mem::forget(unsafe { libloading::Library::new(path) }.unwrap());
    }
    match Runtime::load() {
        Ok(rt) => rt.version().to_string(),
        Err(error) => error.to_string(),
    }
}

/// The wheels of 12.4 and 13.1, as pip lays them out.
fn wheels() -> TempDir {
    let packages = folder();
    for (package, version) in [("cuda_runtime", 12040), ("cu13", 13010)] {
        let (library, lib) = (
            fake::library(version, ""),
            packages.path().join(format!("nvidia/{package}/lib")),
        );
        fs::create_dir_all(&lib).unwrap();
        fs::copy(
            library.path(),
            lib.join(library.path().file_name().unwrap()),
        )
        .unwrap();
    }
    packages
}

fn driver(version: u32) -> Built {
    let source =
        format!("int cuDriverGetVersion(int *version) {{ *version = {version}; return 0; }}");
    Compiler::c().library("libcuda.so.1", &source)
}

#[test]
fn the_newest_that_the_driver_runs_is_taken() {
    serve(loaded_release);
    let wheels = wheels();
    for (version, expected) in [(13000, "13.1"), (12020, "12.4")] {
        let driver = driver(version);
        let found = ask(&[
            ("PYTHONPATH", &wheels.path()),
            ("NATIVE_STRUCT_LIBCUDA", &driver.path()),
        ]);
        assert_eq!(found, expected);
    }
}

#[test]
fn the_variable_comes_first_and_then_what_the_process_has() {
    serve(loaded_release);
    let (wheels, loaded, chosen) = (wheels(), fake::library(12060, ""), fake::library(12080, ""));
    let (wheels, loaded, chosen) = (wheels.path(), loaded.path(), chosen.path());
    assert_eq!(
        ask(&[("PYTHONPATH", &wheels), ("LOADED_BEFORE", &loaded)]),
        "12.6"
    );
    assert_eq!(
        ask(&[
            ("NATIVE_STRUCT_LIBCUDART", &chosen),
            ("LOADED_BEFORE", &loaded)
        ]),
        "12.8"
    );
}

#[test]
fn a_chosen_file_that_will_not_do_is_an_error() {
    serve(loaded_release);
    let (wheels, chosen, driver) = (wheels(), fake::library(13000, ""), driver(12090));
    let error = ask(&[
        ("NATIVE_STRUCT_LIBCUDART", &chosen.path()),
        ("NATIVE_STRUCT_LIBCUDA", &driver.path()),
        ("PYTHONPATH", &wheels.path()),
    ]);
    let reason =
        "is from CUDA 13.0, too new for a CUDA 12 driver); NATIVE_STRUCT_LIBCUDART chose that file";
    assert!(error.ends_with(reason), "{error}");
}

#[test]
fn other_releases_and_other_libraries_are_refused() {
    let broken = "int cudaRuntimeGetVersion(int *version) { return 35; }";
    for (library, reason) in [
        (
            fake::library(11080, ""),
            "is from CUDA 11.8, and only the signatures of 12 and 13 are known",
        ),
        (fake::library(14000, ""), "is from CUDA 14.0"),
        (
            fake::build(Compiler::c(), 12000, broken),
            "cannot be used: cudaRuntimeGetVersion failed with",
        ),
        (
            driver(13000),
            "not the CUDA runtime: it has no cudaRuntimeGetVersion",
        ),
    ] {
        // SAFETY: none has initialisers.
        let error = unsafe { Runtime::load_from(library.path()) }.unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Load);
        assert!(error.to_string().contains(reason), "{error}");
    }
}

#[test]
#[ignore = "needs NVIDIA's libraries"]
fn each_real_library_gives_its_release_and_returns_a_struct_by_value() {
    for release in nvidia::releases() {
        // SAFETY: it is NVIDIA's library.
        let rt = unsafe { Runtime::load_from(nvidia::cudart(release)) }.unwrap();
        assert_eq!(
            (rt.version(), rt.default_stream()),
            (release, DefaultStream::Legacy)
        );

        let kind = cudaChannelFormatKind::cudaChannelFormatKindFloat;
        // SAFETY: it takes only numbers.
        let format = unsafe { rt.cudaCreateChannelDesc(1, 2, 3, 4, kind) }.unwrap();
        assert_eq!(
            &format,
            cudaChannelFormatDesc::zeroed().set(1, 2, 3, 4, kind)
        );

        // SAFETY: it takes only a number. No machine has that GPU.
        let error = unsafe { rt.cudaSetDevice(1 << 20) }.unwrap_err();
        let named = format!(
            "cudaSetDevice failed with {:?} (",
            error.runtime_status().unwrap()
        );
        assert!(error.to_string().starts_with(&named), "{error}");
    }
}
