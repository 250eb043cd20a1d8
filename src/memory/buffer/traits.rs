//! The standard traits of a buffer.

use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::{Deref, DerefMut, Index, IndexMut};
use core::slice::{self, SliceIndex};

use super::StructBuffer;
use crate::Member;

/// The element at the position: see [`current`](StructBuffer::current).
impl<T: Member> Deref for StructBuffer<'_, T> {
    type Target = T;

    #[inline]
    #[track_caller]
    fn deref(&self) -> &T {
        self.current()
    }
}

impl<T: Member> DerefMut for StructBuffer<'_, T> {
    #[inline]
    #[track_caller]
    fn deref_mut(&mut self) -> &mut T {
        self.current_mut()
    }
}

/// An index or range counts from the first element and is checked against the limit.
impl<T: Member, I: SliceIndex<[T]>> Index<I> for StructBuffer<'_, T> {
    type Output = I::Output;

    #[inline]
    fn index(&self, index: I) -> &I::Output {
        &self.up_to_limit()[index]
    }
}

impl<T: Member, I: SliceIndex<[T]>> IndexMut<I> for StructBuffer<'_, T> {
    #[inline]
    fn index_mut(&mut self, index: I) -> &mut I::Output {
        &mut self.up_to_limit_mut()[index]
    }
}

impl<'b, T: Member> IntoIterator for &'b StructBuffer<'_, T> {
    type Item = &'b T;
    type IntoIter = slice::Iter<'b, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'b, T: Member> IntoIterator for &'b mut StructBuffer<'_, T> {
    type Item = &'b mut T;
    type IntoIter = slice::IterMut<'b, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

/// The remaining elements.
impl<T: Member> AsRef<[T]> for StructBuffer<'_, T> {
    fn as_ref(&self) -> &[T] {
        self.as_slice()
    }
}

/// The remaining elements.
impl<T: Member> AsMut<[T]> for StructBuffer<'_, T> {
    fn as_mut(&mut self) -> &mut [T] {
        self.as_mut_slice()
    }
}

impl<'a, T: Member> From<&'a mut [T]> for StructBuffer<'a, T> {
    fn from(elements: &'a mut [T]) -> Self {
        Self::from_slice(elements)
    }
}

/// A buffer of no elements.
impl<T: Member> Default for StructBuffer<'_, T> {
    fn default() -> Self {
        Self::from_slice(&mut [])
    }
}

/// Buffers are equal if their remaining elements are.
impl<T: Member + PartialEq> PartialEq<StructBuffer<'_, T>> for StructBuffer<'_, T> {
    fn eq(&self, other: &StructBuffer<'_, T>) -> bool {
        self.as_slice() == other.as_slice()
    }
}

impl<T: Member + Eq> Eq for StructBuffer<'_, T> {}

/// Buffers are ordered as slices of their remaining elements are.
impl<T: Member + PartialOrd> PartialOrd<StructBuffer<'_, T>> for StructBuffer<'_, T> {
    fn partial_cmp(&self, other: &StructBuffer<'_, T>) -> Option<Ordering> {
        self.as_slice().partial_cmp(other.as_slice())
    }
}

impl<T: Member + Ord> Ord for StructBuffer<'_, T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.as_slice().cmp(other.as_slice())
    }
}

impl<T: Member + Hash> Hash for StructBuffer<'_, T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_slice().hash(state);
    }
}

/// The remaining elements, as a sequence.
#[cfg(feature = "serde")]
impl<T: Member + serde::Serialize> serde::Serialize for StructBuffer<'_, T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_slice().serialize(serializer)
    }
}

impl<T: Member + fmt::Debug> fmt::Debug for StructBuffer<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StructBuffer")
            .field("mark", &self.mark)
            .field("position", &self.position)
            .field("limit", &self.limit)
            .field("capacity", &self.capacity)
            .field("remaining", &self.as_slice())
            .finish()
    }
}
