//! `#[derive(..)]` on a type, which `parse::untangle` hands over and gets back.
//!
//! It drops the traits that every declared type has. A struct's only field holds all its members, so
//! serde's derives are told to stand for that field. They and bytemuck's each leave a rare attribute,
//! `@derived`, which checks that the members allow them.

/// Its lists are the derives that stay and the path read so far. Then come the attributes that
/// `untangle` has kept, with the rest of its input.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_derive {
    // `emit::record` reads its context for `serde`, so that two derives give one attribute.
    (@mark $(Serialize)? $(Deserialize)? [$($derives:tt)*]
        ([$($kept:tt)*] { { types __native_record {} } $($state:tt)* } $($rest:tt)*) $($list:tt)*
    ) => {
        $crate::__native_derive! {
            [$($derives)*] []
            ([$($kept)* [@derived(serde)]] { { types __native_record { serde } } $($state)* } $($rest)*) $($list)*
        }
    };
    // This mark stands first, so that a second of bytemuck's derives finds it.
    (@mark $name:tt $derives:tt ([[@derived(pod)] $($kept:tt)*] $($state:tt)*) $($list:tt)*) => {
        $crate::__native_derive! { $derives [] ([[@derived(pod)] $($kept)*] $($state)*) $($list)* }
    };
    (@mark $(Pod)? $(NoUninit)? $(AnyBitPattern)? [$($derives:tt)*] ([$($kept:tt)*] $($state:tt)*) $($list:tt)*) => {
        $crate::__native_derive! { [$($derives)*] [] ([[@derived(pod)] $($kept)*] $($state)*) $($list)* }
    };
    (@mark $other:tt $derives:tt $($rest:tt)*) => {
        $crate::__native_derive! { $derives [] $($rest)* }
    };

    ([$($derives:tt)*] [] ([$($kept:tt)*] $($state:tt)*)) => {
        $crate::__native_untangle! { @attribute [$($kept)* [@foreign [derive($($derives)*)]]] $($state)* }
    };

    ($derives:tt [$($path:tt)*] $back:tt :: $($list:tt)*) => {
        $crate::__native_derive! { $derives [$($path)* ::] $back $($list)* }
    };
    ($derives:tt [$($path:tt)*] $back:tt $module:ident :: $($list:tt)*) => {
        $crate::__native_derive! { $derives [$($path)* $module ::] $back $($list)* }
    };
    ($derives:tt $path:tt $back:tt
        $(Clone)? $(Copy)? $(Debug)? $(Default)? $(Eq)? $(Hash)? $(PartialEq)? $(, $($list:tt)*)?
    ) => {
        $crate::__native_derive! { $derives [] $back $($($list)*)? }
    };
    // [PartialOrd,] [serde ::] (..) Serialize, serde::Deserialize
    ([$($derives:tt)*] [$($path:tt)*] $back:tt $name:tt $(, $($list:tt)*)?) => {
        $crate::__native_derive! { @mark $name [$($derives)* $($path)* $name,] $back $($($list)*)? }
    };
    ($derives:tt $path:tt $($misuse:tt)*) => {
        $crate::__private::compile_error! { "write `#[derive(A, B)]`, with commas between the traits" }
    };
}

/// The hooks of `@derived`. On an enum, flags or handle, a derive sees the field and judges for itself.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_derived {
    // items (serde) (type struct [Settings])
    (items (serde) (type $(struct)? $(union)? [$name:ident])) => {
        $crate::__derived::check_stored::<$name>();
    };
    (items (pod) (type $(struct)? $(union)? [$name:ident])) => {
        $crate::__derived::check_pod::<$name>();
        impl $crate::__derived::CheckedForPod for $name {}
    };
    (notes $arguments:tt $subject:tt $draft:ident) => {
        $draft
    };
    ($($other_hook:tt)*) => {};
}

/// Refuses an option of a type's `#[serde(..)]` that would have no effect.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_serde_option {
    ($emitter:ident [$(crate)? $(bound)? $(deny_unknown_fields)?] $($value:tt)*) => {};
    (__native_record [default]) => {};
    // __native_record [rename_all] = "camelCase"
    (__native_record [$option:ident] $($value:tt)*) => {
        $crate::__native_error!(
            "`#[serde(", $crate::__private::stringify!($option $($value)*), ")]` cannot change how a declared type is stored, ",
            "which is as a map of its getters' names: remove it, or convert to a struct of your own",
        );
    };
    ($newtype:ident [$(transparent)? $(rename)? $(from)? $(try_from)? $(into)? $(expecting)?] $($value:tt)*) => {};
    ($newtype:ident [$option:ident] $($value:tt)*) => {
        $crate::__native_error!(
            "`#[serde(", $crate::__private::stringify!($option $($value)*), ")]` has no effect on an enum or flags, ",
            "whose own derive stores the integer: remove it, or use `into` and `from`",
        );
    };
}
