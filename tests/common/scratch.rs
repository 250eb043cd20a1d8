//! Small crates of their own, for what can only be seen from outside the library.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{CROSS_TARGET, run};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The manifest line that depends on this crate, with only these features.
pub fn this_crate(features: &[&str]) -> String {
    format!(
        "native-struct = {{ path = {ROOT:?}, default-features = false, features = {features:?} }}"
    )
}

/// A package. It stays after the test, for its build cache and for looking into a failure.
pub struct Scratch {
    pub folder: PathBuf,
    /// Where cargo builds it.
    pub target: PathBuf,
}

impl Scratch {
    /// A package with no source files yet, under a `name` that no other test uses. `dependencies`
    /// ends its manifest, so other tables may follow them.
    ///
    /// Packages share a target folder, so each set of features is built once: prefer `[]`,
    /// `["verify"]` or `["cuda"]`.
    pub fn new(name: &str, dependencies: &str) -> Self {
        let all = Path::new(env!("CARGO_TARGET_TMPDIR")).join("scratch");
        let scratch = Self {
            folder: all.join(name),
            target: all.join("target"),
        };
        if scratch.folder.exists() {
            fs::remove_dir_all(&scratch.folder).unwrap();
        }
        let manifest = format!(
            "[package]\nname = {name:?}\nedition = \"2024\"\n[workspace]\n[dependencies]\n{dependencies}\n"
        );
        // These versions are the ones already downloaded.
        let lock = fs::read(Path::new(ROOT).join("Cargo.lock")).unwrap();
        scratch
            .file("Cargo.toml", manifest)
            .file("Cargo.lock", lock);
        // Keeps rustfmt from finding a configuration further up.
        scratch.file("rustfmt.toml", "");
        scratch
    }

    /// Gives it a target folder of its own, for a benchmark that cleans it.
    pub fn alone(mut self) -> Self {
        self.target = self.folder.join("target");
        self
    }

    /// Writes a file, such as `src/main.rs`.
    pub fn file(&self, path: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    /// Cargo, in this package: quiet, offline, not incremental, and for the tests' own target.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .current_dir(&self.folder)
            .args(arguments)
            .env("CARGO_TARGET_DIR", &self.target)
            .envs(CROSS_TARGET.map(|target| ("CARGO_BUILD_TARGET", target)))
            .envs([
                ("CARGO_INCREMENTAL", "0"),
                ("CARGO_NET_OFFLINE", "true"),
                ("CARGO_TERM_QUIET", "true"),
                ("RUSTDOCFLAGS", "-Dwarnings"),
                ("RUSTFLAGS", ""),
                ("RUSTC_WRAPPER", ""),
            ]);
        cargo
    }

    /// The standard output of a cargo command that must succeed.
    #[track_caller]
    pub fn cargo(&self, arguments: &[&str]) -> String {
        run(&mut self.command(arguments))
    }
}
