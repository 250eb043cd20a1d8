//! Writing functions and variables, for an `extern` block or a `native_library!`.

use super::doc::since;
use super::names::{Namespace, bare};
use super::output::Section;
use super::{Module, WIDTH, indented};
use crate::bind::c::{Function, Type, Value};
use crate::bind::prelude::*;

impl Module<'_> {
    pub(super) fn function(
        &mut self,
        value: &Value,
        symbol: &str,
        function: &Function,
    ) -> Result<(), String> {
        self.planner.check_call(function)?;
        self.check_symbol(symbol)?;
        let mut note = self.signature_note(&function.result, || value.name.clone());
        let (mut arguments, mut taken) = (Vec::new(), Namespace::new(&[]));
        for (name, ty) in function.names.iter().zip(&function.arguments) {
            note += "\n\n";
            note += &self.signature_note(ty, || value.name.clone());
            let name = self.argument_name(name, &mut taken);
            arguments.push(format!("{name}: {},", self.spell(ty)));
        }
        arguments.extend(function.variadic.then(|| "...".to_owned()));
        let (abi, end) = (self.abi(function), format!("){};", self.result(function)));
        let name = self.names.of_value(&value.name).to_owned();
        self.push_symbol(value, symbol, abi, &note, |section| {
            let start = match section {
                Section::Library if abi != "C" => format!("extern {abi:?} fn {name}("),
                Section::Library => format!("fn {name}("),
                _ => format!("pub fn {name}("),
            };
            let line = format!("{start}{}{end}", arguments.join(" ").trim_end_matches(','));
            match line.len() + 4 <= WIDTH {
                true => vec![line],
                false => [start]
                    .into_iter()
                    .chain(indented(arguments.clone()))
                    .chain([end.clone()])
                    .collect(),
            }
        });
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
        self.check_symbol(symbol)?;
        let note = self.signature_note(ty, || value.name.clone());
        let access = if self.header.is_const(ty) { "" } else { "mut " };
        let name = self.names.of_value(&value.name).to_owned();
        let item = format!("static {access}{name}: {};", self.spell(ty));
        self.push_symbol(value, symbol, "C", &note, |section| match section {
            Section::Library => vec![item.clone()],
            _ => vec![format!("pub {item}")],
        });
        Ok(())
    }

    fn check_symbol(&self, symbol: &str) -> Result<(), String> {
        match symbol.starts_with('\u{1}')
            && self.library().is_some()
            && self.header.triple.contains("apple")
        {
            true => Err("its symbol lacks the `_` that `dlsym` adds".to_owned()),
            false => Ok(()),
        }
    }

    /// Adds a function or variable to each section that has it. `declaration` gives its last lines.
    fn push_symbol(
        &mut self,
        value: &Value,
        symbol: &str,
        abi: &'static str,
        note: &str,
        declaration: impl Fn(Section) -> Vec<String>,
    ) {
        let is_loaded = self.library().is_some();
        self.note_path(&value.name, is_loaded);
        let name = self.names.of_value(&value.name);
        let link_name =
            |symbol: &str| (bare(name) != symbol).then(|| format!("#[link_name = {symbol:?}]"));
        if !is_loaded {
            let mut lines = self.value_attributes(value, note);
            lines.extend(link_name(symbol));
            lines.extend(declaration(Section::Extern(abi)));
            self.output
                .push(Section::Extern(abi), &value.name, lines.join("\n") + "\n");
        }
        if is_loaded || self.binding.reflect {
            let mut lines = Vec::new();
            if is_loaded {
                lines.extend(
                    self.item_docs(&value.name, &value.comment, note)
                        .into_iter()
                        .chain(self.marks(&value.marks)),
                );
            }
            lines.extend(link_name(symbol.trim_start_matches('\u{1}')));
            lines.extend(self.binding.since.get(&value.name).map(since));
            let method = self.method_name(&value.name);
            lines.extend((method != name).then(|| format!("#[rename({method})]")));
            lines.extend(self.allowance());
            lines.extend(declaration(Section::Library));
            self.output
                .push(Section::Library, &value.name, lines.join("\n") + "\n");
        }
    }
}
