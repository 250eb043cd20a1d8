//! The few steps that every program would otherwise spell out, or would need a cast for.

use core::ffi::c_int;

use crate::Member;
use crate::cuda::*;

impl Driver {
    /// Initialises the driver, and makes the primary context of GPU number `ordinal` current on
    /// this thread.
    ///
    /// That is the context that the CUDA runtime and most libraries use. Each call retains it once;
    /// [`cuDevicePrimaryCtxRelease`](Self::cuDevicePrimaryCtxRelease) undoes that.
    ///
    /// # Errors
    /// If there is no such GPU, or it cannot be used.
    #[inline]
    pub fn use_device(&self, ordinal: c_int) -> Result<CUdevice, Error> {
        let (mut device, mut context) = (0, CUcontext::NULL);
        // SAFETY: the outputs are live locals, and the context is the one just retained.
        unsafe {
            self.cuInit(0)?;
            self.cuDeviceGet(&mut device, ordinal)?;
            self.cuDevicePrimaryCtxRetain(&mut context, device)?;
            self.cuCtxSetCurrent(context)?;
        }
        Ok(device)
    }

    /// The value of one attribute of a device.
    ///
    /// # Errors
    /// If [`cuInit`](Self::cuInit) has not succeeded, or the driver knows no such device or attribute.
    #[inline]
    pub fn device_attribute(
        &self,
        attribute: CUdevice_attribute,
        device: CUdevice,
    ) -> Result<c_int, Error> {
        let mut value = 0;
        // SAFETY: `value` outlives the call, and the driver checks the other two arguments.
        unsafe { self.cuDeviceGetAttribute(&mut value, attribute, device) }?;
        Ok(value)
    }

    /// [`cuGraphInstantiate`](Self::cuGraphInstantiate), with its flags as their own type.
    ///
    /// # Safety
    /// `graph` is live, and no other thread is using it.
    #[inline]
    pub unsafe fn instantiate_graph(
        &self,
        graph: CUgraph,
        flags: CUgraphInstantiate_flags,
    ) -> Result<CUgraphExec, Error> {
        let mut executable = CUgraphExec::NULL;
        // SAFETY: the caller's promise; the output is a live local.
        unsafe { self.cuGraphInstantiate(&mut executable, graph, flags.into()) }?;
        Ok(executable)
    }

    /// [`cuMemcpyHtoD`](Self::cuMemcpyHtoD) from a slice.
    ///
    /// # Safety
    /// `to` is device memory with room for `from`, which the host holds no reference to.
    #[inline]
    pub unsafe fn copy_to_device<T: Member>(
        &self,
        to: CUdeviceptr,
        from: &[T],
    ) -> Result<(), Error> {
        // SAFETY: the slice has that many bytes, and is read before the call returns.
        unsafe { self.cuMemcpyHtoD(to, from.as_ptr().cast(), size_of_val(from)) }
    }

    /// [`cuMemcpyDtoH`](Self::cuMemcpyDtoH) into a slice.
    ///
    /// # Safety
    /// `from` is device memory with enough bytes to fill `to`, and does not overlap it.
    #[inline]
    pub unsafe fn copy_to_host<T: Member>(
        &self,
        to: &mut [T],
        from: CUdeviceptr,
    ) -> Result<(), Error> {
        // SAFETY: the slice has that many bytes, and any bytes are valid members.
        unsafe { self.cuMemcpyDtoH(to.as_mut_ptr().cast(), from, size_of_val(to)) }
    }
}

/// The functions that take these flags take them as a `u64`.
impl From<CUgraphInstantiate_flags> for u64 {
    #[inline]
    fn from(flags: CUgraphInstantiate_flags) -> Self {
        flags.0.into()
    }
}

impl CUmemLocation {
    /// The memory of one GPU.
    #[inline]
    pub const fn device(device: CUdevice) -> Self {
        Self::zeroed()
            .with_type(CUmemLocationType::CU_MEM_LOCATION_TYPE_DEVICE)
            .with_id(device)
    }
}
