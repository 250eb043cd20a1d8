//! What the comparison with NVIDIA's headers needs to know about one of CUDA's APIs.

use native_struct::cuda::__Item as Item;

pub struct Api {
    /// Our declarations.
    pub items: fn() -> Vec<Item>,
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
