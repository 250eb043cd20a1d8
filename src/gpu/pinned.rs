//! Host memory that the GPU reaches without the host's help.

use super::release::Held;
use super::resource::Resource;
use super::usage::Access;
use super::{DeviceBuffer, DeviceMemory, DeviceSlice, Gpu};
use crate::Member;
use crate::cuda::Error;
use core::marker::PhantomData;
use core::ptr::{self, NonNull};

/// An array in page-locked host memory, from [`Gpu::pinned`].
///
/// A [`copy`](super::Stream::copy) to or from it is fast, and the host does not wait for it. The host
/// waits when it next asks for the elements, and when it drops the buffer.
pub struct PinnedBuffer<T>(DeviceBuffer<T>, PhantomData<T>);

impl Gpu {
    /// A pinned buffer of `len` elements whose bytes are all zero.
    ///
    /// # Errors
    /// [`ErrorKind::OutOfMemory`](crate::cuda::ErrorKind::OutOfMemory), with the size, if there is
    /// no room.
    pub fn pinned<T: Member>(&self, len: usize) -> Result<PinnedBuffer<T>, Error> {
        // SAFETY: the memory is new and has that size. In a 64-bit process the GPU uses the
        // host's own address for it.
        let buffer = unsafe {
            DeviceBuffer::with(self, len, "pinned host", |size| {
                let mut memory = ptr::null_mut();
                self.call(|cu| cu.cuMemAllocHost(&mut memory, size))?;
                memory.cast::<u8>().write_bytes(0, size);
                let address = memory.expose_provenance() as _;
                Ok((
                    Resource::new(self, Held::Pinned(address, true), None),
                    address,
                ))
            })
        };
        Ok(PinnedBuffer(buffer?, PhantomData))
    }
}

impl<T: Member> PinnedBuffer<T> {
    /// Uses page-locked memory that something else owns.
    ///
    /// # Safety
    /// `elements` are initialised and aligned, and `gpu` reaches them at that address. Until the
    /// result is dropped they stay so, and nothing else uses them.
    pub unsafe fn borrow_raw(gpu: &Gpu, elements: *mut T, len: usize) -> Self {
        let address = elements.expose_provenance() as _;
        // SAFETY: nothing will be freed.
        let resource = unsafe { Resource::new(gpu, Held::Pinned(address, false), None) };
        let start = crate::cuda::DevicePointer::new(address);
        Self(
            DeviceBuffer {
                resource,
                start,
                len,
            },
            PhantomData,
        )
    }

    /// Waits for the work that writes it, and gives the elements.
    ///
    /// # Errors
    /// If that work failed.
    pub fn as_slice(&self) -> Result<&[T], Error> {
        self.0.resource.wait_on_host(Access::Read)?;
        // SAFETY: the GPU has stopped writing, and cannot start again during this borrow, since no
        // graph holds a pinned buffer. Any bytes are valid members.
        Ok(unsafe { self.elements().as_ref() })
    }

    /// Waits for all work that uses it, and gives the elements to write.
    ///
    /// # Errors
    /// If that work failed.
    pub fn as_mut_slice(&mut self) -> Result<&mut [T], Error> {
        self.0.resource.wait_on_host(Access::Write)?;
        // SAFETY: as in `as_slice`, and the GPU has stopped reading too.
        Ok(unsafe { self.elements().as_mut() })
    }

    fn elements(&self) -> NonNull<[T]> {
        let start = NonNull::new(ptr::with_exposed_provenance_mut(self.raw() as usize));
        NonNull::slice_from_raw_parts(start.unwrap_or(NonNull::dangling()), self.len())
    }
}

impl<T> DeviceMemory<T> for PinnedBuffer<T> {
    #[inline]
    fn as_device_slice(&self) -> DeviceSlice<'_, T> {
        self.0.as_device_slice()
    }
}
