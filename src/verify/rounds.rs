//! Compares all the types, in rounds between which the compiler answers what they asked.

use std::prelude::rust_2024::*;
use std::vec;

use super::compare::Comparison;
use super::pointers::is_opaque;
use super::probes::Probes;
use super::spellings::Spellings;
use super::{Aspect, Error, Figure, Mismatch};
use crate::reflect::named::{Named, with_mentioned};

/// Every mismatch of `roots`, and of the structs and unions that they mention.
#[inline]
pub(super) fn mismatches(mut probes: Probes, roots: &[Named]) -> Result<Vec<Mismatch>, Error> {
    let types = with_mentioned(roots);
    let spellings = Spellings::find(&probes, &types)?;

    let mut found = vec![Vec::new(); types.len()];
    let mut exists = vec![true; types.len()];
    let mut reached = Vec::new();
    let mut unsettled = Vec::new();
    for (index, named) in types.iter().enumerate() {
        if (matches!(named, Named::Record(_)) && !is_opaque(named)) || named.is_in(roots) {
            unsettled.push(index);
        }
    }
    loop {
        for index in std::mem::take(&mut unsettled) {
            let deferrals = probes.deferrals;
            let mut comparison = Comparison {
                probes: &mut probes,
                spellings: &spellings,
                type_name: types[index].name(),
                mismatches: Vec::new(),
                reached: Vec::new(),
            };
            exists[index] = comparison.named(&types[index]);
            if comparison.probes.deferrals == deferrals {
                found[index] = comparison.mismatches;
                reached.append(&mut comparison.reached);
            } else {
                unsettled.push(index);
            }
        }
        if unsettled.is_empty() {
            break;
        }
        probes.answer_pending()?;
    }

    let mut all = Vec::new();
    for (index, named) in types.iter().enumerate() {
        let name_is_given = named.c_name().is_some();
        if !exists[index] && named.is_in(roots) && (name_is_given || !named.is_in(&reached)) {
            found[index].push(missing(named));
        }
        all.append(&mut found[index]);
    }
    Ok(all)
}

#[inline]
fn missing(named: &Named) -> Mismatch {
    let ours = match named {
        Named::Record(layout) => layout.kind.keyword(),
        Named::Enum(_) => "enum",
        Named::Handle(_) => "handle",
    };
    Mismatch {
        type_name: named.name(),
        member: String::new(),
        what: Aspect::Missing,
        ours: Figure::Text(named.c_name().unwrap_or(ours).into()),
        theirs: Figure::Absent,
    }
}
