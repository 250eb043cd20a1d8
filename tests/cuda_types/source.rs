//! The names and version notes in the text of `layouts/`, which has one name to a line.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::compiled;
use crate::headers::{OLDEST, Release, parse_release};

pub struct Declaration {
    /// From its own note, or else its type's.
    pub since: Release,
    pub in_nvrtc: bool,
    is_top_level: bool,
    is_documented: bool,
}

/// Every type and constant by name, and every member as `Type.path.member`.
pub fn declarations() -> BTreeMap<String, Declaration> {
    let mut all = BTreeMap::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("layouts")).unwrap() {
        let path = entry.unwrap().path();
        let file = path.file_name().unwrap().to_str().unwrap();
        if !["mod.rs", "index.rs", "legacy.rs"].contains(&file) {
            scan(
                &fs::read_to_string(&path).unwrap(),
                file == "nvrtc.rs",
                &mut all,
            );
        }
    }
    all
}

fn scan(text: &str, in_nvrtc: bool, all: &mut BTreeMap<String, Declaration>) {
    let mut doc = String::new();
    // The path and release of each type whose braces are open.
    let mut open: Vec<(String, Release)> = Vec::new();
    for line in text.lines().map(str::trim) {
        if let Some(words) = line.strip_prefix("///") {
            doc += words;
            continue;
        }
        if line.starts_with('}') {
            open.pop();
        }
        let Some(name) = name_in(line, open.last().map(|(path, _)| path.as_str())) else {
            continue;
        };
        let since = match doc.split_once("Since CUDA ") {
            Some((_, note)) => parse_release(note.trim_end_matches('.')).expect(&doc),
            None => open.last().map_or(OLDEST, |&(_, since)| since),
        };
        let declaration = Declaration {
            since,
            in_nvrtc,
            is_top_level: open.is_empty(),
            is_documented: !doc.is_empty(),
        };
        if line.ends_with('{') {
            open.push((name.clone(), since));
        }
        // A macro that renames an enum's constant is declared both in the enum and on its own.
        if declaration.is_top_level {
            all.insert(name, declaration);
        } else {
            all.entry(name).or_insert(declaration);
        }
        doc.clear();
    }
}

/// What a line declares, inside the type or inline member `owner`.
fn name_in(line: &str, owner: Option<&str>) -> Option<String> {
    let split = |text: &str| {
        let text = text.trim_start_matches("r#");
        let end = text.find(|c: char| !c.is_alphanumeric() && c != '_')?;
        Some((text[..end].to_owned(), text[end..].starts_with(':')))
    };
    let Some(owner) = owner else {
        let (_keyword, rest) = line.strip_prefix("pub ")?.split_once(' ')?;
        return Some(split(rest)?.0);
    };
    match split(line)? {
        (name, _) if name.is_empty() => None,
        (name, _) if name == "_" => Some(owner.to_owned()),
        (member, true) => Some(format!("{owner}.{member}")),
        (constant, false) => Some(constant),
    }
}

/// Without this, a declaration that the lists forgot would escape the comparison.
#[test]
fn the_lists_of_types_and_constants_are_complete() {
    let types = compiled::types().map(|(name, _)| name);
    let constants = compiled::constants().into_iter().map(|(name, _)| name);
    let records = native_struct::cuda::layouts().map(|(name, _)| name);
    let listed: BTreeSet<&str> = types.chain(constants).chain(records).collect();

    let declarations = declarations();
    let declared: BTreeSet<&str> = declarations
        .iter()
        .filter(|(_, declaration)| declaration.is_top_level)
        .map(|(name, _)| name.as_str())
        .collect();

    let odd: Vec<_> = declared.symmetric_difference(&listed).collect();
    assert!(
        odd.is_empty(),
        "add these to layouts/index.rs or tests/cuda_types/compiled.rs: {odd:?}"
    );
}

#[test]
fn everything_is_documented() {
    let mut bare = declarations();
    bare.retain(|_, declaration| !declaration.is_documented);
    assert!(bare.is_empty(), "no doc line: {:?}", bare.keys());
}
