//! A device address that knows what it points to.

use core::ffi::c_void;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::marker::PhantomData;

use crate::Member;
use crate::cuda::CUdeviceptr;
use crate::integrations::other_crates_traits;
use crate::reflect::{CType, Type};

/// A [`CUdeviceptr`] that is a `T *` in a C declaration, so that a kernel can use it with no cast.
///
/// It is a member type and a kernel argument. The host cannot read through it.
///
/// ```
/// use native_struct::cuda::DevicePointer;
/// use native_struct::prelude::*;
///
/// native_struct! { pub struct Span { data: DevicePointer<f32>, len: u32 } }
///
/// let span = Span::zeroed().with_data(DevicePointer::new(0x1000).offset(2));
/// assert_eq!(span.data().address(), 0x1008);
/// assert!(Span::LAYOUT.c_declaration().to_string().contains("float *data;"));
/// ```
#[repr(transparent)]
pub struct DevicePointer<T>(CUdeviceptr, PhantomData<fn() -> T>);

impl<T> DevicePointer<T> {
    /// The null pointer.
    pub const NULL: Self = Self::new(0);

    /// Points to the `T` at `address`.
    #[inline]
    pub const fn new(address: CUdeviceptr) -> Self {
        Self(address, PhantomData)
    }

    /// The address, as most of the driver's functions take it.
    #[inline]
    pub const fn address(self) -> CUdeviceptr {
        self.0
    }

    /// The address, where the driver takes a `void *`, as a tensor map and an access policy do.
    #[inline]
    pub const fn as_void(self) -> *mut c_void {
        core::ptr::without_provenance_mut(self.0 as usize)
    }

    /// The address, where a library takes a `T *`. The host cannot read through it.
    #[inline]
    pub const fn as_ptr(self) -> *mut T {
        self.as_void().cast()
    }

    /// The same address, as a pointer to `U`.
    ///
    /// ```
    /// use native_struct::cuda::DevicePointer;
    ///
    /// let bytes = DevicePointer::<f32>::new(0x1000).cast::<u8>();
    /// assert_eq!(bytes.offset(2).address(), 0x1002);
    /// ```
    #[inline]
    pub const fn cast<U>(self) -> DevicePointer<U> {
        DevicePointer::new(self.0)
    }

    /// Points `count` elements further on. The address wraps.
    #[inline]
    #[must_use]
    pub const fn offset(self, count: usize) -> Self {
        Self::new(
            self.0
                .wrapping_add(count.wrapping_mul(size_of::<T>()) as CUdeviceptr),
        )
    }
}

// SAFETY: it is an integer.
#[diagnostic::do_not_recommend]
unsafe impl<T: 'static> Member for DevicePointer<T> {
    crate::__native_by_value!(DevicePointer<c_void>);
    const NEAREST_TYPE: Type = <*mut T as Member>::NEAREST_TYPE;
}

impl<T: CType> CType for DevicePointer<T> {
    const TYPE: Type = <*mut T>::TYPE;
}

other_crates_traits!(impl[T: CType + 'static] DevicePointer<T>);

impl<T> Clone for DevicePointer<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for DevicePointer<T> {}

impl<T> Default for DevicePointer<T> {
    fn default() -> Self {
        Self::NULL
    }
}

impl<T> PartialEq for DevicePointer<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for DevicePointer<T> {}

impl<T> Hash for DevicePointer<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<T> fmt::Debug for DevicePointer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#x}", self.0)
    }
}
