//! What came and what did not, for standard error.

use crate::translate::c::{Header, Item, Value, ValueKind};
use crate::translate::write::Module;
use crate::translate::write::binding::Binding;
use crate::{Outcome, output};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Summary {
    functions: usize,
    variables: usize,
    constants: usize,
    /// Names, by the reason that they did not come.
    skipped: BTreeMap<String, Vec<String>>,
    /// Entries of the TOML file that do not fit all that they match.
    pub misfits: Vec<String>,
}

impl Summary {
    pub fn add_type(&mut self, header: &Header, item: Item, result: Outcome) {
        if let Err(why) = result {
            self.skip(header.name(item), why);
        }
    }

    pub fn add_value(&mut self, value: &Value, result: Outcome) {
        match (result, &value.kind) {
            (Err(why), _) => self.skip(&value.name, why),
            (_, ValueKind::Function { .. }) => self.functions += 1,
            (_, ValueKind::Variable { .. }) => self.variables += 1,
            _ => self.constants += 1,
        }
    }

    fn skip(&mut self, name: &str, why: String) {
        let names = self.skipped.entry(why).or_default();
        // A tag and its typedef may have one name.
        if names.last().is_none_or(|last| last != name) {
            names.push(name.to_owned());
        }
    }

    /// `left_out` is how many of the library's items `only` and `skip` did not choose.
    pub fn print(&self, header: &Header, binding: &Binding, module: &Module, left_out: usize) {
        for (why, names) in &self.skipped {
            output::note("skipped", &format!("{} ({why})", names.join(", ")));
        }
        for warning in module.shortfalls.iter().chain(&self.misfits) {
            output::note("warning", warning);
        }
        for item in module.types().filter(|it| binding.skipped.contains(it)) {
            let name = header.describe(item);
            output::note(
                "warning",
                &format!("`{name}` came despite `skip`: it is used by value"),
            );
        }
        if !header.system_headers.is_empty() {
            let names = header.system_headers.join(", ");
            let note = format!("only the types that are needed came from the system's {names}");
            output::note("note", &note);
        }
        if left_out > 0 {
            let items = count(left_out, "item");
            output::note("note", &format!("`only` and `skip` did not choose {items}"));
        }
        let counts = [
            count(module.types().count(), "type"),
            count(self.constants, "constant"),
            count(self.functions, "function"),
            count(self.variables, "variable"),
        ];
        let skipped: usize = self.skipped.values().map(Vec::len).sum();
        output::note(
            "bound",
            &format!("{}; {skipped} skipped", counts.join(", ")),
        );
    }

    /// Fails if one of `names` was skipped.
    pub fn require(&self, names: &[String]) -> Outcome {
        for (why, skipped) in &self.skipped {
            if let Some(name) = skipped.iter().find(|name| names.contains(name)) {
                return Err(format!(
                    "`{name}` was asked for, and cannot be bound: {why}"
                ));
            }
        }
        Ok(())
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
