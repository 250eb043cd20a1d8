//! Where NVRTC is found, and its builtins.

use crate::common::c::Compiler;
use crate::common::child;
use crate::fakes;
use native_struct::cuda::*;
use std::ffi::OsStr;
use std::path::Path;
use std::{env, fs, ptr};

const NAMES: [&str; 2] = ["libnvrtc.so.13", "libnvrtc.so.12"];
const VARIABLE: &str = "NATIVE_STRUCT_LIBNVRTC";

fn report(loaded: Result<Nvrtc, Error>) -> String {
    loaded.map_or_else(
        |error| error.to_string(),
        |nvrtc| nvrtc.path().display().to_string(),
    )
}

fn is_toolkit(report: &str) -> bool {
    report.starts_with("/usr/local/cuda") || report.starts_with("/opt/cuda/")
}

/// Asks a child whose loader path hides any NVRTC that the system's loader knows.
fn ask_off_path(variable: &str, value: &dyn AsRef<OsStr>) -> String {
    child::ask(&[
        ("LD_LIBRARY_PATH", &fakes::broken(&NAMES).path()),
        (variable, value),
    ])
}

#[test]
fn it_is_found_in_toolkits_environments_and_wheels() {
    child::serve(|| report(Nvrtc::load()));
    let (old, new) = (fakes::nvrtc(12), fakes::nvrtc(13));
    for (variable, library, folder) in [
        ("CUDA_HOME", &new, "lib64"),
        ("CUDA_PATH", &old, "lib64"),
        ("CUDA_ROOT", &old, "lib"),
        ("CONDA_PREFIX", &new, "lib"),
        (
            "CONDA_PREFIX",
            &old,
            "lib/python3.9/site-packages/nvidia/cuda_nvrtc/lib",
        ),
        (
            "VIRTUAL_ENV",
            &new,
            "lib/python3.13/site-packages/nvidia/cu13/lib",
        ),
        (
            "VIRTUAL_ENV",
            &new,
            "lib64/python3.12/site-packages/nvidia/cu13/lib",
        ),
        ("PYTHONPATH", &old, "nvidia/cuda_nvrtc/lib"),
    ] {
        let root = crate::common::folder();
        let installed = fakes::install(library, &root.path().join(folder));
        assert_eq!(Path::new(&ask_off_path(variable, &root.path())), installed);
    }
}

#[test]
fn it_is_found_beside_programs_and_in_the_home_folder() {
    child::serve(|| report(Nvrtc::load()));
    let root = crate::common::folder();
    let prefix = root.path().join(".local");
    let wheel = prefix.join("lib/python3.11/dist-packages/nvidia/cu13/lib");
    let installed = fakes::install(&fakes::nvrtc(13), &wheel);
    for report in [
        ask_off_path("PATH", &prefix.join("bin")),
        ask_off_path("HOME", &root.path()),
    ] {
        // A toolkit in its usual place comes before these two.
        assert!(
            Path::new(&report) == installed || is_toolkit(&report),
            "{report}"
        );
    }
}

/// What `load_for` finds, in the folder that `PROJECT` names.
fn for_driver() -> String {
    if let Some(project) = env::var_os("PROJECT") {
        env::set_current_dir(project).unwrap();
    }
    report(Nvrtc::load_for(&Driver::load().unwrap()))
}

#[test]
fn pyenv_gives_the_version_that_it_selects() {
    child::serve(for_driver);
    let (root, library, driver) = (
        crate::common::folder(),
        fakes::nvrtc(12),
        fakes::driver_library(),
    );
    let [global, local, shell] = ["3.9.1", "3.11.2", "3.12.10"].map(|version| {
        let wheel = format!("versions/{version}/lib/python3/site-packages/nvidia/cuda_nvrtc/lib");
        fakes::install(&library, &root.path().join(wheel))
    });
    let (shims, project) = (root.path().join("shims"), root.path().join("project/src"));
    fs::create_dir_all(&project).unwrap();
    let ask = |selected: &str| {
        child::ask(&[
            ("NATIVE_STRUCT_LIBCUDA", &driver.path()),
            ("LD_LIBRARY_PATH", &fakes::broken(&NAMES).path()),
            ("PATH", &shims),
            ("PROJECT", &project),
            ("PYENV_VERSION", &selected),
        ])
    };
    // With none selected, the latest is the last resort.
    let unselected = ask("");
    assert!(
        Path::new(&unselected) == shell || is_toolkit(&unselected),
        "{unselected}"
    );
    fs::write(root.path().join("version"), "3.9.1\n").unwrap();
    assert_eq!(Path::new(&ask("")), global);
    let selection = "\u{feff}3.11\r\n3.9.1\r\n";
    fs::write(project.with_file_name(".python-version"), selection).unwrap();
    assert_eq!(Path::new(&ask("")), local);
    assert_eq!(Path::new(&ask("3.8:3.12.10")), shell);
}

#[test]
fn the_users_site_has_its_latest_python_first() {
    child::serve(for_driver);
    let (base, library, driver) = (
        crate::common::folder(),
        fakes::nvrtc(12),
        fakes::driver_library(),
    );
    let [_, latest, _] = ["3.9", "3.12", "3.10"].map(|version| {
        let wheel = format!("lib/python{version}/site-packages/nvidia/cuda_nvrtc/lib");
        fakes::install(&library, &base.path().join(wheel))
    });
    let found = child::ask(&[
        ("NATIVE_STRUCT_LIBCUDA", &driver.path()),
        ("PYTHONUSERBASE", &base.path()),
    ]);
    assert_eq!(Path::new(&found), latest);
}

#[test]
fn the_newer_is_preferred_unless_the_driver_is_older() {
    child::serve(|| match env::var_os("NATIVE_STRUCT_LIBCUDA") {
        Some(_) => report(Nvrtc::load_for(&Driver::load().unwrap())),
        None => report(Nvrtc::load()),
    });
    let (folder, library) = (crate::common::folder(), fakes::driver_library());
    let [old, new] = [12, 13].map(|major| fakes::install(&fakes::nvrtc(major), folder.path()));
    let on_path = ("LD_LIBRARY_PATH", &folder.path() as &dyn AsRef<OsStr>);
    let driver = (
        "NATIVE_STRUCT_LIBCUDA",
        &library.path() as &dyn AsRef<OsStr>,
    );

    assert_eq!(Path::new(&child::ask(&[on_path])), new);
    assert_eq!(Path::new(&child::ask(&[on_path, driver])), old);
    assert_eq!(Path::new(&child::ask(&[on_path, (VARIABLE, &old)])), old);
    assert_eq!(
        child::ask(&[on_path, driver, (VARIABLE, &new)]),
        format!(
            "cannot load NVRTC: tried {} (it is from CUDA 13.4, too new for a CUDA 12 driver); \
             {VARIABLE} chose that file",
            new.display(),
        ),
    );
}

#[test]
fn the_builtins_are_found_beside_it_even_through_a_link() {
    child::serve(|| {
        // SAFETY: the fake ignores its arguments.
        let compiled = unsafe {
            Nvrtc::load()
                .unwrap()
                .nvrtcCompileProgram(nvrtcProgram::NULL, 0, ptr::null())
        };
        format!("{compiled:?}")
    });
    let (folder, elsewhere) = (crate::common::folder(), crate::common::folder());
    // No real NVRTC has this number, so the machine's own builtins cannot answer.
    let nvrtc = fakes::install(&fakes::nvrtc(99), folder.path());
    assert_eq!(
        child::ask(&[(VARIABLE, &nvrtc)]),
        "Err(nvrtcCompileProgram failed with NVRTC_ERROR_BUILTIN_OPERATION_FAILURE (7))",
    );

    fakes::install(
        &Compiler::c().library("libnvrtc-builtins.so.99.4", "int builtins;"),
        folder.path(),
    );
    let link = elsewhere.path().join("libnvrtc.so");
    std::os::unix::fs::symlink(&nvrtc, &link).unwrap();
    assert_eq!(child::ask(&[(VARIABLE, &nvrtc)]), "Ok(())");
    assert_eq!(child::ask(&[(VARIABLE, &link)]), "Ok(())");
}

#[test]
fn a_broken_file_is_passed_over() {
    child::serve(|| report(Nvrtc::load()));
    let toolkit = crate::common::folder();
    let good = fakes::install(&fakes::nvrtc(12), &toolkit.path().join("lib64"));
    fs::write(good.with_file_name(NAMES[0]), "").unwrap();
    assert_eq!(Path::new(&ask_off_path("CUDA_HOME", &toolkit.path())), good);
}

#[test]
fn compiling_without_the_functions_is_an_error() {
    // SAFETY: nvrtc.c keeps to the signatures of the functions it has.
    let nvrtc = unsafe { Nvrtc::load_from(fakes::nvrtc(12).path()) }.unwrap();
    let error = nvrtc.compile("", Output::Ptx, &[]).unwrap_err();
    assert_eq!(
        (error.kind(), error.function()),
        (ErrorKind::MissingFunction, Some("nvrtcCreateProgram"))
    );
    assert_eq!(nvrtc.nvrtcGetErrorString(nvrtcResult::NVRTC_SUCCESS), None);
}
