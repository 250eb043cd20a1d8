//! Holds the differences that are found against those that are listed.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use native_struct::reflect::Version;

use crate::api::Api;
use crate::common::nvidia::{self, newest, oldest};
use crate::compare::differences;
use crate::declared::releases_by_name;
use crate::headers::Headers;

pub fn drift(api: &Api) -> impl Iterator<Item = (RangeInclusive<Version>, &'static str)> {
    let lines = api.drift.lines();
    lines
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| {
            let release = |text| match text {
                "" => newest(),
                _ => Version::parse(text).expect(line),
            };
            let (span, difference) = line.split_once(' ').expect(line);
            let (first, last) = span.split_once('-').expect(line);
            (release(first)..=release(last), difference)
        })
}

/// The differences that are not on the list, and the entries that are no longer true.
pub fn surprises(headers: &Headers) -> Vec<String> {
    let found = differences(headers);
    let listed: BTreeSet<String> = drift(headers.api)
        .filter(|(span, _)| span.contains(&headers.release))
        .map(|(_, difference)| difference.to_owned())
        .collect();
    let stale = listed
        .difference(&found)
        .map(|entry| format!("stale in drift.txt: {entry}"));
    found.difference(&listed).cloned().chain(stale).collect()
}

pub fn check_every_release(api: &'static Api, target: &'static str) {
    let mut report = String::new();
    for release in nvidia::releases() {
        for surprise in surprises(&Headers::new(api, release, target)) {
            report += &format!("{release}: {surprise}\n");
        }
    }
    assert!(report.is_empty(), "for {target}:\n{report}");
}

/// A release that no header stands for would make a claim that nothing checks.
pub fn assert_named_releases_are_checked(api: &Api) {
    let checked = nvidia::releases();
    for (name, since) in releases_by_name(&(api.items)(), oldest()) {
        assert!(checked.contains(&since), "{name} is since {since}");
    }
    for (span, difference) in drift(api) {
        let has_ends = checked.contains(span.start()) && checked.contains(span.end());
        assert!(has_ends && !span.is_empty(), "{difference}");
    }
}
