//! `#[derive(..)]` on a type, which `parse::untangle` hands over and gets back.
//!
//! It drops the traits that every declared type has. A struct's only field holds all its members, so
//! serde's derives are told to stand for that field.

/// Its lists are the derives that stay, `[serde]` if one is serde's, and the path read so far.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_derive {
    (@is_serde $(Serialize)? $(Deserialize)? [$($derives:tt)*] $serde:tt $($rest:tt)*) => {
        $crate::__native_derive! { [$($derives)*] [serde] [] $($rest)* }
    };
    (@is_serde $other:tt $derives:tt $serde:tt $($rest:tt)*) => {
        $crate::__native_derive! { $derives $serde [] $($rest)* }
    };

    // `emit::record` reads its context for this, so that two derives give one attribute.
    ([$($derives:tt)*] [serde] [] ([$($kept:tt)*] { { types __native_record $context:tt } $($state:tt)* } $($rest:tt)*)) => {
        $crate::__native_untangle! {
            @attribute [$($kept)* [@foreign [derive($($derives)*)]]] { { types __native_record { serde } } $($state)* } $($rest)*
        }
    };
    ([$($derives:tt)*] $serde:tt [] ([$($kept:tt)*] $($state:tt)*)) => {
        $crate::__native_untangle! { @attribute [$($kept)* [@foreign [derive($($derives)*)]]] $($state)* }
    };

    ($derives:tt $serde:tt [$($path:tt)*] $back:tt :: $($list:tt)*) => {
        $crate::__native_derive! { $derives $serde [$($path)* ::] $back $($list)* }
    };
    ($derives:tt $serde:tt [$($path:tt)*] $back:tt $module:ident :: $($list:tt)*) => {
        $crate::__native_derive! { $derives $serde [$($path)* $module ::] $back $($list)* }
    };
    ($derives:tt $serde:tt $path:tt $back:tt
        $(Clone)? $(Copy)? $(Debug)? $(Default)? $(Eq)? $(Hash)? $(PartialEq)? $(, $($list:tt)*)?
    ) => {
        $crate::__native_derive! { $derives $serde [] $back $($($list)*)? }
    };
    ([$($derives:tt)*] $serde:tt [$($path:tt)*] $back:tt $name:tt $(, $($list:tt)*)?) => {
        $crate::__native_derive! { @is_serde $name [$($derives)* $($path)* $name,] $serde $back $($($list)*)? }
    };
    ($derives:tt $serde:tt $path:tt $($misuse:tt)*) => {
        $crate::__private::compile_error! { "write `#[derive(A, B)]`, with commas between the traits" }
    };
}
