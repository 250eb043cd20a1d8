//! An array of C values with a cursor.

mod access;
mod borrowed;
mod cursor;
mod elements;
mod error;
pub(crate) mod heap;
#[cfg(feature = "alloc")]
mod owned;
mod traits;
mod views;
mod whole;

use core::marker::PhantomData;
use core::ptr::NonNull;
use core::slice;

use crate::Member;
pub use elements::Elements;
pub use error::BufferError;
pub(crate) use error::or_panic;
use heap::HeapBlock;

/// An array of C values with a cursor, as LWJGL's `T.Buffer`.
///
/// It owns its elements (`calloc`, `collect`) or borrows them for `'a`
/// ([`from_slice`](Self::from_slice), [`from_bytes`](Self::from_bytes), a stack frame).
///
/// The cursor counts elements and keeps `mark <= position <= limit <= capacity`. Slices, iterators
/// and pointers cover the *remaining* elements, from the position to the limit. An index counts
/// from the first element, wherever the position is, and must be below the limit.
///
/// A method that panics on a bad index or cursor has a `try_` form that returns a [`BufferError`].
/// Either way, a call that fails changes neither the cursor nor the elements.
///
/// The buffer derefs to the element at the position, so that element's accessors work on it. Where
/// both have a method of one name, such as `clear`, the buffer's is chosen;
/// [`current_mut`](Self::current_mut) reaches the element's. Methods that treat a value as a whole,
/// such as `as_bytes`, `zero_padding`, `validate`, `==` and `Hash`, cover all the remaining elements.
///
/// ```
/// use native_struct::prelude::*;
///
/// native_struct! { pub struct Point { x: i32, y: i32 } }
///
/// let mut storage = [Point::zeroed(); 4];
/// let mut points = StructBuffer::from_slice(&mut storage);
/// points.put(&Point::zeroed().with_x(1));
/// points.get().set_x(2).set_y(20);
/// points.flip();
///
/// points.set_y(10); // the element at the position
/// let sums: Vec<i32> = points.iter().map(|point| point.x() + point.y()).collect();
/// assert_eq!(sums, [11, 22]);
/// assert_eq!(storage[1].y(), 20);
/// ```
pub struct StructBuffer<'a, T: Member> {
    /// The first of `capacity` initialised elements, which nothing else uses while `self` is in use.
    base: NonNull<T>,
    mark: Option<usize>,
    position: usize,
    limit: usize,
    capacity: usize,
    /// Frees owned elements. With the destructor here and not on the buffer, a borrow ends at the
    /// buffer's last use, as a slice's does, and not at the end of its scope.
    _heap: HeapBlock,
    _elements: PhantomData<&'a mut [T]>,
}

// SAFETY: The buffer has sole access to its elements, as `&mut [T]` and `Box<[T]>` have.
unsafe impl<T: Member + Send> Send for StructBuffer<'_, T> {}
// SAFETY: `&self` only reads the elements and the cursor.
unsafe impl<T: Member + Sync> Sync for StructBuffer<'_, T> {}

impl<T: Member> StructBuffer<'_, T> {
    /// A buffer at position 0 with its limit at the capacity.
    ///
    /// # Safety
    ///
    /// `base` must be an aligned array of `capacity` initialised elements, for this buffer alone to
    /// read and write, either for its lifetime or until `heap` is dropped.
    #[inline]
    const unsafe fn from_parts(base: NonNull<T>, capacity: usize, heap: HeapBlock) -> Self {
        Self {
            base,
            mark: None,
            position: 0,
            limit: capacity,
            capacity,
            _heap: heap,
            _elements: PhantomData,
        }
    }

    #[inline]
    const fn up_to_limit(&self) -> &[T] {
        // SAFETY: `base` has `capacity >= limit` elements, and `&self` keeps writers out.
        unsafe { slice::from_raw_parts(self.base.as_ptr(), self.limit) }
    }

    #[inline]
    const fn up_to_limit_mut(&mut self) -> &mut [T] {
        // SAFETY: `base` has `capacity >= limit` elements, and `&mut self` is the only way to them.
        unsafe { slice::from_raw_parts_mut(self.base.as_ptr(), self.limit) }
    }
}
