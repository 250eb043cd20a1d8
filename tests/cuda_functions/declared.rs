//! Reads the library's own lists of functions as data, with macros that stand in for its two.

use native_struct::cuda::{DefaultStream, Version};

/// One line of a list.
#[derive(Clone)]
pub struct Declared {
    pub name: &'static str,
    /// Each argument's name and Rust type.
    pub arguments: Vec<(&'static str, &'static str)>,
    pub result: Option<&'static str>,
    pub symbol: Option<&'static str>,
    pub fallback: Option<&'static str>,
    pub suffix: Option<&'static str>,
    pub since: Version,
    pub older: Option<&'static str>,
}

/// Calls a method with every argument zero.
pub type Call<Api> = unsafe fn(&Api);

impl Declared {
    /// The symbols that may serve it, the preferred one first.
    pub fn symbols(&self, stream: DefaultStream) -> Vec<String> {
        let suffix = self
            .suffix
            .filter(|_| stream == DefaultStream::PerThread)
            .unwrap_or("");
        [self.symbol.unwrap_or(self.name)]
            .into_iter()
            .chain(self.fallback)
            .map(|symbol| format!("{symbol}{suffix}"))
            .collect()
    }
}

pub const STREAMS: [DefaultStream; 2] = [DefaultStream::Legacy, DefaultStream::PerThread];

pub fn release(text: &str) -> Version {
    let (major, minor) = text.split_once('.').unwrap();
    Version::new(major.parse().unwrap(), minor.parse().unwrap())
}

pub fn without_calls<Api>(list: Vec<(Declared, Call<Api>)>) -> Vec<Declared> {
    list.into_iter().map(|(declared, _)| declared).collect()
}

macro_rules! optional {
    () => {
        None
    };
    ($value:expr) => {
        Some($value)
    };
}

macro_rules! functions {
    (
        impl $api:ident, first slot $first:expr;
        $(
            $(#[$attribute:meta])*
            fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)? $(= $symbol:literal)?
            $(, fallback $fallback:literal)? $(, per_thread $suffix:literal)?
            $(, since $since:literal)? $(, older $older:ident)?;
        )*
    ) => {
        use crate::declared::{Call, Declared, release};
        #[allow(unused_imports)]
        use {core::ffi::*, native_struct::cuda::*};

        #[allow(unused_unsafe, clippy::unnecessary_literal_unwrap)]
        pub fn list() -> Vec<(Declared, Call<$api>)> {
            vec![$((
                Declared {
                    name: stringify!($name),
                    arguments: vec![$((stringify!($argument), stringify!($type))),*],
                    result: optional!($(stringify!($result))?),
                    symbol: optional!($($symbol)?),
                    fallback: optional!($($fallback)?),
                    suffix: optional!($($suffix)?),
                    since: release(optional!($(stringify!($since))?).unwrap_or("12.0")),
                    older: optional!($(stringify!($older))?),
                },
                // SAFETY: zero is a value of every C type, and the caller's library ignores it.
                |api| unsafe { _ = api.$name($(core::mem::zeroed::<$type>()),*) },
            )),*]
        }
    };
}

macro_rules! subjects {
    ($($subject:ident,)*) => {
        use crate::declared::{Call, Declared};

        $(mod $subject;)*

        pub fn list() -> Vec<(Declared, Call<native_struct::cuda::Driver>)> {
            [$($subject::list()),*].concat()
        }
    };
}
