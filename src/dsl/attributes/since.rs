//! `#[since(12.5)]` on a type, member, bitfield or constant: the first release of the library that has it.

use crate::record::describe::Draft;
use crate::reflect::Version;

#[doc(hidden)]
#[macro_export]
macro_rules! __native_since {
    (doc ($release:literal)) => {
        $crate::__private::concat!("\n\nSince ", $release, ".")
    };
    (items ($release:literal) $subject:tt) => {};
    (methods $release:tt $subject:tt) => {};
    (notes $release:tt $subject:tt) => {
        $crate::__native_since!(notes $release $subject __NO_NOTES)
    };
    // notes (12.5) (constant) draft
    (notes ($release:literal) $subject:tt $draft:ident) => {
        $draft.since($release, $crate::__private::stringify!($release))
    };
    ($($input:tt)*) => {
        $crate::__native_other_hook! {
            "write `#[since(12.5)]`, with a major and a minor number"
            $($input)*
        }
    };
}

/// Checks a release by its type, which costs less to compile than reading it.
#[diagnostic::on_unimplemented(message = "write `#[since(12.5)]`, with numbers and no quotes")]
pub trait Release: Copy {}
impl Release for f64 {}
impl Release for i32 {}

impl Draft {
    #[inline]
    #[track_caller]
    pub const fn since(mut self, _number: impl Release, release: &str) -> Self {
        let release =
            Version::parse(release).expect("write `#[since(12.5)]`, with numbers and no quotes");
        (self.field.since, self.layout.since) = (Some(release), Some(release));
        self
    }

    /// For a handle, which has no table to keep it in.
    #[inline]
    pub const fn release(&self) -> Option<Version> {
        self.layout.since
    }
}
