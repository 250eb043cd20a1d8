//! Finding a library, with small stand-ins for installations that are old, partial or absent.

use crate::common::c::Compiler;
use crate::common::{self, child};
use native_struct::cuda::cublas::{Cublas, cublasHandle_t, cublasStatus_t};
use native_struct::cuda::nvml::*;
use native_struct::cuda::{ErrorKind, Version, nvtx};
use std::fs;
use std::path::Path;

const CUBLAS: &str = r#"
int cublasGetProperty(int part, int *value) { *value = part == 0 ? MAJOR : 4; return 0; }
int cublasCreate_v2(void **handle) { return 3; }
const char *cublasGetStatusString(int status) { return "no room"; }
"#;

fn install(folder: &Path, name: &str, source: &str) {
    fs::create_dir_all(folder).unwrap();
    fs::copy(
        Compiler::c().library(name, source).path(),
        folder.join(name),
    )
    .unwrap();
}

fn install_cublas(folder: &Path, major: u32) {
    let source = format!("#define MAJOR {major}\n{CUBLAS}");
    install(folder, &format!("libcublas.so.{major}"), &source);
}

#[test]
fn the_drivers_release_chooses_among_wheels() {
    child::serve(|| Cublas::load().unwrap().version().to_string());
    let packages = common::folder();
    install_cublas(&packages.path().join("nvidia/cu13/lib"), 13);
    install_cublas(&packages.path().join("nvidia/cublas/lib"), 12);
    for (driver, expected) in [(12080, "12.4"), (13000, "13.4")] {
        let source = format!(
            "int cuDriverGetVersion(int *it) {{ *it = {driver}; return 0; }}\nint cuInit(unsigned it) {{ return 0; }}"
        );
        let driver = Compiler::c().library("libcuda.so.1", &source);
        let found = child::ask(&[
            ("PYTHONPATH", &packages.path()),
            ("NATIVE_STRUCT_LIBCUDA", &driver.path()),
        ]);
        assert_eq!(found, expected);
    }
}

#[test]
fn with_no_usable_file_the_error_says_what_to_install() {
    use native_struct::load::{NativeLibrary, Refusal};
    // SAFETY: the search is the trusted one, and the judge keeps nothing.
    let refused =
        unsafe { Cublas::load_where(&Cublas::search(), &mut |_| Err(Refusal::new("is unwanted"))) };
    let error = refused.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Load);
    assert!(
        error.to_string().contains("pip install nvidia-cublas"),
        "{error}"
    );
}

#[test]
fn a_status_has_the_librarys_text_and_a_missing_function_fails_alone() {
    // Under another name, so that no other test's search takes it for one that is loaded.
    let file = Compiler::c().library("libpartial.so", &format!("#define MAJOR 12\n{CUBLAS}"));
    // SAFETY: the stand-in keeps to the signatures, and touches no argument of these.
    let (failed, missing) = unsafe {
        let (blas, mut handle) = (
            Cublas::load_from(file.path()).unwrap(),
            cublasHandle_t::NULL,
        );
        let missing = blas.cublasDestroy(handle).unwrap_err();
        (blas.cublasCreate(&mut handle).unwrap_err(), missing)
    };
    assert_eq!(missing.kind(), ErrorKind::MissingFunction);
    assert_eq!(
        failed.status_of(),
        Some(cublasStatus_t::CUBLAS_STATUS_ALLOC_FAILED)
    );
    assert_eq!(
        failed.to_string(),
        "cublasCreate failed with CUBLAS_STATUS_ALLOC_FAILED (3): no room"
    );
}

#[test]
fn the_first_drivers_of_cuda_13_have_the_field_ids_of_12() {
    for (cuda, driver, id) in [
        (12040, "550.54.15", None),
        (13000, "580.65.06", Some(251)),
        (13000, "580.126.09", Some(269)),
    ] {
        let source = format!(
            "#include <string.h>
            int nvmlInit_v2(void) {{ return 0; }}
            int nvmlShutdown(void) {{ return 0; }}
            int nvmlSystemGetCudaDriverVersion(int *it) {{ *it = {cuda}; return 0; }}
            int nvmlSystemGetDriverVersion(char *it, unsigned size) {{ strcpy(it, {driver:?}); return 0; }}"
        );
        let file = Compiler::c().library(&format!("lib{driver}.so"), &source);
        // SAFETY: the stand-in keeps to the signatures.
        let release: Version = unsafe { Nvml::load_from(file.path()) }.unwrap().version();
        assert_eq!(
            NVML_FI_DEV_CLOCKS_EVENT_REASON_SW_THERM_SLOWDOWN(release),
            id
        );
    }
}

#[test]
fn a_range_does_nothing_without_nvtx() {
    child::serve(|| {
        drop(nvtx::Range::new("unseen"));
        format!("{:?}", nvtx::Nvtx::load().unwrap_err().kind())
    });
    assert_eq!(
        child::ask(&[("NATIVE_STRUCT_LIBNVTX", &"/no/such/file")]),
        "Load"
    );
}
