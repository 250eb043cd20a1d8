//! Memory on the GPU.

use super::release::Held;
use super::resource::Resource;
use super::{DeviceMemory, DeviceSlice, Gpu, Stream};
use crate::Member;
use crate::cuda::{CUdeviceptr, CUresult, DevicePointer, Error, ErrorKind};
use alloc::format;
use alloc::sync::Arc;

/// An array in a GPU's memory, from [`Stream::upload`] or [`Stream::zeros`].
///
/// Any stream of that GPU may use it. Dropping it does not wait: the memory is freed after the work
/// and the graphs that use it. An empty one is a null pointer to a kernel.
pub struct DeviceBuffer<T> {
    pub(super) resource: Arc<Resource>,
    pub(super) start: DevicePointer<T>,
    pub(super) len: usize,
}

impl<T: Member> DeviceBuffer<T> {
    /// Uses `len` elements that something else owns, and uses on `stream`.
    ///
    /// Work on the result comes after what `stream` has been given so far. Once the result is
    /// dropped, what `stream` is given comes after that work, so the owner can use or free it there.
    ///
    /// # Safety
    /// `address` is aligned memory of the stream's GPU, with room for the elements. It stays so
    /// until the result and any graph that uses it have been dropped, and their work is done.
    pub unsafe fn borrow_raw(stream: &Stream, address: CUdeviceptr, len: usize) -> Self {
        let held = Held::BorrowedOn(stream.queue.clone());
        // SAFETY: the queue is that GPU's, and nothing will be freed.
        let resource = unsafe { Resource::new(stream.gpu(), held, Some(&stream.queue)) };
        Self {
            resource,
            start: DevicePointer::new(address),
            len,
        }
    }

    /// Allocates through `allocate`, which is given a size other than 0.
    ///
    /// # Safety
    /// `allocate` gives a resource of that size, and its address.
    pub(super) unsafe fn with(
        gpu: &Gpu,
        len: usize,
        place: &str,
        allocate: impl FnOnce(usize) -> Result<(Arc<Resource>, CUdeviceptr), Error>,
    ) -> Result<Self, Error> {
        let size = len as u128 * size_of::<T>() as u128;
        let failure = || format!("cannot allocate {size} bytes of {place} memory");
        let (resource, address) = match isize::try_from(size) {
            // SAFETY: there is nothing to release.
            Ok(0) => (unsafe { Resource::new(gpu, Held::Nothing, None) }, 0),
            Ok(size) => allocate(size.unsigned_abs()).map_err(|error| match error.status() {
                Some(CUresult::CUDA_ERROR_OUT_OF_MEMORY) => {
                    error.context(ErrorKind::OutOfMemory, failure())
                }
                Some(_) => error.context(ErrorKind::Call, failure()),
                None => error,
            })?,
            Err(_) => return Err(Error::new(ErrorKind::OutOfMemory, failure())),
        };
        const {
            assert!(
                align_of::<T>() <= 256,
                "CUDA aligns memory to 256 bytes at most"
            )
        };
        Ok(Self {
            resource,
            start: DevicePointer::new(address),
            len,
        })
    }
}

impl<T> DeviceMemory<T> for DeviceBuffer<T> {
    #[inline]
    fn as_device_slice(&self) -> DeviceSlice<'_, T> {
        DeviceSlice {
            resource: &self.resource,
            start: self.start,
            len: self.len,
        }
    }
}

impl Stream {
    /// A buffer of `len` elements whose bytes are all zero.
    ///
    /// # Errors
    /// [`ErrorKind::OutOfMemory`], with the size, if there is no room.
    pub fn zeros<T: Member>(&self, len: usize) -> Result<DeviceBuffer<T>, Error> {
        let mut buffer = if self.is_capturing() {
            self.gpu().stream()?.zeros(len)?
        } else {
            self.allocate(len)?
        };
        self.clear(&mut buffer)?;
        Ok(buffer)
    }

    /// A buffer of `len` elements that hold whatever was there, for a kernel that writes them all.
    ///
    /// # Errors
    /// As for [`zeros`](Self::zeros).
    ///
    /// # Safety
    /// No element is read before it has been written.
    pub unsafe fn uninit<T: Member>(&self, len: usize) -> Result<DeviceBuffer<T>, Error> {
        if self.is_capturing() {
            return self.gpu().stream()?.allocate(len);
        }
        self.allocate(len)
    }

    /// The caller writes every element.
    pub(super) fn allocate<T: Member>(&self, len: usize) -> Result<DeviceBuffer<T>, Error> {
        // SAFETY: the resource has that size.
        unsafe { DeviceBuffer::with(self.gpu(), len, "device", |size| self.allocate_bytes(size)) }
    }

    fn allocate_bytes(&self, size: usize) -> Result<(Arc<Resource>, CUdeviceptr), Error> {
        let (gpu, mut address) = (self.gpu(), 0);
        // SAFETY: the stream is live, and the memory may be used after what it has been given.
        self.make("an upload", || unsafe {
            gpu.driver()
                .cuMemAllocAsync(&mut address, size, self.raw())?;
            Ok((
                Resource::new(gpu, Held::Device(address), Some(&self.queue)),
                address,
            ))
        })
    }
}
