//! Reading a type.

use super::declarations::Reader;
use super::libclang::{Cursor, Ty};
use super::{attributes, comment, tags};
use crate::bind::c::{
    Extent, Function, Incomplete, Item, NUMBERS, Scalar, Special, SpecialKind, Type,
};
use crate::bind::prelude::*;
use clang_sys::*;

/// The kind of each of [`NUMBERS`]. Plain `char` has a second one where it is unsigned.
const NUMBER_KINDS: [CXTypeKind; NUMBERS.len()] = [
    CXType_Bool,
    CXType_Char_S,
    CXType_SChar,
    CXType_UChar,
    CXType_Short,
    CXType_UShort,
    CXType_Int,
    CXType_UInt,
    CXType_Long,
    CXType_ULong,
    CXType_LongLong,
    CXType_ULongLong,
    CXType_Int128,
    CXType_UInt128,
    CXType_Float,
    CXType_Double,
];

pub fn is_signed(ty: Ty) -> bool {
    match ty.canonical().kind() {
        CXType_Enum => is_signed(ty.canonical().declaration().integer_type()),
        kind => !(CXType_Bool..=CXType_UInt128).contains(&kind),
    }
}

fn is_function(ty: Ty) -> bool {
    [CXType_FunctionProto, CXType_FunctionNoProto].contains(&ty.canonical().kind())
}

impl<'u> Reader<'u> {
    pub(super) fn ty(&mut self, ty: Ty<'u>) -> Type {
        match self.unqualified(ty) {
            inner @ Type::Const(_) => inner,
            inner if ty.is_const() => Type::Const(Box::new(inner)),
            inner => inner,
        }
    }

    fn unqualified(&mut self, ty: Ty<'u>) -> Type {
        let kind = match ty.kind() {
            CXType_Void => return Type::Void,
            CXType_Typedef => return self.typedef_type(ty),
            CXType_Elaborated => return self.ty(ty.named()),
            CXType_Record | CXType_Enum => return self.tag_type(ty.declaration()),
            CXType_Pointer => return Type::Pointer(Box::new(self.ty(ty.pointee()))),
            CXType_ConstantArray | CXType_IncompleteArray | CXType_VariableArray => {
                let length = ty.length().unwrap_or(0);
                return Type::Array(Box::new(self.ty(ty.element())), length);
            }
            _ if is_function(ty) => return Type::Function(Box::new(self.function(ty))),
            CXType_Attributed if ty.modified().canonical() == ty.canonical() => {
                return self.ty(ty.modified());
            }
            // Another spelling of a type, such as `__typeof__(x)`.
            kind if kind != ty.canonical().kind() => return self.ty(ty.canonical()),
            CXType_LongDouble => SpecialKind::Named("LongDouble"),
            CXType_Half | CXType_Float16 => SpecialKind::Named("Float16"),
            CXType_BFloat16 => SpecialKind::Named("BFloat16"),
            CXType_Float128 => SpecialKind::Named("Float128"),
            CXType_Atomic => SpecialKind::Atomic(self.ty(ty.value())),
            CXType_Complex => SpecialKind::Complex(self.ty(ty.element())),
            CXType_Vector | CXType_ExtVector => {
                SpecialKind::Vector(self.ty(ty.element()), ty.length().unwrap_or(0))
            }
            _ => match self.number(ty) {
                Some(number) => return number,
                None => SpecialKind::Other,
            },
        };
        self.special(ty, kind)
    }

    fn number(&mut self, ty: Ty) -> Option<Type> {
        let kind = Some(ty.kind()).filter(|kind| *kind != CXType_Char_U);
        let kind = kind.unwrap_or(CXType_Char_S);
        let number = &NUMBERS[NUMBER_KINDS.iter().position(|it| *it == kind)?];
        if !self.header.numbers.contains_key(number.c) {
            let (size, align) = ty.size().zip(ty.align())?;
            let (extent, signed) = (Extent { size, align }, is_signed(ty));
            (self.header.numbers).insert(number.c, Scalar { extent, signed });
        }
        Some(Type::Number(number))
    }

    pub(super) fn special(&self, ty: Ty, kind: SpecialKind) -> Type {
        let (plain, spelling) = (ty.canonical(), spelling(ty));
        match plain.size().zip(plain.align()) {
            Some((size, align)) => Type::Special(Box::new(Special {
                kind,
                extent: Extent { size, align },
                spelling,
            })),
            None => Type::Refused(format!("`{spelling}` has no size")),
        }
    }

    fn typedef_type(&mut self, ty: Ty<'u>) -> Type {
        let name = ty.declaration().spelling();
        match self.typedefs.get(&name) {
            Some(index) => Type::Named(Item::Typedef(*index)),
            None if name == "__builtin_va_list" && ty.canonical().kind() != CXType_Pointer => {
                self.special(ty, SpecialKind::Named("VaList"))
            }
            // One of the compiler's own.
            None => self.ty(ty.declaration().underlying_type()),
        }
    }

    fn tag_type(&mut self, declaration: Cursor<'u>) -> Type {
        if let Some(index) = self.tags.get(&declaration.canonical()) {
            return Type::Named(Item::Tag(*index));
        }
        if declaration.definition().is_definition() {
            let spelling = spelling(declaration.ty());
            return Type::Refused(format!("`{spelling}` is not defined at file scope"));
        }
        let (name, next) = (declaration.spelling(), self.header.incomplete.len());
        let index = *self.incomplete.entry(name.clone()).or_insert(next);
        if index == next {
            self.header.items.push(Item::Incomplete(index));
            self.header.incomplete.push(Incomplete {
                keyword: tags::keyword(declaration),
                name,
                comment: comment::on(self.unit, declaration),
                origin: self.origins.of(declaration),
            });
        }
        Type::Named(Item::Incomplete(index))
    }

    pub(super) fn function(&mut self, ty: Ty<'u>) -> Function {
        let result = self.ty(ty.result());
        let arguments: Vec<Type> = ty.arguments().map(|it| self.argument(it)).collect();
        Function {
            never_returns: attributes::is_on_type(ty, "noreturn") && self.can_drop(&result),
            unwinds: false,
            names: vec![String::new(); arguments.len()],
            result,
            arguments,
            variadic: ty.canonical().kind() == CXType_FunctionProto && ty.is_variadic(),
            abi: match ty.canonical().convention() {
                _ if self.changes_registers(ty) => None,
                CXCallingConv_C => Some("C"),
                CXCallingConv_X86StdCall => Some("system"),
                _ => None,
            },
            spelling: spelling(ty),
        }
    }

    /// Whether an attribute or an option of 32-bit x86 moves a function's values to other places.
    fn changes_registers(&self, function: Ty) -> bool {
        let driver = &self.parser.driver;
        let is_x86 = self.header.pointer.size == 4 && self.header.triple.starts_with('i');
        let returns_record = function.result().canonical().kind() == CXType_Record;
        is_x86
            && (attributes::is_on_type(function, "regparm")
                || driver.has_option("-mregparm")
                || returns_record && driver.has_option("-freg-struct-return")
                || returns_record && driver.has_option("-fpcc-struct-return"))
    }

    /// C passes an array or a function as a pointer, and a `va_list` as it would one.
    fn argument(&mut self, ty: Ty<'u>) -> Type {
        let ty = self.ty(ty);
        let pointee = match self.header.resolve(&ty) {
            (Type::Array(element, _), true) => Type::Const(element.clone()),
            (Type::Array(element, _), false) => (**element).clone(),
            (Type::Function(_), _) => ty,
            (Type::Special(it), _) if matches!(it.kind, SpecialKind::Named("VaList")) => Type::Void,
            _ => return ty,
        };
        Type::Pointer(Box::new(pointee))
    }
}

/// Without the path that clang gives in place of a missing name, which differs between machines.
fn spelling(ty: Ty) -> String {
    let spelling = ty.spelling();
    match spelling.split_once("(unnamed") {
        Some((start, _)) => format!("{start}.."),
        None => spelling,
    }
}
