//! The keys of `[library]` that say how its file is found and judged.

use super::Adjuster;
use super::constants::is_contained;
use crate::bind::c::{Type, ValueKind};
use crate::bind::config::{Given, Library, ReleaseQuery};
use crate::bind::prelude::*;
use crate::bind::write::binding::{Expression, Loading};
use crate::bind::write::names::Names;

impl Adjuster<'_> {
    pub(super) fn loading(&self, name: &str, given: &Library) -> Result<Loading, String> {
        let (mut attributes, mut shared, mut release) = (Vec::new(), Vec::new(), None);
        for (condition, files) in given.candidates_if.iter().filter(|it| !it.1.is_empty()) {
            let condition = rust::<syn::Meta>("candidates-if", condition)?;
            let files = Vec::from_iter(files.iter().map(|it| format!("{it:?}"))).join(", ");
            attributes.push(format!("#[candidates(cfg({condition}), {files})]"));
        }
        for (key, text) in [("title", &given.title), ("install", &given.install)] {
            attributes.extend(text.iter().map(|it| format!("#[{key} = {it:?}]")));
        }
        if let Some(places) = &given.search {
            attributes.push(format!(
                "#[search({})]",
                rust::<syn::Expr>("search", places)?
            ));
        }
        if given.trusted {
            attributes.push("// SAFETY: the TOML file vouches for what the search finds.".into());
            attributes.push("#[trusted(unsafe)]".into());
        }
        if let Some(query) = &given.release {
            let function = if query.major.is_none() && query.minor.is_none() {
                rust::<syn::Path>("release", &query.function)?
            } else {
                release = Some(self.release_method(name, query)?);
                "Self::reported_release"
            };
            let product = query.product.as_ref().or(given.title.as_ref());
            let product = product.map(|it| format!(", product = {it:?}"));
            attributes.push(format!(
                "#[release({function}{})]",
                product.unwrap_or_default()
            ));
        }
        for (key, path) in [("suits", &given.suits), ("prepare", &given.prepare)] {
            if let Some(path) = path {
                attributes.push(format!("#[{key}({})]", rust::<syn::Path>(key, path)?));
            }
        }
        if let Some(error) = &given.error {
            shared.push(format!("#[error({})]", rust::<syn::Path>("error", error)?));
        }
        if let Some(condition) = &given.reflect_if {
            if given.reflect {
                return Err("`reflect-if` goes without `reflect`".to_owned());
            }
            shared.push(format!(
                "#[reflect({})]",
                rust::<syn::Meta>("reflect-if", condition)?
            ));
        }
        Ok(Loading {
            attributes,
            shared,
            release,
        })
    }

    /// The name of the function that `query` calls, and the method that does so.
    fn release_method(
        &self,
        library: &str,
        query: &ReleaseQuery,
    ) -> Result<(String, String), String> {
        let misfit = || {
            "`release` takes a function that returns or writes one number, with the place values of \
             `major` and `minor`; or one that takes a constant and writes a number, with the two \
             constants"
                .to_owned()
        };
        let value = &self.header.values[self.functions_matching(&query.function)?[0]];
        let (ValueKind::Function { function, .. }, name) = (&value.kind, &value.name) else {
            return Err(misfit());
        };
        let is_output = |ty| matches!(self.header.resolve(ty).0, Type::Pointer(to) if self.header.is_integer(to));
        let checked = |given: &Given, ty| match self.expression(given, ty)? {
            Expression::Number { value, .. } => Ok(value),
            Expression::Rust(_) => Err(misfit()),
        };
        let (call, parts) = match (function.arguments.as_slice(), &query.major, &query.minor) {
            (arguments, Some(Given::Integer(major)), Some(Given::Integer(minor)))
                if 0 < *minor && minor < major && u32::try_from(*major).is_ok() =>
            {
                let call = match arguments {
                    [] if self.header.is_integer(&function.result) => {
                        format!("let number = unsafe {{ self.{name}() }}?;")
                    }
                    [output] if is_output(output) => {
                        format!(
                            "let number = unsafe {{ let mut number = 0; self.{name}(&mut number)?; number }};"
                        )
                    }
                    _ => return Err(misfit()),
                };
                (
                    call,
                    format!("number as u32 / {major}, number as u32 % {major} / {minor}"),
                )
            }
            ([key, output], Some(major), Some(minor)) if is_output(output) => {
                let (major, minor) = (checked(major, key)?, checked(minor, key)?);
                let key = match self.header.is_integer(key) {
                    true => String::new(),
                    false => {
                        let item = self.header.item_of(key).ok_or_else(misfit)?;
                        Names::new(self.header, &self.binding)
                            .of_type(item)
                            .to_owned()
                    }
                };
                let call = format!(
                    "let ask = |key| unsafe {{ let mut part = 0; self.{name}({key}(key), &mut part).map(|_| part as u32) }};"
                );
                (call, format!("ask({major})?, ask({minor})?"))
            }
            _ => return Err(misfit()),
        };
        let method = format!(
            "#[allow(clippy::identity_op, clippy::unnecessary_cast, deprecated, unused_parens)]\n\
             #[rustfmt::skip]\nimpl {library} {{\n    #[inline]\n    \
             fn reported_release(&self) -> Result<native_struct::reflect::Version, native_struct::load::Refusal> {{\n        \
             // SAFETY: the TOML file names a function that only gives a number.\n        {call}\n        \
             Ok(native_struct::reflect::Version::new({parts}))\n    }}\n}}\n"
        );
        Ok((name.clone(), method))
    }
}

/// `text`, if it is one `T` that stays within the attribute that it is written into.
fn rust<'a, T: syn::parse::Parse>(key: &str, text: &'a str) -> Result<&'a str, String> {
    match is_contained(text) && syn::parse_str::<T>(text).is_ok() {
        true => Ok(text.trim()),
        false => Err(format!(
            "{text:?} is not the Rust that `{key}` takes, on one line"
        )),
    }
}
