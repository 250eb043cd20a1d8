//! Members that are storage alone.

use core::ffi::{c_longlong, c_void};
use core::fmt::{self, Debug, Formatter};

use super::alignment::{Align, Alignment, Unit};
use super::{Content, LongDouble, Meaning, opaque_member, target};
use crate::bytes::{bytes_of, bytes_of_mut, zeroed};
use crate::reflect::Opaque;

/// `COUNT` times `ALIGN` bytes, aligned to `ALIGN`: room for a C type that has no other member type.
///
/// The size is a multiple so that there can be no padding. `ALIGN` is a power of two, up to 4096.
///
/// ```
/// use native_struct::ctypes::Blob;
///
/// assert_eq!((size_of::<Blob<8, 3>>(), align_of::<Blob<8, 3>>()), (24, 8));
/// ```
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Blob<const ALIGN: usize, const COUNT: usize>([Unit<ALIGN>; COUNT])
where
    Align<ALIGN>: Alignment;

// SAFETY: each unit is bytes, as many as its alignment.
opaque_member! {
    impl[const ALIGN: usize, const COUNT: usize] Blob<ALIGN, COUNT> where [Align<ALIGN>: Alignment]
        = Opaque::of::<Self>("", Content::Foreign),
    passed as in C: false
}

impl<const ALIGN: usize, const COUNT: usize> Blob<ALIGN, COUNT>
where
    Align<ALIGN>: Alignment,
{
    /// A value whose bytes are all zero.
    pub const fn zeroed() -> Self {
        zeroed()
    }

    /// The bytes.
    pub const fn as_bytes(&self) -> &[u8] {
        bytes_of(self)
    }

    /// The bytes, to change.
    pub const fn as_bytes_mut(&mut self) -> &mut [u8] {
        bytes_of_mut(self)
    }
}

impl<const ALIGN: usize, const COUNT: usize> Default for Blob<ALIGN, COUNT>
where
    Align<ALIGN>: Alignment,
{
    fn default() -> Self {
        zeroed()
    }
}

impl<const ALIGN: usize, const COUNT: usize> PartialEq for Blob<ALIGN, COUNT>
where
    Align<ALIGN>: Alignment,
{
    fn eq(&self, other: &Self) -> bool {
        self.as_bytes() == other.as_bytes()
    }
}

impl<const ALIGN: usize, const COUNT: usize> Debug for Blob<ALIGN, COUNT>
where
    Align<ALIGN>: Alignment,
{
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Blob({:02x?})", self.as_bytes())
    }
}

const MAX_ALIGN: (usize, usize) = target::max_align(
    (size_of::<c_longlong>(), align_of::<c_longlong>()),
    (size_of::<LongDouble>(), align_of::<LongDouble>()),
);

/// C's `max_align_t`, which is as aligned as any scalar.
#[derive(Clone, Copy, Debug, Default)]
#[repr(transparent)]
pub struct MaxAlign(Blob<{ MAX_ALIGN.1 }, { MAX_ALIGN.0 / MAX_ALIGN.1 }>);

// SAFETY: it is a `Blob`.
opaque_member! {
    impl[] MaxAlign = Opaque { c_header: Some("stddef.h"), ..Opaque::of::<Self>("max_align_t", Content::Foreign) },
    passed as in C: false
}

/// C's `va_list`, as a member. Only C can make or read one.
///
/// As a parameter, a `va_list` is a `*mut c_void` on every target but Xtensa.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct VaList([*mut c_void; target::VA_LIST_WORDS]);

// SAFETY: it is addresses, and any address is valid.
opaque_member! {
    impl[] VaList = Opaque {
        c_header: Some("stdarg.h"),
        meaning: Meaning::Address,
        ..Opaque::of::<Self>("va_list", Content::Integers)
    },
    passed as in C: !target::VA_LIST_IS_ARRAY
}

impl Default for VaList {
    #[inline]
    fn default() -> Self {
        zeroed()
    }
}
