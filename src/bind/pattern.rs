//! Names with `*` and `?` in them.

use crate::bind::prelude::*;
use crate::bind::suggest;
use std::collections::BTreeMap;
use wildmatch::WildMatch;

pub struct Pattern<'a> {
    pub text: &'a str,
    matcher: WildMatch,
}

impl<'a> Pattern<'a> {
    pub fn new(text: &'a str) -> Self {
        let matcher = WildMatch::new(text);
        Self { text, matcher }
    }

    pub fn matches(&self, name: &str) -> bool {
        self.matcher.matches(name)
    }

    /// `template`, with its `*` replaced by what this pattern's one `*` matches in `name`.
    pub fn fill(&self, template: &str, name: &str) -> Result<String, String> {
        if !template.contains('*') {
            return Ok(template.to_owned());
        }
        let ends = self.text.split_once('*');
        let matched = ends.and_then(|(start, end)| name.strip_prefix(start)?.strip_suffix(end));
        let text = self.text;
        let matched = matched.ok_or(format!(
            "`{template}` needs one `*`, and no `?`, in `{text}`"
        ));
        Ok(template.replacen('*', matched?, 1))
    }

    /// The error for a pattern that matches none of `names`, which are of this `kind`.
    pub fn unmatched<'n>(&self, kind: &str, names: impl Iterator<Item = &'n str>) -> String {
        let hint = suggest::near(&self.text.replace(['*', '?'], ""), names);
        format!("`{}` matches no {kind}{hint}", self.text)
    }
}

/// Whether `pattern` is for headers, where it could also be for types.
pub fn is_file_pattern(pattern: &str) -> bool {
    pattern.contains(['/', '.'])
}

/// Whether `pattern` matches `path`, or its last parts.
pub fn matches_file(pattern: &str, path: &str) -> bool {
    let pattern = format!(
        "*/{}",
        pattern.trim_start_matches("./").trim_start_matches('/')
    );
    WildMatch::new(&pattern).matches(&format!("/{}", path.replace('\\', "/")))
}

pub fn is_exact(pattern: &str) -> bool {
    !pattern.contains(['*', '?'])
}

/// The entries of a table, such that one that says more precisely what it means comes later.
pub fn loosest_first<T>(table: &BTreeMap<String, T>) -> Vec<(&str, &T)> {
    let mut entries: Vec<_> = table.iter().map(|(key, it)| (key.as_str(), it)).collect();
    entries.sort_by_key(|(key, _)| (is_exact(key), key.replace(['*', '?'], "").len()));
    entries
}
