//! What clang is given: the headers, and its options.

use super::options::{anchored, clang_triple, existing};
use crate::bind::package::Packages;
use crate::bind::pattern::is_file_pattern;
use crate::bind::prelude::*;
use crate::bind::variant::Variant;
use crate::bind::{Builder, Error};
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

/// Headers, in order, and clang's options for them.
pub struct Source {
    pub headers: Vec<Include>,
    pub options: Vec<OsString>,
    /// Whether the options name a target, whose C library may not be installed.
    pub cross: bool,
    /// Patterns of headers that are the library's, even if they are the system's.
    pub chosen_files: Vec<String>,
    /// Whether a setting goes by the header that declares an item.
    pub needs_homes: bool,
}

/// A header that the user named.
pub struct Include {
    path: PathBuf,
    /// Whether it is sought on the include path alone, and not in the working folder.
    is_searched: bool,
}

impl Source {
    pub fn new(builder: &Builder, packages: &Packages, variant: Variant) -> Result<Self, Error> {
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
        let Variant { target, release } = variant;
        let of_release = release
            .iter()
            .flat_map(|it| &it.include)
            .map(|it| folder.join(it));
        let of_file = target
            .iter()
            .flat_map(|it| &it.include)
            .chain(&config.include);
        let others = builder
            .include
            .iter()
            .cloned()
            .chain(of_file.map(|it| folder.join(it)));
        for folder in of_release.chain(others) {
            options.extend(["-I".into(), existing(folder)?.into()]);
        }
        options.extend(
            packages
                .include
                .iter()
                .flat_map(|it| ["-I".into(), it.into()]),
        );
        options.extend(packages.defines.iter().cloned());
        let defines = (config.define.iter())
            .chain(target.iter().flat_map(|it| &it.define))
            .chain(release.iter().flat_map(|it| &it.define));
        options.extend(defines.flat_map(|it| ["-D".into(), it.into()]));
        options.extend(
            target
                .iter()
                .map(|it| format!("--target={}", clang_triple(&it.triple)).into()),
        );
        let of_file = config
            .clang_options
            .iter()
            .chain(target.iter().flat_map(|it| &it.clang_options));
        let of_file: Vec<OsString> = of_file.map(Into::into).collect();
        options.extend(anchored(&of_file, Some(folder))?);
        options.extend(anchored(&builder.clang_options, None)?);
        Ok(Self {
            headers,
            options,
            cross: target.is_some(),
            chosen_files: config.only_files.clone(),
            needs_homes: !config.only_files.is_empty()
                || config.reuse.keys().any(|it| is_file_pattern(it)),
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
