//! Copies between the host and the GPU, and within the GPU.

use super::release::Held;
use super::stream::{Use, Work};
use super::usage::Access;
use super::{DeviceBuffer, DeviceMemory, DeviceMemoryMut, DeviceSlice, Stream, invalid};
use crate::Member;
use crate::cuda::{CUdeviceptr, CUpointer_attribute, Error, ErrorKind};
use alloc::format;
use alloc::vec::Vec;
use core::ffi::c_uint;

/// The host's side of a copy is a slice, an array, a `Vec`, or a `StructBuffer`'s remaining elements.
/// It is free again when the call returns. Both sides must have the same length.
impl Stream {
    /// A new buffer with a copy of `from`.
    ///
    /// # Errors
    /// [`ErrorKind::OutOfMemory`], with the size, if there is no room. During a capture.
    pub fn upload<T: Member>(
        &self,
        from: &(impl AsRef<[T]> + ?Sized),
    ) -> Result<DeviceBuffer<T>, Error> {
        let from = from.as_ref();
        let mut buffer = self.allocate(from.len())?;
        self.upload_into(from, &mut buffer)?;
        Ok(buffer)
    }

    /// Copies from the host to the GPU.
    ///
    /// # Errors
    /// If the lengths differ, or during a capture.
    pub fn upload_into<T: Member>(
        &self,
        from: &(impl AsRef<[T]> + ?Sized),
        to: &mut impl DeviceMemoryMut<T>,
    ) -> Result<(), Error> {
        let (from, to) = (from.as_ref(), to.as_device_slice_mut().0);
        same_length(from.len(), to.len)?;
        let host = from.as_ptr().expose_provenance() as CUdeviceptr;
        let is_staged = !matches!(to.resource.held, Held::Pinned(..)) && self.is_staged(host);
        let (work, uses) = (Work::Once("an upload"), [to.used(Access::Write)]);
        // SAFETY: both sides have that size, and the slice has been read when this returns.
        unsafe {
            self.copy_bytes(
                work,
                &uses,
                [host, to.start.address()],
                to.size(),
                !is_staged,
            )
        }
    }

    /// Waits for the work that writes `from`, and gives a copy of it.
    ///
    /// # Errors
    /// If earlier work failed, or during a capture.
    pub fn download<T: Member>(&self, from: &impl DeviceMemory<T>) -> Result<Vec<T>, Error> {
        let (from, mut elements) = (from.as_device_slice(), Vec::new());
        elements.try_reserve_exact(from.len).map_err(|_| {
            let message = format!("cannot allocate {} bytes of host memory", from.size());
            Error::new(ErrorKind::OutOfMemory, message)
        })?;
        // SAFETY: there is room for the elements, which are then all written.
        unsafe {
            self.download_to(from, elements.as_mut_ptr())?;
            elements.set_len(from.len);
        }
        Ok(elements)
    }

    /// Waits for the work that writes `from`, and copies it to the host.
    ///
    /// # Errors
    /// If the lengths differ or earlier work failed, or during a capture.
    pub fn download_into<T: Member>(
        &self,
        from: &impl DeviceMemory<T>,
        to: &mut (impl AsMut<[T]> + ?Sized),
    ) -> Result<(), Error> {
        let (from, to) = (from.as_device_slice(), to.as_mut());
        same_length(from.len, to.len())?;
        // SAFETY: there is room for the elements.
        unsafe { self.download_to(from, to.as_mut_ptr()) }
    }

    /// Queues a copy between device buffers, pinned buffers or their slices. The host need not wait.
    ///
    /// # Errors
    /// If the lengths differ, or one side is pinned during a capture.
    pub fn copy<T: Member>(
        &self,
        from: &impl DeviceMemory<T>,
        to: &mut impl DeviceMemoryMut<T>,
    ) -> Result<(), Error> {
        let (from, to) = (from.as_device_slice(), to.as_device_slice_mut().0);
        same_length(from.len, to.len)?;
        let uses = [from.used(Access::Read), to.used(Access::Write)];
        let ends = [from.start.address(), to.start.address()];
        // SAFETY: both sides have that size, are among the uses, and by their borrows do not overlap.
        unsafe { self.copy_bytes(Work::Replayable, &uses, ends, to.size(), false) }
    }

    /// Queues setting every byte to zero.
    ///
    /// # Errors
    /// If earlier work failed.
    pub fn clear<T: Member>(&self, memory: &mut impl DeviceMemoryMut<T>) -> Result<(), Error> {
        let (memory, cu) = (memory.as_device_slice_mut().0, self.gpu().driver());
        self.submit(
            Work::Replayable,
            &[memory.used(Access::Write)],
            &mut || match memory.size() {
                0 => Ok(()),
                // SAFETY: the memory has that size, and is among the uses.
                size => unsafe { cu.cuMemsetD8Async(memory.start.address(), 0, size, self.raw()) },
            },
        )
    }

    /// # Safety
    /// `to` has room for the elements.
    unsafe fn download_to<T: Member>(&self, from: DeviceSlice<T>, to: *mut T) -> Result<(), Error> {
        let (work, uses) = (Work::Once("a download"), [from.used(Access::Read)]);
        let ends = [from.start.address(), to.expose_provenance() as CUdeviceptr];
        // SAFETY: the caller's promise; the copy is over when this returns, and any bytes are members.
        unsafe { self.copy_bytes(work, &uses, ends, from.size(), true) }
    }

    /// # Safety
    /// Both sides have `size` bytes. Each is among `uses`, or is done with when this returns.
    unsafe fn copy_bytes(
        &self,
        work: Work,
        uses: &[Option<Use>],
        [from, to]: [CUdeviceptr; 2],
        size: usize,
        waits: bool,
    ) -> Result<(), Error> {
        let cu = self.gpu().driver();
        // SAFETY: the caller's promise; the stream is live.
        self.submit(work, uses, &mut || unsafe {
            if size > 0 {
                cu.cuMemcpyAsync(to, from, size, self.raw())?;
            }
            if waits {
                cu.cuStreamSynchronize(self.raw())
            } else {
                Ok(())
            }
        })
    }

    /// Whether the driver takes its own copy of this host memory before an upload returns. It does
    /// not if the GPU can read the memory where it is.
    fn is_staged(&self, host: CUdeviceptr) -> bool {
        let mut attribute = CUpointer_attribute::CU_POINTER_ATTRIBUTE_MEMORY_TYPE;
        let mut kind: c_uint = 0;
        let mut output = (&raw mut kind).cast();
        // SAFETY: that attribute is an `unsigned`. It is 0 for memory that CUDA does not know.
        let asked = self
            .gpu()
            .call(|cu| unsafe { cu.cuPointerGetAttributes(1, &mut attribute, &mut output, host) });
        asked.is_ok() && kind == 0 && !self.gpu().shares_page_tables()
    }
}

fn same_length(from: usize, to: usize) -> Result<(), Error> {
    if from == to {
        return Ok(());
    }
    Err(invalid(format!(
        "cannot copy {from} elements to room for {to}: slice the longer side"
    )))
}
