//! What can be copied into a buffer.

use core::slice;

use super::StructBuffer;
use crate::Member;

/// What [`put`](StructBuffer::put) and [`copy_from`](StructBuffer::copy_from) read: one value, or
/// the remaining elements of a buffer.
///
/// With a plain `&T` as their argument, a buffer would deref to one element and lose the others.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is neither a `{T}` nor a buffer of them",
    note = "for a slice, use `put_slice`; for a smart pointer, write `&*pointer`"
)]
pub trait Elements<T: Member> {
    /// The values to copy.
    fn elements(&self) -> &[T];
}

macro_rules! one_value {
    ($($holder:ty),*) => {$(
        impl<T: Member> Elements<T> for $holder {
            #[inline]
            fn elements(&self) -> &[T] {
                slice::from_ref::<T>(self)
            }
        }
    )*};
}

macro_rules! remaining {
    ($($holder:ty),*) => {$(
        impl<T: Member> Elements<T> for $holder {
            #[inline]
            fn elements(&self) -> &[T] {
                self.as_slice()
            }
        }
    )*};
}

one_value!(T, &T, &mut T);
#[cfg(feature = "alloc")]
one_value!(alloc::boxed::Box<T>);
remaining!(
    StructBuffer<'_, T>,
    &StructBuffer<'_, T>,
    &mut StructBuffer<'_, T>
);
