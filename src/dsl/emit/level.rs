//! Hands one level's members to each macro that emits a part of them, and starts its inline types.
//!
//! The context is `{ Owner [kind] [packing] place }`, where the place is `outermost` or holds the
//! packing that an inline type inherits. The other macros get the parts of each entry that `name`
//! describes, and a `$hook` that is `[]` for a member with no rare attribute, or else holds the input
//! for `__native_hook!`.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_level {
    // The first packing wins: the type's own, or else that of the type around it.
    ({ $owner:ident $kind:tt [$pack:tt, $($losers:tt)*] $place:tt } $($rest:tt)*) => {
        $crate::__native_level! { { $owner $kind [$pack] $place } $($rest)* }
    };
    ({ $owner:ident $kind:tt [] [$inherited:tt] } $($rest:tt)*) => {
        $crate::__native_level! { { $owner $kind [$inherited] [] } $($rest)* }
    };

    ({ $owner:ident $kind:tt $pack:tt $place:tt } $level:tt $(
        @member $id:tt $shape:tt $more:tt $(with $with:tt)?
        $(child { $child_cfg:tt $child_kind:tt $child_pack:tt $body:tt })?
        $(unit $unit_cfg:tt $unit:tt $(@bitfield $bits_id:tt $bits_shape:tt $bits_more:tt $(with $bits_with:tt)?)*)?
    )*) => {
        $crate::__native_natural! { $kind $pack $level $($id $shape $more)* }
        $crate::__native_checks! { $owner $($id $more [$($with)?])* }
        $crate::__native_description! {
            $owner $kind $pack $level $($id $shape [$({ $owner $kind $pack $level $with $id $shape $more })?])*
        }
        $crate::__native_accessors! {
            $owner $pack { $level $($shape { $id $more } [$({ $owner $kind $pack $level $with $id $shape $more })?])* }
        }
        $crate::__native_set! { $place $kind {
            { (refuse_unions __native_set $owner) [. . . . . . . . . . . . . . . .] () [] [] } $level
            $(@member $id $shape $more $(unit $unit_cfg $unit $(@bitfield $bits_id $bits_shape $bits_more)*)?)*
        } }

        $(
            $($crate::__native_hook! { items { $owner $kind $pack $level $with $id $shape $more } })?
            $(
                #[cfg(all $child_cfg)]
                $crate::__native_members! { members __native_level { $owner $child_kind $child_pack $pack } $id $body }
            )?
            $(
                #[cfg(all $unit_cfg)]
                $crate::__native_bitfields! { $owner $id $unit $($bits_id $bits_shape $bits_more [$($bits_with)?])* }
            )?
        )*
    };
}
