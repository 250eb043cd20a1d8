//! Typed forms of the calls that most programs make, as [`Driver`](crate::cuda::Driver) has them.

use super::*;
use crate::Borrowing;
use crate::cuda::{ErrorKind, KernelArgs, KernelValues};
use crate::reflect::{self, Checkable};
use alloc::format;
use core::ffi::{c_int, c_void};

impl Runtime {
    /// One integer property of a GPU.
    ///
    /// # Errors
    /// If there is no such device or attribute.
    #[inline]
    pub fn device_attribute(
        &self,
        attribute: cudaDeviceAttr,
        device: c_int,
    ) -> Result<c_int, Error> {
        let mut value = 0;
        // SAFETY: `value` outlives the call, and the library checks the two numbers.
        unsafe { self.cudaDeviceGetAttribute(&mut value, attribute, device) }?;
        Ok(value)
    }

    /// [`cudaLaunchKernel`](Self::cudaLaunchKernel) with typed arguments.
    ///
    /// # Safety
    /// As for that function: `kernel` and `stream` are live, `args` are what the kernel takes, and
    /// the kernel is sound with them.
    #[inline]
    pub unsafe fn launch<A: KernelValues>(
        &self,
        kernel: *const c_void,
        grid: impl Into<dim3>,
        block: impl Into<dim3>,
        shared_bytes: usize,
        stream: cudaStream_t,
        args: &KernelArgs<A>,
    ) -> Result<(), Error> {
        let (grid, block) = (grid.into(), block.into());
        // SAFETY: the arguments are copied before it returns; the caller vouches for the rest.
        args.with_addresses(|args| unsafe {
            self.cudaLaunchKernel(kernel, grid, block, args, shared_bytes, stream)
        })
    }

    /// [`cudaLaunchKernelExC`](Self::cudaLaunchKernelExC) with typed arguments.
    ///
    /// # Safety
    /// As for [`launch`](Self::launch), and `config` and its attributes are readable.
    #[inline]
    pub unsafe fn launch_ex<A: KernelValues>(
        &self,
        config: *const cudaLaunchConfig_t,
        kernel: *const c_void,
        args: &KernelArgs<A>,
    ) -> Result<(), Error> {
        // SAFETY: as in `launch`.
        args.with_addresses(|args| unsafe { self.cudaLaunchKernelExC(config, kernel, args) })
    }

    /// As [`Driver::check`](crate::cuda::Driver::check), against this library's release.
    ///
    /// # Errors
    /// [`ErrorKind::InvalidInput`], naming a member or constant that is newer than the library,
    /// bytes that are set outside the selected member, or a required pointer that is null.
    pub fn check<T: Checkable>(&self, value: &T) -> Result<(), Error> {
        reflect::check(value, self.version()).map_err(|fault| {
            let message = match fault.needs() {
                Some(_) => format!("{fault}; the runtime is from CUDA {}", self.version()),
                None => format!("{fault}"),
            };
            Error::new(ErrorKind::InvalidInput, message)
        })
    }
}

macro_rules! takes_arguments {
    ($($params:ident),*) => {$(
        impl $params {
            /// Points `kernelParams` at `args`, for as long as they stay borrowed.
            #[inline]
            pub fn with_args<A: KernelValues>(self, args: &mut KernelArgs<A>) -> Borrowing<'_, Self> {
                Borrowing::new(self.with_kernelParams(args.pin_addresses()))
            }
        }
    )*};
}
takes_arguments!(cudaKernelNodeParams, cudaKernelNodeParamsV2);

/// The functions that take these flags take them as a `u64`.
impl From<cudaGraphInstantiateFlags> for u64 {
    #[inline]
    fn from(flags: cudaGraphInstantiateFlags) -> Self {
        flags.0.into()
    }
}

impl cudaMemLocation {
    /// The memory of one GPU.
    #[inline]
    pub const fn device(device: c_int) -> Self {
        Self::zeroed().select_id(device)
    }
}
