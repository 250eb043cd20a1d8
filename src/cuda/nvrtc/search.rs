//! Where NVRTC and its builtins library are.

use crate::cuda::Version;
use crate::cuda::arguments::{Address, Arguments};
use crate::cuda::library::{Library, Refusal, Search, environment};
use alloc::format;
use alloc::vec::Vec;
use core::ffi::c_int;
use std::env::split_paths;
use std::path::{Path, PathBuf};

pub(super) const NVRTC: Search = Search {
    title: "NVRTC",
    variable: "NATIVE_STRUCT_LIBNVRTC",
    probe: "nvrtcVersion\0",
    identify,
    driver_major: None,
};

const NAMES: [&str; 2] = if cfg!(windows) {
    ["nvrtc64_130_0.dll", "nvrtc64_120_0.dll"]
} else {
    ["libnvrtc.so.13", "libnvrtc.so.12"]
};

/// Where a toolkit, a conda environment or a folder of a wheel keeps its libraries.
const LIBRARY_FOLDERS: &[&str] = if cfg!(windows) {
    &[
        "bin",
        r"bin\x64",
        r"bin\x86_64",
        r"Library\bin",
        r"Library\bin\x64",
    ]
} else {
    &["lib64", "lib"]
};

const PREFIX_VARIABLES: [&str; 5] = [
    "CUDA_HOME",
    "CUDA_PATH",
    "CUDA_ROOT",
    "CONDA_PREFIX",
    "VIRTUAL_ENV",
];

const USUAL_TOOLKITS: &[&str] = if cfg!(windows) {
    &[]
} else {
    &["/usr/local/cuda", "/opt/cuda"]
};

/// # Safety
/// `get_version` must be `nvrtcVersion`.
#[inline]
unsafe fn identify(get_version: Address) -> Result<Version, Refusal> {
    let (mut major, mut minor): (c_int, c_int) = (0, 0);
    // SAFETY: that function writes two `int`s.
    match unsafe { (&raw mut major, &raw mut minor).pass_to(get_version) } {
        0 => Ok(Version::new(major.unsigned_abs(), minor.unsigned_abs())),
        status => Err(Refusal::new(format!(
            "answers nvrtcVersion with status {status}"
        ))),
    }
}

/// The bare names, for the system's loader, and then each file that exists: first where the
/// environment points, then in the usual places.
#[inline]
pub(super) fn candidates() -> Vec<PathBuf> {
    let mut found = Candidates(alloc::vec![NAMES[0].into(), NAMES[1].into()]);
    for variable in PREFIX_VARIABLES {
        if let Some(prefix) = environment(variable) {
            found.add_prefix(prefix.as_ref());
        }
    }
    for packages in split_paths(&environment("PYTHONPATH").unwrap_or_default()) {
        if !packages.as_os_str().is_empty() {
            found.add_wheels(&packages);
        }
    }
    for toolkit in USUAL_TOOLKITS {
        found.add_libraries(toolkit.as_ref());
    }
    for mut programs in split_paths(&environment("PATH").unwrap_or_default()) {
        if programs.is_absolute() && (programs.ends_with("bin") || programs.ends_with("Scripts")) {
            programs.pop();
            found.add_prefix(&programs);
        }
    }
    if let Some(home) = environment("HOME") {
        found.add_prefix(&Path::new(&home).join(".local"));
    }
    found.0
}

struct Candidates(Vec<PathBuf>);

impl Candidates {
    /// A toolkit, or an environment that may have NVRTC itself or in its Python packages.
    #[inline]
    fn add_prefix(&mut self, prefix: &Path) {
        self.add_libraries(prefix);
        if cfg!(windows) {
            return self.add_wheels(&prefix.join(r"Lib\site-packages"));
        }
        let Ok(mut entries) = prefix.join("lib").read_dir() else {
            return;
        };
        while let Some(Ok(entry)) = entries.next() {
            if entry.file_name().as_encoded_bytes().starts_with(b"python3") {
                self.add_wheels(&entry.path().join("site-packages"));
                self.add_wheels(&entry.path().join("dist-packages"));
            }
        }
    }

    #[inline]
    fn add_wheels(&mut self, packages: &Path) {
        self.add_libraries(&packages.join("nvidia").join("cu13"));
        self.add_libraries(&packages.join("nvidia").join("cuda_nvrtc"));
    }

    #[inline]
    fn add_libraries(&mut self, root: &Path) {
        for name in NAMES {
            for folder in LIBRARY_FOLDERS {
                let file = root.join(folder).join(name);
                if file.exists() && !self.0.contains(&file) {
                    self.0.push(file);
                }
            }
        }
    }
}

/// Loads the builtins library that lies beside NVRTC, if one does.
///
/// NVRTC asks the system for it by bare name when it first compiles. That fails outside the loader
/// path unless NVRTC has a run path or the library is already loaded.
#[inline]
pub(super) fn load_builtins(nvrtc: &Library) {
    let Version { major, minor } = nvrtc.version;
    let name = if cfg!(windows) {
        format!("nvrtc-builtins64_{major}{minor}.dll")
    } else {
        format!("libnvrtc-builtins.so.{major}.{minor}")
    };
    let mut file = nvrtc.path.with_file_name(&name);
    if !file.exists()
        && let Ok(target) = nvrtc.path.canonicalize()
    {
        file = target.with_file_name(&name);
    }
    // SAFETY: it is part of the NVRTC that is already trusted. If it does not load, NVRTC may still
    // find another, and otherwise says so in its log.
    core::mem::forget(unsafe { libloading::Library::new(file.as_path()) }.ok());
}
