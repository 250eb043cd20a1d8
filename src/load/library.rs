//! A loaded library: every declared function, resolved once.

use super::error::Error;
use super::file::{File, as_data};
use super::function::Function;
use super::part::{Detail, Entry, GROUP, Part};
use crate::reflect::Version;
use alloc::format;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ffi::c_void;
use core::fmt;
use core::ptr::NonNull;
use std::path::Path;

/// What every struct from [`native_library!`](crate::native_library) dereferences to.
///
/// Clones share one table. The file stays loaded until the process ends.
#[derive(Clone)]
pub struct Library {
    /// What methods index. It has variables too, and slots that nothing fills.
    slots: Arc<[Function]>,
    functions: Arc<[Function]>,
    pub(super) file: Arc<File>,
    pub(super) release: Option<Release>,
    suffixed: bool,
}

/// A library's release, and what messages say before the number.
#[derive(Clone, Copy)]
pub(super) struct Release {
    pub product: &'static str,
    pub version: Version,
}

impl Library {
    pub(super) fn resolve(
        file: &Arc<File>,
        parts: &[Part],
        release: Option<Release>,
        suffixed: bool,
    ) -> Self {
        let (mut slots, mut functions) = (Vec::new(), Vec::new());
        for part in parts {
            for group in part.groups {
                for place in 0..GROUP {
                    let mut slot = Function::new(group.entries.get(place).unwrap_or(Entry::VACANT));
                    slot.resolve(file, release.map(|release| release.version), suffixed);
                    slots.push(slot);
                    if !slot.is(Detail::RuledOut) && !slot.is(Detail::Variable) {
                        functions.push(slot);
                    }
                }
            }
        }
        Self {
            slots: slots.into(),
            functions: functions.into(),
            file: file.clone(),
            release,
            suffixed,
        }
    }

    #[inline(always)]
    pub(super) fn slots(&self) -> &[Function] {
        &self.slots
    }

    /// The symbol of something `#[required]` that it lacks.
    pub(super) fn lacks(&self) -> Option<&'static str> {
        let is_lacking = |slot: &&Function| {
            !slot.is_available() && slot.is(Detail::Required) && !slot.is(Detail::RuledOut)
        };
        Some(self.slots.iter().find(is_lacking)?.symbol())
    }

    /// The error of a method whose `slot` is empty.
    pub(super) fn missing(&self, slot: usize) -> Error {
        let (function, path) = (&self.slots[slot], self.path().display());
        let symbol = function.with_suffix(function.symbol(), self.suffixed);
        let mut form = ("older", function.older_form());
        let cause = match (self.release, function.since(), function.until()) {
            (Some(Release { product, version }), _, Some(until)) if version >= until => {
                form = ("newer", function.newer_form());
                format!("{product} {until} removed it, and {path} is from {product} {version}")
            }
            (Some(Release { product, version }), Some(since), _) => format!(
                "it needs {product} {since}, and {path} is from {product} {version} and has no \
                 symbol {symbol}"
            ),
            (Some(Release { product, version }), None, _) => {
                format!("{path} is from {product} {version} and has no symbol {symbol}")
            }
            (None, Some(since), _) => {
                format!("{path} has no symbol {symbol}; it needs release {since}")
            }
            (None, None, _) => format!("{path} has no symbol {symbol}"),
        };
        let mut text = format!("{} is missing: {cause}", function.name());
        if let (which, Some(other)) = form {
            text += &format!("; the {which} form is {other}");
        }
        Error::missing(function.name(), text)
    }

    /// Whether the library has the function or variable that is declared as `name`.
    ///
    /// A name that is not declared is taken for a declared [symbol](Function::symbol), and failing
    /// that gives false.
    pub fn has(&self, name: &str) -> bool {
        let mut by_symbol = false;
        for slot in &*self.slots {
            if slot.name() == name && !slot.is(Detail::RuledOut) {
                return slot.is_available();
            }
            by_symbol |= slot.symbol() == name && slot.is_available();
        }
        by_symbol
    }

    /// Every declared function, whether the library has it or not.
    pub fn functions(&self) -> &[Function] {
        &self.functions
    }

    /// The function that is declared as `name`, whether the library has it or not.
    pub fn function(&self, name: &str) -> Option<&Function> {
        self.functions.iter().find(|each| each.name() == name)
    }

    /// The file that was loaded. Outside Linux and Windows, it is the name or path that was asked for.
    pub fn path(&self) -> &Path {
        &self.file.path
    }

    /// What its `#[release]` function gave, if it has one.
    #[inline]
    pub fn release(&self) -> Option<Version> {
        Some(self.release?.version)
    }

    /// Whether its methods call the symbols that end in their `#[suffix]`.
    #[inline]
    pub fn has_suffixes(&self) -> bool {
        self.suffixed
    }

    /// The address of any symbol, declared or not, such as a function to pass as a callback.
    pub fn address_of(&self, symbol: &str) -> Option<NonNull<c_void>> {
        NonNull::new(as_data(self.file.address(symbol)?))
    }
}

impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = f.debug_struct("Library");
        fields.field("path", &self.path());
        if let Some(release) = self.release() {
            fields.field("release", &format_args!("{release}"));
        }
        fields.finish_non_exhaustive()
    }
}
