//! A library's release numbers.

use core::fmt;

use crate::const_text::Message;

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

    /// Reads `12.5`, or `12` for 12.0. Each number has at most nine digits.
    ///
    /// ```
    /// use native_struct::reflect::Version;
    ///
    /// assert_eq!(Version::parse("12.10"), Some(Version::new(12, 10)));
    /// assert_eq!(Version::parse("12"), Some(Version::new(12, 0)));
    /// for text in ["", "12.", ".5", "1.2.3", "v1", "4294967296"] {
    ///     assert_eq!(Version::parse(text), None);
    /// }
    /// ```
    #[inline]
    pub const fn parse(text: &str) -> Option<Self> {
        // The compiler interprets this for each `#[since]`, so it makes no call in the loop.
        let (mut major, mut number, mut rest) = (None, None, text.as_bytes());
        while let [byte, tail @ ..] = rest {
            (major, number) = match (*byte, major, number) {
                (b'0'..=b'9', _, None) => (major, Some((*byte - b'0') as u32)),
                (b'0'..=b'9', _, Some(high @ ..100_000_000)) => {
                    (major, Some(high * 10 + (*byte - b'0') as u32))
                }
                (b'.', None, Some(_)) => (number, None),
                _ => return None,
            };
            rest = tail;
        }
        match (major, number) {
            (Some(major), Some(minor)) => Some(Self { major, minor }),
            (None, Some(major)) => Some(Self { major, minor: 0 }),
            (_, None) => None,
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
