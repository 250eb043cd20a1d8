//! Stand-ins for references to the members of a packed type, which may be misaligned.

use core::fmt;
use core::ops::{Deref, DerefMut};

/// A copy of an array, struct or union that may be misaligned where it is stored.
///
/// It derefs to the value, for reading only: a write would change the copy and be lost.
///
/// ```
/// use native_struct::prelude::*;
///
/// native_struct! { #[repr(packed)] pub struct Record { tag: u8, values: [i32; 2] } }
///
/// let mut record = Record::zeroed();
/// record.values_mut()[1] = 9;
/// let values: [i32; 2] = *record.values();
/// assert_eq!((record.values()[1], values), (9, [0, 9]));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct PackedCopy<T>(T);

impl<T: Copy> PackedCopy<T> {
    /// The value. It is `*self`, for use in constants.
    #[inline]
    pub const fn into_inner(self) -> T {
        self.0
    }
}

impl<T> Deref for PackedCopy<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: PartialEq> PartialEq<T> for PackedCopy<T> {
    #[inline]
    fn eq(&self, other: &T) -> bool {
        self.0 == *other
    }
}

impl<T: IntoIterator> IntoIterator for PackedCopy<T> {
    type Item = T::Item;
    type IntoIter = T::IntoIter;

    #[inline]
    fn into_iter(self) -> T::IntoIter {
        self.0.into_iter()
    }
}

impl<T: fmt::Debug> fmt::Debug for PackedCopy<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[repr(C, packed)]
pub(crate) struct Unaligned<T>(T);

/// A member of a packed type, borrowed to change. It is what such a type's `m_mut()` returns.
///
/// It derefs to an aligned copy, and stores that in the member when it is dropped. A pointer to the
/// copy lasts no longer, so give C the owner's address plus the member's offset.
pub struct PackedMut<'a, T: Copy> {
    member: &'a mut Unaligned<T>,
    copy: T,
}

impl<'a, T: Copy> PackedMut<'a, T> {
    #[inline]
    pub(crate) const fn new(member: &'a mut Unaligned<T>) -> Self {
        Self {
            copy: member.0,
            member,
        }
    }
}

impl<T: Copy> Deref for PackedMut<'_, T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.copy
    }
}

impl<T: Copy> DerefMut for PackedMut<'_, T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        &mut self.copy
    }
}

impl<T: Copy> Drop for PackedMut<'_, T> {
    #[inline]
    fn drop(&mut self) {
        self.member.0 = self.copy;
    }
}

impl<T: Copy + fmt::Debug> fmt::Debug for PackedMut<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.copy.fmt(f)
    }
}
