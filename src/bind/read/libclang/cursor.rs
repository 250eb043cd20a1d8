//! Clang's declarations, expressions and macros.

use super::{Answer, File, Place, Ty, Unit};
use crate::bind::prelude::*;
use clang_sys::*;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::{ptr, slice};

#[derive(Clone, Copy)]
pub struct Cursor<'u> {
    raw: CXCursor,
    unit: PhantomData<&'u Unit>,
}

/// The value of a constant expression. An integer is right only if its type has at most 64 bits.
pub enum Evaluated {
    Integer(i128),
    Float(f64),
}

impl Answer<CXCursor> for Cursor<'_> {
    fn convert(raw: CXCursor) -> Self {
        let unit = PhantomData;
        Self { raw, unit }
    }
}

impl PartialEq for Cursor<'_> {
    fn eq(&self, other: &Self) -> bool {
        // SAFETY: it only compares the two values.
        unsafe { function!(clang_equalCursors)(self.raw, other.raw) != 0 }
    }
}

impl Eq for Cursor<'_> {}

impl Hash for Cursor<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // SAFETY: the unit outlives `self`.
        state.write_u32(unsafe { function!(clang_hashCursor)(self.raw) });
    }
}

impl<'u> Cursor<'u> {
    queries! {
        spelling -> String = clang_getCursorSpelling;
        /// The name in an object file.
        mangling -> String = clang_Cursor_getMangling;
        /// Its doc comment, with the marks.
        comment -> String = clang_Cursor_getRawCommentText;
        ty -> Ty<'u> = clang_getCursorType;
        /// Of a typedef.
        underlying_type -> Ty<'u> = clang_getTypedefDeclUnderlyingType;
        /// Of an enum.
        integer_type -> Ty<'u> = clang_getEnumDeclIntegerType;
        /// The first declaration of the same thing.
        canonical -> Self = clang_getCanonicalCursor;
        definition -> Self = clang_getCursorDefinition;
        parent -> Self = clang_getCursorSemanticParent;
        referenced -> Self = clang_getCursorReferenced;
        is_definition -> bool = clang_isCursorDefinition;
        has_attributes -> bool = clang_Cursor_hasAttrs;
        is_inline -> bool = clang_Cursor_isFunctionInlined;
        storage -> CX_StorageClass = clang_Cursor_getStorageClass;
        linkage -> CXLinkageKind = clang_getCursorLinkage;
        availability -> CXAvailabilityKind = clang_getCursorAvailability;
        thread_storage -> CXTLSKind = clang_getCursorTLSKind;
        /// Bits from the start of a field's record.
        offset -> Option<u64> = clang_Cursor_getOffsetOfField;
        /// Negative if it is no bitfield.
        bit_width -> i32 = clang_getFieldDeclBitWidth;
        argument_count -> i32 = clang_Cursor_getNumArguments;
        included_file -> Option<File<'u>> = clang_getIncludedFile;
        place -> Option<Place<'u>> = clang_getCursorLocation;
    }

    pub fn kind(self) -> CXCursorKind {
        self.raw.kind
    }

    pub fn is_expression(self) -> bool {
        // SAFETY: it only looks at the number.
        unsafe { function!(clang_isExpression)(self.kind()) != 0 }
    }

    pub fn children(self) -> Vec<Self> {
        extern "C" fn push(child: CXCursor, _: CXCursor, all: CXClientData) -> CXChildVisitResult {
            // Large headers have very many, and nothing needs them.
            if child.kind != CXCursor_MacroExpansion {
                // SAFETY: `all` is the vector below, which nothing else uses during the visit.
                unsafe { &mut *all.cast::<Vec<Cursor>>() }.push(Cursor::convert(child));
            }
            CXChildVisit_Continue
        }
        let mut children = Vec::<Self>::new();
        // SAFETY: the unit outlives `self`, and `push` expects this data.
        unsafe { function!(clang_visitChildren)(self.raw, push, (&raw mut children).cast()) };
        children
    }

    /// The parameters of a function.
    pub fn arguments(self) -> impl Iterator<Item = Self> {
        let count = self.argument_count().try_into().unwrap_or(0);
        (0..count).map(move |at| {
            // SAFETY: the unit outlives `self`, and the index is in range.
            Self::convert(unsafe { function!(clang_Cursor_getArgument)(self.raw, at) })
        })
    }

    /// An enum's constant of at most 64 bits.
    pub fn enum_value(self, signed: bool) -> i128 {
        // SAFETY: the unit outlives `self`; another kind of cursor gives a fixed number.
        unsafe {
            match signed {
                true => function!(clang_getEnumConstantDeclValue)(self.raw).into(),
                false => function!(clang_getEnumConstantDeclUnsignedValue)(self.raw).into(),
            }
        }
    }

    /// The value of an expression or of a variable's initialiser.
    pub fn evaluate(self) -> Option<Evaluated> {
        // SAFETY: the unit outlives `self`. The result is used only if there is one, as the kind
        // that it says it is, and before it is freed.
        unsafe {
            let result = function!(clang_Cursor_Evaluate)(self.raw);
            if result.is_null() {
                return None;
            }
            let value = match function!(clang_EvalResult_getKind)(result) {
                CXEval_Int if function!(clang_EvalResult_isUnsignedInt)(result) != 0 => Some(
                    Evaluated::Integer(function!(clang_EvalResult_getAsUnsigned)(result).into()),
                ),
                CXEval_Int => Some(Evaluated::Integer(
                    function!(clang_EvalResult_getAsLongLong)(result).into(),
                )),
                CXEval_Float => Some(Evaluated::Float(function!(clang_EvalResult_getAsDouble)(
                    result,
                ))),
                _ => None,
            };
            function!(clang_EvalResult_dispose)(result);
            value
        }
    }

    /// The declaration as clang prints it, with its attributes and with macros expanded.
    pub fn printed(self) -> String {
        // SAFETY: the unit outlives `self`, and a null policy means the default one.
        String::convert(unsafe {
            function!(clang_getCursorPrettyPrinted)(self.raw, ptr::null_mut())
        })
    }

    /// Where its text ends.
    pub fn end(self) -> Option<Place<'u>> {
        // SAFETY: the unit outlives `self`.
        Answer::convert(unsafe {
            function!(clang_getRangeEnd)(function!(clang_getCursorExtent)(self.raw))
        })
    }

    /// Where its doc comment starts.
    pub fn comment_start(self) -> Option<Place<'u>> {
        // SAFETY: the unit outlives `self`.
        Answer::convert(unsafe {
            function!(clang_getRangeStart)(function!(clang_Cursor_getCommentRange)(self.raw))
        })
    }

    /// The message of its `deprecated` attribute; empty if there is none.
    pub fn deprecation(self) -> String {
        let mut message = CXString::default();
        // SAFETY: the unit outlives `self`. Each output is valid or null, which clang passes over.
        unsafe {
            let (flag, text, list) = (ptr::null_mut(), ptr::null_mut(), ptr::null_mut());
            let query = function!(clang_getCursorPlatformAvailability);
            query(self.raw, flag, &mut message, flag, text, list, 0);
        }
        String::convert(message)
    }

    /// Its tokens as they are written, without comments.
    pub fn tokens(self) -> Vec<String> {
        let (mut start, mut count) = (ptr::null_mut(), 0);
        // SAFETY: the unit outlives `self`. Clang gives `count` tokens or null, and they are
        // freed after their last use.
        unsafe {
            let unit = function!(clang_Cursor_getTranslationUnit)(self.raw);
            let extent = function!(clang_getCursorExtent)(self.raw);
            function!(clang_tokenize)(unit, extent, &mut start, &mut count);
            if start.is_null() {
                return Vec::new();
            }
            let tokens = slice::from_raw_parts(start, count as usize)
                .iter()
                .filter(|token| function!(clang_getTokenKind)(**token) != CXToken_Comment)
                .map(|token| String::convert(function!(clang_getTokenSpelling)(unit, *token)))
                .collect();
            function!(clang_disposeTokens)(unit, start, count);
            tokens
        }
    }
}
