//! Calling an untyped address with a tuple of arguments.

use core::ffi::c_uint;
use core::mem::transmute;

/// A function of some signature. CUDA's convention is `system`: on 64-bit targets, plain C.
pub(super) type Address = unsafe extern "system" fn();

/// A tuple that can be spread over a C call. This keeps the hundreds of methods that use it small.
pub(super) trait Arguments {
    /// Calls `function` and returns its status.
    ///
    /// # Safety
    /// `function` must take these types, return a C enum, and be safe to call with these values.
    unsafe fn pass_to(self, function: Address) -> c_uint;
}

/// Implements [`Arguments`] for the tuple of these types and for every shorter one.
macro_rules! tuples {
    (@one $($type:ident)*) => {
        impl<$($type),*> Arguments for ($($type,)*) {
            #[inline(always)]
            #[allow(non_snake_case)]
            unsafe fn pass_to(self, function: Address) -> c_uint {
                let ($($type,)*) = self;
                // SAFETY: the caller promises this signature and these values.
                unsafe {
                    transmute::<Address, unsafe extern "system" fn($($type),*) -> c_uint>(function)(
                        $($type),*
                    )
                }
            }
        }
    };
    () => { tuples!(@one); };
    ($first:ident $($rest:ident)*) => {
        tuples!(@one $first $($rest)*);
        tuples!($($rest)*);
    };
}

tuples!(A B C D E F G H I J K L M N O P);
