//! Emits the checks of one level's types, names and pinned offsets, as a statement of the scope's constant.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_checks {
    // Message [] [__Members [] []] $id (plain port u16) $more []
    ($owner:ident $pack:tt [$natural:ident $($level:tt)*] $(
        ($child:ident $prefix:tt [$offset:ident $($losers:ident)*] $field:ident #[doc = $label:tt] $cfg:tt $($id:tt)*)
        ($(@inline $($inline:tt)*)? $(@unit $unit_name:tt [$unit:ty])? $(plain $name:tt $plain:ty)?)
        { $accessors:tt $docs:tt $shared:tt [$($pin:expr)?] $($more:tt)* }
        [$($with:tt)?]
    )*) => {
        $crate::__native_checks! { @ $owner $pack $natural
            // A member with a rare attribute counts as unnamed, as the attribute may be `#[rename]`.
            [$($cfg $field [$("" $with)? $label])*]
            [$($($cfg $offset [$unit; 0])? $($cfg $field $plain)?)*]
            [$($($cfg $label $offset $pin)?)*]
        }
    };

    // Pins say where C has the members, and without them MSVC's rule could differ unnoticed.
    (@ $owner:ident [$pack:tt] $natural:ident $names:tt $types:tt []) => {
        #[cfg(target_env = "msvc")]
        $crate::__private::pins::demand_for_msvc(<$owner as __Level<*const $natural>>::OUTLINE);
        $crate::__native_checks! { @ $owner [] $natural $names $types [] }
    };
    (@ $owner:ident $pack:tt $natural:ident
        [$(($(all $cfg:tt,)*) $field:ident [$label:tt $($losers:tt)*])*]
        [$(($(all $typed_cfg:tt,)*) $typed:ident $ty:tt)*]
        [$($(($(all $pin_cfg:tt,)*) $pinned:tt $offset:ident $pin:tt)+)?]
    ) => {
        {
            // The proof that `macro_runtime::gate` describes. Here `Self` is what it is in the accessors.
            impl $owner {
                fn $natural(__level: &$natural) {
                    // SAFETY: `let _` reads nothing, not even a union's field.
                    unsafe { $($(#[cfg(all $typed_cfg)])* let _: __Field<__Gate, $ty> = __level.$typed;)* }
                }
            }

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
