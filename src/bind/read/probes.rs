//! The C that makes clang evaluate each macro and constant variable.

use super::expansion::{Expression, Meter};
use super::libclang::{Cursor, Unit};
use super::macros::Macros;
use super::origins::Origins;
use super::parser::Parser;
use super::{PROBE, Wanted, comment, symbols};
use crate::bind::c::Origin;
use crate::bind::prelude::*;
use clang_sys::*;
use std::collections::HashSet;

/// The lines of C for one probe, and which of them evaluates it.
const LINES: usize = 6;
const VALUE_LINE: usize = 1;

pub struct Probes {
    pub list: Vec<Probe>,
    /// The names that a macro with arguments keeps a call from reaching as it is written.
    pub hidden: HashSet<String>,
    first_line: usize,
}

pub struct Probe {
    pub name: String,
    pub comment: String,
    pub origin: Origin,
    pub form: Form,
    /// What to evaluate, or why nothing can be.
    pub expression: Result<Expression, String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Macro,
    MacroWithArguments,
    /// A variable that the header itself defines.
    Variable,
    /// A part of other probes, which is no item.
    Step,
}

impl Probes {
    pub fn new(parser: &Parser, unit: &Unit, wanted: Wanted) -> Self {
        let mut cursors = unit.cursor().children();
        let origins = Origins::new(parser, unit, &cursors);
        let functions = cursors
            .iter()
            .filter(|it| it.kind() == CXCursor_FunctionDecl);
        let functions: Vec<String> = functions.map(|it| it.spelling()).collect();
        // The compiler's own macros have no file.
        let is_in_header = |it: &Cursor| {
            it.place()
                .is_some_and(|place| Some(place.file) != unit.source())
        };
        cursors.retain(|cursor| match cursor.kind() {
            CXCursor_MacroDefinition => true,
            kind => kind == CXCursor_VarDecl && symbols::is_defined_variable(*cursor),
        });
        let definitions = cursors.iter().filter(|it| it.kind() != CXCursor_VarDecl);
        let macros = Macros::new(unit, definitions.copied());
        let mut meter = Meter::new(&macros);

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
                (form, comment, macros.expression(&name, &mut meter))
            } else if macros.definitions.contains_key(&name) && !macros.takes_arguments(&name) {
                continue;
            } else {
                let (text, steps) = (name.clone(), Vec::new());
                (
                    Form::Variable,
                    comment::on(unit, cursor),
                    Ok(Expression { text, steps }),
                )
            };
            list.push(Probe {
                name,
                comment,
                origin,
                form,
                expression,
            });
        }
        let steps = meter.steps.into_iter().map(|(name, expression)| Probe {
            name,
            comment: String::new(),
            origin: Origin::System,
            form: Form::Step,
            expression: Ok(expression),
        });
        let is_hidden = |it: &&String| macros.function_of(it).as_ref() != Some(it);
        Self {
            list: steps.chain(list).collect(),
            hidden: functions.iter().filter(is_hidden).cloned().collect(),
            first_line: parser.first_line_after(),
        }
    }

    /// Probe `N` declares `valueN`, or `goneN` if its macro was undefined again. Clang reports
    /// only 64 bits of an integer and nothing of an address, so `lowN` and `highN` give those.
    pub fn source(&self) -> String {
        let mut source = String::new();
        let wide = "__const unsigned long long";
        for (index, probe) in self.list.iter().enumerate() {
            let condition = match probe.form {
                Form::Variable => "#if 1".to_owned(),
                _ => format!("#ifdef {}", probe.name),
            };
            let expression = probe.expression.as_ref().map_or("0", |it| &it.text);
            let value = format!("{PROBE}value{index}");
            let halves = match probe.expression.is_ok() && probe.form != Form::Step {
                true => format!(
                    "{wide} {PROBE}low{index} = ({wide}){value}; \
                     {wide} {PROBE}high{index} = {value} >> 32 >> 32;"
                ),
                false => String::new(),
            };
            source += &format!(
                "{condition}\n__const __auto_type {value} = {expression};\n\
                 {halves}\n\
                 #else\nint {PROBE}gone{index};\n#endif\n"
            );
        }
        source
    }

    /// Whether each probe has an error, or names a step that has one.
    pub fn failures(&self, unit: &Unit) -> Vec<bool> {
        let mut failed = vec![false; self.list.len()];
        let places = unit.errors().into_iter().filter_map(|it| it.place);
        for place in places.filter(|it| Some(it.file) == unit.source()) {
            if let Some(line) = (place.line as usize).checked_sub(self.first_line)
                && line % LINES == VALUE_LINE
                && let Some(failed) = failed.get_mut(line / LINES)
            {
                *failed = true;
            }
        }
        for (index, probe) in self.list.iter().enumerate() {
            let mut steps = probe.expression.iter().flat_map(|it| &it.steps);
            failed[index] |= steps.any(|step| failed[*step]);
        }
        failed
    }
}
