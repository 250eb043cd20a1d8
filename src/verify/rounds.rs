//! Makes all the comparisons, in rounds between which the compiler answers what they asked.

use std::prelude::rust_2024::*;
use std::vec;

use super::compare::Comparison;
use super::constants::{Value, wrong_texts};
use super::functions::{Function, wrong_symbols};
use super::pointers::is_opaque;
use super::probes::Probes;
use super::spellings::Spellings;
use super::{Aspect, Error, Figure, Header, Mismatch};
use crate::reflect::named::{Named, with_mentioned};

enum Subject<'a> {
    Type(&'a Named),
    Function(&'a Function),
    Constant(&'static str, &'a Value),
}

/// Every mismatch of what `header` was given, and of the structs and unions that that mentions.
#[inline]
pub(super) fn mismatches(mut probes: Probes, header: &Header) -> Result<Vec<Mismatch>, Error> {
    let roots = &header.types;
    let mut types = roots.clone();
    for function in &header.functions {
        function.mention(&mut types);
    }
    let types = with_mentioned(&types);
    let spellings = Spellings::find(&probes, &types)?;

    let mut subjects = Vec::new();
    for named in &types {
        if (matches!(named, Named::Record(_)) && !is_opaque(named)) || named.is_in(roots) {
            subjects.push(Subject::Type(named));
        }
    }
    for function in &header.functions {
        subjects.push(Subject::Function(function));
    }
    for (name, constant) in &header.constants {
        subjects.push(Subject::Constant(name, &constant.0));
    }

    let mut found = vec![Vec::new(); subjects.len()];
    let mut exists = vec![true; subjects.len()];
    let mut reached = Vec::new();
    let mut unsettled = Vec::from_iter(0..subjects.len());
    loop {
        for index in std::mem::take(&mut unsettled) {
            let deferrals = probes.deferrals;
            let mut comparison = Comparison {
                probes: &mut probes,
                spellings: &spellings,
                type_name: subjects[index].name(),
                mismatches: Vec::new(),
                reached: Vec::new(),
            };
            match subjects[index] {
                Subject::Type(named) => exists[index] = comparison.named(named),
                Subject::Function(function) => comparison.function(function),
                Subject::Constant(name, value) => comparison.constant(name, value),
            }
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
    for (index, subject) in subjects.iter().enumerate() {
        all.append(&mut found[index]);
        if let Subject::Type(named) = subject
            && !exists[index]
            && named.is_in(roots)
            && (named.c_name().is_some() || !named.is_in(&reached))
        {
            all.push(missing(named));
        }
    }
    all.append(&mut wrong_symbols(&mut probes, &header.functions)?);
    all.append(&mut wrong_texts(&mut probes, &header.constants)?);
    Ok(all)
}

impl Subject<'_> {
    #[inline]
    fn name(&self) -> &'static str {
        match self {
            Self::Type(named) => named.name(),
            Self::Function(function) => function.name,
            Self::Constant(name, _) => name,
        }
    }
}

#[inline]
fn missing(named: &Named) -> Mismatch {
    let ours = match named {
        Named::Record(layout) => layout.kind.keyword(),
        Named::Enum(_) => "enum",
        Named::Handle { .. } => "handle",
    };
    Mismatch {
        type_name: named.name(),
        member: String::new(),
        what: Aspect::Missing,
        ours: Figure::Text(named.c_name().unwrap_or(ours).into()),
        theirs: Figure::Absent,
    }
}
