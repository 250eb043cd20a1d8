//! The conditions around a type that a header may already have defined: see `#[also_in]`.

use alloc::format;
use alloc::string::String;

use super::identifiers::identifier;
use crate::reflect::named::Named;
use crate::reflect::{Field, Layout, OptionalHeader, Releases, Type, Version};

impl OptionalHeader {
    /// `text`, for when the header is not included, or its release is `relation` to `release`.
    #[inline]
    fn if_absent_or(&self, relation: &str, release: Option<Version>, text: &str) -> String {
        let absent = format!("!defined({})", identifier(self.guard));
        match self.releases {
            Some(Releases {
                version_macro,
                scale,
                oldest,
            }) => {
                let release = release.unwrap_or(oldest);
                let number = u64::from(release.major) * u64::from(scale.0)
                    + u64::from(release.minor) * u64::from(scale.1);
                let version = identifier(version_macro);
                format!("#if {absent} || {version} {relation} {number}\n{text}#endif\n")
            }
            None => format!("#if {absent}\n{text}#endif\n"),
        }
    }
}

/// `text`, which defines `named`, for when its optional header has not done so.
#[inline]
pub(super) fn unless_defined(named: &Named, text: String) -> String {
    let (notes, since) = match named {
        Named::Record(layout) => (layout.c_notes, layout.since),
        Named::Enum(enumeration) => (enumeration.c_notes, enumeration.since),
        // C lets a typedef be repeated.
        Named::Handle { .. } => return text,
    };
    match notes.also_in {
        Some(header) => header.if_absent_or("<", since, &text),
        None => text,
    }
}

/// The `definition` of `record`, under the macro by which several headers share it.
#[inline]
pub(super) fn with_shared_guard(record: &Layout, definition: String) -> String {
    match record.c_notes.also_in.and_then(|header| header.type_guard) {
        Some(guard) => {
            let guard = identifier(guard);
            format!("#ifndef {guard}\n#define {guard}\n{definition}#endif\n")
        }
        None => definition,
    }
}

/// The `assertions` of `record`, unless a header's older and perhaps shorter type is in its place.
/// The assertions of a type that holds it then show that.
#[inline]
pub(super) fn unless_outdated(record: &Layout, assertions: String) -> String {
    match (record.c_notes.also_in, newest_member(record)) {
        (Some(header), newest @ Some(_)) if header.releases.is_some() => {
            header.if_absent_or(">=", newest, &assertions)
        }
        _ => assertions,
    }
}

/// Whether a header may align `record` less, so that a member of it must be given our alignment.
#[inline]
pub(super) fn may_be_less_aligned(record: &Layout) -> bool {
    (record.c_notes.also_in).is_some_and(|header| header.may_align_less)
}

/// The release of the newest member of `layout`, and of the types that it holds.
#[inline]
fn newest_member(layout: &Layout) -> Option<Version> {
    let release = |field: &Field| match field.ty {
        Type::Inline(inline) => field.since.max(newest_member(inline)),
        Type::Record(held) => field.since.max(newest_member(held())),
        _ => field.since,
    };
    layout.fields.iter().filter_map(release).max()
}
