//! Settling a constant's drift: it becomes a function of the release.

use crate::bind::parse::Part;
use crate::bind::prelude::*;
use crate::bind::write::output::Section;
use crate::reflect::Version;
use std::collections::HashSet;

/// Puts a function in the place of each of `names` that is a constant, and gives those names.
pub fn write_functions<'a>(
    parts: &mut [Part],
    versions: &[&str],
    names: impl Iterator<Item = &'a String>,
) -> HashSet<&'a String> {
    let mut written: HashSet<_> = names.collect();
    written.retain(|name| {
        let Some(text) = function(name, parts, versions) else {
            return false;
        };
        for entry in parts.iter_mut().flat_map(|it| &mut it.output.entries) {
            if entry.key.section == Section::Constants && entry.key.name == **name {
                entry.text.clone_from(&text);
            }
        }
        true
    });
    written
}

fn function(name: &str, parts: &[Part], versions: &[&str]) -> Option<String> {
    let forms = parts.iter().map(|it| it.output.constants.get(name));
    let mut forms: Vec<_> = forms.zip(versions).collect();
    forms.dedup_by_key(|(form, _)| *form);
    let ty = &forms.iter().find_map(|(form, _)| *form)?.0;
    let root = parts[0].output.root;
    let mut arms = String::new();
    for (form, version) in forms
        .iter()
        .rev()
        .filter(|it| it.0.is_some() || it.1 != &versions[0])
    {
        let Version { major, minor } = Version::parse(version)?;
        let value = match form {
            Some((own, _)) if own != ty => return None,
            Some((_, value)) => format!("Some({value})"),
            None => "None".to_owned(),
        };
        let next = major.checked_add(1)?;
        arms += &format!("        ({major}, {minor}..) | ({next}.., _) => {value},\n");
    }
    Some(format!(
        "/// The value that this constant has in `release`, if that has it.\n\
         #[allow(dead_code, non_snake_case, unreachable_patterns)]\n#[rustfmt::skip]\n\
         pub const fn {name}(release: {root}native_struct::reflect::Version) -> Option<{ty}> {{\n    \
         match (release.major, release.minor) {{\n{arms}        _ => None,\n    }}\n}}\n"
    ))
}
