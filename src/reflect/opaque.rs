//! C types whose content this crate does not describe.

/// A type that is known by its C spelling and its layout alone, such as `long double`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Opaque {
    /// How C spells it; empty if C has no name for it.
    pub c_name: &'static str,
    /// The header that defines it, if the language does not.
    pub c_header: Option<&'static str>,
    /// The size in bytes.
    pub size: usize,
    /// The alignment in bytes.
    pub align: usize,
}
