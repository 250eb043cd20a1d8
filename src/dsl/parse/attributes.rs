//! The grammar of attributes, for types, members, bitfields and constants alike.
//!
//! It takes `$mode $next $context`, then entries of the form `[attributes] $head $item`. It calls
//! `$next! { $context entries }`, where each entry has become:
//!
//! ```text
//! $head {
//!     $item
//!     (all(predicate), ..)     each `cfg`
//!     [docs]                   for the type, the getter or the constant
//!     [shared]                 `cfg`, lints and `deprecated`, for each item that the entry gives
//!     [(macro arguments) ..]   the rare attributes, each as the macro in `attributes/` that has it
//!     [packing] [alignment] [renamings] [skip ..] [when ..]
//! }
//! ```
//!
//! The last five lists repeat the attributes that change a layout, a name, a signature or a setter, which no
//! hook could do. The keywords are spelled out because `macro_rules!` cannot tell `doc` and `cfg`
//! from "any other word". What does not fit goes to `untangle`, which reads `$mode`.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_attributes {
    // Most lists have docs and releases alone, and the full grammar costs as much for what is absent.
    ($mode:ident $next:ident $context:tt $([$([$(since $since:tt)? $(doc $($doc:tt)*)?])*] $head:tt $item:tt)*) => {
        $crate::$next! { $context $($head {
            $item () [$($([doc $($doc)*])?)* $($([doc = $crate::__native_since!(doc $since)])?)*]
            [] [$($((__native_since $since))?)*] [] [] [] [] []
        })* }
    };

    // members __native_name { .. } [[doc = ".."] [cfg(unix)] [since(1.2)]] [port []] { member .. }
    ($mode:ident $next:ident $context:tt $([$([
        $(@foreign $foreign:tt)?
        $(@derived $derived:tt)?
        $(cfg $cfg:tt)?
        $(allow $allow:tt)?
        $(warn $warn:tt)?
        $(deny $deny:tt)?
        $(deprecated $($deprecated:tt)*)?
        $(repr($($(C)? $(packed $(($pack:tt))?)? $(align($type_align:tt))?),*))?
        $(align($align:tt))?
        $(also_in $also_in:tt)?
        $(c_header = $c_header:tt)?
        $(c_name = $c_name:tt)?
        $(c_tag = $c_tag:tt)?
        $(cpp_class $($cpp_class:tt)?)?
        $(default $default:tt)?
        $(doctest $($doctest:tt)?)?
        $(flexible $($flexible:tt)?)?
        $(layout $layout:tt)?
        $(no_argument $($no_argument:lifetime)?)?
        $(one_of $one_of:tt)?
        $(pointer $($pointer:tt)?)?
        $(rename($($(
            $(offset = $offset:ident)?
            $(getter = $get:ident)? $(setter = $set:ident)? $(with = $with:ident)? $(getter_mut = $get_mut:ident)?
            $(unsafe_getter = $get_at:ident)? $(unsafe_setter = $set_at:ident)?
        ),+)?))?
        $(since $since:tt)?
        $(store_raw $($store_raw:lifetime)?)?
        $(tag $tag:tt)?
        $(tagged_by $tagged_by:tt)?
        $(when $when:tt)?
        $(doc $($doc:tt)*)?
    ])*] $head:tt $item:tt)*) => {
        $crate::$next! { $context $($head {
            $item
            ($($(all $cfg,)?)*)
            [
                $($([doc $($doc)*])? $($foreign)?)*
                $(
                    $([doc = $crate::__native_when!(doc $when)])?
                    $([doc = $crate::__native_one_of!(doc $one_of)])?
                    $([doc = $crate::__native_default!(doc $default)])?
                    $([doc = $crate::__native_since!(doc $since)])?
                )*
            ]
            [$($([cfg $cfg])? $([allow $allow])? $([warn $warn])? $([deny $deny])? $([deprecated $($deprecated)*])?)*]
            [$(
                $((__native_repr ($($(packed $($pack)?)? $(align $type_align)?)*)))?
                $((__native_derived $derived))?
                $((__native_align ($align)))?
                $((__native_also_in $also_in))?
                $((__native_c_header ($c_header)))?
                $((__native_c_name ($c_name)))?
                $((__native_c_tag ($c_tag)))?
                $((__native_cpp_class ($($cpp_class)?)))?
                $((__native_default $default))?
                $((__native_doctest ($($doctest)?)))?
                $((__native_flexible ($($flexible)?)))?
                $((__native_layout $layout))?
                $((__native_no_argument ($($no_argument)?)))?
                $((__native_one_of $one_of))?
                $((__native_pointer ($($pointer)?)))?
                $((__native_rename ($($($($offset)?)+)?)))?
                $((__native_since $since))?
                $((__native_store_raw ($($store_raw)?)))?
                $((__native_tag $tag))?
                $((__native_tagged_by $tagged_by))?
                $((__native_when $when))?
            )*]
            [$($($($($($pack,)? 1,)?)*)?)*]
            [$($($($($type_align)?)*)? $($align)?)*]
            [$($($($(
                ($($offset)?; $($get)?; $($set)?; $($with)?; $($get_mut)?; $($get_at)?; $($set_at)?)
            )+)?)?)*]
            [$($(skip $($no_argument)?)?)*]
            [$($($when)?)*]
        })* }
    };

    // `untangle` asked whether something fits, and it does not.
    (probe $next:ident $context:tt $($ignored:tt)*) => {
        $crate::$next! { $context misfit }
    };
    ($mode:ident $next:ident $context:tt $($entries:tt)*) => {
        $crate::__native_untangle! { @start { $mode $next $context } $($entries)* }
    };
}
