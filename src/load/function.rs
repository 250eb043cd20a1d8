//! One declared function, as a loaded library has or lacks it.

use super::File;
use super::file::Address;
use crate::reflect::Version;
use alloc::string::String;
use core::fmt;

/// What is known of one function of a [`Library`](super::Library).
#[derive(Clone, Copy)]
pub struct Function {
    pub(crate) address: Option<Address>,
    name: &'static str,
    pub(super) symbol: &'static str,
    /// The rest of its row, which [`Part`](super::Part) describes.
    details: &'static str,
    suffixed: bool,
}

impl Function {
    /// Reads a row; `None` if a `#[cfg]` rules it out.
    pub(super) fn parse(row: &'static str) -> Option<Self> {
        let (name, details) = row.split_once('\t').unwrap_or((row, ""));
        let name = name.strip_prefix("mut ").unwrap_or(name);
        let name = name.strip_prefix("r#").unwrap_or(name);
        let mut function = Self {
            address: None,
            name,
            symbol: name,
            details,
            suffixed: false,
        };
        let symbol = function.detail("=", 0).or(function.detail("true=", 0));
        function.symbol = symbol.unwrap_or(name);
        function.detail("?false", 0).is_none().then_some(function)
    }

    /// What follows `key` in a word of the row, once `skip` such words have gone by.
    #[cold]
    fn detail(&self, key: &str, mut skip: usize) -> Option<&'static str> {
        for word in self.details.split('\t') {
            match word.strip_prefix(key) {
                Some(value) if skip == 0 => return Some(value),
                Some(_) => skip -= 1,
                None => {}
            }
        }
        None
    }

    /// Looks for its symbol, and then for each fallback.
    pub(super) fn resolve(&mut self, file: &File, suffixed: bool) {
        self.suffixed = suffixed;
        let (mut symbol, mut tried) = (Some(self.symbol), 0);
        while let (None, Some(stem)) = (self.address, symbol) {
            self.address = file.address(&self.with_suffix(stem));
            symbol = self.fallback(tried);
            tried += 1;
        }
    }

    /// `stem`, with the function's suffix if that is in use.
    pub(crate) fn with_suffix(&self, stem: &str) -> String {
        match self.suffix() {
            Some(suffix) if self.suffixed => String::from(stem) + suffix,
            _ => stem.into(),
        }
    }

    #[inline]
    pub(super) fn is_variable(&self) -> bool {
        self.detail("&", 0).is_some()
    }

    #[inline]
    pub(super) fn is_required(&self) -> bool {
        self.detail("!", 0).is_some()
    }

    #[inline]
    fn fallback(&self, index: usize) -> Option<&'static str> {
        self.detail("|", index)
    }

    /// Its name as declared, whatever `#[rename]` calls the method.
    #[inline]
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The symbol that is looked for first: its `#[link_name]`, or else its name.
    #[inline]
    pub fn symbol(&self) -> &'static str {
        self.symbol
    }

    /// The symbols that are looked for next, in order.
    #[inline]
    pub fn fallbacks(&self) -> impl Iterator<Item = &'static str> {
        (0..).map_while(|index| self.fallback(index))
    }

    /// What its `#[suffix]` says.
    #[inline]
    pub fn suffix(&self) -> Option<&'static str> {
        self.detail("+", 0)
    }

    /// The first release that has it, if `#[since]` says.
    #[inline]
    pub fn since(&self) -> Option<Version> {
        Version::parse(self.detail("@", 0)?)
    }

    /// The function that does its job in earlier releases, if `#[older]` says.
    #[inline]
    pub fn older_form(&self) -> Option<&'static str> {
        self.detail("<", 0)
    }

    /// Whether the loaded library has it.
    #[inline]
    pub fn is_available(&self) -> bool {
        self.address.is_some()
    }
}

impl fmt::Debug for Function {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Function")
            .field("name", &self.name)
            .field("symbol", &self.symbol)
            .field("is_available", &self.is_available())
            .finish_non_exhaustive()
    }
}

/// Refuses a `#[since]` that is no release.
#[inline]
#[track_caller]
pub const fn assert_release(text: &str) {
    assert!(
        Version::parse(text).is_some(),
        "write a release as `#[since(12.5)]`"
    );
}
