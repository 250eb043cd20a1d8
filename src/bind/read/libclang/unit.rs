//! A parsed source, with its files and errors.

use super::{Answer, Cursor};
use crate::bind::prelude::*;
use clang_sys::*;
use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::{CStr, CString, c_int};
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::{ptr, slice};

/// The source exists only in memory. Its folder is the current one, where `#include ".."` looks.
const SOURCE_NAME: &CStr = c"native-struct-input.c";

pub struct Unit {
    index: CXIndex,
    raw: CXTranslationUnit,
    /// The text of each file, which clang takes a search of all files and macro uses to find.
    texts: RefCell<HashMap<[u64; 3], *const [u8]>>,
}

/// Files are equal if they are one file on disk, under whatever names.
#[derive(Clone, Copy)]
pub struct File<'u> {
    raw: CXFile,
    identity: [u64; 3],
    unit: PhantomData<&'u Unit>,
}

/// Where something is written, or where the macro that wrote it is used.
#[derive(Clone, Copy)]
pub struct Place<'u> {
    pub file: File<'u>,
    pub line: u32,
    pub column: u32,
    pub offset: usize,
}

pub struct Diagnostic<'u> {
    pub place: Option<Place<'u>>,
    pub message: String,
}

impl Unit {
    /// Parses `source`, if clang accepts `arguments`. Errors in the source do not stop it.
    pub fn parse(source: &[u8], arguments: &[CString]) -> Option<Self> {
        let arguments: Vec<_> = arguments.iter().map(|it| it.as_ptr()).collect();
        let count = c_int::try_from(arguments.len()).ok()?;
        let name = SOURCE_NAME.as_ptr();
        let mut file = CXUnsavedFile {
            Filename: name,
            Contents: source.as_ptr().cast(),
            Length: source.len().try_into().ok()?,
        };
        let flags = CXTranslationUnit_DetailedPreprocessingRecord
            | CXTranslationUnit_SkipFunctionBodies
            | CXTranslationUnit_IncludeAttributedTypes;
        // SAFETY: each pointer is valid for the length given with it, and clang copies the text.
        let unit = unsafe {
            let (index, arguments) = (function!(clang_createIndex)(0, 0), arguments.as_ptr());
            let raw = function!(clang_parseTranslationUnit)(
                index, name, arguments, count, &mut file, 1, flags,
            );
            Self {
                index,
                raw,
                texts: RefCell::default(),
            }
        };
        (!unit.raw.is_null()).then_some(unit)
    }

    pub fn cursor(&self) -> Cursor<'_> {
        // SAFETY: the unit is alive.
        Cursor::convert(unsafe { function!(clang_getTranslationUnitCursor)(self.raw) })
    }

    /// The source that was given to [`Self::parse`].
    pub fn source(&self) -> Option<File<'_>> {
        // SAFETY: the unit is alive, and the name ends in a zero.
        Answer::convert(unsafe { function!(clang_getFile)(self.raw, SOURCE_NAME.as_ptr()) })
    }

    pub fn text(&self, file: File) -> &[u8] {
        let mut texts = self.texts.borrow_mut();
        let text = *texts
            .entry(file.identity)
            .or_insert_with(|| self.find_text(file));
        // SAFETY: it came from `find_text`, so it lives as long as the unit.
        unsafe { &*text }
    }

    fn find_text(&self, file: File) -> &[u8] {
        let mut length = 0;
        // SAFETY: clang gives null, or `length` bytes that live as long as the unit.
        unsafe {
            let start = function!(clang_getFileContents)(self.raw, file.raw, &mut length);
            match start.is_null() {
                true => &[],
                false => slice::from_raw_parts(start.cast(), length),
            }
        }
    }

    pub fn errors(&self) -> Vec<Diagnostic<'_>> {
        let mut errors = Vec::new();
        // SAFETY: the unit is alive, each index is in range, and the set owns its diagnostics.
        unsafe {
            let all = function!(clang_getDiagnosticSetFromTU)(self.raw);
            for index in 0..function!(clang_getNumDiagnosticsInSet)(all) {
                let diagnostic = function!(clang_getDiagnosticInSet)(all, index);
                if function!(clang_getDiagnosticSeverity)(diagnostic) >= CXDiagnostic_Error {
                    errors.push(Diagnostic {
                        place: Answer::convert(function!(clang_getDiagnosticLocation)(diagnostic)),
                        message: String::convert(function!(clang_getDiagnosticSpelling)(
                            diagnostic,
                        )),
                    });
                }
            }
        }
        errors
    }
}

impl Drop for Unit {
    fn drop(&mut self) {
        // SAFETY: nothing borrows the unit any more. A null one is ignored.
        unsafe {
            function!(clang_disposeTranslationUnit)(self.raw);
            function!(clang_disposeIndex)(self.index);
        }
    }
}

impl File<'_> {
    queries! {
        path -> String = clang_getFileName;
    }
}

impl PartialEq for File<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.identity == other.identity
    }
}

impl Eq for File<'_> {}

impl Hash for File<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity.hash(state);
    }
}

impl Answer<CXFile> for Option<File<'_>> {
    fn convert(raw: CXFile) -> Self {
        let mut identity = CXFileUniqueID::default();
        // SAFETY: libclang has just returned the file; for a null one the call fails.
        let failed = unsafe { function!(clang_getFileUniqueID)(raw, &mut identity) } != 0;
        (!failed).then_some(File {
            raw,
            identity: identity.data,
            unit: PhantomData,
        })
    }
}

impl Answer<CXSourceLocation> for Option<Place<'_>> {
    fn convert(raw: CXSourceLocation) -> Self {
        let (mut file, mut line, mut column, mut offset) = (ptr::null_mut(), 0, 0, 0);
        // SAFETY: libclang has just returned the location, and the outputs are valid.
        unsafe {
            function!(clang_getExpansionLocation)(
                raw,
                &mut file,
                &mut line,
                &mut column,
                &mut offset,
            )
        };
        Some(Place {
            file: Option::convert(file)?,
            line,
            column,
            offset: offset as usize,
        })
    }
}
