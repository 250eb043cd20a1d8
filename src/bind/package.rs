//! Asking pkg-config about the library.

use super::prelude::*;
use super::{Builder, Error};
use std::ffi::OsString;
use std::path::PathBuf;

/// What some packages need, all together.
#[derive(Default)]
pub struct Packages {
    pub include: Vec<PathBuf>,
    /// Clang's `-D` options.
    pub defines: Vec<OsString>,
    pub libraries: Vec<String>,
    pub library_folders: Vec<PathBuf>,
}

impl Packages {
    pub fn ask(builder: &Builder) -> Result<Self, Error> {
        let is_linked = builder.config.library.load.is_none();
        let mut all = Self::default();
        for name in &builder.config.pkg_config {
            let failure = |message| Error::PkgConfig {
                name: name.clone(),
                message,
            };
            if name.trim().is_empty() || name.starts_with('-') {
                return Err(failure("that is no package's name".to_owned()));
            }
            let package = pkg_config::Config::new()
                .cargo_metadata(builder.in_build_script && is_linked)
                .env_metadata(builder.in_build_script)
                .print_system_cflags(false)
                .print_system_libs(false)
                .probe(name)
                .map_err(|error| failure(complaint(&error)))?;
            let defines = package.defines.iter().map(|(name, value)| match value {
                Some(value) => format!("-D{name}={value}").into(),
                None => format!("-D{name}").into(),
            });
            let mut defines: Vec<OsString> = defines.collect();
            defines.sort();
            all.defines.extend(defines);
            all.include.extend(package.include_paths);
            if is_linked {
                all.libraries.extend(package.libs);
                all.library_folders.extend(package.link_paths);
            }
        }
        Ok(all)
    }
}

/// The error on one line.
fn complaint(error: &pkg_config::Error) -> String {
    let text = match error {
        pkg_config::Error::ProbeFailure { output, .. }
        | pkg_config::Error::Failure { output, .. } => {
            String::from_utf8_lossy(&output.stderr).into_owned()
        }
        other => other.to_string(),
    };
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
