//! A getter's type as rustdoc should print it.
//!
//! Rustdoc prints a type as it is written, so it would show every getter as returning a `View`.
//! Where the member's type can be told from its spelling, this gives what that `View` is.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_shown {
    (opened $ty:tt [$($array:tt)*]) => { &[$($array)*] };
    (opened [$ty:ty] * $($pointer:tt)*) => { $ty };
    (opened [$ty:ty] :: $($path:tt)*) => { $crate::__native_shown!(opened [$ty] $($path)*) };
    (opened [$ty:ty] $module:ident :: $($path:tt)*) => { $crate::__native_shown!(opened [$ty] $($path)*) };
    (opened [$ty:ty] Option < $($callback:tt)*) => { $ty };
    (opened [$ty:ty]
        $(u8)? $(u16)? $(u32)? $(u64)? $(u128)? $(usize)? $(i8)? $(i16)? $(i32)? $(i64)? $(i128)? $(isize)?
        $(f32)? $(f64)? $(c_char)? $(c_schar)? $(c_uchar)? $(c_short)? $(c_ushort)? $(c_int)? $(c_uint)?
        $(c_long)? $(c_ulong)? $(c_longlong)? $(c_ulonglong)? $(c_float)? $(c_double)? $(CBool)?
    ) => { $ty };
    (opened [$ty:ty] $($other:tt)*) => { $crate::View<'_, Self, $ty> };

    // A type that has passed through `paste` is plain tokens again.
    // [u8; 4]
    ($ty:ty) => { $crate::__private::paste!($crate::__native_shown!([<open ed>] [$ty] $ty)) };
}
