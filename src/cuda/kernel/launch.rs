//! Hands [`KernelArgs`] to a launch or to a graph node.

use core::ffi::c_uint;
use core::ptr::null_mut;

use crate::Borrowing;
use crate::cuda::*;

impl Driver {
    /// [`cuLaunchKernel`](Self::cuLaunchKernel) with typed arguments.
    ///
    /// # Errors
    /// From CUDA 12.4 on, [`ErrorKind::InvalidInput`] if the number or the sizes of the arguments are
    /// not those of the kernel's parameters. Nothing is then launched.
    ///
    /// # Safety
    /// As for that function: the handles are live, `args` have the types that the kernel takes, and
    /// the kernel is sound with them.
    #[inline]
    pub unsafe fn launch<A: KernelValues>(
        &self,
        kernel: CUfunction,
        [grid_x, grid_y, grid_z]: [c_uint; 3],
        [block_x, block_y, block_z]: [c_uint; 3],
        shared_bytes: c_uint,
        stream: CUstream,
        args: &KernelArgs<A>,
    ) -> Result<(), Error> {
        // SAFETY: the driver copies the arguments before it returns; the caller vouches for the rest.
        unsafe {
            args.launch_checked(self, kernel, |params| {
                self.cuLaunchKernel(
                    kernel,
                    grid_x,
                    grid_y,
                    grid_z,
                    block_x,
                    block_y,
                    block_z,
                    shared_bytes,
                    stream,
                    params,
                    null_mut(),
                )
            })
        }
    }

    /// [`cuLaunchKernelEx`](Self::cuLaunchKernelEx) with typed arguments.
    ///
    /// # Errors
    /// As for [`launch`](Self::launch).
    ///
    /// # Safety
    /// As for [`launch`](Self::launch), and `config` and its attributes are readable.
    #[inline]
    pub unsafe fn launch_ex<A: KernelValues>(
        &self,
        config: *const CUlaunchConfig,
        kernel: CUfunction,
        args: &KernelArgs<A>,
    ) -> Result<(), Error> {
        // SAFETY: as in `launch`.
        unsafe {
            args.launch_checked(self, kernel, |params| {
                self.cuLaunchKernelEx(config, kernel, params, null_mut())
            })
        }
    }
}

/// A launch takes a library's kernel in place of a function, and finds that for the stream's context.
impl From<CUkernel> for CUfunction {
    #[inline]
    fn from(kernel: CUkernel) -> Self {
        Self(kernel.0.cast())
    }
}

macro_rules! with_dims {
    ($($name:ident)*) => {$(
        impl $name {
            /// A copy with the three dimensions of the grid and of a block set.
            #[inline]
            #[must_use]
            pub const fn with_dims(mut self, grid: [c_uint; 3], block: [c_uint; 3]) -> Self {
                self.set_gridDimX(grid[0]).set_gridDimY(grid[1]).set_gridDimZ(grid[2]);
                self.set_blockDimX(block[0]).set_blockDimY(block[1]).set_blockDimZ(block[2]);
                self
            }
        }
    )*};
}

macro_rules! with_args {
    ($($name:ident)*) => {$(
        with_dims!($name);

        impl $name {
            /// A copy whose `kernelParams` point to `args`, which it borrows.
            #[inline]
            pub fn with_args<A: KernelValues>(self, args: &mut KernelArgs<A>) -> Borrowing<'_, Self> {
                Borrowing::new(self.with_kernelParams(args.pin_addresses()))
            }
        }
    )*};
}

with_dims!(CUlaunchConfig);
with_args!(CUDA_KERNEL_NODE_PARAMS CUDA_KERNEL_NODE_PARAMS_v3 CUDA_LAUNCH_PARAMS);
