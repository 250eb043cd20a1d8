//! Clang's types.

use super::{Answer, Cursor, Unit};
use crate::bind::prelude::*;
use clang_sys::*;
use std::marker::PhantomData;

#[derive(Clone, Copy)]
pub struct Ty<'u> {
    raw: CXType,
    unit: PhantomData<&'u Unit>,
}

impl Answer<CXType> for Ty<'_> {
    fn convert(raw: CXType) -> Self {
        let unit = PhantomData;
        Self { raw, unit }
    }
}

impl PartialEq for Ty<'_> {
    fn eq(&self, other: &Self) -> bool {
        // SAFETY: it only compares the two values.
        unsafe { function!(clang_equalTypes)(self.raw, other.raw) != 0 }
    }
}

impl<'u> Ty<'u> {
    queries! {
        spelling -> String = clang_getTypeSpelling;
        canonical -> Self = clang_getCanonicalType;
        declaration -> Cursor<'u> = clang_getTypeDeclaration;
        /// Whether `const` is written on it, and not within a typedef.
        is_const -> bool = clang_isConstQualifiedType;
        size -> Option<u64> = clang_Type_getSizeOf;
        align -> Option<u64> = clang_Type_getAlignOf;
        pointee -> Self = clang_getPointeeType;
        /// Of an array, vector or complex type.
        element -> Self = clang_getElementType;
        length -> Option<u64> = clang_getNumElements;
        /// The `T` of `_Atomic(T)`.
        value -> Self = clang_Type_getValueType;
        /// An elaborated type without its `struct`.
        named -> Self = clang_Type_getNamedType;
        /// An attributed type without its attribute.
        modified -> Self = clang_Type_getModifiedType;
        result -> Self = clang_getResultType;
        is_variadic -> bool = clang_isFunctionTypeVariadic;
        convention -> CXCallingConv = clang_getFunctionTypeCallingConv;
        argument_count -> i32 = clang_getNumArgTypes;
    }

    pub fn kind(self) -> CXTypeKind {
        self.raw.kind
    }

    /// A function's arguments as they are written: an array has not become a pointer.
    pub fn arguments(self) -> impl Iterator<Item = Self> {
        let count = self.argument_count().try_into().unwrap_or(0);
        (0..count).map(move |index| {
            // SAFETY: the unit outlives `self`, and the index is in range.
            Self::convert(unsafe { function!(clang_getArgType)(self.raw, index) })
        })
    }

    /// A record's members, with the implicit ones that hold unnamed structs and unions.
    pub fn fields(self) -> Vec<Cursor<'u>> {
        extern "C" fn push(field: CXCursor, fields: CXClientData) -> CXVisitorResult {
            // SAFETY: `fields` is the vector below, which nothing else uses during the visit.
            unsafe { &mut *fields.cast::<Vec<Cursor>>() }.push(Cursor::convert(field));
            CXVisit_Continue
        }
        let mut fields = Vec::<Cursor>::new();
        // SAFETY: the unit outlives `self`, and `push` expects this data.
        unsafe { function!(clang_Type_visitFields)(self.raw, push, (&raw mut fields).cast()) };
        fields
    }
}
