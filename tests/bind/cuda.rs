//! From every release of `cuda.h`, the engine derives what `layouts/driver` keeps by hand.

#[path = "../cuda/checker/declared.rs"]
mod declared;

use crate::common::nvidia;
use crate::run::{Run, configured};
use native_struct::bind::{Builder, Error};
use native_struct::cuda::{self, Driver, Version};
use native_struct::load::NativeLibrary;
use std::collections::{BTreeMap, BTreeSet};

fn driver(drift: &str) -> Builder {
    let mut config =
        format!("headers = ['cuda.h']\ncomments = false\nlibrary.load = 'Cuda'\n{drift}\n");
    for release in nvidia::releases() {
        let folder = nvidia::headers(release);
        config += &format!("[[releases]]\nversion = '{release}'\ninclude = [{folder:?}]\n");
    }
    configured(&config)
}

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn the_drift_is_the_listed_one() {
    let Err(Error::Drift(drift)) = driver("").generate() else {
        panic!("the releases differ");
    };
    // The list has no functions, and no version number.
    let drift = drift
        .iter()
        .filter(|it| !it.change.starts_with("its symbol") && it.item != "CUDA_VERSION");
    let derived: BTreeSet<_> = drift
        .map(|it| (it.item.as_str(), it.older.as_str()))
        .collect();

    // Spare members, and names that one side lacks, make no call wrong.
    let harmless = ["reserved", "_oversize", " is not "];
    let lines = include_str!("../cuda/driver/drift.txt").lines();
    let lines =
        lines.filter(|it| it.starts_with('1') && !harmless.iter().any(|word| it.contains(word)));
    let listed = lines.map(|line| {
        let [span, path, ..] = Vec::from_iter(line.split(' '))[..] else {
            panic!("{line}");
        };
        let (owner, part) = path.split_once('.').unwrap_or((path, path));
        (
            if line.contains("has value") {
                part
            } else {
                owner
            },
            span.split_once('-').unwrap().1,
        )
    });
    assert_eq!(derived, listed.collect());
}

/// The first release of each type, `type.member`, constant and symbol in `source`.
fn marks(source: &str) -> BTreeMap<String, Version> {
    let (mut marks, mut aliases) = (BTreeMap::new(), Vec::new());
    let (mut since, mut symbol, mut outer) = (None, None, vec![(String::new(), nvidia::oldest())]);
    for line in source.lines().map(str::trim) {
        let between = |start: &str, end: &str| line.strip_prefix(start)?.strip_suffix(end);
        if let Some(version) = between("#[since(", ")]").or(between("/// Since ", ".")) {
            since = Version::parse(version);
        } else if let Some(name) = between("#[link_name = \"", "\"]") {
            symbol = Some(name);
        } else if line.starts_with('}') {
            outer.pop();
        } else if !line.starts_with(['#', '/']) {
            let mut words = line
                .split([' ', ':', '(', ';'])
                .map(|it| it.trim_start_matches("r#"));
            let name = words.nth(if line.starts_with("pub ") {
                2
            } else {
                line.starts_with("fn ").into()
            });
            let (name, (owner, inherited)) =
                (symbol.take().or(name).unwrap_or(""), outer.last().unwrap());
            let is_member = !owner.is_empty() && !line.contains(" = ");
            let path = match name {
                "_" => owner.clone(),
                _ if is_member => format!("{owner}.{name}"),
                _ => name.to_owned(),
            };
            let own = since.take().unwrap_or(*inherited);
            // An enum's constant is marked within it, which comes first.
            let mark = marks.entry(path.clone()).or_insert(own);
            if line.starts_with("fn ") {
                *mark = own.min(*mark);
            }
            aliases.extend(between("pub type ", ";").and_then(|it| it.split_once(" = ")));
            if line.ends_with('{') {
                outer.push((
                    if line.ends_with("! {") {
                        String::new()
                    } else {
                        path
                    },
                    own,
                ));
            }
        }
    }
    // Ours are declared under a typedef's name.
    for (alias, target) in aliases {
        let members = marks
            .iter()
            .filter_map(|(path, it)| Some((path.strip_prefix(target)?.strip_prefix('.')?, *it)));
        marks.extend(Vec::from_iter(
            members.map(|(path, it)| (format!("{alias}.{path}"), it)),
        ));
    }
    marks
}

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn the_first_releases_are_the_marked_ones() {
    let table =
        "drift = { 'cu*' = 'both', 'CU_*' = 'both', CUDA_VERSION = 'skip', 'CU*' = 'grown' }";
    let source = driver(table).source();
    let mut derived = marks(&source);
    // A count that grows is as old as its first form.
    for (name, first) in derived.clone() {
        if let Some((name, _)) = name
            .split_once("_v1")
            .filter(|it| it.0.starts_with("CU_") && it.1.contains('_'))
        {
            derived
                .entry(name.to_owned())
                .and_modify(|it| *it = first.min(*it));
        }
    }
    let mut kept = declared::releases_by_name(&cuda::__items(), nvidia::oldest());
    let functions = Driver::prototypes()
        .unwrap()
        .into_iter()
        .map(|it| it.function);
    // A method with a fallback is older than its symbol.
    for function in functions.filter(|it| it.fallbacks().next().is_none()) {
        let since = function
            .since()
            .map_or(nvidia::oldest(), |it| it.max(nvidia::oldest()));
        let mark = kept.entry(function.symbol().to_owned()).or_insert(since);
        *mark = since.min(*mark);
    }
    let shared = kept
        .iter()
        .filter_map(|(name, kept)| Some((name, *kept, *derived.get(name)?)));
    let differing = shared.clone().filter(|(_, kept, derived)| kept != derived);
    let differing: Vec<_> = differing
        .map(|(name, a, b)| format!("{name}: marked {a}, derived {b}"))
        .collect();
    // The rest are of other headers, or in structs that ours declare inline.
    assert!(shared.count() > 2400);
    assert_eq!(differing, [""; 0]);

    let package = crate::consumer::consumer("cuda-releases");
    package
        .file("src/lib.rs", format!("#![deny(warnings)]\n{source}"))
        .cargo(&["check"]);
}
