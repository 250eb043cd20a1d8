//! Says what to write, for input that the grammar refused. Each macro gives exactly one error.

/// `compile_error!` of several parts.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_error {
    // "`", stringify!(Point), "` cannot have generics"
    ($($part:expr),+ $(,)?) => {
        $crate::__private::compile_error! { $crate::__private::concat!($($part),+) }
    };
}

/// Skips the types that are right, for the macro named first, and explains the one after them.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_mistaken_type {
    // native_enum #[doc = ".."] pub enum Whence { SET }
    ($macro:ident $(#$attribute:tt)* $vis:vis $keyword:ident $name:ident $($rest:tt)*) => {
        $crate::__native_mistaken_type! { @ $macro $keyword $name $($rest)* }
    };

    (@ $macro:ident $keyword:ident $name:ident < $($rest:tt)*) => {
        $crate::__native_error!(
            "`", $crate::__private::stringify!($name), "` cannot have generics or lifetimes, as C has none: ",
            "declare one type for each use, or use a raw pointer",
        );
    };

    (@ native_struct struct $name:ident { $($body:tt)* } $($rest:tt)*) => {
        $crate::__native_mistaken_type! { native_struct $($rest)* }
    };
    (@ native_union union $name:ident { $($body:tt)* } $($rest:tt)*) => {
        $crate::__native_mistaken_type! { native_union $($rest)* }
    };
    (@ native_enum enum $name:ident: $repr:ty { $($body:tt)* } $($rest:tt)*) => {
        $crate::__native_mistaken_type! { native_enum $($rest)* }
    };
    (@ native_flags struct $name:ident: $repr:ty { $($body:tt)* } $($rest:tt)*) => {
        $crate::__native_mistaken_type! { native_flags $($rest)* }
    };
    (@ native_handle struct $name:ident; $($rest:tt)*) => {
        $crate::__native_mistaken_type! { native_handle $($rest)* }
    };

    (@ native_enum enum $name:ident $($rest:tt)*) => {
        $crate::__native_error!(
            "an enum needs the integer that C stores it in: write `enum ", $crate::__private::stringify!($name),
            ": u32 { .. }`, or `i32` if a constant is negative",
        );
    };
    (@ native_flags $keyword:ident $name:ident $($rest:tt)*) => {
        $crate::__native_error!(
            "flags are a struct over an integer: write `struct ", $crate::__private::stringify!($name), ": u32 { A = 1, .. }`",
        );
    };
    (@ native_handle $keyword:ident $name:ident $($rest:tt)*) => {
        $crate::__native_error!("a handle has no members: write `struct ", $crate::__private::stringify!($name), ";`");
    };
    (@ $macro:ident union $name:ident $($rest:tt)*) => {
        $crate::__native_error!(
            "declare this with `native_union! { union ", $crate::__private::stringify!($name), " { name: Type, .. } }`",
        );
    };
    (@ $macro:ident enum $name:ident $($rest:tt)*) => {
        $crate::__native_error!(
            "declare this with `native_enum! { enum ", $crate::__private::stringify!($name), ": u32 { A = 0, .. } }`",
        );
    };
    (@ $macro:ident struct $name:ident; $($rest:tt)*) => {
        $crate::__native_error!(
            "a struct needs its members, in braces; if C hides them, write `native_handle! { struct ",
            $crate::__private::stringify!($name), "; }`",
        );
    };
    (@ $macro:ident struct $name:ident: $($rest:tt)*) => {
        $crate::__native_error!(
            "a struct over an integer is a set of flags: write `native_flags! { struct ",
            $crate::__private::stringify!($name), ": u32 { A = 1, .. } }`",
        );
    };
    (@ $macro:ident struct $name:ident $($rest:tt)*) => {
        $crate::__native_error!(
            "declare this with `native_struct! { struct ", $crate::__private::stringify!($name), " { name: Type, .. } }`",
        );
    };
    (@ $macro:ident $($rest:tt)*) => {
        $crate::__native_mistaken_type! { $macro }
    };

    ($macro:ident $($rest:tt)*) => {
        $crate::__native_error!(
            "`", $crate::__private::stringify!($macro), "!` takes declarations in Rust's syntax, and nothing else: write `",
            $crate::__native_sample!($macro), "`. Methods go in an `impl` block outside it",
        );
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __native_sample {
    // The input is the name of a public macro.
    (native_struct) => {
        "pub struct Name { member: Type, .. }"
    };
    (native_union) => {
        "pub union Name { member: Type, .. }"
    };
    (native_enum) => {
        "pub enum Name: u32 { A = 0, .. }"
    };
    (native_flags) => {
        "pub struct Name: u32 { A = 1, .. }"
    };
    (native_handle) => {
        "pub struct Name;"
    };
}

/// Explains the member that its input starts with.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_mistaken_member {
    (#[] $($rest:tt)*) => {
        $crate::__native_error!("`#[]` is an empty attribute: remove it");
    };
    (#$attribute:tt $($rest:tt)*) => {
        $crate::__native_mistaken_member! { $($rest)* }
    };
    () => {
        $crate::__native_error!("an attribute or doc comment stands before its member: move or remove the last one");
    };
    // port: u16; hops: u8
    ($name:tt: $ty:ty; $($rest:tt)*) => {
        $crate::__native_error!("members are separated by commas: write `,` for the `;` after `", $crate::__private::stringify!($name), "`");
    };
    ($name:tt: $ty:ty = $($rest:tt)*) => {
        $crate::__native_error!(
            "`", $crate::__private::stringify!($name), "` cannot take `=`: write `#[default(value)]` before it for a default, ",
            "or `=> 8` after its type to pin its offset",
        );
    };
    ($name:tt: $ty:ty as $($rest:tt)*) => {
        $crate::__native_error!("bitfields are written `_: u32 as { name: 3, other: 5 as i32, _: 24 }`, each width a number");
    };
    ($name:tt: $ty:ty: $width:tt $($rest:tt)*) => {
        $crate::__native_mistaken_member! { $name: $width as }
    };
    ($name:tt: $width:literal $($rest:tt)*) => {
        $crate::__native_error!(
            "a bitfield stands in a unit: write `_: u32 as { ", $crate::__private::stringify!($name: $width), " }`",
        );
    };
    ($name:tt: $($rest:tt)*) => {
        $crate::__native_error!(
            "the member `", $crate::__private::stringify!($name), "` needs a name, one type and a comma: ",
            "write `name: Type,` or `name: Type => offset,`",
        );
    };
    ($first:tt $($rest:tt)*) => {
        $crate::__native_error!(
            "cannot read the member that starts at `", $crate::__private::stringify!($first), "`: ",
            "write `name: Type,` as in Rust, or `_: Type,` for an unnamed one",
        );
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __native_mistaken_constants {
    // native_enum Circle(f32), Empty
    (native_enum $($body:tt)*) => {
        $crate::__native_error!(
            "an enum's constants are written `A = 1, B,` with commas and no data; for data, use a union with `#[when]`",
        );
    };
    (native_flags $($body:tt)*) => {
        $crate::__native_error!("each flag needs its value: write `A = 1 << 0, B = 1 << 1,` with commas and no `const`");
    };
}

/// Explains an attribute of a member, bitfield or constant.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_mistaken_attribute {
    (rename $($rest:tt)*) => {
        $crate::__native_error!(
            "write `#[rename(item = new_name, ..)]`, where an item is `offset`, `getter`, `setter`, `with`, ",
            "`getter_mut`, `unsafe_getter` or `unsafe_setter`; the member's name in C is `#[c_name = \"..\"]`",
        );
    };
    (align $($rest:tt)*) => {
        $crate::__native_error!("write `#[align(16)]`, with a number");
    };
    (c_name $($rest:tt)*) => {
        $crate::__native_error!("write `#[c_name = \"name\"]`");
    };
    (default $($rest:tt)*) => {
        $crate::__native_error!("write `#[default(value)]` on a member; an enum's default is always 0");
    };
    (one_of $($rest:tt)*) => {
        $crate::__native_error!("write `#[one_of(A, B)]` on the flags themselves, with the constants' names");
    };
    (since $($rest:tt)*) => {
        $crate::__native_error!("write `#[since(1.2)]`");
    };
    // offset(4)
    ($($attribute:tt)*) => {
        $crate::__native_error!(
            "`#[", $crate::__private::stringify!($($attribute)*), "]` is not an attribute of a member or constant: write ",
            "docs, `cfg`, `cfg_attr`, `allow`, `deprecated`, `align(..)`, `c_name = ..`, `default(..)`, `flexible`, ",
            "`no_argument`, `pointer`, `rename(..)`, `repr(packed)`, `since(..)`, `tagged_by(..)` or `when(..)`",
        );
    };
}
