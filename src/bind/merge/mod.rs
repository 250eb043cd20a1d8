//! One module for several targets. What they share is written once, and the rest gets a `cfg`.

mod blend;
mod node;
mod target;

pub use target::{Target, guard};

use super::Skipped;
use super::parse::Part;
use super::prelude::*;
use super::write::output::{Entry, Key};
use blend::Blender;
use std::collections::HashMap;

pub fn targets(parts: Vec<(Target, Part)>) -> Result<Part, String> {
    let (targets, mut parts): (Vec<Target>, Vec<Part>) = parts.into_iter().unzip();
    if parts.len() == 1 {
        return Ok(parts.remove(0));
    }
    target::check_distinct(&targets)?;
    for (target, part) in targets.iter().zip(&parts) {
        let differing = [
            (
                "`[library]`",
                part.output.library != parts[0].output.library,
            ),
            ("the shim", part.shim != parts[0].shim),
        ];
        if let Some((what, _)) = differing.iter().find(|(_, differs)| *differs) {
            let (first, other) = (&targets[0].name, &target.name);
            return Err(format!(
                "{what} differs between {first} and {other}, so bind them apart"
            ));
        }
    }
    let (entries, skipped) = (entries(&targets, &parts), skipped(&targets, &parts));
    let mut whole = parts.remove(0);
    for part in &parts {
        whole.absorb(part);
        // A link in the docs must resolve on every target.
        whole
            .output
            .paths
            .retain(|name, path| part.output.paths.get(name) == Some(path));
    }
    (whole.output.entries, whole.skipped) = (entries, skipped);
    Ok(whole)
}

fn entries(targets: &[Target], parts: &[Part]) -> Vec<Entry> {
    let (mut keys, mut forms) = (Vec::new(), HashMap::<&Key, Vec<(usize, &str)>>::new());
    for (target, part) in parts.iter().enumerate() {
        for Entry { key, text } in &part.output.entries {
            let forms = forms.entry(key).or_default();
            keys.extend(forms.is_empty().then_some(key));
            forms.push((target, text));
        }
    }
    let entry = |key: &Key| Entry {
        key: key.clone(),
        text: Blender::new(targets, key.section).text(&forms[key]),
    };
    keys.into_iter().map(entry).collect()
}

/// Each skipped item once, with its targets if it is not skipped on all.
fn skipped(targets: &[Target], parts: &[Part]) -> Vec<Skipped> {
    let (mut order, mut places) = (Vec::new(), HashMap::<_, Vec<&str>>::new());
    for (target, part) in targets.iter().zip(parts) {
        for item in &part.skipped {
            let places = places.entry((&item.name, &item.reason)).or_default();
            order.extend(places.is_empty().then_some(item));
            places.push(&target.name);
        }
    }
    let placed = |item: &Skipped| match &places[&(&item.name, &item.reason)] {
        all if all.len() >= targets.len() => item.clone(),
        some => Skipped {
            name: item.name.clone(),
            reason: format!("on {}, {}", some.join(" and "), item.reason),
        },
    };
    order.into_iter().map(placed).collect()
}
