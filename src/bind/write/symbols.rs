//! Writing functions and variables, in `extern` blocks or a `native_library!`.

use super::binding::{Library, Linkage};
use super::doc::noted_lines;
use super::names::{Namespace, bare};
use super::{Module, WIDTH, block, indented};
use crate::bind::c::{Function, Type, Value};
use crate::bind::prelude::*;
use crate::load::__private::RESERVED_NAMES;

/// rustc's time to match a macro's input can grow with the square of its items and doc lines.
const PART_LINES: usize = 150;

impl<'a> Module<'a> {
    fn library(&self) -> Option<&'a Library> {
        match &self.binding.linkage {
            Linkage::Loaded(library) => Some(library),
            Linkage::Linked(_) => None,
        }
    }

    pub(super) fn function(
        &mut self,
        value: &Value,
        symbol: &str,
        function: &Function,
        names: &[String],
    ) -> Result<(), String> {
        self.planner.check_call(function)?;
        let mut note = self.signature_note(&function.result, || value.name.clone());
        let (mut arguments, mut taken) = (Vec::new(), Namespace::new(&[]));
        for (name, ty) in names.iter().zip(&function.arguments) {
            note += "\n\n";
            note += &self.signature_note(ty, || value.name.clone());
            let name = self.argument_name(name, &mut taken);
            arguments.push(format!("{name}: {}", self.spell(ty)));
        }
        arguments.extend(function.variadic.then(|| "...".to_owned()));

        let abi = function.abi.unwrap_or("C");
        let (name, mut lines) = self.attributes(value, symbol, &note);
        let start = match self.library() {
            Some(_) if abi != "C" => format!("extern {abi:?} fn {name}("),
            Some(_) => format!("fn {name}("),
            None => format!("pub fn {name}("),
        };
        let end = format!("){};", self.result(function));
        let line = format!("{start}{}{end}", arguments.join(", "));
        if line.len() + 4 <= WIDTH {
            lines.push(line);
        } else {
            let with_comma = |it: String| if it == "..." { it } else { it + "," };
            lines.push(start);
            lines.extend(indented(arguments.into_iter().map(with_comma).collect()));
            lines.push(end);
        }
        self.symbols.push((abi, lines));
        Ok(())
    }

    fn argument_name(&self, in_c: &str, taken: &mut Namespace) -> String {
        if in_c.chars().all(|c| c == '_') {
            return "_".to_owned();
        }
        let mut name = taken.claim_one(in_c);
        while self.names.is_pattern(bare(&name)) {
            name = taken.claim_one(bare(&name));
        }
        name
    }

    pub(super) fn variable(
        &mut self,
        value: &Value,
        symbol: &str,
        ty: &Type,
    ) -> Result<(), String> {
        self.check(ty)?;
        let note = self.signature_note(ty, || value.name.clone());
        let (name, mut lines) = self.attributes(value, symbol, &note);
        let visibility = if self.library().is_some() { "" } else { "pub " };
        let access = if self.header.is_const(ty) { "" } else { "mut " };
        lines.push(format!(
            "{visibility}static {access}{name}: {};",
            self.spell(ty)
        ));
        self.symbols.push(("C", lines));
        Ok(())
    }

    /// The Rust name of a function or variable, and the lines that come before it.
    fn attributes(&self, value: &Value, symbol: &str, note: &str) -> (String, Vec<String>) {
        let name = self.names.of_value(&value.name).to_owned();
        let mut lines = noted_lines(&value.comment, note);
        if bare(&name) != symbol {
            lines.push(format!("#[link_name = {symbol:?}]"));
        }
        match (self.binding.since.get(&value.name), self.library()) {
            (Some(version), Some(_)) => lines.push(format!("#[since({version})]")),
            (Some(version), None) => lines.insert(0, format!("/// Since {version}.")),
            (None, _) => {}
        }
        if self.library().is_some() && RESERVED_NAMES.contains(&name.as_str()) {
            let mut method = format!("{name}_");
            while self.header.values.iter().any(|it| it.name == method) {
                method.push('_');
            }
            lines.push(format!("#[rename({method})]"));
        }
        (name, lines)
    }

    pub(super) fn symbol_blocks(&mut self) -> Result<String, String> {
        let lines = match &self.binding.linkage {
            Linkage::Loaded(library) => self.loaded(library)?,
            Linkage::Linked(libraries) => self.linked(libraries),
        };
        Ok(lines.into_iter().map(|line| line + "\n").collect())
    }

    fn linked(&self, libraries: &[String]) -> Vec<String> {
        let mut blocks = Vec::new();
        for abi in ["C", "system"] {
            let symbols = self.symbols.iter().filter(|symbol| symbol.0 == abi);
            let items: Vec<String> = symbols.flat_map(|symbol| symbol.1.clone()).collect();
            if items.is_empty() {
                continue;
            }
            let mut lines = vec![
                "#[rustfmt::skip]".to_owned(),
                "#[allow(clashing_extern_declarations, dead_code, improper_ctypes, missing_docs)]"
                    .to_owned(),
                "#[allow(clippy::duplicated_attributes, clippy::type_complexity)]".to_owned(),
            ];
            lines.extend(libraries.iter().map(|it| format!("#[link(name = {it:?})]")));
            lines.extend(block(format!("unsafe extern {abi:?}"), items, ""));
            blocks.push(lines);
        }
        blocks.join(&String::new())
    }

    fn loaded(&mut self, library: &Library) -> Result<Vec<String>, String> {
        let name = &library.name;
        if self.names.has_type(name) {
            return Err(format!(
                "`{name}` cannot name the library: a type has that name"
            ));
        }
        let mut lines = vec!["/// The library, loaded when the program runs.".to_owned()];
        if !library.candidates.is_empty() {
            let quoted: Vec<_> = library
                .candidates
                .iter()
                .map(|it| format!("{it:?}"))
                .collect();
            lines.push(format!("#[candidates({})]", quoted.join(", ")));
        }
        lines.extend(library.env.iter().map(|it| format!("#[env = {it:?}]")));
        if let Some(status) = &library.status {
            let mut options = vec![self.spell(&status.ty)];
            if let Some(success) = &status.success {
                options.push(format!("success = {}", self.expression(success)));
            }
            let message = status.message.iter();
            options.extend(message.map(|it| format!("message = {}", self.names.of_value(it))));
            lines.push(format!("#[status({})]", options.join(", ")));
        }
        let mut parts = self.parts().into_iter();
        let own = parts.next().unwrap_or_default();
        let names: Vec<String> = (0..parts.len())
            .map(|it| format!("part{}", it + 2))
            .collect();
        if !names.is_empty() {
            lines.push("#[parts(".to_owned());
            lines.extend(names.chunks(10).map(|it| format!("    {},", it.join(", "))));
            lines.push(")]".to_owned());
        }
        let reflect = library.reflect.then(|| "#[reflect]".to_owned());
        lines.extend(reflect.clone());
        lines.extend([format!("pub struct {name};"), String::new()]);
        lines.extend(own);

        let start = format!("{}native_struct::native_library!", self.root());
        let mut blocks = vec![block(start.clone(), lines, "")];
        for (part, items) in names.iter().zip(parts) {
            let status = library.status.as_ref().map(|it| self.spell(&it.ty));
            let mut lines = Vec::from_iter(status.map(|it| format!("#[status({it})]")));
            lines.extend(reflect.clone());
            lines.extend([format!("impl {name} as {part};"), String::new()]);
            lines.extend(items);
            blocks.push(block(start.clone(), lines, ""));
        }
        Ok(blocks.join(&String::new()))
    }

    /// The lines of the functions and variables, for one invocation each.
    fn parts(&self) -> Vec<Vec<String>> {
        let mut parts: Vec<Vec<String>> = Vec::new();
        for (_, lines) in &self.symbols {
            match parts.last_mut() {
                Some(part) if part.len() + lines.len() <= PART_LINES => {
                    part.extend_from_slice(lines)
                }
                _ => parts.push(lines.clone()),
            }
        }
        parts
    }
}
