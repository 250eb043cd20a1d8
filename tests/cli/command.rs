//! Running the command.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

/// How a run ended.
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn native_struct() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_native-struct"));
    command.current_dir(env!("CARGO_MANIFEST_DIR"));
    command
}

pub fn run(command: &mut Command) -> Run {
    let output = command.output().expect("the program starts");
    Run {
        code: output.status.code(),
        stdout: String::from_utf8(output.stdout).expect("the output is UTF-8"),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

pub fn import(arguments: &[&str]) -> Run {
    run(native_struct().arg("import").args(arguments))
}

pub fn bind(arguments: &[&str]) -> Run {
    run(native_struct().arg("bind").args(arguments))
}

/// The path of a header in `tests/cli/headers`.
pub fn header(name: &str) -> String {
    format!("{}/tests/cli/headers/{name}.h", env!("CARGO_MANIFEST_DIR"))
}

pub fn clang() -> String {
    std::env::var("CLANG").unwrap_or("clang".to_owned())
}

impl Run {
    /// The standard output of a run that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Requires that the run printed one line of error with `words` in it, and nothing else.
    #[track_caller]
    pub fn fails_with(&self, words: &str) {
        assert!(
            self.stderr.starts_with("error: ") && self.stderr.contains(words),
            "{}",
            self.stderr
        );
        assert_eq!(self.stderr.lines().count(), 1, "{}", self.stderr);
        assert_eq!((self.code, self.stdout.as_str()), (Some(1), ""));
    }
}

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
