//! EGL, VDPAU and Direct3D: their types are here, and their functions are methods of [`Driver`].
//! With the `cuda-runtime` feature, the runtime API's are here too, and are methods of `Runtime`.
//!
//! No other crate is needed. The objects of EGL and Direct3D are passed as `*mut c_void`, and those
//! of VDPAU as `u32`. Every method exists on every system, and one that the library lacks there
//! fails only its own call.

#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(clippy::upper_case_acronyms)]

use core::ffi::{c_char, c_uint, c_void};

use super::layouts::index::{Items, listed, listed_modules};
use super::{Driver, Error};
use crate::reflect::Layout;
use crate::{native_enum, native_flags, native_handle, native_library, native_struct};

mod driver;
#[cfg(feature = "cuda-runtime")]
mod runtime;

pub use driver::*;
#[cfg(feature = "cuda-runtime")]
pub use runtime::*;

#[inline]
fn list(items: &mut Items) {
    driver::list(items);
    #[cfg(feature = "cuda-runtime")]
    runtime::list(items);
}

/// Each name that these headers have for a struct or union, with its layout, sorted by name.
#[inline]
pub fn layouts() -> impl Iterator<Item = (&'static str, Layout)> {
    Items::layouts(list)
}

/// Every declaration of this module, for the tests. Not part of the API.
#[cfg(feature = "verify")]
#[doc(hidden)]
#[inline]
pub fn __items() -> alloc::vec::Vec<crate::cuda::__Item> {
    Items::of(list)
}
