//! Why there is no module.

use super::prelude::*;
use super::{Bindings, Drift, Skipped};
use std::path::PathBuf;
use std::{fmt, io};

/// Why a module could not be made, written or confirmed. Each is displayed as one line.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// This file could not be read.
    Read(PathBuf, io::Error),
    /// This file could not be written. It is as it was.
    Write(PathBuf, io::Error),
    /// The TOML file is not valid.
    Toml {
        /// The file.
        path: PathBuf,
        /// The line, from 1.
        line: usize,
        /// What is wrong there.
        message: String,
    },
    /// This TOML file has a format that this release does not know.
    Format(PathBuf, u32),
    /// A setting is invalid, matches nothing, or does not fit what it matches.
    Setting(String),
    /// This header is neither a file nor on the include path.
    NoHeader(PathBuf),
    /// This include folder does not exist.
    NoFolder(PathBuf),
    /// pkg-config could not describe a package.
    PkgConfig {
        /// The package.
        name: String,
        /// What pkg-config said.
        message: String,
    },
    /// Clang or its libclang is missing, is too old, or refuses the options.
    Clang(String),
    /// The headers do not compile as C. The message has the place of the first error.
    Compile(String),
    /// Items that were asked for by name cannot be bound.
    Unbound {
        /// Those items.
        items: Vec<Skipped>,
        /// The module without them.
        rest: Box<Bindings>,
    },
    /// Items differ between releases so that a call could be wrong, and `[drift]` does not settle it.
    Drift(Vec<Drift>),
    /// A file is not what would be written now.
    Stale {
        /// The file.
        path: PathBuf,
        /// The first line that differs, from 1.
        line: usize,
        /// That line of the file, unless it has ended.
        found: Option<String>,
        /// That line of the new text, unless it has ended.
        expected: Option<String>,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Read(path, why) => write!(f, "cannot read {}: {why}", path.display()),
            Self::Write(path, why) => write!(f, "cannot write {}: {why}", path.display()),
            Self::Toml {
                path,
                line,
                message,
            } => write!(f, "{}:{line}: {message}", path.display()),
            Self::Format(path, format) => write!(
                f,
                "{} has format {format}, and this native-struct reads format {}",
                path.display(),
                super::config::NEWEST_FORMAT
            ),
            Self::Setting(text) | Self::Clang(text) | Self::Compile(text) => f.write_str(text),
            Self::NoHeader(path) => write!(
                f,
                "no such header: {} is neither a file nor on the include path",
                path.display()
            ),
            Self::NoFolder(path) => write!(f, "no such include folder: {}", path.display()),
            Self::PkgConfig { name, message } => {
                write!(f, "pkg-config cannot describe `{name}`: {message}")
            }
            Self::Unbound { items, .. } => {
                let each = items.iter().map(|Skipped { name, reason }| {
                    format!("`{name}` was asked for, and cannot be bound: {reason}")
                });
                f.write_str(&each.collect::<Vec<_>>().join("; "))
            }
            Self::Drift(all) => {
                let each: Vec<String> = all.iter().map(Drift::to_string).collect();
                write!(
                    f,
                    "{}; settle each in [drift] as \"grown\", \"both\" or \"skip\"",
                    each.join("; ")
                )
            }
            Self::Stale {
                path,
                line,
                found,
                expected,
            } => {
                let [found, expected] = [found, expected]
                    .map(|it| it.as_ref().map_or("nothing".into(), |it| format!("{it:?}")));
                let path = path.display();
                write!(
                    f,
                    "{path} is stale: line {line} has {found} where the headers give {expected}"
                )
            }
        }
    }
}

impl std::error::Error for Error {}
