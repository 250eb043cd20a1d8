//! One release of NVIDIA's headers, as clang reads it for one target.

use std::fs;

use native_struct::reflect::Version;
use native_struct::verify::Header;
use tempfile::TempDir;

use super::api::Api;
use crate::common;
use crate::common::c::Compiler;

pub const X86_64_LINUX: &str = "x86_64-unknown-linux-gnu";
pub const AARCH64_LINUX: &str = "aarch64-unknown-linux-gnu";
pub const X86_64_WINDOWS: &str = "x86_64-pc-windows-msvc";

/// A private copy of the headers, so that a test may alter it.
pub struct Headers {
    pub api: &'static Api,
    pub release: Version,
    pub target: &'static str,
    copy: TempDir,
}

impl Headers {
    pub fn new(api: &'static Api, release: Version, target: &'static str) -> Self {
        let original = (api.folder)(release);
        let copy = common::folder();
        let write = |name: &str, text: &str| fs::write(copy.path().join(name), text).unwrap();

        let mut includes = String::new();
        for name in api.headers {
            fs::copy(original.join(name), copy.path().join(name))
                .unwrap_or_else(|error| panic!("{name} in {}: {error}", original.display()));
            includes += &format!("#include <{name}>\n");
        }
        write("all.h", &includes);
        for (name, text) in api.stand_ins {
            fs::create_dir_all(copy.path().join(name).parent().unwrap()).unwrap();
            write(name, text);
        }

        Self {
            api,
            release,
            target,
            copy,
        }
    }

    /// Replaces the first `old` in the first header that comes after `landmark`.
    pub fn plant(&self, landmark: &str, old: &str, new: &str) {
        let path = self.copy.path().join(self.api.headers[0]);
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

    fn flags(&self) -> [String; 5] {
        [
            format!("--target={}", self.target),
            "-ffreestanding".to_owned(),
            "-nostdlibinc".to_owned(),
            format!("-I{}", self.copy.path().display()),
            format!("-I{}", (self.api.folder)(self.release).display()),
        ]
    }

    pub fn verifier(&self) -> Header {
        let clang = Compiler::clang().command();
        let header = Header::new(self.copy.path().join("all.h")).compiler(clang.get_program());
        let header = clang.get_args().fold(header, Header::flag);
        self.flags().into_iter().fold(header, Header::flag)
    }

    /// Clang, for a source in which `<all.h>` is all of the headers.
    pub fn clang(&self) -> Compiler {
        Compiler::clang().flags(self.flags())
    }

    /// The same, for C++.
    pub fn clang_cpp(&self) -> Compiler {
        self.clang()
            .flags(["-x", "c++", "-std=c++17", "-w", "-fno-access-control"])
    }
}
