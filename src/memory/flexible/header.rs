//! Changing a header without changing the elements that lie in its padding.

use core::fmt;
use core::ops::{Deref, DerefMut};

use super::FlexibleArray;
use crate::bytes::{bytes_of, read_from};
use crate::record::padding::restore_padding;

/// The header of a [`Flexible`](super::Flexible), borrowed to change. It derefs to the header.
///
/// C starts the elements in the header's last padding, which an assignment, `clear`, `copy_from` or
/// `zero_padding` overwrites. So this saves those bytes, and puts them back when it is dropped.
pub struct HeaderMut<'a, T: FlexibleArray> {
    header: &'a mut T,
    saved: T::Overlap,
}

impl<'a, T: FlexibleArray> HeaderMut<'a, T> {
    pub(super) fn new(header: &'a mut T) -> Self {
        let saved = read_from(&bytes_of(header)[T::TAIL_OFFSET..]);
        Self {
            saved: saved.expect("the overlap ends with the header"),
            header,
        }
    }
}

impl<T: FlexibleArray> Deref for HeaderMut<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.header
    }
}

impl<T: FlexibleArray> DerefMut for HeaderMut<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        self.header
    }
}

impl<T: FlexibleArray> Drop for HeaderMut<'_, T> {
    fn drop(&mut self) {
        // A member that shares a union with the elements keeps what was written to it.
        restore_padding(self.header, bytes_of(&self.saved));
    }
}

impl<T: FlexibleArray> fmt::Debug for HeaderMut<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.header.fmt(f)
    }
}
