//! The C that makes clang evaluate each macro and `static const`.

use super::libclang::{Cursor, Unit};
use super::macros::Macros;
use super::origins::Origins;
use super::parser::Parser;
use super::{PROBE, Wanted, comment};
use crate::bind::c::Origin;
use crate::bind::prelude::*;
use clang_sys::*;
use std::collections::HashSet;

/// The lines of C for one probe, and which of them evaluates it.
const LINES: usize = 6;
const VALUE_LINE: usize = 1;

pub struct Probes {
    pub list: Vec<Probe>,
    first_line: usize,
}

pub struct Probe {
    pub name: String,
    pub comment: String,
    pub origin: Origin,
    pub form: Form,
    /// What to evaluate, or why nothing can be.
    pub expression: Result<String, String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Macro,
    MacroWithArguments,
    Static,
}

impl Probes {
    pub fn new(parser: &Parser, unit: &Unit, wanted: Wanted) -> Self {
        let mut cursors = unit.cursor().children();
        let origins = Origins::new(&parser.driver, unit, &cursors);
        // The compiler's own macros have no file.
        let is_in_header = |it: &Cursor| {
            it.place()
                .is_some_and(|place| Some(place.file) != unit.source())
        };
        cursors.retain(|cursor| match cursor.kind() {
            CXCursor_MacroDefinition => true,
            kind => kind == CXCursor_VarDecl && cursor.linkage() == CXLinkage_Internal,
        });
        let mut macros = Macros::new(unit);
        let definitions = cursors.iter().filter(|it| it.kind() != CXCursor_VarDecl);
        (macros.definitions).extend(definitions.map(|it| (it.spelling(), *it)));

        let (mut list, mut seen) = (Vec::new(), HashSet::new());
        for cursor in cursors.into_iter().filter(is_in_header) {
            let (name, origin) = (cursor.spelling(), origins.of(cursor));
            let is_macro = cursor.kind() == CXCursor_MacroDefinition;
            if !wanted(&name, origin) || !seen.insert((name.clone(), is_macro)) {
                continue;
            }
            let (form, comment, expression) = if is_macro {
                let form = match macros.takes_arguments(&name) {
                    true => Form::MacroWithArguments,
                    false => Form::Macro,
                };
                let comment = comment::on_macro(unit, macros.definitions[&name]);
                (form, comment, macros.expression(&name))
            } else if macros.definitions.contains_key(&name) {
                continue;
            } else {
                (Form::Static, comment::on(cursor), Ok(name.clone()))
            };
            list.push(Probe {
                name,
                comment,
                origin,
                form,
                expression,
            });
        }
        let first_line = parser.first_line_after();
        Self { list, first_line }
    }

    /// Probe `N` declares `valueN`, or `goneN` if its macro was undefined again. Clang reports
    /// only 64 bits of an integer and nothing of an address, so `lowN` and `highN` give those.
    pub fn source(&self) -> String {
        let mut source = String::new();
        let wide = "__const unsigned long long";
        for (index, probe) in self.list.iter().enumerate() {
            let condition = match probe.form {
                Form::Static => "#if 1".to_owned(),
                _ => format!("#ifdef {}", probe.name),
            };
            let expression = probe.expression.as_deref().unwrap_or("0");
            let value = format!("{PROBE}value{index}");
            source += &format!(
                "{condition}\n__const __auto_type {value} = {expression};\n\
                 {wide} {PROBE}low{index} = ({wide}){value}; \
                 {wide} {PROBE}high{index} = {value} >> 32 >> 32;\n\
                 #else\nint {PROBE}gone{index};\n#endif\n"
            );
        }
        source
    }

    /// The probe whose value is on this line of the source.
    pub fn on_line(&self, line: u32) -> Option<usize> {
        let line = (line as usize).checked_sub(self.first_line)?;
        (line % LINES == VALUE_LINE).then_some(line / LINES)
    }
}
