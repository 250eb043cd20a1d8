//! The types that a declaration may use as members.

mod callback;
mod packed;

pub(crate) use packed::Unaligned;
pub use packed::{PackedCopy, PackedMut};

use core::ffi::c_void;

use crate::reflect::{CType, Integer, Layout, Type, Version};

/// A type that can be a member of a declared struct or union.
///
/// Numbers, raw pointers, [`CBool`](crate::CBool), `Option<unsafe extern "C" fn(..)>`, the types that this
/// crate's macros declare, and arrays of all these are members. Use the trait as a bound; only the
/// macros implement it.
///
/// # Safety
///
/// Every byte of a value is initialised, and any initialised bytes are a valid value. The type has
/// no interior mutability, and its associated items are as their comments say.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a member of a C struct or union",
    label = "not valid for every bit pattern, or not laid out as in C",
    note = "for text, use `*const c_char` or `[c_char; N]`; for a reference, `Box` or `Vec`, a raw pointer",
    note = "for `bool`, use `CBool`",
    note = "a callback is an `Option<unsafe extern \"C\" fn(..)>` whose arguments are raw pointers, not references: `*mut T` for `&mut T`, `*const T` for `&T`",
    note = "declare an enum with `native_enum!`, and a struct with `native_struct!`",
    note = "for another crate's type, see `Plain` and `native_foreign!`"
)]
pub unsafe trait Member: Copy + 'static {
    /// What a getter returns: `Self` for a scalar, `&Self` for an array, struct or union.
    type View<'a>: Copy;

    /// What a getter returns in a packed type: `Self` for a scalar, and a [`PackedCopy`] of an array,
    /// struct or union.
    type Copied: Copy;

    // The type with what it points to left out: see `macro_runtime::gate`. It is laid out, and
    // passed in a call, as `Self` is.
    #[doc(hidden)]
    type Shape: Copy;

    // The nearest C type, for a member that has no `CType` because of what it points to.
    #[doc(hidden)]
    const NEAREST_TYPE: Type = Type::Void;

    // Whether it is a raw pointer or an array of them. A device's address is a pointer only to C.
    #[doc(hidden)]
    const IS_HOST_POINTER: bool = false;

    // The declared struct or union that it is, or is an array of.
    #[doc(hidden)]
    const RECORD: Option<&'static Layout> = None;

    // What it adds to a level's count of the bytes that members cover.
    #[doc(hidden)]
    const COVERS: usize = size_of::<Self>() | if Self::HOLDS_FLOAT { WITH_FLOAT } else { 0 };

    // Whether it is an `f32` or `f64`, or has one inside.
    #[doc(hidden)]
    const HOLDS_FLOAT: bool = false;

    /// Whether, on this target, a call passes and returns the type by value as C does.
    const PASSED_AS_IN_C: bool = match Self::RECORD {
        Some(layout) => layout.is_passed_as_in_c(),
        None => true,
    };
}

/// The bit, which no size has, that says of a count of bytes that an `f32` or `f64` is among them.
pub(crate) const WITH_FLOAT: usize = !(usize::MAX >> 1);

/// Rust's integers, which alone may hold an enum or flags.
#[diagnostic::on_unimplemented(message = "`{Self}` is not an integer type")]
pub trait IntegerType: Member {
    const INTEGER: Integer;
}

/// The items of `Member` for a type that getters return by value.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_by_value {
    () => {
        $crate::__native_by_value!(Self);
    };
    // *const c_void
    ($shape:ty) => {
        type View<'a> = Self;
        type Copied = Self;
        type Shape = $shape;
    };
}

/// The items of `Member` for a type that getters return by reference.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_by_reference {
    () => {
        $crate::__native_by_reference!(Self);
    };
    // [T::Shape; N]
    ($shape:ty) => {
        type View<'a> = &'a Self;
        type Copied = $crate::PackedCopy<Self>;
        type Shape = $shape;
    };
}

macro_rules! numbers {
    ($($number:ty => $c_type:expr),*) => {$(
        // SAFETY: a number has no padding and no invalid value.
        #[diagnostic::do_not_recommend]
        unsafe impl Member for $number {
            crate::__native_by_value!();
            const HOLDS_FLOAT: bool = matches!(Self::TYPE, Type::Float { .. });
        }
        impl CType for $number {
            const TYPE: Type = $c_type;
        }
    )*};
}

macro_rules! integers {
    (pointer_sized: $pointer_sized:literal, $($integer:ty),*) => {$(
        impl IntegerType for $integer {
            const INTEGER: Integer = Integer {
                size: size_of::<Self>(),
                signed: Self::MIN != 0,
                pointer_sized: $pointer_sized,
            };
        }
        numbers!($integer => Type::Integer(Self::INTEGER));
    )*};
}

integers!(pointer_sized: false, u8, u16, u32, u64, u128, i8, i16, i32, i64, i128);
integers!(pointer_sized: true, usize, isize);
numbers!(f32 => Type::Float { size: 4 }, f64 => Type::Float { size: 8 });

macro_rules! pointers {
    ($($pointer:ty, mutable: $mutable:literal;)*) => {$(
        // SAFETY: `T` is sized, so the pointer is an address alone, and any address is valid.
        #[diagnostic::do_not_recommend]
        unsafe impl<T: 'static> Member for $pointer {
            crate::__native_by_value!(*const c_void);
            const NEAREST_TYPE: Type = Type::Pointer { to: &Type::Void, mutable: $mutable };
            const IS_HOST_POINTER: bool = true;
        }
        impl<T: CType> CType for $pointer {
            const TYPE: Type = Type::Pointer { to: &T::TYPE, mutable: $mutable };
        }
    )*};
}

pointers! {
    *const T, mutable: false;
    *mut T, mutable: true;
}

// SAFETY: an array is its elements, with nothing between them.
#[diagnostic::do_not_recommend]
unsafe impl<T: Member, const N: usize> Member for [T; N] {
    crate::__native_by_reference!([T::Shape; N]);
    const RECORD: Option<&'static Layout> = T::RECORD;
    const HOLDS_FLOAT: bool = T::HOLDS_FLOAT;
    const IS_HOST_POINTER: bool = T::IS_HOST_POINTER;
    // C passes the address of its first element.
    const PASSED_AS_IN_C: bool = false;
    const NEAREST_TYPE: Type = Type::Array {
        of: &T::NEAREST_TYPE,
        len: N,
    };
}

impl<T: CType, const N: usize> CType for [T; N] {
    const TYPE: Type = Type::Array {
        of: &T::TYPE,
        len: N,
    };
}

/// A type that one of the macros declared. With one impl of [`Member`] for them all, an error does
/// not list every declared type as a suggestion.
///
/// `Later` keeps an enum's `impl` generic, so that rustc leaves its table unevaluated until it is used.
///
/// # Safety
///
/// As for [`Member`].
pub unsafe trait Declared<Later = ()>: Copy + 'static {
    /// As in [`Member`].
    type View<'a>: Copy;
    /// As in [`Member`].
    type Copied: Copy;
    /// As in [`Member`].
    type Shape: Copy;
    /// As in [`CType`].
    const C_TYPE: Type;
    /// [`CType::SINCE`].
    const RELEASE: Option<Version> = match Self::C_TYPE {
        Type::Enum(enumeration) => enumeration.since,
        _ => None,
    };
    /// As in [`Member`].
    const RECORD: Option<&'static Layout> = None;
    /// As in [`Member`].
    const HOLDS_FLOAT: bool = false;
}

// SAFETY: `Declared` makes the same promise.
#[diagnostic::do_not_recommend]
unsafe impl<T: Declared> Member for T {
    type View<'a> = <T as Declared>::View<'a>;
    type Copied = <T as Declared>::Copied;
    type Shape = <T as Declared>::Shape;
    const RECORD: Option<&'static Layout> = <T as Declared>::RECORD;
    const HOLDS_FLOAT: bool = <T as Declared>::HOLDS_FLOAT;
}

#[diagnostic::do_not_recommend]
impl<T: Declared> CType for T {
    const TYPE: Type = T::C_TYPE;
    const SINCE: Option<Version> = T::RELEASE;
}

impl CType for c_void {
    const TYPE: Type = Type::Void;
}

impl CType for () {
    const TYPE: Type = Type::Void;
}
