//! Which file becomes the driver, and what is said when none does.

use crate::common::c::{Built, Compiler};
use crate::common::child;
use crate::fakes;
use native_struct::cuda::*;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

const VARIABLE: &str = "NATIVE_STRUCT_LIBCUDA";

fn report() -> String {
    match Driver::load() {
        Ok(cu) => cu.path().display().to_string(),
        Err(error) => format!("{:?}: {error}", error.kind()),
    }
}

fn folder(library: &Built) -> &Path {
    library.path().parent().unwrap()
}

/// Under WSL there is a driver that no test can hide, and it is then the right answer.
fn wsl_answered(report: &str) -> bool {
    report.starts_with("/usr/lib/wsl/")
}

fn refusal(path: impl AsRef<Path>) -> Error {
    // SAFETY: the tests pass no library with initialisers, or with a wrong signature.
    unsafe { Driver::load_from(path) }.unwrap_err()
}

#[test]
fn no_driver_lists_each_name_and_why() {
    child::serve(report);
    let broken = fakes::broken(&["libcuda.so.1", "libcuda.so"]);
    let report = child::ask(&[("LD_LIBRARY_PATH", &broken.path())]);
    let expected = format!(
        "Load: cannot load the CUDA driver: tried libcuda.so.1 ({0}/libcuda.so.1: file too short), \
         /usr/lib/wsl/lib/libcuda.so.1 (cannot open shared object file: No such file or directory), \
         libcuda.so ({0}/libcuda.so: file too short); \
         install the CUDA driver, or set {VARIABLE} to its file",
        broken.path().display(),
    );
    assert!(report == expected || wsl_answered(&report), "{report}");
}

#[test]
fn the_versioned_name_comes_first_and_an_empty_variable_is_unset() {
    child::serve(report);
    let (driver, other) = (fakes::system_driver(), fakes::driver_library());
    std::fs::copy(other.path(), folder(&driver).join("libcuda.so")).unwrap();
    let report = child::ask(&[("LD_LIBRARY_PATH", &folder(&driver)), (VARIABLE, &"")]);
    assert_eq!(Path::new(&report), driver.path());
}

#[test]
fn the_variable_wins_and_a_bad_one_is_an_error() {
    child::serve(report);
    let (system, chosen) = (fakes::system_driver(), fakes::driver_library());
    let ask = |path: &Path| child::ask(&[("LD_LIBRARY_PATH", &folder(&system)), (VARIABLE, &path)]);
    assert_eq!(Path::new(&ask(chosen.path())), chosen.path());

    let absent = folder(&chosen).join("absent.so");
    let report = ask(&absent);
    let start = format!(
        "Load: cannot load the CUDA driver: tried {} (",
        absent.display()
    );
    assert!(report.starts_with(&start), "{report}");
    assert!(
        report.ends_with(&format!("{VARIABLE} chose that file")),
        "{report}"
    );
}

#[test]
fn a_stub_on_the_loader_path_is_named_and_passed_over() {
    child::serve(report);
    let stub = fakes::stub();
    let ask = || child::ask(&[("LD_LIBRARY_PATH", &folder(&stub))]);
    let unversioned = folder(&stub).join("libcuda.so");

    std::fs::write(&unversioned, "").unwrap();
    let report = ask();
    let named = format!("{} is the CUDA toolkit's link stub", stub.path().display());
    assert!(
        report.starts_with("Stub: ") && report.contains(&named) || wsl_answered(&report),
        "{report}"
    );

    std::fs::copy(fakes::driver_library().path(), &unversioned).unwrap();
    let report = ask();
    assert!(
        Path::new(&report) == unversioned || wsl_answered(&report),
        "{report}"
    );
}

#[test]
fn a_refused_stub_does_not_hide_the_driver() {
    child::serve(|| {
        format!(
            "{:?} {}",
            refusal(std::env::var("STUB").unwrap()).kind(),
            report()
        )
    });
    let (stub, driver) = (fakes::stub(), fakes::system_driver());
    let report = child::ask(&[
        ("STUB", &stub.path()),
        ("LD_LIBRARY_PATH", &folder(&driver)),
    ]);
    assert_eq!(report, format!("Stub {}", driver.path().display()));
}

#[test]
fn what_is_not_a_driver_is_refused() {
    for (source, reason) in [
        (
            "int other;",
            "not the CUDA driver: it has no cuDriverGetVersion",
        ),
        (
            "int cuDriverGetVersion(int *v) { return 999; }",
            "with CUDA_ERROR_UNKNOWN",
        ),
        (
            "int cuDriverGetVersion(int *v) { return 0; }",
            "it reports the version 0",
        ),
        (
            "int cuDriverGetVersion(int *v) { *v = -1; return 0; }",
            "it reports the version -1",
        ),
    ] {
        let error = refusal(Compiler::c().library("libother.so", source).path());
        assert_eq!((error.kind(), error.function()), (ErrorKind::Load, None));
        assert!(error.to_string().contains(reason), "{error}");
    }
}

#[test]
fn a_bad_path_is_an_error() {
    let folder = fakes::broken(&["text"]);
    for path in [
        folder.path(),
        &folder.path().join("text"),
        Path::new(""),
        Path::new("a\0b"),
        Path::new("\0"),
    ] {
        let error = refusal(path);
        assert_eq!(error.kind(), ErrorKind::Load);
        assert!(
            error
                .to_string()
                .contains(&format!("tried {} (", path.display())),
            "{error}"
        );
    }
}

#[test]
fn a_path_need_not_be_text() {
    let scratch = crate::common::folder();
    let odd = scratch.path().join(OsStr::from_bytes(b"with space \xff"));
    let path = fakes::install(&fakes::driver_library(), &odd);
    // SAFETY: driver.c keeps to the signatures of the functions it has.
    assert_eq!(unsafe { Driver::load_from(&path) }.unwrap().path(), path);
}
