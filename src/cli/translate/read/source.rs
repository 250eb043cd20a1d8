//! Parsing the headers, and saying why that failed.

use super::driver::Driver;
use super::libclang::{Diagnostic, Unit};
use super::{PROBE, byte_order};
use crate::output;
use crate::translate::limits;
use std::ffi::{CString, OsString};
use std::path::PathBuf;

/// Headers, in order, and clang's options for them.
pub struct Source {
    pub headers: Vec<PathBuf>,
    pub options: Vec<OsString>,
    /// Whether the options name a target, whose C library may not be installed.
    pub cross: bool,
}

pub(super) struct Parser<'a> {
    source: &'a Source,
    pub driver: Driver,
    /// Whether clang's own `stdint.h` and `limits.h` stand in for the target's.
    pub freestanding: bool,
    /// The C that includes the headers.
    includes: Vec<u8>,
}

impl Source {
    /// The headers, as a message names them.
    pub fn name(&self) -> String {
        let names: Vec<_> = self.headers.iter().map(|it| it.to_string_lossy()).collect();
        names.join(", ")
    }

    fn includes(&self) -> Result<Vec<u8>, String> {
        let mut text = format!("void *{PROBE}pointer;\n{}", byte_order::prelude()).into_bytes();
        for header in &self.headers {
            let name = header.as_os_str().as_encoded_bytes();
            if name.iter().any(|byte| b"\"\n\r\0".contains(byte)) {
                return Err(format!(
                    "C cannot include {header:?}: its path holds a quote or line break"
                ));
            }
            // It may be read twice.
            if header.exists() && !header.is_file() && !header.is_dir() {
                return Err(format!("{} must be a plain file", header.display()));
            }
            text.extend([b"#include \"", name, b"\"\n"].concat());
        }
        Ok(text)
    }
}

impl<'a> Parser<'a> {
    /// Loads libclang and parses the headers, which must have no error.
    pub fn start(source: &'a Source) -> Result<(Self, Unit), String> {
        let mut parser = Self {
            source,
            includes: source.includes()?,
            driver: Driver::ask(&source.options)?,
            freestanding: false,
        };
        parser.driver.load_library()?;
        let unit = parser.parse("")?;
        let errors = unit.errors();
        let Some(error) = errors.first() else {
            return Ok((parser, unit));
        };
        if source.cross && error.message.ends_with("file not found") {
            parser.freestanding = true;
            let unit = parser.parse("")?;
            if unit.errors().is_empty() {
                let note = "the target has no C library here, so -ffreestanding was used";
                output::note("note", note);
                return Ok((parser, unit));
            }
        }
        Err(parser.explain(&unit, error))
    }

    /// Parses the headers, followed by the C source `after`.
    pub fn parse(&self, after: &str) -> Result<Unit, String> {
        let mut extra = self.driver.library_arguments(&self.source.options);
        let depth = format!("-fbracket-depth={}", limits::EXPANSION);
        extra.extend([depth, "-xc".to_owned()]);
        self.parse_with(after, extra).ok_or_else(|| {
            let (name, triple) = (self.source.name(), self.driver.triple());
            match self.driver.complaint(&self.source.options) {
                Some(message) => format!("clang: {message}"),
                None => format!("libclang cannot parse {name} for {triple} with these options"),
            }
        })
    }

    fn parse_with(&self, after: &str, extra: Vec<String>) -> Option<Unit> {
        let target = format!("--target={}", self.driver.triple());
        let first = ["-Wno-everything", "-ferror-limit=0", &target]
            .into_iter()
            .chain(["-fretain-comments-from-system-headers"])
            .chain(self.freestanding.then_some("-ffreestanding"))
            .map(str::as_bytes);
        let arguments = first
            .chain(self.source.options.iter().map(|it| it.as_encoded_bytes()))
            .chain(extra.iter().map(String::as_bytes));
        let arguments: Result<Vec<_>, _> = arguments.map(CString::new).collect();
        let text = [&self.includes, after.as_bytes()].concat();
        Unit::parse(&text, &arguments.ok()?)
    }

    /// The number of the first line of what [`Self::parse`] is given.
    pub fn first_line_after(&self) -> usize {
        1 + self.includes.iter().filter(|byte| **byte == b'\n').count()
    }

    fn explain(&self, unit: &Unit, Diagnostic { place, message }: &Diagnostic) -> String {
        let name = self.source.name();
        let Some(place) = place else {
            return format!("clang: {message}");
        };
        let error = if Some(place.file) != unit.source() {
            let (path, line, column) = (place.file.path(), place.line, place.column);
            format!("clang cannot compile {name}: {path}:{line}:{column}: {message}")
        } else if let Some((header, _)) = message.split_once("' file not found") {
            let header = header.trim_start_matches('\'');
            return format!("no such header: {header} is neither a file nor on the include path");
        } else {
            format!("clang cannot compile {name}: {message}")
        };
        match self.seems_cxx(message) {
            true => format!("{error}; it seems to be C++, and only C is parsed"),
            false => error,
        }
    }

    fn seems_cxx(&self, first_error: &str) -> bool {
        let is_keyword = |word| first_error == format!("unknown type name '{word}'");
        // Such as <vector>, in case no C++ library is installed.
        let has_no_suffix = first_error.ends_with("file not found") && !first_error.contains('.');
        has_no_suffix
            || ["class", "namespace", "template", "using"].map(is_keyword) != [false; 4]
            || (self.parse_with("", vec!["-xc++".to_owned(), "-std=gnu++20".to_owned()]))
                .is_some_and(|unit| unit.errors().is_empty())
    }
}
