//! Emits the checks of one level's names and pinned offsets, as a statement of the scope's constant.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_checks {
    ($owner:ident $(
        ($child:ident $prefix:tt [$offset:ident $($losers:ident)*] $field:ident #[doc = $label:tt] $cfg:tt $($id:tt)*)
        { $accessors:tt $docs:tt $shared:tt [$($pin:expr)?] $($more:tt)* }
        [$($with:tt)?]
    )*) => {
        $crate::__native_checks! { @ $owner
            // A member with a rare attribute counts as unnamed, as the attribute may be `#[rename]`.
            [$($cfg $field [$("" $with)? $label])*]
            [$($($cfg $label $offset $pin)?)*]
        }
    };

    (@ $owner:ident
        [$(($(all $cfg:tt,)*) $field:ident [$label:tt $($losers:tt)*])*]
        [$($(($(all $pin_cfg:tt,)*) $pinned:tt $offset:ident $pin:tt)+)?]
    ) => {
        {
            // Of all the errors that a repeated name causes, this one points at it.
            trait __EachNameOnce<$($(#[cfg(all $cfg)])* $field),*> {}
            __refuse_clash([$($(#[cfg(all $cfg)])* $label,)*]);
            $(__pin_offsets(
                $crate::__private::stringify!($owner),
                [$($(#[cfg(all $pin_cfg)])* ($pinned, $owner::$offset, $pin),)+],
            );)?
        }
    };
}
