//! `--check`: whether a committed module is what would be written now.

use crate::Outcome;
use std::fs;
use std::path::Path;

/// A checkout may change line endings, and an editor add a byte-order mark; neither counts.
pub fn check(path: &Path, fresh: &str) -> Outcome {
    let name = path.display();
    let old = fs::read_to_string(path).map_err(|why| format!("cannot read {name}: {why}"))?;
    let mut old = old.trim_start_matches('\u{feff}').trim_end().lines();
    let mut fresh = fresh.lines();
    let show = |line: Option<&str>| line.map_or("nothing".to_owned(), |it| format!("{it:?}"));
    for number in 1.. {
        match (old.next(), fresh.next()) {
            (None, None) => break,
            (has, wants) if has != wants => {
                let (has, wants) = (show(has), show(wants));
                return Err(format!(
                    "{name} is stale: line {number} has {has} where the headers give {wants}"
                ));
            }
            _ => {}
        }
    }
    Ok(())
}
