//! The five public macros. Each splits its input into types, and hands on their attributes.

/// Declares a C struct: its layout, offset constants, getters and setters.
///
/// [`sample::Sample`](crate::sample::Sample) shows all that one invocation gives.
///
#[doc = include_str!("../../../docs/dsl.md")]
#[macro_export]
macro_rules! native_struct {
    ($($(#$attribute:tt)* $vis:vis struct $name:ident { $($body:tt)* } $(;)?)+) => {$(
        $crate::__native_attributes! { types __native_record {} [$($attribute)*] [$name] { $vis struct { $($body)* } } }
    )+};
    ($($input:tt)*) => {
        $crate::__native_mistaken_type! { native_struct $($input)* }
    };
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
    ($($(#$attribute:tt)* $vis:vis union $name:ident { $($body:tt)* } $(;)?)+) => {$(
        $crate::__native_attributes! { types __native_record {} [$($attribute)*] [$name] { $vis union { $($body)* } } }
    )+};
    ($($input:tt)*) => {
        $crate::__native_mistaken_type! { native_union $($input)* }
    };
}

/// Declares a C enum: a transparent newtype over an integer, with a constant for each name.
///
/// Unlike a Rust enum it is valid for every value, so C may return one that the header lacks.
/// `Debug` prints a constant's name, or else the number.
///
/// ```
/// use native_struct::prelude::*;
///
/// native_enum! {
///     /// Where a seek counts from.
///     pub enum Whence: i32 {
///         /// The start of the file.
///         SEEK_SET = 0,
///         SEEK_CUR, // Counted on from the last, as in C.
///         SEEK_END = 2,
///     }
/// }
///
/// assert_eq!(Whence::SEEK_END.0, 2);
/// assert_eq!(Whence(2).name(), Some("SEEK_END"));
/// assert_eq!(format!("{:?}", [Whence(0), Whence(-1)]), "[SEEK_SET, -1]");
/// assert!(matches!(Whence::default(), Whence::SEEK_SET));
/// ```
#[macro_export]
macro_rules! native_enum {
    ($($(#$attribute:tt)* $vis:vis enum $name:ident: $repr:ty { $($body:tt)* } $(;)?)+) => {$(
        $crate::__native_attributes! { types __native_integer {} [$($attribute)*] [$name] { native_enum $vis $repr { $($body)* } } }
    )+};
    ($($input:tt)*) => {
        $crate::__native_mistaken_type! { native_enum $($input)* }
    };
}

/// Declares a set of C flags: like [`native_enum!`], with the bit operators.
///
/// `Debug` prints `A | B`, then any unknown bits in hexadecimal.
///
/// ```
/// use native_struct::prelude::*;
///
/// native_flags! {
///     pub struct Events: u32 {
///         READABLE = 1 << 0,
///         WRITABLE = 1 << 2,
///     }
/// }
///
/// const BOTH: Events = Events::READABLE.union(Events::WRITABLE);
/// assert!(BOTH.contains(Events::WRITABLE));
/// assert_eq!(BOTH & !Events::WRITABLE, Events::READABLE);
/// assert_eq!(format!("{:?}", BOTH | Events(0x40)), "READABLE | WRITABLE | 0x40");
/// ```
#[macro_export]
macro_rules! native_flags {
    ($($(#$attribute:tt)* $vis:vis struct $name:ident: $repr:ty { $($body:tt)* } $(;)?)+) => {$(
        $crate::__native_attributes! { types __native_integer {} [$($attribute)*] [$name] { native_flags $vis $repr { $($body)* } } }
    )+};
    ($($input:tt)*) => {
        $crate::__native_mistaken_type! { native_flags $($input)* }
    };
}

/// Declares an opaque handle: C's `typedef struct Foo_st *Foo`, as a transparent newtype.
///
/// Handles of different types do not mix. They are `Send` and `Sync`, since only `unsafe` code can
/// use what one points to, and the default is null.
///
/// ```
/// use native_struct::prelude::*;
///
/// native_handle! {
///     /// An open connection.
///     pub struct Connection;
/// }
///
/// assert_eq!(Connection::default(), Connection::NULL);
/// assert!(Connection::NULL.0.is_null());
/// assert_eq!(format!("{:?}", Connection::NULL), "Connection(0x0)");
/// ```
#[macro_export]
macro_rules! native_handle {
    ($($(#$attribute:tt)* $vis:vis struct $name:ident;)+) => {$(
        $crate::__native_attributes! { types __native_handle {} [$($attribute)*] [$name] { $vis struct } }
    )+};
    ($($input:tt)*) => {
        $crate::__native_mistaken_type! { native_handle $($input)* }
    };
}
