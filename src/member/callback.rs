//! Function pointers as members.

use super::Member;
use crate::reflect::{CType, Signature, Type};

/// An `unsafe extern` function pointer. A safe one would let safe code call whatever bytes the
/// member holds.
pub trait UnsafeFunction: Copy + 'static {}

/// A function pointer whose arguments and result all have C types.
pub trait KnownSignature {
    const SIGNATURE: Signature;
}

/// A tuple of C types. Six kinds of function share it, which costs less to compile.
pub trait KnownArguments {
    const TYPES: &'static [Type];
}

static_assertions::assert_eq_size!(Option<unsafe extern "C" fn()>, *const ());

// SAFETY: it is one address: `None` if null, else a function pointer, which is valid unless null.
#[diagnostic::do_not_recommend]
unsafe impl<F: UnsafeFunction> Member for Option<F> {
    crate::__native_by_value!(Option<unsafe extern "C" fn()>);
    const NEAREST_TYPE: Type = Type::Callback(None);
}

impl<F: KnownSignature> CType for Option<F> {
    const TYPE: Type = Type::Callback(Some(&F::SIGNATURE));
}

macro_rules! function {
    ($function:ty, variadic: $variadic:literal, $($argument:ident)*) => {
        impl<R: 'static, $($argument: 'static),*> UnsafeFunction for $function {}
        impl<R: CType, $($argument),*> KnownSignature for $function
        where
            ($($argument,)*): KnownArguments,
        {
            const SIGNATURE: Signature =
                Signature { arguments: <($($argument,)*)>::TYPES, result: R::TYPE, variadic: $variadic };
        }
    };
}

/// Covers every number of arguments up to the one given.
macro_rules! functions {
    ($($first:ident $($rest:ident)*)?) => {
        impl<$($first: CType, $($rest: CType),*)?> KnownArguments for ($($first, $($rest),*)?) {
            const TYPES: &'static [Type] = &[$($first::TYPE, $($rest::TYPE),*)?];
        }
        function!(unsafe extern "C" fn($($first, $($rest),*)?) -> R, variadic: false, $($first $($rest)*)?);
        function!(unsafe extern "C-unwind" fn($($first, $($rest),*)?) -> R, variadic: false, $($first $($rest)*)?);
        function!(unsafe extern "system" fn($($first, $($rest),*)?) -> R, variadic: false, $($first $($rest)*)?);
        function!(unsafe extern "system-unwind" fn($($first, $($rest),*)?) -> R, variadic: false, $($first $($rest)*)?);
        $(
            function!(unsafe extern "C" fn($first, $($rest,)* ...) -> R, variadic: true, $first $($rest)*);
            function!(unsafe extern "C-unwind" fn($first, $($rest,)* ...) -> R, variadic: true, $first $($rest)*);
            functions!($($rest)*);
        )?
    };
}

functions!(A B C D E F G H I J K L M N O P);
