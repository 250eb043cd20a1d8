//! Reading functions and variables: whether Rust can reach each, and by which symbol.

use super::attributes::{self, Printed};
use super::declarations::Reader;
use super::libclang::Cursor;
use super::{PROBE, Wanted, comment};
use crate::bind::c::{Function, Origin, Type, Value, ValueKind};
use crate::bind::prelude::*;
use clang_sys::*;

const DEFINED_HERE: &str = "defined in the header, so the library need have no symbol for it";

/// Attributes under which a call is not the one that the function's type describes.
const CALL_ATTRIBUTES: [(&str, &str); 6] = [
    ("pass_object_size", "clang passes it a hidden size"),
    ("pass_dynamic_object_size", "clang passes it a hidden size"),
    ("overloadable", "it is overloaded"),
    ("returns_twice", RETURNS_TWICE),
    ("interrupt", "it handles an interrupt"),
    ("error", "the header makes a call of it an error"),
];

const RETURNS_TWICE: &str = "it returns twice, which Rust does not allow for";

/// Functions that compilers know to return twice, without their leading underscores.
const KNOWN_TO_RETURN_TWICE: [&str; 6] = [
    "getcontext",
    "savectx",
    "setjmp",
    "setjmpex",
    "sigsetjmp",
    "vfork",
];

/// Whether this declaration of a variable also gives it storage.
pub fn is_defined_variable(variable: Cursor) -> bool {
    variable.storage() != CX_SC_Extern || variable.is_definition()
}

impl<'u> Reader<'u> {
    /// Functions and variables, in the order of their first declarations.
    pub(super) fn symbols(&mut self, wanted: Wanted) -> Vec<Value> {
        let mut names = Vec::new();
        for &cursor in &self.declarations {
            if [CXCursor_FunctionDecl, CXCursor_VarDecl].contains(&cursor.kind()) {
                let declarations = self.symbols.entry(cursor.spelling()).or_default();
                names.extend(declarations.is_empty().then(|| cursor.spelling()));
                declarations.push(cursor);
            }
        }
        let mut values = Vec::new();
        for name in names {
            let origins = self.symbols[&name].iter().map(|it| self.origins.of(*it));
            let origin = origins.min().unwrap_or(Origin::System);
            if wanted(&name, origin) {
                values.extend(self.symbol(&name, origin));
            }
        }
        values
    }

    /// The function or variable of this name, if the headers declare one.
    pub(super) fn symbol(&mut self, name: &str, origin: Origin) -> Option<Value> {
        let declarations = self.symbols.get(name)?.clone();
        // The last declaration has all that the others said.
        let last = *declarations.last()?;
        let kind = match last.kind() {
            _ if last.linkage() == CXLinkage_Internal => {
                Err("`static`, so the library has no symbol for it".to_owned())
            }
            _ if last.availability() == CXAvailability_NotAvailable => {
                Err("marked unavailable".to_owned())
            }
            CXCursor_VarDecl => self.variable(last, &declarations),
            _ => self.extern_function(last, &declarations),
        };
        Some(Value {
            name: name.to_owned(),
            comment: comment::on(self.unit, last),
            origin,
            marks: attributes::marks(last),
            kind: kind.unwrap_or_else(ValueKind::Refused),
        })
    }

    fn variable(&mut self, last: Cursor<'u>, all: &[Cursor]) -> Result<ValueKind, String> {
        if last.thread_storage() != CXTLS_None {
            return Err("a thread-local variable".to_owned());
        }
        if all.iter().any(|it| is_defined_variable(*it)) {
            return Err(DEFINED_HERE.to_owned());
        }
        let mut ty = self.ty(last.ty());
        self.cost(&ty).check()?;
        attributes::name_arguments(last, &mut ty);
        let symbol = self.symbol_name(last, None);
        Ok(ValueKind::Variable { symbol, ty })
    }

    fn extern_function(&mut self, last: Cursor<'u>, all: &[Cursor]) -> Result<ValueKind, String> {
        let (printed, name) = (Printed::of(all), last.spelling());
        if let Some((_, why)) = CALL_ATTRIBUTES.iter().find(|(it, _)| printed.has(it)) {
            return Err((*why).to_owned());
        }
        if KNOWN_TO_RETURN_TWICE.contains(&name.trim_start_matches('_')) {
            return Err(RETURNS_TWICE.to_owned());
        }
        if ["alloca", "_alloca"].contains(&name.as_str()) || name.starts_with("__builtin_") {
            return Err("the compiler's own, so no library has a symbol for it".to_owned());
        }
        // GNU's `extern inline` only offers a body for a function that a plain declaration promises.
        let is_promised = printed.has("gnu_inline") && !all[0].is_inline();
        if !is_promised && all.iter().any(|it| it.is_inline() || self.has_body(*it)) {
            return Err(DEFINED_HERE.to_owned());
        }
        let mut function = self.function(last.ty());
        for ty in function.arguments.iter().chain([&function.result]) {
            self.cost(ty).check()?;
        }
        attributes::name_parameters(&last.arguments().collect::<Vec<_>>(), &mut function);
        function.never_returns |= printed.never_returns() && self.can_drop(&function.result);
        let symbol = self.symbol_name(last, Some(&function));
        Ok(ValueKind::Function { symbol, function })
    }

    /// Whether a call is the same without this result. One in memory takes a hidden argument.
    pub(super) fn can_drop(&self, result: &Type) -> bool {
        matches!(self.header.resolve(result).0, Type::Void | Type::Pointer(_))
            || self
                .header
                .scalar(result)
                .is_some_and(|it| it.extent.size <= 8)
    }

    /// Bodies are not parsed, so clang takes none for a definition.
    fn has_body(&self, function: Cursor) -> bool {
        let after = function
            .end()
            .and_then(|it| self.unit.text(it.file).get(it.offset..));
        comment::skip_blanks(after.unwrap_or_default()).starts_with(b"{")
    }

    /// Without what the target adds to a C name, as rustc and `dlsym` add it again. An `asm` label
    /// may lack that, and is then marked to be taken as it is.
    fn symbol_name(&self, cursor: Cursor, function: Option<&Function>) -> String {
        let (ours, mangled) = (self.probes["pointer"].mangling(), cursor.mangling());
        let prefix = ours.split(PROBE).next().unwrap_or_default();
        let mut plain = mangled.strip_prefix(prefix);
        if !prefix.is_empty() && function.is_some_and(|it| it.abi == Some("system")) {
            plain = plain.and_then(|it| Some(it.rsplit_once('@')?.0));
        }
        plain.map_or_else(|| format!("\u{1}{mangled}"), Into::into)
    }
}
