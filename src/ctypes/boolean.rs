//! C's `bool`.

use core::fmt;

use crate::Member;
use crate::reflect::{CType, Type};

/// C's `bool` as a member: one byte, true unless it is zero.
///
/// Rust's `bool` cannot be a member, because a byte other than 0 or 1 in one is undefined behaviour.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub struct CBool(u8);

static_assertions::assert_eq_size!(CBool, bool);

impl CBool {
    /// The byte 1.
    pub const TRUE: Self = Self(1);
    /// The byte 0.
    pub const FALSE: Self = Self(0);

    /// [`TRUE`](Self::TRUE) or [`FALSE`](Self::FALSE).
    #[inline]
    pub const fn new(value: bool) -> Self {
        Self(value as u8)
    }

    /// Whether the byte is not zero.
    #[inline]
    pub const fn get(self) -> bool {
        self.0 != 0
    }
}

// SAFETY: it is a `u8`, with no rule on its value.
#[diagnostic::do_not_recommend]
unsafe impl Member for CBool {
    crate::__native_by_value!();
}

impl CType for CBool {
    const TYPE: Type = Type::Bool;
}

/// For the signatures of callbacks.
impl CType for bool {
    const TYPE: Type = Type::Bool;
}

impl From<bool> for CBool {
    #[inline]
    fn from(value: bool) -> Self {
        Self::new(value)
    }
}

impl From<CBool> for bool {
    #[inline]
    fn from(value: CBool) -> Self {
        value.get()
    }
}

impl PartialEq for CBool {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.get() == other.get()
    }
}

impl Eq for CBool {}

impl fmt::Debug for CBool {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}
