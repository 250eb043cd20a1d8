//! What attributes say of a declaration. Libclang names few of them, so the rest are read from
//! what clang prints.

use super::libclang::{Cursor, Ty};
use crate::bind::c::{Function, Marks, Type};
use crate::bind::prelude::*;
use clang_sys::*;

pub fn marks(declaration: Cursor) -> Marks {
    if !declaration.has_attributes() {
        return Marks::default();
    }
    let is_deprecated = declaration.availability() == CXAvailability_Deprecated;
    Marks {
        deprecated: is_deprecated.then(|| declaration.deprecation()),
        must_use: declaration.kind() == CXCursor_FunctionDecl
            && has_child(declaration, CXCursor_WarnUnusedResultAttr),
    }
}

fn has_child(declaration: Cursor, kind: CXCursorKind) -> bool {
    declaration.has_attributes() && declaration.children().iter().any(|it| it.kind() == kind)
}

/// The attributes of a function and of its parameters, over all its declarations.
pub struct Printed(String);

impl Printed {
    pub fn of(declarations: &[Cursor]) -> Self {
        let has_unnamed = |it: Cursor| has_child(it, CXCursor_UnexposedAttr);
        let mut code = String::new();
        for &it in declarations {
            if has_unnamed(it) || it.arguments().any(has_unnamed) {
                // A message is no attribute.
                let printed = it
                    .printed()
                    .replace(&format!("\"{}\"", it.deprecation()), "");
                code.extend(printed.split('"').step_by(2).chain(["\n"]));
            }
        }
        Self(code)
    }

    /// Whether there is a GNU or C23 attribute of this name.
    pub fn has(&self, name: &str) -> bool {
        let lists = [
            "__attribute__((",
            "[[",
            "[[gnu::",
            "[[clang::",
            "__declspec(",
        ];
        let mut starts = lists.iter().flat_map(|list| self.0.split(list).skip(1));
        starts.any(|rest| {
            let word = rest
                .split(|c: char| c != '_' && !c.is_alphanumeric())
                .next();
            word.is_some_and(|word| word.trim_matches('_') == name)
        })
    }

    /// The forms that are no part of the function's type, as `__attribute__((noreturn))` is.
    pub fn never_returns(&self) -> bool {
        let mut words = self.0.split(|c: char| c != '_' && !c.is_alphanumeric());
        words.any(|word| word == "_Noreturn") || self.0.contains("[[noreturn]]")
    }
}

/// Whether the type of a function has this attribute itself, and not in an argument or its result.
pub fn is_on_type(function: Ty, name: &str) -> bool {
    let (function, attribute) = (function.canonical(), format!("__attribute__(({name}"));
    let count = |ty: Ty| ty.canonical().spelling().matches(&attribute).count();
    let whole = count(function);
    whole > 0
        && whole
            > function
                .arguments()
                .chain([function.result()])
                .map(count)
                .sum()
}

/// Gives the names that `declaration` has for its parameters to the callback in `ty`.
pub fn name_arguments(declaration: Cursor, ty: &mut Type) {
    match ty {
        Type::Const(inner) | Type::Pointer(inner) | Type::Array(inner, _) => {
            name_arguments(declaration, inner);
        }
        Type::Function(function) => {
            let mut parameters = declaration.children();
            parameters.retain(|it| it.kind() == CXCursor_ParmDecl);
            // Those of a callback that it returns come first.
            if let Some(first) = parameters.len().checked_sub(function.arguments.len()) {
                name_parameters(&parameters[first..], function);
            }
        }
        _ => {}
    }
}

pub fn name_parameters(parameters: &[Cursor], function: &mut Function) {
    let arguments = function.names.iter_mut().zip(&mut function.arguments);
    for ((name, ty), parameter) in arguments.zip(parameters) {
        *name = parameter.spelling();
        name_arguments(*parameter, ty);
    }
}
