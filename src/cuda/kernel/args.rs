//! A kernel's argument list.

use core::ffi::c_void;
use core::fmt;

use crate::Member;

/// The arguments of a kernel, as a tuple of values that it owns, or as a [list](Self::list) that
/// is built at run time.
///
/// Pass it to [`Driver::launch`](crate::cuda::Driver::launch) or
/// [`Driver::launch_ex`](crate::cuda::Driver::launch_ex), or to `with_args` on a graph node's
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
pub struct KernelArgs<A: KernelValues> {
    pub(super) values: A,
    /// Room for the addresses of `values`. They are current only during a borrow from `pin_addresses`.
    pub(super) addresses: A::Addresses,
}

// SAFETY: members are plain bytes, and the addresses are rewritten before each use.
unsafe impl<A: KernelValues> Send for KernelArgs<A> {}
// SAFETY: as for `Send`.
unsafe impl<A: KernelValues> Sync for KernelArgs<A> {}

impl<A: KernelValues + Copy> KernelArgs<A> {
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
}

impl<A: KernelValues> KernelArgs<A> {
    /// Lends `call` an array of the arguments' addresses.
    #[inline]
    pub(crate) fn with_addresses<R>(&self, call: impl FnOnce(*mut *mut c_void) -> R) -> R {
        call(self.values.addresses(&mut crate::bytes::zeroed()))
    }

    /// An array of the arguments' addresses that is right for as long as `self` stays borrowed.
    #[inline]
    pub(in crate::cuda) fn pin_addresses(&mut self) -> *mut *mut c_void {
        self.values.addresses(&mut self.addresses)
    }
}

impl<A: KernelValues + fmt::Debug> fmt::Debug for KernelArgs<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("KernelArgs").field(&self.values).finish()
    }
}

/// What [`KernelArgs`] holds: a tuple of up to 24 [`Member`]s, or an
/// [`ArgumentList`](super::ArgumentList). Pass more as a declared struct.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a kernel's argument list",
    note = "write a tuple, such as `(x,)`, of up to 24 numbers, device pointers and declared types"
)]
pub trait KernelValues: Sealed {}

pub trait Sealed {
    /// `[*const c_void; N + 1]`.
    type Addresses: Member;

    fn sizes(&self) -> &[usize];

    /// An array of the arguments' addresses, which may be `room`. A null follows them, at which the
    /// driver refuses a launch of a kernel that takes more.
    fn addresses(&self, room: &mut Self::Addresses) -> *mut *mut c_void;
}

/// Covers the tuple of these types and every shorter one.
macro_rules! tuples {
    (@one $len:expr, $($type:ident)*) => {
        #[diagnostic::do_not_recommend]
        impl<$($type: Member),*> KernelValues for ($($type,)*) {}

        #[allow(non_snake_case)]
        impl<$($type),*> Sealed for ($($type,)*) {
            type Addresses = [*const c_void; $len + 1];

            #[inline]
            fn sizes(&self) -> &[usize] {
                &[$(size_of::<$type>()),*]
            }

            #[inline]
            fn addresses(&self, room: &mut Self::Addresses) -> *mut *mut c_void {
                let ($($type,)*) = self;
                *room = [$($type as *const $type as *const c_void,)* core::ptr::null()];
                room as *mut Self::Addresses as _
            }
        }
    };
    () => { tuples!(@one 0,); };
    ($first:ident $len:literal $($rest:ident $shorter:literal)*) => {
        tuples!(@one $len, $first $($rest)*);
        tuples!($($rest $shorter)*);
    };
}

tuples!(A 24 B 23 C 22 D 21 E 20 F 19 G 18 H 17 I 16 J 15 K 14 L 13 M 12 N 11 O 10 P 9 Q 8 R 7 S 6 T 5 U 4 V 3 W 2 X 1);
