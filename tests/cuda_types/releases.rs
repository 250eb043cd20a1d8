//! Each release's headers differ from `layouts/` by exactly what `drift.txt` lists.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::compare::differences;
use crate::headers::{self, Headers, NEWEST, OLDEST, Release, parse_release};

fn drift() -> impl Iterator<Item = (RangeInclusive<Release>, &'static str)> {
    let lines = include_str!("drift.txt").lines();
    lines
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| {
            let (span, difference) = line.split_once(' ').expect(line);
            let (first, last) = span.split_once('-').expect(line);
            (
                parse_release(first).expect(line)..=parse_release(last).expect(line),
                difference,
            )
        })
}

/// The differences that are not on the list, and the entries that are no longer true.
pub fn surprises(headers: &Headers) -> Vec<String> {
    let found = differences(headers);
    let listed: BTreeSet<String> = drift()
        .filter(|(span, _)| span.contains(&headers.release))
        .map(|(_, difference)| difference.to_owned())
        .collect();
    let stale = listed
        .difference(&found)
        .map(|entry| format!("stale in drift.txt: {entry}"));
    found.difference(&listed).cloned().chain(stale).collect()
}

fn check_every_release(target: &'static str) {
    let mut report = String::new();
    for release @ (major, minor) in headers::releases() {
        for surprise in surprises(&Headers::new(release, target)) {
            report += &format!("{major}.{minor}: {surprise}\n");
        }
    }
    assert!(report.is_empty(), "for {target}:\n{report}");
}

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn x86_64_linux() {
    check_every_release(headers::X86_64_LINUX);
}

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn aarch64_linux() {
    check_every_release(headers::AARCH64_LINUX);
}

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn x86_64_windows() {
    check_every_release(headers::X86_64_WINDOWS);
}

/// The list must not excuse a fault against the release that the declarations follow.
#[test]
fn the_newest_release_drifts_only_by_names_that_it_dropped() {
    for (span, difference) in drift() {
        assert!(
            !span.is_empty() && *span.start() >= OLDEST && *span.end() <= NEWEST,
            "{difference}"
        );
        assert!(
            !span.contains(&NEWEST) || difference.ends_with("is not in the header"),
            "{difference}"
        );
    }
}
