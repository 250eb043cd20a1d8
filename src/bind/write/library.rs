//! The struct of a `native_library!`.

use super::Module;
use super::binding::{Library, Linkage, Status};
use super::output::{Head, Section};
use crate::bind::c::{Function, Item, Type};
use crate::bind::prelude::*;
use crate::load::__private::RESERVED_NAMES;

/// The struct that describes a linked library to the verifier.
const LINKED: &str = "Linked";

impl<'a> Module<'a> {
    /// The library, if it is loaded when the program runs.
    pub fn library(&self) -> Option<&'a Library> {
        match &self.binding.linkage {
            Linkage::Loaded(library) => Some(library),
            Linkage::Linked(_) => None,
        }
    }

    /// The status that the method of `function` turns into a `Result`, if it does.
    pub fn status(&self, function: &Function) -> Option<&'a Status> {
        let status = self.library()?.status.as_ref()?;
        let item = |ty: &Type| -> Option<Item> {
            match ty {
                Type::Named(item) => Some(*item),
                _ => None,
            }
        };
        let is_converted = !function.variadic && !function.never_returns;
        (is_converted && item(&function.result) == item(&status.ty)).then_some(status)
    }

    /// What a loaded library calls the value that C calls `in_c`.
    pub fn method_name(&self, in_c: &str) -> String {
        let mut method = self.names.of_value(in_c).to_owned();
        if RESERVED_NAMES.contains(&method.as_str()) {
            method.push('_');
            while self.names.find_value(&method).is_some() {
                method.push('_');
            }
        }
        method
    }

    pub(super) fn library_head(&mut self) -> Result<Option<Head>, String> {
        let mut head = match self.library() {
            Some(library) => self.loaded(library),
            None if self.binding.reflect => Head {
                name: LINKED.to_owned() + if self.names.has_type(LINKED) { "_" } else { "" },
                outside: vec!["#[cfg(test)]".to_owned()],
                own: vec!["/// The functions above, for `verify::Header::check_library`. It is never loaded.".to_owned()],
                of_parts: Vec::new(),
            },
            None => return Ok(None),
        };
        if self.names.has_type(&head.name) {
            return Err(format!(
                "`{}` cannot name the library: a type has that name",
                head.name
            ));
        }
        if self.binding.reflect {
            head.own.push("#[reflect]".to_owned());
            head.of_parts.push("#[reflect]".to_owned());
        }
        Ok(Some(head))
    }

    fn loaded(&mut self, library: &Library) -> Head {
        let mut own = vec!["/// The library, loaded when the program runs.".to_owned()];
        if let Some(link) = self.link_line("") {
            own.extend(["///".to_owned(), link]);
        }
        if !library.candidates.is_empty() {
            let quoted: Vec<_> = library
                .candidates
                .iter()
                .map(|it| format!("{it:?}"))
                .collect();
            own.push(format!("#[candidates({})]", quoted.join(", ")));
        }
        own.extend(library.env.iter().map(|it| format!("#[env = {it:?}]")));
        let loading = &library.loading;
        own.extend(loading.attributes.iter().chain(&loading.shared).cloned());
        if let Some((_, method)) = &loading.release {
            self.output
                .push(Section::Bodies, &library.name, method.clone());
        }
        let mut head = Head {
            name: library.name.clone(),
            outside: Vec::new(),
            own,
            of_parts: loading.shared.clone(),
        };
        if let Some(status) = &library.status {
            let mut options = vec![self.spell(&status.ty)];
            options.extend(status.negative.then(|| "negative".to_owned()));
            head.of_parts
                .push(format!("#[status({})]", options.join(", ")));
            if let Some(success) = &status.success {
                options.push(format!("success = {}", self.expression(success)));
            }
            let message = status.message.iter();
            options.extend(message.map(|it| format!("message = {}", self.names.of_value(it))));
            head.own.push(format!("#[status({})]", options.join(", ")));
        }
        head
    }
}
