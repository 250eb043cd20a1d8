//! The macros that turn a list of C functions into methods.
//!
//! A function costs the build one enum variant, one row of a string and one `#[inline]` method,
//! and a program that does not call it only the row. `tests/cuda_functions` reads the same lists
//! with macros of its own.

/// Declares one method a line, and `ROWS`, from which [`Table`](super::table::Table) resolves them.
///
/// After the arguments, each part is optional:
///
/// | Part | Meaning |
/// |---|---|
/// | `-> type` | A result that is no status; the method must then be written out |
/// | `= "symbol"` | The exported symbol, if it is not the name |
/// | `fallback "symbol"` | An older symbol with the same signature |
/// | `per_thread "_ptsz"` | The symbol's suffix under the per-thread default stream |
/// | `since 12.5` | The first release that has the symbol, if after 12.0 |
/// | `older name` | The method that does this job on earlier releases |
///
/// Attributes go to the method alone, so `#[cfg(false)]` leaves a slot for one that is written out.
macro_rules! functions {
    (
        impl $api:ident, first slot $first:expr;
        $(
            $(#[$attribute:meta])*
            fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)? $(= $symbol:literal)?
            $(, fallback $fallback:literal)? $(, per_thread $suffix:literal)?
            $(, since $since:literal)? $(, older $older:ident)?;
        )*
    ) => {
        #[allow(unused_imports)]
        use {super::*, crate::cuda::table::Api, crate::cuda::*, core::ffi::*};

        /// Where each function is in the table.
        #[allow(non_camel_case_types, dead_code)]
        pub(in crate::cuda) enum Slot {
            BeforeFirst = $first as isize - 1,
            $($name,)*
        }

        #[allow(dead_code)]
        pub(super) const COUNT: usize = [$(stringify!($name)),*].len();

        /// One string rather than an array, which would need a relocation for each name. A letter
        /// says which part each word after the name is.
        pub(super) const ROWS: &str = concat!($(
            stringify!($name), $(" =", $symbol,)? $(" f", $fallback,)? $(" p", $suffix,)?
            $(" s", $since,)? $(" o", stringify!($older),)? "\n",
        )*);

        #[allow(non_snake_case, clippy::too_many_arguments)]
        impl $api {$(
            $(#[$attribute])*
            $(#[doc = concat!("\nSince CUDA ", $since, ".")])?
            $(#[doc = concat!("Before that, use [`Self::", stringify!($older), "`].")])?
            $(#[doc(alias = $symbol)])?
            #[doc = "\n# Safety\nThe call must be valid in C, as NVIDIA's reference describes it."]
            #[inline]
            pub unsafe fn $name(&self, $($argument: $type),*) -> Result<(), Error> {
                // SAFETY: the slot was declared with these arguments, for which the caller vouches.
                unsafe { self.call(Slot::$name as usize, stringify!($name), ($($argument,)*)) }
            }
        )*}
    };
}

/// Joins modules of [`functions!`] into one table, in which each has a run of slots.
macro_rules! subjects {
    ($($subject:ident $path:tt,)*) => {
        use core::mem::offset_of;

        $(#[path = $path] pub(super) mod $subject;)*

        /// One byte a function, so that a subject's offset is its first slot.
        #[repr(C)]
        struct Slots {
            $($subject: [u8; $subject::COUNT],)*
        }

        pub(super) const ROWS: &[&str] = &[$($subject::ROWS),*];
    };
}
