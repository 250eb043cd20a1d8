//! Verification against C headers, with the default compiler and with clang.

#![cfg(unix)]

/// Makes two tests of each function, which is given the means to write a header.
macro_rules! with_each_compiler {
    ($(fn $name:ident($c:ident) $body:block)*) => {$(
        mod $name {
            use super::*;

            fn run($c: crate::Headers) $body

            #[test]
            fn default() {
                run(crate::Headers::new(None));
            }

            #[test]
            #[ignore = "needs clang"]
            fn clang() {
                run(crate::Headers::clang());
            }
        }
    )*};
}

#[path = "../common/mod.rs"]
mod common;
mod constants;
mod functions;
mod kinds;
mod names;
mod placement;
mod toolchain;

use native_struct::verify::{Error, Header};
use tempfile::TempDir;

use common::c::Compiler;

struct Headers {
    folder: TempDir,
    compiler: Option<Compiler>,
}

impl Headers {
    fn new(compiler: Option<Compiler>) -> Self {
        Self {
            folder: common::folder(),
            compiler,
        }
    }

    fn clang() -> Self {
        Self::new(Some(Compiler::clang()))
    }

    /// A header with this text, in place of the last.
    fn header(&self, text: impl AsRef<[u8]>) -> Header {
        let path = self.folder.path().join("the header.h");
        std::fs::write(&path, text).unwrap();
        let Some(command) = self.compiler.as_ref().map(Compiler::command) else {
            return Header::new(path);
        };
        let header = Header::new(path).compiler(command.get_program());
        command.get_args().fold(header, Header::flag)
    }
}

/// Asserts that the mismatches read as `expected`, in order.
#[track_caller]
fn assert_finds(header: Header, expected: &[&str]) {
    let found: Vec<String> = match header.run() {
        Ok(()) => Vec::new(),
        Err(Error::Mismatches(mismatches)) => mismatches.iter().map(ToString::to_string).collect(),
        Err(error) => panic!("{error}"),
    };
    assert_eq!(found, expected);
}
