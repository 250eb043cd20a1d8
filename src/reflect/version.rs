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

    /// Reads `12.5`, or `12` for 12.0.
    #[inline]
    pub const fn parse(text: &str) -> Option<Self> {
        let mut dot = 0;
        while dot < text.len() && text.as_bytes()[dot] != b'.' {
            dot += 1;
        }
        let (major, rest) = text.split_at(dot);
        let minor = if rest.is_empty() {
            "0"
        } else {
            rest.split_at(1).1
        };
        match (
            u32::from_str_radix(major, 10),
            u32::from_str_radix(minor, 10),
        ) {
            (Ok(major), Ok(minor)) => Some(Self { major, minor }),
            _ => None,
        }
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
