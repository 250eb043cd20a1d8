//! Near names for a mistyped one.

use crate::bind::prelude::*;

const MOST: usize = 3;

/// How alike two names must be, from 0 to 1.
const THRESHOLD: f64 = 0.6;

/// The end of a message that offers the `names` nearest to `typed`; empty if none is near.
pub fn near<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> String {
    let typed = typed.to_lowercase();
    let mut scored = Vec::new();
    for name in names {
        let lower = name.to_lowercase();
        let score = strsim::normalized_damerau_levenshtein(&typed, &lower);
        if score >= THRESHOLD || (typed.len() > 2 && lower.contains(&typed)) {
            scored.push((score, format!("`{name}`")));
        }
    }
    scored.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    scored.dedup();
    let nearest: Vec<String> = scored
        .into_iter()
        .take(MOST)
        .map(|(_, name)| name)
        .collect();
    if nearest.is_empty() {
        String::new()
    } else {
        format!("; did you mean {}?", nearest.join(" or "))
    }
}
