//! Libraries to load: ones built from C, and NVIDIA's.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use tempfile::TempDir;

/// A shared library, alone in a temporary folder.
pub struct CLibrary {
    path: PathBuf,
    _folder: TempDir,
}

impl CLibrary {
    /// Builds `source` as a library whose file name and soname are `name`.
    pub fn build(name: &str, source: &str) -> Self {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let (file, path) = (folder.path().join("source.c"), folder.path().join(name));
        fs::write(&file, source).unwrap();
        let output = Command::new(env::var_os("CC").unwrap_or("cc".into()))
            .args(["-shared", "-fPIC", &format!("-Wl,-soname,{name}"), "-o"])
            .args([&path, &file])
            .output()
            .expect("this test needs a C compiler");
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        Self {
            path,
            _folder: folder,
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// A part of what `.ci/fetch-cuda` downloads.
pub fn assets(part: &str) -> PathBuf {
    let folder = env::var_os("NATIVE_STRUCT_TEST_ASSETS")
        .expect("run `.ci/fetch-cuda FOLDER` and set NATIVE_STRUCT_TEST_ASSETS to that folder");
    let path = Path::new(&folder).join(part);
    assert!(
        path.exists(),
        "{} is missing: run .ci/fetch-cuda",
        path.display()
    );
    path
}
