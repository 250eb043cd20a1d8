//! The two macros that declare a struct or a union.

/// Declares a C struct: its layout, offset constants, getters and setters.
///
/// [`sample::Sample`](crate::sample::Sample) shows all that one invocation gives.
///
#[doc = include_str!("../../docs/dsl.md")]
#[macro_export]
macro_rules! native_struct {
    ($($(#$attribute:tt)* $vis:vis struct $name:ident { $($body:tt)* })+) => {$(
        $crate::__native_attributes! {
            __native_record { struct $vis $name { $($body)* } } [] [] [] [] [] [] $($attribute)*
        }
    )+};
}

/// Declares a C union, in the syntax of [`native_struct!`].
///
/// Reading any member is safe, as every byte is initialised and every member is valid for any bytes.
///
/// ```
/// use native_struct::prelude::*;
///
/// native_union! {
///     #[layout(size = 4, align = 4)]
///     pub union Pixel {
///         rgba: u32 => 0,
///         channels: [u8; 4] => 0,
///     }
/// }
///
/// let pixel = Pixel::zeroed().with_channels([1, 2, 3, 4]);
/// assert_eq!(pixel.rgba(), u32::from_ne_bytes([1, 2, 3, 4]));
/// ```
#[macro_export]
macro_rules! native_union {
    ($($(#$attribute:tt)* $vis:vis union $name:ident { $($body:tt)* })+) => {$(
        $crate::__native_attributes! {
            __native_record { union $vis $name { $($body)* } } [] [] [] [] [] [] $($attribute)*
        }
    )+};
}
