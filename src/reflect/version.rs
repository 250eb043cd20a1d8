//! A library's release numbers.

use core::fmt;

use crate::macro_runtime::message::Message;

/// A release of a library, such as 12.5. Later releases compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version {
    /// The 12 of 12.5.
    pub major: u32,
    /// The 5 of 12.5.
    pub minor: u32,
}

impl Version {
    /// The release `major.minor`.
    #[inline]
    pub const fn new(major: u32, minor: u32) -> Self {
        Self { major, minor }
    }
}

impl fmt::Display for Version {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = Message::new();
        text.number(self.major.into())
            .text(".")
            .number(self.minor.into());
        f.pad(text.as_str())
    }
}
