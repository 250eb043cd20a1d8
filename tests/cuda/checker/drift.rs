//! Holds the differences that are found against those that are listed.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use native_struct::reflect::Version;

use super::api::Api;
use super::declared::releases_by_name;
use super::headers::Headers;
use super::types::differences;
use crate::common::nvidia::{self, newest, oldest};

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
