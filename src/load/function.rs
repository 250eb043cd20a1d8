//! One declared function, as a loaded library has or lacks it.

use super::file::{Address, File, as_data};
use super::part::{Detail, Entry};
use crate::reflect::Version;
use alloc::string::String;
use core::ffi::c_void;
use core::fmt;
use core::ptr::NonNull;

/// What is known of one function of a [`Library`](super::Library).
#[derive(Clone, Copy)]
pub struct Function {
    pub(super) address: Option<Address>,
    entry: &'static Entry,
    name: &'static str,
    symbol: &'static str,
}

/// What the first [`Detail`] of a kind holds.
macro_rules! detail {
    ($function:expr, $kind:ident) => {{
        let mut details = $function.entry.details;
        loop {
            match details {
                [Detail::$kind(value), ..] => break Some(*value),
                [_, rest @ ..] => details = rest,
                [] => break None,
            }
        }
    }};
}

impl Function {
    /// One that no library has been asked for.
    pub(super) fn new(entry: &'static Entry) -> Self {
        let name = entry.name.strip_prefix("r#").unwrap_or(entry.name);
        let mut function = Self {
            address: None,
            entry,
            name,
            symbol: name,
        };
        function.symbol = detail!(function, Symbol).unwrap_or(name);
        function
    }

    /// Looks for its symbol, and then for each fallback.
    pub(super) fn resolve(&mut self, file: &File, release: Option<Version>, suffixed: bool) {
        let mut earliest = None;
        for &detail in self.entry.details {
            match (detail, release) {
                // Until the release is known, its symbol might be a function with other arguments.
                (Detail::RuledOut, _) | (Detail::Before(..), None) => return,
                (Detail::Until(end), Some(release)) if release >= end => return,
                (Detail::Before(end, symbol), Some(release))
                    if release < end && earliest.is_none_or(|other| end < other) =>
                {
                    (self.symbol, earliest) = (symbol, Some(end));
                }
                _ => {}
            }
        }
        self.address = file.address(&self.with_suffix(self.symbol, suffixed));
        for &detail in self.entry.details {
            if let (None, Detail::Fallback(stem)) = (self.address, detail) {
                self.address = file.address(&self.with_suffix(stem, suffixed));
            }
        }
    }

    /// `stem`, with the function's suffix if those are in use.
    pub(super) fn with_suffix(&self, stem: &str, suffixed: bool) -> String {
        match self.suffix() {
            Some(suffix) if suffixed => String::from(stem) + suffix,
            _ => stem.into(),
        }
    }

    pub(super) fn is(&self, detail: Detail) -> bool {
        self.entry.details.contains(&detail)
    }

    /// Its name as declared, whatever `#[rename]` calls the method.
    #[inline]
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The symbol that is looked for first: its `#[link_name]`, or else its name. In a loaded
    /// library, it is that of a `#[before]` which applies.
    pub fn symbol(&self) -> &'static str {
        self.symbol
    }

    /// The symbols that are looked for next, in order.
    pub fn fallbacks(&self) -> impl Iterator<Item = &'static str> {
        self.entry.details.iter().filter_map(|detail| match detail {
            Detail::Fallback(symbol) => Some(*symbol),
            _ => None,
        })
    }

    /// What its `#[suffix]` says.
    pub fn suffix(&self) -> Option<&'static str> {
        detail!(self, Suffix)
    }

    /// The first release that has it, if `#[since]` says.
    pub fn since(&self) -> Option<Version> {
        detail!(self, Since)
    }

    /// The first release that no longer has it, if `#[until]` says.
    pub fn until(&self) -> Option<Version> {
        detail!(self, Until)
    }

    /// The function that does its job in earlier releases, if `#[older]` says.
    pub fn older_form(&self) -> Option<&'static str> {
        detail!(self, Older)
    }

    /// The function that does its job in later releases, if `#[until]` says.
    pub fn newer_form(&self) -> Option<&'static str> {
        detail!(self, Newer)
    }

    /// Whether the loaded library has it.
    pub fn is_available(&self) -> bool {
        self.address.is_some()
    }

    /// What its method calls, if the loaded library has it.
    pub fn address(&self) -> Option<NonNull<c_void>> {
        NonNull::new(as_data(self.address?))
    }
}

impl fmt::Debug for Function {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Function")
            .field("name", &self.name())
            .field("symbol", &self.symbol)
            .field("is_available", &self.is_available())
            .finish_non_exhaustive()
    }
}
