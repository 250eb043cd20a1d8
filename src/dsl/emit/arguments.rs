//! Turns members into the arguments of one function: `set(a, b, ..)`, or a variant's `select_`.
//!
//! Each inline struct is replaced by its members. That recurses, so it spends one `.` of fuel. When
//! that runs out there is no function, which is better than failing at the recursion limit.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_set {
    // Most structs have plain members alone, and need none of the steps below.
    // outermost [struct] { { (refuse_unions __native_set Point) .. } $level @member $id (plain x i32) $more }
    (outermost [struct] { { ($unions:ident $next:ident $owner:ident) $($job:tt)* } $level:tt $(
        @member ($child:ident [$parameter:ident] [$offset:ident] $field:ident #$label:tt ()) (plain $name:ident $ty:ty)
        { $accessors:tt $docs:tt $shared:tt $pin:tt $align:tt [] }
    )* }) => {
        $crate::__native_set! { $owner __target ($($parameter: $ty,)*) {
            // SAFETY: each constant is the offset of a member of that type.
            unsafe { $(__write(__target, Self::$offset, $parameter);)* }
        } }
    };
    (outermost [struct] $input:tt) => {
        $crate::__native_arguments! $input
    };
    ($owner:ident $target:ident ($($parameters:tt)*) $statements:tt) => {
        impl $owner {
            /// Sets every member, in the order declared.
            #[inline]
            pub const fn set(&mut self, $($parameters)*) -> &mut Self {
                let $target = self;
                $statements
                $target
            }
        }
    };
    ($($no_set:tt)*) => {};
}

/// Calls `$next! { $context target (parameters) { statements } }`, where the statements store the
/// parameters through the variable `target`.
///
/// Its context is `{ ($unions $next $context) [fuel] (cfg) [items before] [items after] }`, and
/// `$unions` is `skip_unions` or `refuse_unions`. An item is `({ leaf .. })` or `({ nested .. })`,
/// with `skip` before the braces if it takes no argument (`skip _` for a unit).
#[doc(hidden)]
#[macro_export]
macro_rules! __native_arguments {
    // { (refuse_unions __native_set Point) [. .] () [] [] } $level @member $id (plain x i32) $more
    ({ $job:tt $fuel:tt $cfg:tt [$($before:tt)*] [$($after:tt)*] } $level:tt $(
        @member $id:tt
        ($(@inline $inline:tt $kind:tt $body:tt)? $(@unit $unit_name:tt [$unit:ty])? $(plain $name:tt $ty:ty)?)
        { $accessors:tt $docs:tt $shared:tt $pin:tt $align:tt [$($skip:tt)*] $($more:tt)* }
        $(with $with:tt $when:tt)? $(child $child:tt)?
        $(unit $unit_cfg:tt $unit_ty:tt $(
            @bitfield $bits_id:tt (@bits $bits_name:tt $width:tt [$bits_ty:ty $(, $default:ty)?])
            { $bits_accessors:tt $bits_docs:tt $bits_shared:tt $no_pin:tt $no_align:tt [$($bits_skip:tt)*] $($bits_more:tt)* }
            $(with $bits_with:tt $bits_when:tt)?
        )*)?
    )*) => {
        $crate::__native_arguments! { @ $job $fuel $($before)* $(
            ($($skip)* $(skip $unit_name)? { $(nested $kind $body $id $cfg)? $(leaf $name { [] $cfg $id $accessors $ty })? })
            $($((
                $($bits_skip)* { leaf $bits_name { [$bits_id] (all $cfg, all $unit_cfg,) $bits_id $bits_accessors $bits_ty } }
            ))*)?
        )* $($after)* }
    };

    // No inline type is left.
    (@ ($unions:ident $next:ident $context:tt) $fuel:tt $((
        $($(skip $(_)?)+ { $($skipped:tt)* })?
        $({ leaf $(_ $unnamed:tt)? $($name:ident {
            [$(($bits:ident $bits_prefix:tt $no_offset:tt $bits_field:ident #$bits_label:tt $bits_cfg:tt $($bits_id:tt)*))?]
            $outer_cfg:tt
            ($child:ident [$parameter:ident] $offset:tt $field:ident #$label:tt $cfg:tt $($id:tt)*)
            [$($get:ident)*; $($set:ident)*; $($with:ident)*; $($get_mut:ident)*; $($get_at:ident)*; $set_at:ident $($losers:ident)*]
            $ty:ty
        })? })?
    ))*) => {
        $crate::__native_arguments! { @emit $next $context
            [$($($($($outer_cfg $cfg $bits $parameter)?)?)?)*]
            [$($($($outer_cfg $cfg $set_at $parameter: $ty,)?)?)*]
        }
    };
    (@emit $next:ident $context:tt
        [$($bits_outer_cfg:tt $bits_cfg:tt $bits:ident $checked:ident)*]
        [$(($(all $outer_cfg:tt,)*) ($(all $cfg:tt,)*) $set_at:ident $parameter:ident: $ty:ty,)*]
    ) => {
        $crate::$next! { $context __target ($($(#[cfg(all $outer_cfg)])* $(#[cfg(all $cfg)])* $parameter: $ty,)*) {
            // A bitfield that does not fit panics before anything is written.
            $(#[cfg(all(all $bits_outer_cfg, all $bits_cfg))] Self::$bits.require($checked);)*
            // SAFETY: the pointer comes from a reference. These are the setters that move no tag.
            $($(#[cfg(all $outer_cfg)])* $(#[cfg(all $cfg)])* unsafe { Self::$set_at(__target, $parameter) };)*
        } }
    };

    (@ $job:tt [. $($fuel:tt)*] $(($($(skip $(_)?)+ { $($skipped:tt)* })? $({ leaf $($leaf:tt)* })?))* ({
        nested [struct] $body:tt
        ($child:ident $prefix:tt $offset:tt $field:ident #$label:tt ($($cfg:tt)*) $($id:tt)*) ($($outer_cfg:tt)*)
    }) $($after:tt)*) => {
        $crate::__native_members! {
            members __native_arguments
            { $job [$($fuel)*] ($($outer_cfg)* $($cfg)*) [$($(({ leaf $($leaf)* }))?)*] [$($after)*] }
            ($child $prefix $offset) $body
        }
    };
    (@ $job:tt $fuel:tt $(($($(skip $(_)?)+ { $($skipped:tt)* })? $({ leaf $($leaf:tt)* })?))* ({ nested [union] $($union:tt)* }) $($after:tt)*) => {
        $crate::__native_arguments! { @union $job $fuel [$($(({ leaf $($leaf)* }))?)*] [$($after)*] $($union)* }
    };
    (@ ($($job:tt)*) $($no_fuel:tt)*) => {};

    (@union (skip_unions $($job:tt)*) $fuel:tt [$($before:tt)*] [$($after:tt)*] $($union:tt)*) => {
        $crate::__native_arguments! { @ (skip_unions $($job)*) $fuel $($before)* $($after)* }
    };
    (@union $($refused:tt)*) => {};
}
