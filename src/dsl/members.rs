//! Parses one level of members, and calls `$next! { $context [$natural covered] $prefix members.. }`.
//!
//! `$natural` names the level's `#[repr(C)]` type, and `covered` a constant that goes with it.
//! `$prefix` is `""` or, for instance,
//! `allocFlags_`. Each member reaches `$next` in this form:
//!
//! ```text
//! (
//!     [field OFFSET child child_prefix label [accessor names]]   no accessor names if unnamed
//!     [struct {..}] or [union {..} keyword] or []                an inline type
//!     (cfg predicates)
//!     [type]                                                     for bitfields, the unit's
//!     [{ bitfields.. }] or []
//!     [pin]
//!     { [docs] [c_name] [align] [packed] [pointer] [flexible] }
//! )
//! ```
//!
//! `child` names whatever the member needs of its own: an inline type, or a bitfield table.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_members {
    ($next:ident $context:tt $natural:ident $prefix:tt {$(
        $(#[
            $(doc = $doc:tt $(! $doc_arguments:tt)?)?
            $(doc($($doc_option:tt)*))?
            $(allow $allowed:tt)?
            $(cfg($($cfg:tt)*))?
            $(c_name = $c_name:literal)?
            $(align($align:tt))?
            $(repr(packed $(($pack:tt))?))?
            $(pointer $(($($pointer:tt)*))?)?
            $(flexible $((len = $flexible:ident))?)?
        ])*
        $($name:ident)? $(_)? :
        $(struct $struct_body:tt)?
        // `union` is no keyword here, so it parses as a type; `level` checks the spelling.
        $($ty:ty $({ $($union_body:tt)* })? $(as {$(
            $(#[
                $(doc = $bits_doc:tt)?
                $(cfg($($bits_cfg:tt)*))?
                $(c_name = $bits_c_name:literal)?
            ])*
            $($bits:ident)? $(_)? : $width:literal $(as $bits_ty:ty)?
        ),* $(,)?})?)?
        $(=> $pin:expr)?
    ),* $(,)?}) => {
        $crate::__native_name_unnamed! { $next $context $natural $prefix [
            00 01 02 03 04 05 06 07 08 09 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26
            27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53
            54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79
        ] $((
            [$(
                $name [<$prefix:upper $name:upper>] [<$natural _ $name>] [<$prefix $name _>]
                ($crate::__private::stringify!([<$prefix $name>]))
                [
                    [<$prefix $name>] [<set_ $prefix $name>] [<with_ $prefix $name>]
                    [<$prefix $name _mut>] [<n $prefix $name>] [<nset_ $prefix $name>]
                ]
            )?]
            [$(struct $struct_body)? $($(union { $($union_body)* } $ty)?)?]
            ($($($($cfg)*,)?)*)
            [$($ty)?]
            [$($({$((
                ($($($($bits_cfg)*,)?)*) $width [$($bits_ty,)? $ty] [$($($bits_doc)?)*] [$($($bits_c_name)?)*]
                [$(
                    $bits [<$prefix $bits>] [<__bits_ $prefix $bits>] [<$prefix $bits _>]
                    [<set_ $prefix $bits>] [<try_set_ $prefix $bits>] [<with_ $prefix $bits>]
                    [<n $prefix $bits>] [<nset_ $prefix $bits>]
                )?]
            ))*})?)?]
            [$($pin)?]
            {
                [$($([doc = $doc $(! $doc_arguments)?])? $([doc($($doc_option)*)])? $([allow $allowed])?)*]
                [$($($c_name)?)*]
                [$($($align)?)*]
                [$($($($pack)? 1)?)*]
                [$($(($($($pointer)*)?))?)*]
                [$($(($($flexible)?))?)*]
            }
        ))* }
    };
}

/// Gives each unnamed member a spare number as its name, as Rust's fields need one, then pastes all names.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_name_unnamed {
    ($next:ident $context:tt $natural:ident $prefix:tt $spare:tt $(([$($names:tt)+] $($rest:tt)*))*) => {
        $crate::__private::paste! {
            $crate::$next! { $context [$natural [<$natural __covered>]] $prefix $(([$($names)+] $($rest)*))* }
        }
    };
    ($next:ident $context:tt $natural:ident $prefix:tt [] $($member:tt)*) => {
        $crate::__private::compile_error! {
            "one level has at most 80 unnamed members: name some, or group them in an inline struct"
        }
    };
    ($next:ident $context:tt $natural:ident $prefix:tt [$number:tt $($spare:tt)*]
        $(([$($names:tt)+] $($rest:tt)*))* ([] $($unnamed:tt)*) $($after:tt)*
    ) => {
        $crate::__native_name_unnamed! {
            $next $context $natural $prefix [$($spare)*]
            $(([$($names)+] $($rest)*))*
            ([[<_unnamed $number>] [<$natural _at $number>] [<$natural _ $number>] $prefix "" []] $($unnamed)*)
            $($after)*
        }
    };
}
