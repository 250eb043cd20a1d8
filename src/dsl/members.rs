//! Parses one level of members, and calls `$next! { $context [$natural covered] $prefix members.. }`.
//!
//! `$natural` names the level's `#[repr(C)]` type, and `covered` a constant that goes with it.
//! `$prefix` is `""` or, for instance, `allocFlags_`. Each member reaches `$next` in this form:
//!
//! ```text
//! (
//!     [field OFFSET child labels [accessor names] child_prefix]   `_` for the names if unnamed
//!     (cfg predicates)
//!     inline [struct {..}] or inline [union {..} keyword]         only if it is an inline type
//!     bits { bitfields.. }                                        only if it is a bitfield unit
//!     [type]
//!     { [packed] [pointer] [flexible] }                           attributes that suit one shape
//!     => [pin]
//!     { [docs] [c_name] [align] }
//! )
//! ```
//!
//! `child` names whatever the member needs of its own: an inline type, or a bitfield table.
//! `labels` are its name with the prefix and without, each as `#[doc = ".."]`: that is where `paste`
//! makes a string, which spares a `stringify!`. `$context` goes through `paste` too.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_members {
    ($next:ident $context:tt $natural:ident $prefix:tt {$(
        $(#[
            $(allow $allowed:tt)?
            $(cfg($($cfg:tt)*))?
            $(c_name = $c_name:literal)?
            $(align($align:tt))?
            $(repr(packed $(($pack:tt))?))?
            $(pointer $(($($pointer:tt)*))?)?
            $(flexible $((len = $flexible:ident))?)?
            $(doc($($doc_option:tt)*))?
            $(doc = $doc:tt $(! $doc_arguments:tt)?)?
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
        $crate::__native_name_unnamed! { $next $context $natural $prefix [0] $((
            [$(
                $name [<$prefix:upper $name:upper>] [<$natural _ $name>]
                (#[doc = $prefix $name] #[doc = "" $name])
                [
                    [<$prefix $name>] [<set_ $prefix $name>] [<with_ $prefix $name>]
                    [<$prefix $name _mut>] [<n $prefix $name>] [<nset_ $prefix $name>]
                ]
                [<$prefix $name _>]
            )?]
            ($($($($cfg)*,)?)*)
            $(inline [struct $struct_body])? $($(inline [union { $($union_body)* } $ty])?)?
            $($(bits {$((
                ($($($($bits_cfg)*,)?)*) $width [$($bits_ty,)? $ty] [$($($bits_doc)?)*] [$($($bits_c_name)?)*]
                [$(
                    $bits [<$prefix $bits>] [<__bits_ $prefix $bits>] [<$prefix $bits _>]
                    [<set_ $prefix $bits>] [<try_set_ $prefix $bits>] [<with_ $prefix $bits>]
                    [<n $prefix $bits>] [<nset_ $prefix $bits>]
                )?]
            ))*})?)?
            [$($ty)?]
            { [$($($($pack)? 1)?)*] [$($(($($($pointer)*)?))?)*] [$($(($($flexible)?))?)*] }
            => [$($pin)?]
            {
                [$($([doc = $doc $(! $doc_arguments)?])? $([doc($($doc_option)*)])? $([allow $allowed])?)*]
                [$($($c_name)?)*]
                [$($($align)?)*]
            }
        ))* }
    };
}

/// Names the unnamed members `0`, `00` and so on, as Rust's fields need names, then pastes all names.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_name_unnamed {
    ($next:ident $context:tt $natural:ident $prefix:tt $zeros:tt $(([$($names:tt)+] $($rest:tt)*))*) => {
        $crate::__private::paste! {
            $crate::$next! { $context [$natural [<$natural __covered>]] $prefix $(([$($names)+] $($rest)*))* }
        }
    };
    ($next:ident $context:tt $natural:ident $prefix:tt [$($zeros:tt)*]
        $(([$($names:tt)+] $($rest:tt)*))* ([] $($unnamed:tt)*) $($after:tt)*
    ) => {
        $crate::__native_name_unnamed! {
            $next $context $natural $prefix [$($zeros)* 0]
            $(([$($names)+] $($rest)*))*
            ([[<__unnamed $($zeros)*>] [<$natural _ $($zeros)* at>] [<$natural _ $($zeros)*>] (#[doc = ""] #[doc = ""]) _ $prefix] $($unnamed)*)
            $($after)*
        }
    };
}
