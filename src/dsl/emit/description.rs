//! Emits one level's reflection, and the count of the bytes that its members cover.
//!
//! The `impl` is generic only so that rustc leaves its constants unevaluated until they are used.
//! The lists are variables because it would otherwise copy each to a constant of its own.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_description {
    // Message [struct] [] [__Members [] []] $id (plain port u16) []
    ($owner:ident $kind:tt [$($pack:tt)?] [$natural:ident $prefix:tt $base:tt] $(
        ($child:ident $child_prefix:tt [$offset:ident $($losers:ident)*] $field:ident #[doc = $label:tt] ($(all $cfg:tt,)*) $($id:tt)*)
        ($(@inline $inline:tt $inline_kind:tt $body:tt)? $(@unit $unit_name:tt [$unit:ty])? $(plain $name:tt $plain:ty)?)
        [$($hook:tt)?]
    )*) => {
        impl<__Later> __Level<*const $natural, __Later> for $owner {
            const COVERED: __Usize = {
                let __covers = [$(
                    $(#[cfg(all $cfg)])*
                    $(<$plain as __Member>::COVERS)?
                    $(<$unit as __Member>::COVERS)?
                    $(<Self as __Level<*const $crate::__native_first!($child $inline)>>::COVERED)?,
                )*];
                __covered($crate::__native_kind!$kind, &__covers)
            };

            const OUTLINE: __Outline = __Outline {
                kind: $crate::__native_kind!$kind,
                pack: 0 $(+ $pack)?,
                fields: &{
                    let __drafts = [$(
                        $(#[cfg(all $cfg)])*
                        $(__Probe::<$plain, __Gate, __Later>::DRAFT)?
                        $(__Draft::unit::<$unit>(Self::$child))?
                        $(__Draft::inline::<Self, $crate::__native_first!($child $inline), __Later>())?
                        $(.noted($crate::__native_hook!(notes $hook)))?,
                    )*];
                    __fields(
                        __drafts,
                        [$($(#[cfg(all $cfg)])* $owner::$offset,)*],
                        [$($(#[cfg(all $cfg)])* $label,)*],
                        $crate::__private::stringify!$prefix,
                        $crate::__private::stringify!($($(@ $label $plain)?)*),
                    )
                },
            };
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __native_kind {
    // struct
    (struct) => {
        $crate::reflect::Kind::Struct
    };
    ($($union:tt)*) => {
        $crate::reflect::Kind::Union
    };
}
