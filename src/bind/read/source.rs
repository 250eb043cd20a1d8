//! What clang is given: the headers, and its options.

use crate::bind::package::Packages;
use crate::bind::prelude::*;
use crate::bind::{Builder, Error, cargo};
use std::ffi::OsString;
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

/// Headers, in order, and clang's options for them.
pub struct Source {
    pub headers: Vec<Include>,
    pub options: Vec<OsString>,
    /// Whether the options name a target, whose C library may not be installed.
    pub cross: bool,
}

/// A header that the user named.
pub struct Include {
    path: PathBuf,
    /// Whether it is sought on the include path alone, and not in the working folder.
    is_searched: bool,
}

impl Source {
    pub fn new(builder: &Builder, packages: &Packages) -> Result<Self, Error> {
        let config = &builder.config;
        let folder = builder.config_folder();
        let of_file = config.headers.iter().map(|name| match folder.join(name) {
            path if path.exists() => Include::new(path, false),
            _ => Include::new(name.clone(), true),
        });
        let others = builder
            .headers
            .iter()
            .map(|it| Include::new(it.clone(), false));
        let headers: Vec<_> = of_file.chain(others).collect::<Result<_, _>>()?;
        if headers.is_empty() {
            return Err(Error::Setting("no header is named".to_owned()));
        }

        // Clang takes the first folder that has a header, and the last of any other option.
        let mut options = Vec::new();
        let include = config.include.iter().map(|it| folder.join(it));
        for folder in builder.include.iter().cloned().chain(include) {
            options.extend(["-I".into(), existing(folder)?.into()]);
        }
        options.extend(
            packages
                .include
                .iter()
                .flat_map(|it| ["-I".into(), it.into()]),
        );
        options.extend(packages.defines.iter().cloned());
        options.extend(config.define.iter().flat_map(|it| ["-D".into(), it.into()]));
        let of_cargo = || cargo::cross_target().filter(|_| builder.in_build_script);
        let target = config.target.clone().or_else(of_cargo);
        options.extend(
            target
                .iter()
                .map(|it| format!("--target={}", clang_triple(it)).into()),
        );
        let of_file: Vec<OsString> = config.clang_options.iter().map(Into::into).collect();
        options.extend(anchored(&of_file, Some(folder))?);
        options.extend(anchored(&builder.clang_options, None)?);
        Ok(Self {
            headers,
            options,
            cross: target.is_some(),
        })
    }

    /// The C that includes the headers, from the working folder.
    pub fn includes(&self) -> Vec<u8> {
        self.headers.iter().flat_map(Include::directive).collect()
    }

    /// The same for the C file at `path`, which may then be moved together with the headers.
    pub fn includes_from(&self, path: &Path) -> String {
        let folder = path::absolute(path)
            .ok()
            .and_then(|it| it.parent()?.canonicalize().ok());
        let moved = self.headers.iter().map(|header| {
            let file = header
                .path
                .canonicalize()
                .ok()
                .filter(|_| !header.is_searched);
            match (file, &folder) {
                (Some(file), Some(folder)) => Include {
                    path: relative(&file, folder),
                    is_searched: false,
                },
                _ => Include {
                    path: header.path.clone(),
                    is_searched: true,
                },
            }
        });
        String::from_utf8_lossy(&moved.flat_map(|it| it.directive()).collect::<Vec<_>>()).into()
    }

    /// The headers, as a message names them.
    pub fn name(&self) -> String {
        let names: Vec<_> = self
            .headers
            .iter()
            .map(|it| it.path.to_string_lossy())
            .collect();
        names.join(", ")
    }
}

impl Include {
    fn new(path: PathBuf, is_searched: bool) -> Result<Self, Error> {
        let ends = |byte: &u8| b"\"\n\r\0".contains(byte) || is_searched && *byte == b'>';
        if path.as_os_str().as_encoded_bytes().iter().any(ends) {
            return Err(Error::Setting(format!(
                "C cannot include {path:?}: its path holds a quote or line break"
            )));
        }
        // It may be read twice.
        if !is_searched && path.exists() && !path.is_file() && !path.is_dir() {
            return Err(Error::Setting(format!(
                "{} must be a plain file",
                path.display()
            )));
        }
        Ok(Self { path, is_searched })
    }

    /// Its `#include`, as one line.
    pub fn directive(&self) -> Vec<u8> {
        let (open, close) = if self.is_searched {
            (b"<", b">")
        } else {
            (b"\"", b"\"")
        };
        [
            b"#include ",
            &open[..],
            self.path.as_os_str().as_encoded_bytes(),
            close,
            b"\n",
        ]
        .concat()
    }
}

/// The way from `folder` to `file`, unless they share no more than the root.
fn relative(file: &Path, folder: &Path) -> PathBuf {
    let shared = file.iter().zip(folder).take_while(|(a, b)| a == b).count();
    let up = folder.iter().skip(shared).map(|_| "..".as_ref());
    match shared > 1 {
        true => up.chain(file.iter().skip(shared)).collect(),
        false => file.to_owned(),
    }
}

/// Clang would pass over a folder that is not there, and find the system's header instead.
fn existing(folder: PathBuf) -> Result<PathBuf, Error> {
    // A folder that starts with `=` is within the sysroot.
    match folder.is_dir() || folder.as_os_str().as_encoded_bytes().starts_with(b"=") {
        true => Ok(folder),
        false => Err(Error::NoFolder(folder)),
    }
}

/// `options`, with their include folders checked and their paths taken from `folder`.
fn anchored(options: &[OsString], folder: Option<&Path>) -> Result<Vec<OsString>, Error> {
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
            true => anchored.push([flag.as_ref(), path.as_os_str()].join(std::ffi::OsStr::new(""))),
            false => anchored.extend([flag.into(), path.into()]),
        }
    }
    Ok(anchored)
}

/// A target as clang names it, where rustc's name differs.
fn clang_triple(target: &str) -> String {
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
