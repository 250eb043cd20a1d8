//! Files for a test, and assertions on text. tests/cli uses them too.

use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

/// Requires that `text` holds each of `parts`.
#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

/// Requires that `text` holds none of `parts`.
#[track_caller]
pub fn assert_lacks(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(!text.contains(part), "{part:?} is in:\n{text}");
    }
}

/// A folder for a test's headers.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(crate::common::folder())
    }

    pub fn path(&self, name: &str) -> String {
        self.0
            .path()
            .join(name)
            .into_os_string()
            .into_string()
            .unwrap()
    }

    /// Writes a file and gives its path.
    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        let path = self.path(name);
        fs::create_dir_all(PathBuf::from(&path).parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }
}

/// The path of a header in `tests/bind/headers`.
pub fn header(name: &str) -> String {
    format!("{}/tests/bind/headers/{name}.h", env!("CARGO_MANIFEST_DIR"))
}

pub fn clang() -> String {
    std::env::var("CLANG").unwrap_or("clang".to_owned())
}
