//! Holds an argument list against the parameters that the driver says a kernel has.

use alloc::format;
use core::ffi::c_void;
use core::ptr::null;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::cuda::*;

impl<A: KernelValues> KernelArgs<A> {
    /// Compares the number and sizes of the arguments with those of the kernel's parameters.
    ///
    /// Like a launch, it takes a [`CUkernel`] that was cast to a function. Only a failed call tells
    /// the two apart, so [`check_kernel`](Self::check_kernel) spares the driver's log that error.
    /// Before CUDA 13.2, finding the end of the parameters logs one too.
    ///
    /// # Errors
    /// [`ErrorKind::InvalidInput`], with both figures, at the first difference. It needs CUDA 12.4.
    ///
    /// # Safety
    /// `kernel` is a live function or kernel.
    pub unsafe fn check(&self, driver: &Driver, kernel: CUfunction) -> Result<(), Error> {
        // SAFETY: the caller's promise; the driver refuses a handle of the other kind.
        let parameters = unsafe {
            match Parameters::of(driver, Handle::Function(kernel)) {
                Err(error) if error.status() == Some(CUresult::CUDA_ERROR_INVALID_HANDLE) => {
                    Parameters::of(driver, Handle::Kernel(CUkernel(kernel.0.cast()))).or(Err(error))
                }
                other => other,
            }
        };
        parameters?.compare(self.values.sizes())
    }

    /// [`check`](Self::check) for a library's kernel. It needs no current context.
    ///
    /// # Errors
    /// As for `check`.
    ///
    /// # Safety
    /// `kernel` is live.
    pub unsafe fn check_kernel(&self, driver: &Driver, kernel: CUkernel) -> Result<(), Error> {
        // SAFETY: the caller's promise.
        unsafe { Parameters::of(driver, Handle::Kernel(kernel)) }?.compare(self.values.sizes())
    }

    /// Lends `launch` the arguments' addresses, unless the driver says that they do not fit.
    ///
    /// Counting the parameters may take a call that fails, which costs a third of a launch. So too
    /// short a list is left for the launch to refuse, at the null that ends the addresses.
    ///
    /// # Safety
    /// As for [`check`](Self::check).
    #[inline]
    pub(crate) unsafe fn launch_checked(
        &self,
        driver: &Driver,
        kernel: CUfunction,
        launch: impl FnOnce(*mut *mut c_void) -> Result<(), Error>,
    ) -> Result<(), Error> {
        // SAFETY: the caller's promise.
        unsafe {
            if !begins_with(driver, kernel, self.values.sizes())
                && let Some(mismatch) = self.mismatch(driver, kernel)
            {
                return Err(mismatch);
            }
            self.with_addresses(launch)
                .map_err(|error| self.mismatch(driver, kernel).unwrap_or(error))
        }
    }

    /// # Safety
    /// As for [`check`](Self::check).
    #[cold]
    unsafe fn mismatch(&self, driver: &Driver, kernel: CUfunction) -> Option<Error> {
        // SAFETY: the caller's promise.
        let error = unsafe { self.check(driver, kernel) }.err()?;
        (error.kind() == ErrorKind::InvalidInput).then_some(error)
    }
}

/// Whether the kernel's first parameters have these sizes, or the driver is too old to say.
///
/// # Safety
/// `kernel` is a live function or kernel.
#[inline]
unsafe fn begins_with(driver: &Driver, kernel: CUfunction, sizes: &[usize]) -> bool {
    /// Handles that were found to be a `CUkernel`. A wrong guess only costs a call that fails.
    static KERNELS: [AtomicUsize; 251] = [const { AtomicUsize::new(0) }; 251];

    if driver.version() < Version::new(12, 4) {
        return true;
    }
    let fits = |handle| {
        let parameters = Parameters {
            driver,
            handle,
            count: None,
        };
        for (index, &size) in sizes.iter().enumerate() {
            if parameters.size(index)? != Some(size) {
                return Ok(false);
            }
        }
        Ok::<_, Error>(true)
    };
    let (address, as_kernel) = (kernel.0.addr(), Handle::Kernel(CUkernel(kernel.0.cast())));
    let guess = &KERNELS[address % KERNELS.len()];
    if guess.load(Relaxed) == address {
        return fits(as_kernel)
            .inspect_err(|_| guess.store(0, Relaxed))
            .unwrap_or(false);
    }
    fits(Handle::Function(kernel))
        .or_else(|_| fits(as_kernel).inspect(|_| guess.store(address, Relaxed)))
        .unwrap_or(false)
}

#[derive(Clone, Copy)]
enum Handle {
    Function(CUfunction),
    Kernel(CUkernel),
}

/// The parameters of a live kernel.
struct Parameters<'a> {
    driver: &'a Driver,
    handle: Handle,
    /// `None` if the driver cannot count them.
    count: Option<usize>,
}

impl<'a> Parameters<'a> {
    /// # Safety
    /// `handle` stays live while the result does.
    #[inline]
    unsafe fn of(driver: &'a Driver, handle: Handle) -> Result<Self, Error> {
        let mut count = 0;
        // SAFETY: the caller's promise; the output is a live local.
        let counted = unsafe {
            match handle {
                Handle::Function(function) => driver.cuFuncGetParamCount(function, &mut count),
                Handle::Kernel(kernel) => driver.cuKernelGetParamCount(kernel, &mut count),
            }
        };
        let count = if_present(counted)?.then_some(count);
        if count.is_none() {
            // A bad handle and the end of the parameters give one status, so rule out the first.
            let registers = CUfunction_attribute::CU_FUNC_ATTRIBUTE_NUM_REGS;
            // SAFETY: as above.
            if_present(unsafe {
                match handle {
                    Handle::Function(f) => driver.cuFuncGetAttribute(&mut 0, registers, f),
                    Handle::Kernel(kernel) => driver.cuKernelGetName(&mut null(), kernel),
                }
            })?;
        }
        Ok(Self {
            driver,
            handle,
            count,
        })
    }

    /// `None` past the last parameter.
    #[inline]
    fn size(&self, index: usize) -> Result<Option<usize>, Error> {
        if self.count == Some(index) {
            return Ok(None);
        }
        let (cu, mut offset, mut size) = (self.driver, 0, 0);
        // SAFETY: the handle is live, and both outputs are live locals.
        let result = unsafe {
            match self.handle {
                Handle::Function(f) => cu.cuFuncGetParamInfo(f, index, &mut offset, &mut size),
                Handle::Kernel(k) => cu.cuKernelGetParamInfo(k, index, &mut offset, &mut size),
            }
        };
        match result {
            Ok(()) => Ok(Some(size)),
            Err(error) if error.status() == Some(CUresult::CUDA_ERROR_INVALID_VALUE) => Ok(None),
            Err(error) => Err(error),
        }
    }

    #[inline]
    fn compare(&self, sizes: &[usize]) -> Result<(), Error> {
        let mismatch = |message| Err(Error::new(ErrorKind::InvalidInput, message));
        let (mut count, given) = (0, sizes.len());
        while let Some(wanted) = self.size(count)? {
            if count < given && sizes[count] != wanted {
                let size = sizes[count];
                return mismatch(format!(
                    "argument {count} has {size} bytes, but the kernel's parameter has {wanted}"
                ));
            }
            count += 1;
        }
        if count != given {
            return mismatch(format!(
                "the kernel takes {count} arguments, but the list has {given}"
            ));
        }
        Ok(())
    }
}

/// Whether the driver has the function that gave `result`, unless that failed.
#[inline]
fn if_present(result: Result<(), Error>) -> Result<bool, Error> {
    match result {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::MissingFunction => Ok(false),
        Err(error) => Err(error),
    }
}
