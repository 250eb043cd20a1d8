//! Small crates of their own, for what can only be seen from outside the library.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The manifest line that depends on this crate, with `options` such as `, default-features = false`.
pub fn this_crate(options: &str) -> String {
    format!("native-struct = {{ path = {ROOT:?}{options} }}")
}

pub struct Scratch {
    pub folder: PathBuf,
}

impl Scratch {
    /// A crate called `scratch` whose one source file is `src/{file}`.
    pub fn new(name: &str, dependency: &str, file: &str, source: &str) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(folder.join("src")).unwrap();
        let manifest = format!(
            "[package]\nname = \"scratch\"\nedition = \"2024\"\n[workspace]\n[dependencies]\n{dependency}\n"
        );
        fs::write(folder.join("Cargo.toml"), manifest).unwrap();
        fs::write(folder.join("src").join(file), source).unwrap();
        // These versions are the ones already downloaded.
        fs::copy(
            Path::new(ROOT).join("Cargo.lock"),
            folder.join("Cargo.lock"),
        )
        .unwrap();
        Self { folder }
    }

    /// Runs cargo there with default settings, not incrementally, and with a `target` of its own.
    pub fn cargo(&self, arguments: &[&str]) {
        let output = Command::new(env!("CARGO"))
            .current_dir(&self.folder)
            .args(["--offline", "--quiet"])
            .args(arguments)
            .env("CARGO_TARGET_DIR", "target")
            .envs([
                ("CARGO_INCREMENTAL", "0"),
                ("RUSTFLAGS", ""),
                ("RUSTC_WRAPPER", ""),
            ])
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
    }
}
