//! The types that atomics, vectors and complex numbers are made of.

use core::fmt::Debug;

use super::alignment::Unit;
use super::target::atomic_align;
use super::{BFloat16, Content, Float16, Float128, LongDouble, Meaning};
use crate::const_text::Message;
use crate::{CBool, Member};

/// A size of `N` bytes.
#[derive(Clone, Copy)]
pub struct Size<const N: usize>;

/// A number, a pointer or a [`CBool`]. No other crate can name it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a number, a pointer or a `CBool`",
    note = "for an enum, use its integer; for anything else, a `ctypes::Blob`"
)]
pub trait Scalar: Member + Debug {
    const C_NAME: &'static str;
    const IS_FLOAT: bool = false;
    /// As in `Opaque`.
    const PADDING: u32 = 0;
    /// Whether Rust has no such type, and holds it as integers.
    const IS_FOREIGN: bool = false;
    const IS_POINTER: bool = false;
    /// A [`Size`].
    type Size: Copy;
    /// Has the alignment of its atomic, which divides its size.
    type AtomicUnit: Copy + 'static;
}

macro_rules! scalars {
    ($($ty:ty = $c_name:expr $(; $($item:ident: $kind:ty = $value:expr);*)?,)*) => {$(
        #[diagnostic::do_not_recommend]
        impl Scalar for $ty {
            const C_NAME: &'static str = $c_name;
            $($(const $item: $kind = $value;)*)?
            type Size = Size<{ size_of::<$ty>() }>;
            type AtomicUnit = Unit<{ atomic_align(size_of::<$ty>(), align_of::<$ty>()) }>;
        }
    )*};
}

const INT_HAS_32_BITS: bool = size_of::<core::ffi::c_int>() == 4;

scalars! {
    CBool = "_Bool",
    i8 = "signed char",
    u8 = "unsigned char",
    i16 = "short",
    u16 = "unsigned short",
    i32 = if INT_HAS_32_BITS { "int" } else { "long" },
    u32 = if INT_HAS_32_BITS { "unsigned int" } else { "unsigned long" },
    i64 = "long long",
    u64 = "unsigned long long",
    i128 = "__int128",
    u128 = "unsigned __int128",
    isize = "__PTRDIFF_TYPE__",
    usize = "__SIZE_TYPE__",
    f32 = "float"; IS_FLOAT: bool = true,
    f64 = "double"; IS_FLOAT: bool = true,
    Float16 = "_Float16"; IS_FLOAT: bool = true; IS_FOREIGN: bool = true,
    BFloat16 = "__bf16"; IS_FLOAT: bool = true; IS_FOREIGN: bool = true,
    Float128 = Float128::SPELLING; IS_FLOAT: bool = true; IS_FOREIGN: bool = true,
    LongDouble = "long double";
        IS_FLOAT: bool = true; IS_FOREIGN: bool = !LongDouble::IS_DOUBLE; PADDING: u32 = LongDouble::UNUSED,
}

macro_rules! pointers {
    ($($ty:ty = $c_name:literal),*) => {$(
        #[diagnostic::do_not_recommend]
        impl<T: 'static> Scalar for $ty {
            const C_NAME: &'static str = $c_name;
            const IS_POINTER: bool = true;
            type Size = <usize as Scalar>::Size;
            type AtomicUnit = <usize as Scalar>::AtomicUnit;
        }
    )*};
}

pointers!(*const T = "const void *", *mut T = "void *");

/// What a calling convention sees in a row of `T`.
pub(super) const fn content<T: Scalar>() -> Content {
    match (T::IS_FOREIGN, T::IS_FLOAT) {
        (true, _) => Content::Foreign,
        (false, true) => Content::Floats(size_of::<T>()),
        (false, false) => Content::Integers,
    }
}

/// What the bytes of a row of `T` stand for.
pub(super) const fn meaning<T: Scalar>() -> Meaning {
    if T::IS_POINTER {
        Meaning::Address
    } else {
        Meaning::Data
    }
}

#[inline]
pub(super) const fn joined(mut parts: &[&str]) -> Message {
    let mut text = Message::new();
    while let [part, rest @ ..] = parts {
        text.text(part);
        parts = rest;
    }
    text
}
