//! Loading libclang from a path.
//!
//! clang-sys takes a path only from a variable of the environment, which a library must not set.
//! So it gives the signatures, and the functions are looked up here.

use crate::bind::prelude::*;
use clang_sys::Functions;
use libloading::Library;
use std::cell::RefCell;
use std::mem;
use std::path::Path;

std::thread_local! {
    pub(super) static LOADED: RefCell<Functions> = RefCell::default();
}

macro_rules! look_up {
    ($library:ident: $($name:ident)*) => {
        Functions { $($name: Some(*$library.get(stringify!($name))?),)* ..Functions::default() }
    };
}

/// Makes the libclang at `path` the one that this thread uses.
pub fn load(path: &Path) -> Result<(), String> {
    // SAFETY: the file is the libclang that the user installed.
    let functions = unsafe { open(path) }.map_err(|error| {
        let why = std::error::Error::source(&error).unwrap_or(&error);
        format!("cannot load {}: {why}", path.display())
    })?;
    LOADED.set(functions);
    Ok(())
}

/// # Safety
/// `path` must be a libclang, whose functions then have the types that clang-sys gives them.
unsafe fn open(path: &Path) -> Result<Functions, libloading::Error> {
    // SAFETY: the caller's promise. The library is never unloaded, so its functions stay valid.
    unsafe {
        let library = mem::ManuallyDrop::new(Library::new(path)?);
        Ok(look_up! { library:
            clang_Cursor_Evaluate clang_Cursor_getArgument clang_Cursor_getMangling
            clang_Cursor_getNumArguments clang_Cursor_getOffsetOfField
            clang_Cursor_getRawCommentText clang_Cursor_getTranslationUnit clang_Cursor_hasAttrs
            clang_EvalResult_dispose clang_EvalResult_getAsDouble clang_EvalResult_getAsLongLong
            clang_EvalResult_getAsUnsigned clang_EvalResult_getKind clang_EvalResult_isUnsignedInt
            clang_Type_getAlignOf clang_Type_getModifiedType clang_Type_getNamedType
            clang_Type_getSizeOf clang_Type_getValueType clang_Type_visitFields clang_createIndex
            clang_disposeIndex clang_disposeString clang_disposeTokens clang_disposeTranslationUnit
            clang_equalCursors clang_equalTypes clang_getArgType clang_getCString
            clang_getCanonicalCursor clang_getCanonicalType clang_getClangVersion
            clang_getCursorAvailability clang_getCursorDefinition clang_getCursorExtent
            clang_getCursorLinkage clang_getCursorLocation clang_getCursorPlatformAvailability
            clang_getCursorPrettyPrinted clang_getCursorReferenced clang_getCursorSpelling
            clang_Cursor_getCommentRange clang_getRangeStart clang_Cursor_getStorageClass
            clang_Cursor_isFunctionInlined clang_getCursorSemanticParent

            clang_getCursorTLSKind clang_getCursorType clang_getDiagnosticInSet
            clang_getDiagnosticLocation clang_getDiagnosticSetFromTU clang_getDiagnosticSeverity
            clang_getDiagnosticSpelling clang_getElementType clang_getEnumConstantDeclUnsignedValue
            clang_getEnumConstantDeclValue clang_getEnumDeclIntegerType clang_getExpansionLocation
            clang_getFieldDeclBitWidth clang_getFile clang_getFileContents clang_getFileName
            clang_getFileUniqueID clang_getFunctionTypeCallingConv clang_getIncludedFile
            clang_getNumArgTypes clang_getNumDiagnosticsInSet clang_getNumElements
            clang_getPointeeType clang_getRangeEnd clang_getResultType clang_getTokenKind
            clang_getTokenSpelling clang_getTranslationUnitCursor clang_getTypeDeclaration
            clang_getTypeSpelling clang_getTypedefDeclUnderlyingType clang_hashCursor
            clang_isConstQualifiedType clang_isCursorDefinition clang_isExpression
            clang_isFunctionTypeVariadic clang_parseTranslationUnit clang_tokenize
            clang_visitChildren
        })
    }
}
