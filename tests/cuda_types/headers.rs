//! One release of NVIDIA's headers, as clang reads it for one target.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use native_struct::verify::Header;
use tempfile::TempDir;

/// A CUDA release: major and minor.
pub type Release = (u32, u32);

pub const OLDEST: Release = (12, 0);
pub const NEWEST: Release = (13, 5);
const REQUIRED: [Release; 5] = [OLDEST, (12, 5), (12, 9), (13, 0), NEWEST];

pub const X86_64_LINUX: &str = "x86_64-unknown-linux-gnu";
pub const AARCH64_LINUX: &str = "aarch64-unknown-linux-gnu";
pub const X86_64_WINDOWS: &str = "x86_64-pc-windows-msvc";

pub fn parse_release(text: &str) -> Option<Release> {
    let (major, minor) = text.split_once('.')?;
    Some((major.parse().ok()?, minor.parse().ok()?))
}

fn root() -> PathBuf {
    let assets = std::env::var_os("NATIVE_STRUCT_TEST_ASSETS")
        .expect("set NATIVE_STRUCT_TEST_ASSETS to a folder that .ci/fetch-cuda has filled");
    Path::new(&assets).join("headers")
}

/// Every release that has been fetched, in order.
pub fn releases() -> Vec<Release> {
    let mut found: Vec<Release> = fs::read_dir(root())
        .expect("run .ci/fetch-cuda first")
        .filter_map(|entry| parse_release(entry.unwrap().file_name().to_str()?))
        .collect();
    found.sort();
    for release in REQUIRED {
        assert!(found.contains(&release), "no headers for {release:?}");
    }
    found
}

/// A private copy of the headers, so that a test may alter it.
pub struct Headers {
    pub release: Release,
    pub target: &'static str,
    pub has_nvrtc: bool,
    copy: TempDir,
}

impl Headers {
    pub fn new(release: Release, target: &'static str) -> Self {
        let original = root().join(format!("{}.{}", release.0, release.1));
        // NVRTC's wheel is large, so only these two releases need to come with its header.
        let has_nvrtc = [OLDEST, NEWEST].contains(&release) || original.join("nvrtc.h").exists();
        let copy = tempfile::tempdir().unwrap();
        let write = |name: &str, text: &str| fs::write(copy.path().join(name), text).unwrap();

        let mut includes = String::new();
        for name in ["cuda.h", "cudaGL.h", "cudaProfiler.h", "nvrtc.h"] {
            if name != "nvrtc.h" || has_nvrtc {
                fs::copy(original.join(name), copy.path().join(name))
                    .unwrap_or_else(|error| panic!("{name} in {}: {error}", original.display()));
                includes += &format!("#include <{name}>\n");
            }
        }
        write("all.h", &includes);
        // All that they need of other libraries, so that no target's system headers are needed.
        fs::create_dir(copy.path().join("GL")).unwrap();
        write("GL/gl.h", "typedef unsigned GLenum, GLuint;\n");
        write("stdlib.h", "#include <stddef.h>\n#include <stdint.h>\n");

        Self {
            release,
            target,
            has_nvrtc,
            copy,
        }
    }

    /// Replaces the first `old` in `cuda.h` that comes after `landmark`.
    pub fn plant(&self, landmark: &str, old: &str, new: &str) {
        let path = self.copy.path().join("cuda.h");
        let text = fs::read_to_string(&path).unwrap();
        let (before, after) = text.split_at(text.find(landmark).expect(landmark));
        assert!(after.contains(old), "no `{old}` after `{landmark}`");
        fs::write(path, before.to_owned() + &after.replacen(old, new, 1)).unwrap();
    }

    /// Adds C code after the headers.
    pub fn append(&self, code: &str) {
        let path = self.copy.path().join("all.h");
        fs::write(&path, fs::read_to_string(&path).unwrap() + code).unwrap();
    }

    fn flags(&self) -> [String; 4] {
        [
            format!("--target={}", self.target),
            "-ffreestanding".to_owned(),
            "-nostdlibinc".to_owned(),
            format!("-I{}", self.copy.path().display()),
        ]
    }

    pub fn verifier(&self) -> Header {
        let header = Header::new(self.copy.path().join("all.h")).compiler("clang");
        self.flags().into_iter().fold(header, Header::flag)
    }

    /// Runs clang on `source`, in which `<all.h>` is all of the headers.
    pub fn clang(&self, arguments: &[&str], source: &str) -> Output {
        let path = self.copy.path().join("input.c");
        fs::write(&path, source).unwrap();
        Command::new("clang")
            .args(self.flags())
            .args(arguments)
            .arg(path)
            .output()
            .expect("these tests need clang")
    }

    /// What clang prints for a `source` that must compile.
    pub fn clang_stdout(&self, arguments: &[&str], source: &str) -> String {
        let output = self.clang(arguments, source);
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }
}
