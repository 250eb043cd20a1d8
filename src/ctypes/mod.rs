//! Members for the C types that Rust lacks.
//!
//! Each has C's size and alignment on the target, and is plain bytes like any other member.
//!
//! | In C | Here |
//! |---|---|
//! | `long double` | [`LongDouble`] |
//! | `_Float16`, `__bf16`, `__float128` | [`Float16`], [`BFloat16`], [`Float128`] |
//! | `double _Complex` | [`Complex<f64>`] |
//! | `_Atomic int` | [`Atomic<c_int>`] |
//! | `float __attribute__((vector_size(16)))`, `__m128` | [`Vector<f32, 4>`] |
//! | `va_list` | [`VaList`] |
//! | `max_align_t` | [`MaxAlign`] |
//! | Anything else of 24 bytes, aligned to 8 | [`Blob<8, 3>`] |

mod alignment;
mod atomic;
mod blob;
pub(crate) mod boolean;
mod complex;
mod encoding;
mod float;
mod scalar;
mod target;
pub(crate) mod text;
mod vector;

pub use atomic::Atomic;
pub use blob::{Blob, MaxAlign, VaList};
pub use complex::Complex;
pub use float::{BFloat16, Float16, Float128, LongDouble};
pub use vector::Vector;

use core::fmt::Debug;

use crate::Member;
use crate::reflect::Content;
use crate::reflect::{CNotes, Meaning, Opaque};

impl Opaque {
    /// Describes the member type `T`, which is plain data, has no padding and needs no header.
    pub(crate) const fn of<T: Member + Debug>(c_name: &'static str, content: Content) -> Self {
        Self {
            c_name,
            c_header: None,
            size: size_of::<T>(),
            align: align_of::<T>(),
            content,
            meaning: Meaning::Data,
            c_notes: CNotes::NONE,
            passed_as_in_c: matches!(content, Content::Integers | Content::Floats(_)),
            padding: 0,
            debug: |bytes, f| crate::bytes::read_from::<T>(bytes).unwrap().fmt(f),
        }
    }
}

/// Makes a type a member that reflects as `$opaque`. A call is preceded by the reason why every
/// byte of the type is initialised, and any bytes are valid.
macro_rules! opaque_member {
    (impl[$($parameter:tt)*] $ty:ty $(where [$($bound:tt)*])? = $opaque:expr, passed as in C: $passed:expr) => {
        // SAFETY: the reason above the call.
        #[diagnostic::do_not_recommend]
        unsafe impl<$($parameter)*> $crate::Member for $ty $(where $($bound)*)? {
            $crate::__native_by_value!();
            const HOLDS_FLOAT: bool = matches!($opaque.content, $crate::reflect::Content::Floats(_));
            const PASSED_AS_IN_C: bool = $passed;
        }

        impl<$($parameter)*> $crate::reflect::CType for $ty $(where $($bound)*)? {
            const TYPE: $crate::reflect::Type = $crate::reflect::Type::Opaque(const { &$crate::reflect::Opaque {
                passed_as_in_c: $passed,
                ..$opaque
            } });
        }
    };
}
use opaque_member;
