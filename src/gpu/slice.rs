//! Borrowed parts of a buffer, and what all kinds of buffer have in common.

use super::resource::Resource;
use super::stream::{Use, Work};
use super::usage::Access;
use super::{DeviceBuffer, PinnedBuffer, Stream};
use crate::Member;
use crate::cuda::{CUdeviceptr, DevicePointer, Error};
use alloc::sync::Arc;
use core::fmt;
use core::ops::{Bound, RangeBounds};

/// Elements that the GPU can read: a buffer or a slice of one.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not device memory that holds `{T}`",
    note = "pass a `DeviceBuffer<{T}>` or a slice of one; `Stream::upload` makes one from the host's memory"
)]
pub trait DeviceMemory<T> {
    /// All of its elements.
    fn as_device_slice(&self) -> DeviceSlice<'_, T>;
}

/// Elements that the GPU can write.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not writable device memory that holds `{T}`",
    note = "pass a `DeviceBuffer<{T}>`, or a part of one from `slice_mut`"
)]
pub trait DeviceMemoryMut<T>: DeviceMemory<T> {
    /// All of its elements.
    fn as_device_slice_mut(&mut self) -> DeviceSliceMut<'_, T>;
}

/// Part of a buffer, for the GPU to read.
pub struct DeviceSlice<'a, T> {
    pub(super) resource: &'a Arc<Resource>,
    pub(super) start: DevicePointer<T>,
    pub(super) len: usize,
}

/// Part of a buffer, for the GPU to write.
pub struct DeviceSliceMut<'a, T>(pub(super) DeviceSlice<'a, T>);

impl<'a, T> DeviceSlice<'a, T> {
    #[inline]
    pub(super) fn used(self, access: Access) -> Option<Use<'a>> {
        Some(Use(self.resource, access))
    }

    pub(super) fn size(self) -> usize {
        self.len * size_of::<T>()
    }

    #[track_caller]
    fn part(self, range: impl RangeBounds<usize>) -> Self {
        let start = match range.start_bound() {
            Bound::Included(&start) => start,
            Bound::Excluded(&start) => start.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let end = match range.end_bound() {
            Bound::Included(&end) => end.saturating_add(1),
            Bound::Excluded(&end) => end,
            Bound::Unbounded => self.len,
        };
        let len = self.len;
        assert!(
            start <= end && end <= len,
            "the range {start}..{end} is not within {len} elements"
        );
        Self {
            start: self.start.offset(start),
            len: end - start,
            ..self
        }
    }

    fn exposed(self, stream: &Stream, access: Access) -> Result<DevicePointer<T>, Error> {
        self.resource.expose();
        stream.submit(Work::Replayable, &[self.used(access)], &mut || Ok(()))?;
        Ok(self.start)
    }
}

impl<T> Clone for DeviceSlice<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for DeviceSlice<'_, T> {}

impl<T> DeviceMemory<T> for DeviceSlice<'_, T> {
    #[inline]
    fn as_device_slice(&self) -> DeviceSlice<'_, T> {
        *self
    }
}

impl<T> DeviceMemory<T> for DeviceSliceMut<'_, T> {
    #[inline]
    fn as_device_slice(&self) -> DeviceSlice<'_, T> {
        self.0
    }
}

macro_rules! readable {
    ($($name:ident$(<$life:lifetime>)?),*) => {$(
        impl<T: Member> $name<$($life,)? T> {
            /// The number of elements.
            #[inline]
            pub fn len(&self) -> usize {
                self.as_device_slice().len
            }

            /// Whether there are no elements.
            pub fn is_empty(&self) -> bool {
                self.len() == 0
            }

            /// Some of the elements, to read.
            ///
            /// # Panics
            /// If the range is out of bounds.
            #[track_caller]
            pub fn slice(&self, range: impl RangeBounds<usize>) -> DeviceSlice<'_, T> {
                self.as_device_slice().part(range)
            }

            /// The address of the first element. Work that uses it is put in no order; see
            /// [`pointer`](Self::pointer).
            pub fn raw(&self) -> CUdeviceptr {
                self.as_device_slice().start.address()
            }

            /// Puts `stream` behind the last write, and gives the address: for a struct's member, or
            /// for another library.
            ///
            /// Whoever passes the pointer to `unsafe` code vouches that the work only reads through
            /// it, and is queued on `stream` before the buffer is dropped, is written on another
            /// stream, or is touched by the host. Taken during a capture, it also keeps the buffer
            /// alive for the graph.
            ///
            /// # Errors
            /// If the stream is another GPU's, or earlier work failed.
            pub fn pointer(&self, stream: &Stream) -> Result<DevicePointer<T>, Error> {
                self.as_device_slice().exposed(stream, Access::Read)
            }
        }

        impl<T: Member> fmt::Debug for $name<$($life,)? T> {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, "{}({} at {:#x})", stringify!($name), self.len(), self.raw())
            }
        }
    )*};
}

macro_rules! writable {
    ($($name:ident$(<$life:lifetime>)?),*) => {$(
        impl<T: Member> DeviceMemoryMut<T> for $name<$($life,)? T> {
            #[inline]
            fn as_device_slice_mut(&mut self) -> DeviceSliceMut<'_, T> {
                DeviceSliceMut(self.as_device_slice())
            }
        }

        impl<T: Member> $name<$($life,)? T> {
            /// Some of the elements, to write.
            ///
            /// # Panics
            /// If the range is out of bounds.
            #[track_caller]
            pub fn slice_mut(&mut self, range: impl RangeBounds<usize>) -> DeviceSliceMut<'_, T> {
                DeviceSliceMut(self.slice(range))
            }

            /// The elements before `middle`, and the rest. Work on the two is ordered as work on one
            /// buffer is.
            ///
            /// # Panics
            /// If `middle` is past the end.
            #[track_caller]
            pub fn split_at_mut(&mut self, middle: usize) -> (DeviceSliceMut<'_, T>, DeviceSliceMut<'_, T>) {
                self.as_device_slice().resource.share(Access::Write);
                (DeviceSliceMut(self.slice(..middle)), DeviceSliceMut(self.slice(middle..)))
            }

            /// Like [`pointer`](Self::pointer), for work that writes. That must also be queued
            /// before another stream reads the buffer.
            ///
            /// # Errors
            /// As for `pointer`.
            pub fn pointer_mut(&mut self, stream: &Stream) -> Result<DevicePointer<T>, Error> {
                self.as_device_slice().exposed(stream, Access::Write)
            }
        }
    )*};
}

readable!(
    DeviceBuffer,
    PinnedBuffer,
    DeviceSlice<'_>,
    DeviceSliceMut<'_>
);
writable!(DeviceBuffer, PinnedBuffer, DeviceSliceMut<'_>);
