//! `[functions]`: better types for integer arguments and results, and first releases.

use super::extras::let_unwind;
use super::{Adjuster, in_entry, version};
use crate::bind::Outcome;
use crate::bind::c::{Function, ValueKind};
use crate::bind::config::FunctionEntry;
use crate::bind::pattern::{Pattern, loosest_first};
use crate::bind::prelude::*;
use std::collections::BTreeMap;

impl Adjuster<'_> {
    pub(super) fn adjust_functions(&mut self, table: &BTreeMap<String, FunctionEntry>) -> Outcome {
        for (key, entry) in loosest_first(table) {
            let found = self
                .functions_matching(key)
                .map_err(in_entry("functions", key))?;
            let adjust = |index: usize| {
                let name = self.header.values[index].name.clone();
                (name, self.adjust_function(index, entry))
            };
            let results = found.into_iter().map(adjust).collect();
            self.judge("functions", key, results)?;
        }
        Ok(())
    }

    /// Indices into the values. It is an error if there is none.
    pub(super) fn functions_matching(&self, pattern: &str) -> Result<Vec<usize>, String> {
        let (pattern, values) = (Pattern::new(pattern), &self.header.values);
        let is_function = |it: &usize| matches!(values[*it].kind, ValueKind::Function { .. });
        let functions = (0..values.len()).filter(is_function);
        let found = functions
            .clone()
            .filter(|it| pattern.matches(values[*it].c_name()));
        Some(found.collect::<Vec<_>>())
            .filter(|found| !found.is_empty())
            .ok_or_else(|| pattern.unmatched("function", functions.map(|it| &*values[it].name)))
    }

    /// Changes the signature of a function, wholly or not at all.
    pub(super) fn change_signature(
        &mut self,
        index: usize,
        change: impl FnOnce(&Self, &mut Function) -> Outcome,
    ) -> Outcome {
        let mut kind = self.header.values[index].kind.clone();
        if let ValueKind::Function { function, .. } = &mut kind {
            change(self, function)?;
        }
        self.header.values[index].kind = kind;
        Ok(())
    }

    fn adjust_function(&mut self, index: usize, entry: &FunctionEntry) -> Outcome {
        let since = entry.since.as_deref().map(version).transpose()?;
        self.change_signature(index, |this, function| {
            if entry.unwind {
                function.unwinds = true;
                function
                    .arguments
                    .iter_mut()
                    .for_each(|it| _ = let_unwind(it));
            }
            if let Some(name) = &entry.result {
                function.result = this.replacement(&function.result, name)?;
            }
            for (argument, name) in &entry.arguments {
                // One with no name goes by its number, from 1.
                let mut numbered = function.names.iter().zip(1..);
                let position = numbered.position(|(it, number): (_, u32)| {
                    it == argument || argument.parse() == Ok(number)
                });
                let position = position.ok_or(format!("it has no argument `{argument}`"))?;
                let ty = &mut function.arguments[position];
                *ty = this.replacement(ty, name)?;
            }
            Ok(())
        })?;
        let name = &self.header.values[index].name;
        self.binding
            .since
            .extend(since.map(|it| (name.clone(), it)));
        Ok(())
    }
}
