//! `bytemuck`'s derives on a declaration, and `Pod` types as members.

use core::ops::{Deref, DerefMut};

use bytemuck::{Pod, Zeroable};

use super::__derived::CheckedForPod;
use super::__foreign::unnamed;
use crate::record::storage::Storage;
use crate::reflect::{CType, Type};
use crate::{Member, NativeStruct};

// SAFETY: any bytes are a valid value of a declared type.
unsafe impl<T: NativeStruct> Zeroable for Storage<T> {}
// SAFETY: as above; it keeps its padding initialised, and holds no pointer.
unsafe impl<T: NativeStruct + CheckedForPod> Pod for Storage<T> {}

/// Any [`Pod`] type, as a member, a kernel argument or the element of a slice to copy.
///
/// A C declaration gives it as aligned bytes. To name its C type there, use
/// [`native_foreign!`](crate::native_foreign).
///
/// ```
/// use native_struct::{Plain, native_struct};
///
/// #[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
/// #[repr(C)]
/// pub struct Colour { red: f32, green: f32, blue: f32 }
///
/// native_struct! { pub struct Light { colour: Plain<Colour>, range: f32 } }
///
/// let light = Light::zeroed().with_colour(Plain(Colour { red: 1.0, green: 0.5, blue: 0.0 }));
/// assert_eq!(light.colour().green, 0.5);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Plain<T>(pub T);

impl<T> Plain<T> {
    /// Views a slice as one of members, with no copy.
    pub const fn slice(values: &[T]) -> &[Self] {
        // SAFETY: the wrapper is transparent.
        unsafe { core::slice::from_raw_parts(values.as_ptr().cast(), values.len()) }
    }

    /// As [`slice`](Self::slice), to change.
    pub const fn slice_mut(values: &mut [T]) -> &mut [Self] {
        // SAFETY: the wrapper is transparent.
        unsafe { core::slice::from_raw_parts_mut(values.as_mut_ptr().cast(), values.len()) }
    }
}

// SAFETY: `Pod` makes the same promise, and the wrapper is transparent.
#[diagnostic::do_not_recommend]
unsafe impl<T: Pod> Member for Plain<T> {
    crate::__native_by_value!();
    const PASSED_AS_IN_C: bool = false;
}

impl<T: Pod> CType for Plain<T> {
    const TYPE: Type = Type::Opaque(&unnamed::<T>());
}

// SAFETY: the wrapper is transparent.
unsafe impl<T: Zeroable> Zeroable for Plain<T> {}
// SAFETY: the wrapper is transparent.
unsafe impl<T: Pod> Pod for Plain<T> {}

impl<T> From<T> for Plain<T> {
    fn from(value: T) -> Self {
        Self(value)
    }
}

impl<T> Deref for Plain<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Plain<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}
