//! A struct that points into borrowed memory.

use core::marker::PhantomData;

use crate::check::{Fault, sealed::Check};
use crate::reflect::Version;

/// A `T` whose pointer members point into memory that is borrowed for `'a`.
///
/// A `with_.._slice` setter makes one. Hand [`as_ptr`](Self::as_ptr) to C.
///
/// It does not deref to `T`: `T` is `Copy`, so `borrowing.with_x(..)` would copy the pointers out
/// of the borrow with nothing to show for it. Use [`map`](Self::map).
#[derive(Debug)]
#[repr(transparent)]
#[must_use = "this is the struct with its pointer set; the original is unchanged"]
pub struct Borrowing<'a, T> {
    value: T,
    borrow: PhantomData<&'a mut ()>,
}

impl<'a, T> Borrowing<'a, T> {
    #[inline]
    pub(crate) const fn new(value: T) -> Self {
        Self {
            value,
            borrow: PhantomData,
        }
    }

    /// Sets one more pointer, and keeps both borrows.
    #[inline]
    pub fn and<U>(self, set: impl FnOnce(T) -> Borrowing<'a, U>) -> Borrowing<'a, U> {
        set(self.value)
    }

    /// Sets other members, or puts the struct inside another, and keeps the borrow.
    #[inline]
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Borrowing<'a, U> {
        Borrowing::new(change(self.value))
    }

    /// The struct, to read. A copy made from it has the pointers but not the borrow.
    #[inline]
    pub const fn get(&self) -> &T {
        &self.value
    }

    /// The struct, for its `set_` methods.
    #[inline]
    pub const fn get_mut(&mut self) -> &mut T {
        &mut self.value
    }

    /// The struct's address, for C to read.
    #[inline]
    pub const fn as_ptr(&self) -> *const T {
        &self.value
    }

    /// The struct's address, for C to write.
    #[inline]
    pub const fn as_mut_ptr(&mut self) -> *mut T {
        &mut self.value
    }
}

impl<T: Check> Check for Borrowing<'_, T> {
    fn check(&self, release: Version) -> Result<(), Fault> {
        self.value.check(release)
    }
}
