//! Hands one level's members to each macro that emits a part of them, and starts its inline types.
//!
//! The context is `{ Owner [kind] [packing] place [variant ..] }`. The place is `outermost`, or holds the
//! packing that an inline type inherits. The variant is the `$id` of the nearest `#[when]` member
//! around the level, or `()`.
//!
//! The other macros get the parts of each entry that `name` describes. `$hook` is `[]` for a member
//! with no rare attribute, or else holds the input for `__native_hook!`. `$variants` starts with the
//! member's own `$id` if it has `#[when]`, and otherwise with the level's variant.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_level {
    // The first packing wins: the type's own, or else that of the type around it.
    ({ $owner:ident $kind:tt [$pack:tt, $($losers:tt)*] $place:tt $variant:tt } $($rest:tt)*) => {
        $crate::__native_level! { { $owner $kind [$pack] $place $variant } $($rest)* }
    };
    ({ $owner:ident $kind:tt [] [$inherited:tt] $variant:tt } $($rest:tt)*) => {
        $crate::__native_level! { { $owner $kind [$inherited] [] $variant } $($rest)* }
    };

    // { Message [struct] [] outermost [()] } [__Members [] []] @member $id (plain port u16) $more
    ({ $owner:ident $kind:tt $pack:tt $place:tt [$variant:tt $($outer:tt)*] } $level:tt $(
        @member $id:tt $shape:tt $more:tt $(with $with:tt [$($when:tt)*])?
        $(child { $child_cfg:tt $child_kind:tt $child_pack:tt $body:tt [$($child_when:tt)*] })?
        $(unit $unit_cfg:tt $unit:tt $(@bitfield $bits_id:tt $bits_shape:tt $bits_more:tt $(with $bits_with:tt $bits_when:tt)?)*)?
    )*) => {
        $crate::__native_natural! { $kind $pack $level $($id $shape $more)* }
        $crate::__native_checks! { $owner $pack $level $($id $shape $more [$($with)?])* }
        $crate::__native_description! {
            $owner $kind $pack $level $($id $shape [$({ $owner $kind $pack $level $with $id $shape $more })?])*
        }
        $crate::__native_accessors! {
            $owner $pack { $level $(
                $shape { $id $more } [$($($id $when)*)? $variant] [$({ $owner $kind $pack $level $with $id $shape $more })?]
            )* }
        }
        $crate::__native_set! { $place $kind {
            { (refuse_unions __native_set $owner) [. . . . . . . . . . . . . . . .] () [] [] } $level
            $(@member $id $shape $more $(unit $unit_cfg $unit $(@bitfield $bits_id $bits_shape $bits_more)*)?)*
        } }

        $(
            $(
                $($crate::__native_variant! { $id $shape $variant $when })*
                $crate::__native_hook! { items { $owner $kind $pack $level $with $id $shape $more } }
            )?
            $(
                #[cfg(all $child_cfg)]
                $crate::__native_members! {
                    members __native_level { $owner $child_kind $child_pack $pack [$($id $child_when)* $variant] } $id $body
                }
            )?
            $(
                #[cfg(all $unit_cfg)]
                $crate::__native_bitfields! { $owner $variant $id $unit $($bits_id $bits_shape $bits_more [$($bits_with)?])* }
            )?
        )*
    };
}
