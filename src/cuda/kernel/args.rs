//! A kernel's argument list.

use alloc::format;
use core::ffi::c_void;
use core::fmt;

use crate::Member;
use crate::cuda::{CUfunction, CUfunction_attribute, CUresult, Driver, Error, ErrorKind};

/// The arguments of a kernel, as a tuple of values that it owns.
///
/// Pass it to [`Driver::launch`] or [`Driver::launch_ex`], or to `with_args` on a graph node's
/// parameters. The array of pointers that CUDA wants is made on the spot, with no allocation, and
/// is never handed out apart from a borrow, so it cannot dangle.
///
/// ```
/// use native_struct::cuda::*;
///
/// let mut args = KernelArgs::new((2.0f32, DevicePointer::<f32>::NULL, 1024u32));
/// args.values_mut().0 = 3.0;
/// let node = CUDA_KERNEL_NODE_PARAMS::zeroed().with_dims([4, 1, 1], [256, 1, 1]).with_args(&mut args);
/// assert!(!node.get().kernelParams().is_null());
/// ```
#[derive(Clone)]
pub struct KernelArgs<A: ArgumentTuple> {
    values: A,
    /// Room for the addresses of `values`. They are current only during a borrow from `pin_addresses`.
    addresses: A::Addresses,
}

// SAFETY: members are plain bytes, and the addresses are rewritten before each use.
unsafe impl<A: ArgumentTuple> Send for KernelArgs<A> {}
// SAFETY: as for `Send`.
unsafe impl<A: ArgumentTuple> Sync for KernelArgs<A> {}

impl<A: ArgumentTuple> KernelArgs<A> {
    /// Takes the arguments in the kernel's order. Give each literal its type, as in `1u8`.
    #[inline]
    pub const fn new(values: A) -> Self {
        Self {
            values,
            addresses: crate::bytes::zeroed(),
        }
    }

    /// The arguments.
    #[inline]
    pub const fn values(&self) -> &A {
        &self.values
    }

    /// The arguments, to change between launches.
    #[inline]
    pub const fn values_mut(&mut self) -> &mut A {
        &mut self.values
    }

    /// Compares the number and sizes of the arguments with those of the kernel's parameters.
    ///
    /// # Errors
    /// [`ErrorKind::InvalidInput`], with both figures, at the first difference. It needs CUDA 12.4.
    ///
    /// # Safety
    /// `kernel` is a live function.
    pub unsafe fn check(&self, driver: &Driver, kernel: CUfunction) -> Result<(), Error> {
        let given = A::SIZES.len();
        let mismatch = |message| Err(Error::new(ErrorKind::InvalidInput, message));
        // A bad kernel and the end of the parameters give one status, so rule out the first.
        let attribute = CUfunction_attribute::CU_FUNC_ATTRIBUTE_NUM_REGS;
        // SAFETY: the caller's promise.
        unsafe { driver.cuFuncGetAttribute(&mut 0, attribute, kernel) }?;
        let mut count = 0;
        // SAFETY: the caller's promise.
        while let Some(wanted) = unsafe { parameter_size(driver, kernel, count) }? {
            if count < given && A::SIZES[count] != wanted {
                let size = A::SIZES[count];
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

    /// The arguments' addresses, for a call that is made while `self` is borrowed.
    #[inline]
    pub(super) fn addresses(&self) -> A::Addresses {
        self.values.addresses()
    }

    /// An array of the arguments' addresses that is right for as long as `self` stays borrowed.
    #[inline]
    pub(super) fn pin_addresses(&mut self) -> *mut *mut c_void {
        self.addresses = self.addresses();
        (&raw mut self.addresses).cast()
    }
}

/// `None` past the last parameter.
///
/// # Safety
/// `kernel` is a live function.
#[inline]
unsafe fn parameter_size(
    driver: &Driver,
    kernel: CUfunction,
    index: usize,
) -> Result<Option<usize>, Error> {
    let (mut offset, mut size) = (0, 0);
    // SAFETY: the caller's promise; both outputs are live locals.
    match unsafe { driver.cuFuncGetParamInfo(kernel, index, &mut offset, &mut size) } {
        Ok(()) => Ok(Some(size)),
        Err(error) if error.status() == Some(CUresult::CUDA_ERROR_INVALID_VALUE) => Ok(None),
        Err(error) => Err(error),
    }
}

impl<A: ArgumentTuple + fmt::Debug> fmt::Debug for KernelArgs<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("KernelArgs").field(&self.values).finish()
    }
}

/// A tuple of up to 24 [`Member`]s. Pass more as a declared struct.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a kernel's argument list",
    note = "write a tuple, such as `(x,)`, of up to 24 numbers, device pointers and declared types"
)]
pub trait ArgumentTuple: sealed::Tuple {}

mod sealed {
    pub trait Tuple: Copy {
        /// `[*const c_void; N]`.
        type Addresses: crate::Member;
        const SIZES: &[usize];

        fn addresses(&self) -> Self::Addresses;
    }
}

/// Covers the tuple of these types and every shorter one.
macro_rules! tuples {
    (@one $($type:ident)*) => {
        #[diagnostic::do_not_recommend]
        impl<$($type: Member),*> ArgumentTuple for ($($type,)*) {}

        #[allow(non_snake_case)]
        impl<$($type: Member),*> sealed::Tuple for ($($type,)*) {
            type Addresses = [*const c_void; <[&str]>::len(&[$(stringify!($type)),*])];
            const SIZES: &[usize] = &[$(size_of::<$type>()),*];

            #[inline]
            fn addresses(&self) -> Self::Addresses {
                let ($($type,)*) = self;
                [$($type as *const $type as *const c_void),*]
            }
        }
    };
    () => { tuples!(@one); };
    ($first:ident $($rest:ident)*) => {
        tuples!(@one $first $($rest)*);
        tuples!($($rest)*);
    };
}

tuples!(A B C D E F G H I J K L M N O P Q R S T U V W X);
