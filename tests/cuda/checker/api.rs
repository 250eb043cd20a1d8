//! What the comparison with NVIDIA's headers needs to know about one of CUDA's APIs.

use std::path::PathBuf;

use native_struct::cuda::__Item as Item;
use native_struct::reflect::Version;

use crate::common::nvidia;

pub struct Api {
    /// Our declarations.
    pub items: fn() -> Vec<Item>,
    /// Where a release has its headers.
    pub folder: fn(Version) -> PathBuf,
    /// The headers that they follow.
    pub headers: &'static [&'static str],
    /// Stand-ins for other libraries' headers, so that no target's system headers are needed:
    /// the name, then the text.
    pub stand_ins: &'static [(&'static str, &'static str)],
    /// Includes the headers whose names are not this API's.
    pub foreign: &'static str,
    /// Whether a macro, by its name and body, renames a function.
    pub is_function: fn(&str, &str) -> bool,
    /// Whether the tag of a struct, union or enum is a name of its own, as a typedef is.
    pub is_named_by_tag: fn(&str) -> bool,
    /// The macro that gives a header's release.
    pub version_macro: &'static str,
    /// Types that older headers have under another name: ours, then theirs.
    pub renamed: &'static [(&'static str, &'static str)],
    /// Names that the headers have on Windows alone.
    pub windows_only: &'static [&'static str],
    /// The differences that are expected, as in `drift.txt`.
    pub drift: &'static str,
}

impl Api {
    /// What an API that says no more has.
    pub const PLAIN: Self = Self {
        items: Vec::new,
        folder: nvidia::headers,
        headers: &[],
        stand_ins: &[("stdlib.h", "#include <stddef.h>\n#include <stdint.h>\n")],
        foreign: "#include <stdlib.h>\n",
        is_function: |_, _| false,
        is_named_by_tag: |_| false,
        version_macro: "",
        renamed: &[],
        windows_only: &[],
        drift: "",
    };
}

/// The same for the functions of one library, which are read as C++.
pub struct Functions {
    /// Whose headers declare them.
    pub api: &'static Api,
    /// The source that includes those.
    pub includes: &'static str,
    /// What their names have before the first capital.
    pub prefix: &'static str,
    /// Inline functions that look like symbols, each with the symbol that it calls.
    pub wrappers: &'static [(&'static str, &'static str)],
    /// Whether a method calls what its name does in C, but for the next two lists.
    pub follows_names: bool,
    /// Names to which CUDA 12 gave another signature, and the method that has that one.
    pub repointed_in_13: &'static [(&'static str, &'static str)],
    /// Names that CUDA 12 bound to their fallback symbol, which has the same signature.
    pub fallback_before_13: &'static [&'static str],
    /// Methods that CUDA 13 no longer declares, besides the older forms above.
    pub retired_in_13: &'static [&'static str],
}

impl Functions {
    /// Functions that no release has renamed or dropped.
    pub const fn new(api: &'static Api, includes: &'static str, prefix: &'static str) -> Self {
        Self {
            api,
            includes,
            prefix,
            wrappers: &[],
            follows_names: true,
            repointed_in_13: &[],
            fallback_before_13: &[],
            retired_in_13: &[],
        }
    }
}
