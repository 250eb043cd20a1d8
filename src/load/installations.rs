//! How Python, pyenv and side-by-side versions lay out their folders.
//!
//! It is `#[inline]` for the reason that `places.rs` gives.

use super::environment::environment;
use alloc::string::String;
use alloc::vec::Vec;
use std::env::current_dir;
use std::fs::read_to_string;
use std::path::{Path, PathBuf};

/// The folders in which an installation or environment of Python may keep its packages.
#[inline]
pub fn site_packages(prefix: &Path) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    let pythons = if cfg!(windows) {
        folders.push(prefix.join(r"Lib\site-packages"));
        // The user's own has one for each version.
        versions_in(prefix, "Python3")
    } else {
        let mut pythons = versions_in(&prefix.join("lib"), "python3");
        pythons.append(&mut versions_in(&prefix.join("lib64"), "python3"));
        pythons
    };
    for python in &pythons {
        folders.push(python.join("site-packages"));
        folders.push(python.join("dist-packages"));
    }
    folders
}

/// What `pip install --user` fills.
#[inline]
pub fn user_base() -> Option<PathBuf> {
    let (home, folder) = if cfg!(windows) {
        ("APPDATA", "Python")
    } else {
        ("HOME", ".local")
    };
    match environment("PYTHONUSERBASE") {
        Some(base) => Some(base.into()),
        None => Some(Path::new(&environment(home)?).join(folder)),
    }
}

/// Every version that pyenv has, if this folder of `PATH` is its shims.
#[inline]
pub fn pyenv_versions(programs: &Path) -> Vec<PathBuf> {
    if programs.is_absolute() && programs.ends_with("shims") {
        versions_in(&programs.with_file_name("versions"), "")
    } else {
        Vec::new()
    }
}

/// Those of them that it runs.
#[inline]
pub fn pyenv_selected(programs: &Path) -> Vec<PathBuf> {
    let (installed, mut selected) = (pyenv_versions(programs), Vec::new());
    if installed.is_empty() {
        return selected;
    }
    for wanted in pyenv_selection(programs).split([':', ' ', '\r', '\n', '\u{feff}']) {
        // 3.12 selects 3.12.4 too.
        let wanted = Some(wanted.as_ref());
        for version in &installed {
            if version.file_name() == wanted || version.file_stem() == wanted {
                selected.push(version.clone());
            }
        }
    }
    selected
}

/// The shell's versions, else the nearest project's, else the global ones.
#[inline]
fn pyenv_selection(shims: &Path) -> String {
    if let Some(versions) = environment("PYENV_VERSION") {
        return versions.to_string_lossy().into();
    }
    for project in current_dir().unwrap_or_default().ancestors() {
        if let Ok(versions) = read_to_string(project.join(".python-version")) {
            return versions;
        }
    }
    read_to_string(shims.with_file_name("version")).unwrap_or_default()
}

/// What `folder` holds under names that begin with `start`, later versions first.
#[inline]
pub fn versions_in(folder: &Path, start: &str) -> Vec<PathBuf> {
    let mut found: Vec<PathBuf> = Vec::new();
    let Ok(mut listing) = folder.read_dir() else {
        return found;
    };
    while let Some(Ok(entry)) = listing.next() {
        let name = entry.file_name();
        if name.as_encoded_bytes().starts_with(start.as_bytes()) {
            let path = entry.path();
            let place = found.partition_point(|other| numbers_in(other) > numbers_in(&path));
            found.insert(place, path);
        }
    }
    found
}

/// Orders names by their numbers, so that 3.12 follows 3.9, and then by their text.
#[inline]
fn numbers_in(path: &Path) -> (Vec<u32>, &Path) {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let numbers = name.split(|letter: char| !letter.is_ascii_digit());
    (
        numbers.filter_map(|digits| digits.parse().ok()).collect(),
        path,
    )
}
