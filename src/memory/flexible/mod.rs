//! A struct together with the elements of its flexible array.

mod header;
mod heap;

pub use header::HeaderMut;
pub use heap::HeapBytes;

use core::marker::PhantomData;
use core::ptr::NonNull;
use core::{fmt, slice};

use crate::bytes::{self, BytesError};
use crate::{Member, NativeStruct};

/// A struct with a member marked `#[flexible]`.
#[diagnostic::on_unimplemented(message = "`{Self}` has no member marked `#[flexible]`")]
pub trait FlexibleArray: NativeStruct {
    /// The array's element.
    type Element: Member;
    /// The offset of the first element. It can be less than `SIZEOF`.
    const TAIL_OFFSET: usize;

    // The bytes from `TAIL_OFFSET` to `SIZEOF`, as an array.
    #[doc(hidden)]
    type Overlap: Member;

    // Sets the count member, if there is one.
    #[doc(hidden)]
    fn record_tail_len(&mut self, _len: usize) {}
}

/// A struct with a member marked `#[flexible(len = ..)]`.
#[diagnostic::on_unimplemented(message = "`{Self}` has no member marked `#[flexible(len = ..)]`")]
pub trait CountedArray: FlexibleArray {
    /// The value of the count member, unless it is negative or too large for a length.
    fn tail_len(&self) -> Option<usize>;
}

/// A header `T` and the elements after it, in bytes `B`: `&[u8]`, `&mut [u8]`, or its own.
///
/// Its length is fixed when it is made, so changing a count in the header cannot widen the view.
#[derive(Clone, Copy)]
pub struct Flexible<T, B = HeapBytes<T>> {
    bytes: B,
    len: usize,
    header: PhantomData<T>,
}

/// The bytes that a header and `len` elements take; `usize::MAX`, which no slice has, on overflow.
fn size_with<T: FlexibleArray>(len: usize) -> usize {
    size_of::<T::Element>()
        .saturating_mul(len)
        .saturating_add(T::TAIL_OFFSET)
        .max(T::SIZEOF)
}

impl<T: FlexibleArray, B: AsRef<[u8]>> Flexible<T, B> {
    const CHECKED: &str = "the bytes were checked when the view was made";
    const TAIL_IS_ALIGNED: () = assert!(
        T::ALIGNOF >= align_of::<T::Element>()
            && T::TAIL_OFFSET & (align_of::<T::Element>() - 1) == 0,
        "the elements of this packed type may be misaligned: use `get` and `set`"
    );

    /// Views the start of `bytes` as a header and `len` elements.
    ///
    /// # Errors
    ///
    /// If the bytes are too few or misaligned.
    pub fn from_bytes(bytes: B, len: usize) -> Result<Self, BytesError> {
        bytes::check_length(bytes.as_ref(), size_with::<T>(len))?;
        bytes::check_view::<T>(bytes.as_ref(), 1)?;
        Ok(Self {
            bytes,
            len,
            header: PhantomData,
        })
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The members before the array.
    pub fn header(&self) -> &T {
        T::from_bytes(self.as_bytes()).expect(Self::CHECKED)
    }

    /// The elements. A compile error if packing may misalign them.
    pub fn tail(&self) -> &[T::Element] {
        let () = Self::TAIL_IS_ALIGNED;
        bytes::view_slice(&self.as_bytes()[T::TAIL_OFFSET..], self.len).expect(Self::CHECKED)
    }

    /// A copy of one element, at any alignment; `None` past the end.
    ///
    /// An array, struct or union comes as a [`PackedCopy`](crate::PackedCopy), which cannot be written to.
    pub fn get(&self, index: usize) -> Option<<T::Element as Member>::Copied> {
        let element = &self.as_bytes()[self.offset_of(index)?..][..size_of::<T::Element>()];
        // SAFETY: `Copied` is the element or a transparent wrapper of it, for which any bytes are valid.
        Some(unsafe {
            element
                .as_ptr()
                .cast::<<T::Element as Member>::Copied>()
                .read_unaligned()
        })
    }

    /// The bytes of the header and the elements.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes.as_ref()[..size_with::<T>(self.len)]
    }

    /// The header's address, through which C may read the elements too.
    pub fn as_ptr(&self) -> *const T {
        self.as_bytes().as_ptr().cast()
    }

    fn offset_of(&self, index: usize) -> Option<usize> {
        (index < self.len).then(|| T::TAIL_OFFSET + index * size_of::<T::Element>())
    }
}

impl<T: FlexibleArray, B: AsRef<[u8]> + AsMut<[u8]>> Flexible<T, B> {
    /// The members before the array, to change. The elements stay as they are, even those that lie
    /// in the header's padding.
    pub fn header_mut(&mut self) -> HeaderMut<'_, T> {
        HeaderMut::new(T::from_bytes_mut(self.as_bytes_mut()).expect(Self::CHECKED))
    }

    /// The elements, to change. A compile error if packing may misalign them.
    pub fn tail_mut(&mut self) -> &mut [T::Element] {
        let () = Self::TAIL_IS_ALIGNED;
        let len = self.len;
        bytes::view_slice_mut(&mut self.as_bytes_mut()[T::TAIL_OFFSET..], len).expect(Self::CHECKED)
    }

    /// Writes one element, at any alignment.
    ///
    /// # Panics
    ///
    /// If `index` is not below [`len`](Self::len).
    #[track_caller]
    pub fn set(&mut self, index: usize, value: T::Element) {
        let Some(offset) = self.offset_of(index) else {
            panic!(
                "index out of bounds: the len is {} but the index is {index}",
                self.len
            )
        };
        self.as_bytes_mut()[offset..][..size_of_val(&value)]
            .copy_from_slice(bytes::bytes_of(&value));
    }

    /// The bytes of the header and the elements, to change.
    pub fn as_bytes_mut(&mut self) -> &mut [u8] {
        &mut self.bytes.as_mut()[..size_with::<T>(self.len)]
    }

    /// The header's address, through which C may write the elements too.
    pub fn as_mut_ptr(&mut self) -> *mut T {
        self.as_bytes_mut().as_mut_ptr().cast()
    }
}

impl<'a, T: FlexibleArray> Flexible<T, &'a [u8]> {
    /// Views the first record in `bytes`, whose number of elements `len` reads from its header, and
    /// returns the bytes after it too.
    ///
    /// # Errors
    ///
    /// If the bytes are too few or misaligned.
    pub fn split(
        bytes: &'a [u8],
        len: impl FnOnce(&T) -> usize,
    ) -> Result<(Self, &'a [u8]), BytesError> {
        let len = len(T::from_bytes(bytes)?);
        Ok((Self::from_bytes(bytes, len)?, &bytes[size_with::<T>(len)..]))
    }

    /// [`split`](Self::split) by the header's count member.
    ///
    /// # Errors
    ///
    /// If the bytes are too few or misaligned. No bytes are enough for a negative count.
    pub fn split_counted(bytes: &'a [u8]) -> Result<(Self, &'a [u8]), BytesError>
    where
        T: CountedArray,
    {
        Self::split(bytes, |header| header.tail_len().unwrap_or(usize::MAX))
    }

    /// Views a header and `len` elements that C owns; `None` if `header` is null.
    ///
    /// # Safety
    ///
    /// `header` is null, or is aligned and points to a header and `len` elements, initialised with
    /// their padding, that nothing changes for `'a`.
    pub unsafe fn from_raw(header: *const T, len: usize) -> Option<Self> {
        let start = NonNull::new(header.cast_mut())?.cast().as_ptr();
        // SAFETY: the caller's promise.
        let bytes = unsafe { slice::from_raw_parts(start, size_with::<T>(len)) };
        Some(Self {
            bytes,
            len,
            header: PhantomData,
        })
    }
}

impl<T: FlexibleArray> Flexible<T, &mut [u8]> {
    /// [`from_raw`](Flexible::from_raw), to change.
    ///
    /// # Safety
    ///
    /// As for `from_raw`, and nothing else reads the memory while the view lives.
    pub unsafe fn from_raw_mut(header: *mut T, len: usize) -> Option<Self> {
        let start = NonNull::new(header)?.cast().as_ptr();
        // SAFETY: the caller's promise.
        let bytes = unsafe { slice::from_raw_parts_mut(start, size_with::<T>(len)) };
        Some(Self {
            bytes,
            len,
            header: PhantomData,
        })
    }
}

#[cfg(feature = "alloc")]
impl<T: FlexibleArray> Flexible<T> {
    /// A zeroed header and `len` zeroed elements on the heap, with the count member, if any, set.
    ///
    /// # Panics
    ///
    /// If there is no room for it, or `len` does not fit the count member.
    #[track_caller]
    pub fn calloc(len: usize) -> Self {
        let bytes = HeapBytes::zeroed(size_with::<T>(len));
        let mut flexible = Self {
            bytes,
            len,
            header: PhantomData,
        };
        flexible.header_mut().record_tail_len(len);
        flexible
    }
}

impl<T: FlexibleArray, B: AsRef<[u8]>> fmt::Debug for Flexible<T, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Flexible")
            .field("header", self.header())
            .field("len", &self.len)
            .finish()
    }
}

/// `[T; 0]`.
#[diagnostic::on_unimplemented(message = "`#[flexible]` is for `[T; 0]`, not `{Self}`")]
pub trait EmptyArray {
    /// `T`.
    type Element: Member;
}

impl<T: Member> EmptyArray for [T; 0] {
    type Element = T;
}
