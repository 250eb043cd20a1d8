//! `[library]`: how the functions are reached, and their status type.

use super::Adjuster;
use crate::bind::Outcome;
use crate::bind::c::{Item, Marks, Origin, Type, Typedef, ValueKind};
use crate::bind::config;
use crate::bind::plan::Planner;
use crate::bind::prelude::*;
use crate::bind::write::binding::{Library, Linkage, Status};
use crate::bind::write::is_identifier;

impl Adjuster<'_> {
    pub(super) fn library(&mut self, given: &config::Library) -> Outcome {
        (self.binding.reflect, self.binding.unwind) = (given.reflect, given.unwind);
        let for_loading = [
            ("candidates", !given.candidates.is_empty()),
            ("env", given.env.is_some()),
            ("status", given.status.is_some()),
            ("candidates-if", !given.candidates_if.is_empty()),
            ("title", given.title.is_some()),
            ("install", given.install.is_some()),
            ("search", given.search.is_some()),
            ("trusted", given.trusted),
            ("release", given.release.is_some()),
            ("suits", given.suits.is_some()),
            ("prepare", given.prepare.is_some()),
            ("error", given.error.is_some()),
            ("reflect-if", given.reflect_if.is_some()),
        ];
        let Some(name) = &given.load else {
            if let Some((key, _)) = for_loading.iter().find(|(_, is_set)| *is_set) {
                return Err(format!("in [library], `{key}` needs `load`"));
            }
            if given
                .link
                .iter()
                .any(|it| it.is_empty() || it.contains('\0'))
            {
                return Err("`link` needs a library's name".to_owned());
            }
            self.binding.linkage = Linkage::Linked(given.link.clone());
            return Ok(());
        };
        if !given.link.is_empty() {
            return Err("a library takes `link` or `load`, and not both".to_owned());
        }
        if !is_identifier(name) {
            return Err(format!(
                "`load` takes a name for a Rust struct, and {name:?} is none"
            ));
        }
        let is_unusable = |it: &String| it.trim().is_empty() || it.contains('\0');
        let conditional = given.candidates_if.values().flatten();
        if given.candidates.iter().chain(conditional).any(is_unusable) {
            return Err("in [library], each of `candidates` must name a file".to_owned());
        }
        if given
            .env
            .iter()
            .any(|it| is_unusable(it) || it.contains('='))
        {
            return Err("in [library], `env` must be the name of a variable".to_owned());
        }
        let status = given.status.as_ref().map(|it| self.status(it)).transpose();
        let loading = self.loading(name, given);
        self.binding.linkage = Linkage::Loaded(Box::new(Library {
            loading: loading.map_err(|why| format!("in [library], {why}"))?,
            name: name.clone(),
            candidates: given.candidates.clone(),
            env: given.env.clone(),
            status: status.map_err(|why| format!("in [library.status], {why}"))?,
        }));
        Ok(())
    }

    fn status(&mut self, given: &config::Status) -> Result<Status, String> {
        let name = &given.r#type;
        if !self.types.contains_key(name) && !given.functions.is_empty() {
            self.declare_status(name, &given.functions)?;
        }
        let ty = self
            .types
            .get(name)
            .map_or(Type::Void, |it| Type::Named(*it));
        let is_small_struct = matches!(self.header.item_of(&ty), Some(Item::Tag(tag))
            if self.header.tags[tag].record().is_some_and(|it| it.extent.size <= 8));
        let ty = match is_small_struct && !given.negative {
            true => ty,
            false => self.replacement(&ty, name)?,
        };
        for pattern in &given.functions {
            let found = self.functions_matching(pattern)?;
            let retype = |index: usize| {
                let result = self.change_signature(index, |this, function| {
                    function.result = this.replacement(&function.result, name)?;
                    Ok(())
                });
                (self.header.values[index].name.clone(), result)
            };
            let results = found.into_iter().map(retype).collect();
            self.judge("library.status.functions", pattern, results)?;
        }
        self.spell_results_as(&ty);
        let message = given
            .message
            .as_ref()
            .map(|it| self.prepare_message(it, name));
        if given.negative && given.success.is_some() {
            return Err("`negative` goes without `success`".to_owned());
        }
        if given.negative && self.header.scalar(&ty).is_some_and(|it| !it.signed) {
            return Err(format!("`{name}` is never negative"));
        }
        let advice =
            "`success` is one value, and `negative = true` accepts any that is not negative";
        let success = given.success.as_ref().map(|it| self.expression(it, &ty));
        let success = success.map(|it| it.map_err(|why| format!("{why}; {advice}")));
        Ok(Status {
            success: success.transpose()?,
            negative: given.negative,
            message: message.transpose()?,
            ty,
        })
    }

    /// An alias of the first integer that one of these functions returns.
    fn declare_status(&mut self, name: &str, functions: &[String]) -> Outcome {
        if !is_identifier(name) {
            return Err(format!("{name:?} cannot be a type's name"));
        }
        let mut found = self.functions_matching(&functions[0])?.into_iter();
        let ty = found.find_map(|index| match &self.header.values[index].kind {
            ValueKind::Function { function, .. } => self
                .whole_size(&function.result)
                .map(|_| function.result.clone()),
            _ => None,
        });
        let index = self.header.typedefs.len();
        self.header.typedefs.push(Typedef {
            name: name.to_owned(),
            ty: ty.ok_or(format!("`{}` returns no integer", functions[0]))?,
            comment: "Whether a call succeeded.".to_owned(),
            origin: Origin::Named,
            marks: Marks::default(),
            realigned: false,
            last: (index, false),
        });
        self.header.link_typedef(index);
        self.header.items.push(Item::Typedef(index));
        self.types.insert(name.to_owned(), Item::Typedef(index));
        Ok(())
    }

    /// The macro knows a status by its spelling, and an enum may have several.
    fn spell_results_as(&mut self, status: &Type) {
        let mut values = std::mem::take(&mut self.header.values);
        for value in &mut values {
            if let ValueKind::Function { function, .. } = &mut value.kind
                && let Some(enumeration) = self.header.item_of(status)
                && self.header.item_of(&function.result) == Some(enumeration)
            {
                function.result = status.clone();
            }
        }
        self.header.values = values;
    }

    /// Gives the name of the function's value.
    fn prepare_message(&mut self, message: &str, status: &str) -> Result<String, String> {
        let found = self.functions_matching(message)?[0];
        let misfit =
            format!("`{message}` must be one function that takes a status and gives a C string");
        if self.header.values[found].c_name() != message {
            return Err(misfit);
        }
        self.change_signature(found, |this, function| {
            let gives_text = matches!(this.header.resolve(&function.result).0, Type::Pointer(to)
                if this.whole_size(to) == Some(1));
            Planner::new(this.header).check_call(function)?;
            match function.arguments.as_mut_slice() {
                [argument] if gives_text && !function.variadic => {
                    *argument = this.replacement(argument, status).or(Err(misfit))?;
                    Ok(())
                }
                _ => Err(misfit),
            }
        })?;
        Ok(self.header.values[found].name.clone())
    }
}
