//! One declared function, as a loaded library has or lacks it.

use super::Version;
use super::arguments::Address;
use super::library::Library;
use alloc::string::String;

/// What is known of one method of [`Driver`](super::Driver) or [`Nvrtc`](super::Nvrtc).
#[derive(Clone, Copy, Debug)]
pub struct Function {
    pub(super) address: Option<Address>,
    name: &'static str,
    symbol: &'static str,
    /// What was appended to the symbol to choose the default stream.
    pub(super) suffix: &'static str,
    since: Version,
    older: &'static str,
}

impl Function {
    /// Looks up the function that one row of `functions!` describes.
    pub(super) fn resolve(row: &'static str, library: &Library, per_thread: bool) -> Self {
        let mut words = row.split(' ');
        let name = words.next().unwrap_or(row);
        let (mut symbol, mut fallback, mut suffix, mut since, mut older) = (name, "", "", "", "");
        for word in words {
            match word.split_at_checked(1) {
                Some(("=", part)) => symbol = part,
                Some(("f", part)) => fallback = part,
                Some(("p", part)) if per_thread => suffix = part,
                Some(("s", part)) => since = part,
                Some(("o", part)) => older = part,
                _ => {}
            }
        }

        let look_up = |symbol: &str| library.address(&(String::from(symbol) + suffix + "\0"));
        let mut address = look_up(symbol);
        if address.is_none() && !fallback.is_empty() {
            address = look_up(fallback);
        }
        Self {
            address,
            name,
            symbol,
            suffix,
            since: parse_release(since).unwrap_or(Version::new(12, 0)),
            older,
        }
    }

    /// The method's name, such as `cuMemAlloc`.
    #[inline]
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The symbol that the newest header binds to it, such as `cuMemAlloc_v2`.
    #[inline]
    pub fn symbol(&self) -> &'static str {
        self.symbol
    }

    /// The first release that has it; 12.0 for one that is older still.
    #[inline]
    pub fn since(&self) -> Version {
        self.since
    }

    /// The method that does its job on earlier releases, if there is one.
    #[inline]
    pub fn older_form(&self) -> Option<&'static str> {
        if self.older.is_empty() {
            None
        } else {
            Some(self.older)
        }
    }

    /// Whether the loaded library has it.
    #[inline]
    pub fn is_available(&self) -> bool {
        self.address.is_some()
    }
}

fn parse_release(text: &str) -> Option<Version> {
    let (major, minor) = text.split_once('.')?;
    Some(Version::new(major.parse().ok()?, minor.parse().ok()?))
}
