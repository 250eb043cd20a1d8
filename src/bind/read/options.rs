//! Making the user's folders, options and targets ready for clang.

use crate::bind::Error;
use crate::bind::prelude::*;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};

/// Clang's options whose value is a path, each before any that starts it.
const PATH_OPTIONS: [&str; 12] = [
    "--include-directory=",
    "--sysroot=",
    "--sysroot",
    "-isysroot",
    "-isystem",
    "-iquote",
    "-idirafter",
    "-imacros",
    "-include",
    "-I",
    "-F",
    "@",
];

/// Those of them that add a folder to the include path.
const FOLDER_OPTIONS: [&str; 5] = [
    "--include-directory=",
    "-isystem",
    "-iquote",
    "-idirafter",
    "-I",
];

/// Clang would pass over a folder that is not there, and find the system's header instead.
pub fn existing(folder: PathBuf) -> Result<PathBuf, Error> {
    // A folder that starts with `=` is within the sysroot.
    match folder.is_dir() || folder.as_os_str().as_encoded_bytes().starts_with(b"=") {
        true => Ok(folder),
        false => Err(Error::NoFolder(folder)),
    }
}

/// `options`, with their include folders checked and their paths taken from `folder`.
pub fn anchored(options: &[OsString], folder: Option<&Path>) -> Result<Vec<OsString>, Error> {
    let (mut rest, mut anchored) = (options.iter(), Vec::new());
    while let Some(option) = rest.next() {
        let text = option.to_str().unwrap_or_default();
        let found = PATH_OPTIONS
            .iter()
            .find_map(|flag| Some((*flag, text.strip_prefix(flag)?)));
        // Other options, such as `-include-pch`, start as one of these does.
        let Some((flag, joined)) = found.filter(|(_, rest)| !rest.starts_with('-')) else {
            anchored.push(option.clone());
            continue;
        };
        let mut path = match joined {
            "" => rest.next().map(PathBuf::from).unwrap_or_default(),
            _ => joined.into(),
        };
        if let Some(folder) = folder.filter(|_| !path.to_string_lossy().starts_with('=')) {
            let beside = folder.join(&path);
            // A header that is not beside the file is on the include path.
            if beside.exists() || !["-include", "-imacros"].contains(&flag) {
                path = path::absolute(&beside).unwrap_or(beside);
            }
        }
        if FOLDER_OPTIONS.contains(&flag) {
            path = existing(path)?;
        }
        match flag.ends_with(['=', '@']) {
            true => anchored.push([flag.as_ref(), path.as_os_str()].join(OsStr::new(""))),
            false => anchored.extend([flag.into(), path.into()]),
        }
    }
    Ok(anchored)
}

/// A target as clang names it, where rustc's name differs.
pub fn clang_triple(target: &str) -> String {
    let (machine, system) = target.split_at(target.find('-').unwrap_or(target.len()));
    let machine = ["riscv32", "riscv64"]
        .into_iter()
        .find(|it| machine.starts_with(it))
        .unwrap_or(machine);
    match (system.strip_suffix("-sim"), system.strip_suffix("llvm")) {
        (Some(system), _) => format!("{machine}{system}-simulator"),
        (_, system_without_suffix) => {
            format!("{machine}{}", system_without_suffix.unwrap_or(system))
        }
    }
}
