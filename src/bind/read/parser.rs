//! Parsing the headers, and saying why that failed.

use super::driver::Driver;
use super::libclang::{Diagnostic, Unit};
use super::source::Source;
use super::{PROBE, byte_order};
use crate::bind::c::NUMBERS;
use crate::bind::limits;
use crate::bind::prelude::*;
use crate::bind::{Error, Note};
use std::ffi::{CString, OsString};
use std::path::PathBuf;

const CXX: &str = "; it seems to be C++, and only C is parsed";

/// The headers of C++'s library that a header is likely to start with.
const CXX_HEADERS: &str = "algorithm array atomic bitset cassert cctype cerrno cfloat chrono climits \
    cmath complex cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque exception filesystem \
    fstream functional initializer_list iosfwd iostream istream iterator limits list map memory \
    mutex new numeric optional ostream queue set span sstream stdexcept string string_view thread \
    tuple type_traits typeinfo unordered_map unordered_set utility variant vector version";

pub(super) struct Parser<'a> {
    pub source: &'a Source,
    pub driver: Driver,
    /// Whether clang's own `stdint.h` and `limits.h` stand in for the target's.
    pub freestanding: bool,
    /// The C that includes the headers.
    includes: Vec<u8>,
    pub notes: Vec<Note>,
}

/// Variables by which to learn the target's pointer, numbers and byte order.
fn prelude() -> String {
    let mut text = format!("void *{PROBE}pointer;\nint {PROBE}int;\n");
    for (index, number) in NUMBERS.iter().enumerate() {
        let condition = match number.c {
            "__int128" | "unsigned __int128" => "defined __SIZEOF_INT128__",
            _ => "!defined __cplusplus",
        };
        text += &format!(
            "#if {condition}\n__extension__ {} {PROBE}number{index};\n#endif\n",
            number.c
        );
    }
    text + &byte_order::prelude()
}

impl<'a> Parser<'a> {
    /// Loads libclang and parses the headers, which must have no error.
    pub fn start(source: &'a Source) -> Result<(Self, Unit), Error> {
        let mut parser = Self {
            source,
            includes: [prelude().into_bytes(), source.includes()].concat(),
            driver: Driver::ask(&source.options).map_err(Error::Clang)?,
            notes: Vec::new(),
            freestanding: false,
        };
        parser
            .notes
            .extend(parser.driver.load_library().map_err(Error::Clang)?);
        let unit = parser.parse("")?;
        let errors = unit.errors();
        let Some(error) = errors.first() else {
            return Ok((parser, unit));
        };
        if source.cross && error.message.ends_with("file not found") {
            parser.freestanding = true;
            let unit = parser.parse("")?;
            if unit.errors().is_empty() {
                parser.notes.push(Note::Freestanding);
                return Ok((parser, unit));
            }
        }
        Err(parser.explain(&unit, error))
    }

    /// Parses the headers, followed by the C source `after`.
    pub fn parse(&self, after: &str) -> Result<Unit, Error> {
        let mut extra = self.driver.library_arguments(&self.source.options);
        let depth = format!("-fbracket-depth={}", limits::NESTING + 1);
        extra.extend([depth, "-xc".to_owned()]);
        self.parse_with(after, extra).ok_or_else(|| {
            let (name, triple) = (self.source.name(), self.driver.triple());
            Error::Clang(match self.driver.complaint(&self.source.options) {
                Some(message) => format!("clang: {message}"),
                None => format!("libclang cannot parse {name} for {triple} with these options"),
            })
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

    /// The program, and the options with which it reads the headers as they were read here.
    pub fn command(&self) -> (PathBuf, Vec<OsString>) {
        let mut options = self.source.options.clone();
        options.extend(self.freestanding.then(|| "-ffreestanding".into()));
        (self.driver.program.clone(), options)
    }

    /// The number of the first line of what [`Self::parse`] is given.
    pub fn first_line_after(&self) -> usize {
        1 + self.includes.iter().filter(|byte| **byte == b'\n').count()
    }

    fn explain(&self, unit: &Unit, Diagnostic { place, message }: &Diagnostic) -> Error {
        let name = self.source.name();
        let Some(place) = place else {
            return Error::Clang(format!("clang: {message}"));
        };
        let error = if Some(place.file) != unit.source() {
            let (path, line, column) = (place.file.path(), place.line, place.column);
            format!("clang cannot compile {name}: {path}:{line}:{column}: {message}")
        } else if let Some((header, _)) = message.split_once("' file not found") {
            return Error::NoHeader(header.trim_start_matches('\'').into());
        } else {
            format!("clang cannot compile {name}: {message}")
        };
        let missing = message
            .strip_suffix("' file not found")
            .map(|it| it.trim_start_matches('\''));
        let advice = match missing {
            Some(name) if CXX_HEADERS.split_whitespace().any(|it| it == name) => CXX,
            Some(_) if self.source.cross => {
                "; add its folder with -I or, if it is the system's, install the target's C library \
                 (on Debian, libc6-dev-ARCH-cross or mingw-w64) or give its --sysroot"
            }
            Some(_) => "; install it, or add its folder with -I",
            None if self.seems_cxx(message) => CXX,
            None => "",
        };
        Error::Compile(error + advice)
    }

    fn seems_cxx(&self, first_error: &str) -> bool {
        let is_keyword = |word| first_error == format!("unknown type name '{word}'");
        ["class", "namespace", "template", "using"].map(is_keyword) != [false; 4]
            || (self.parse_with("", vec!["-xc++".to_owned(), "-std=gnu++20".to_owned()]))
                .is_some_and(|unit| unit.errors().is_empty())
    }
}
