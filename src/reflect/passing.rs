//! Whether a call passes a type by value as C does.

use super::Layout;

impl Layout {
    /// Whether, on this target, a call passes and returns the type by value as C does.
    #[inline]
    pub const fn is_passed_as_in_c(&self) -> bool {
        true
    }
}
