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
                run(crate::Headers::new(Some("clang")));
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

struct Headers {
    folder: TempDir,
    compiler: Option<&'static str>,
}

impl Headers {
    fn new(compiler: Option<&'static str>) -> Self {
        Self {
            folder: TempDir::new().unwrap(),
            compiler,
        }
    }

    /// A header with this text, in place of the last.
    fn header(&self, text: impl AsRef<[u8]>) -> Header {
        let path = self.folder.path().join("the header.h");
        std::fs::write(&path, text).unwrap();
        match self.compiler {
            Some(compiler) => Header::new(path).compiler(compiler),
            None => Header::new(path),
        }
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
