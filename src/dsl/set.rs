//! Emits `set(a, b, ..)`, after replacing each inline struct with its members.
//!
//! Each replacement recurses, so it spends one `.` of fuel. When that runs out the type has no
//! `set`, which is better than failing at the recursion limit.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_set {
    (outermost struct $owner:ident $($member:tt)*) => {
        $crate::__native_set! { @flatten $owner [. . . . . . . . . . . . . . . .] $($member)* }
    };
    ($place:ident $($rest:tt)*) => {};

    (@flatten $owner:ident $fuel:tt $((
        [] $cfg:tt
        [$field:tt $offset:tt $child:tt $parameter:tt $label:tt [$($get:ident $set:ident $($names:ident)*)?]]
        [$ty:ty]
        [$({$((
            $bits_cfg:tt $width:tt [$bits_ty:ty $(, $default:ty)?] $docs:tt $c_name:tt
            [$($declared:ident $name:ident $bits:ident $bits_parameter:ident $set_bits:ident $($bits_names:ident)*)?]
        ))*})?]
    ))*) => {
        impl $owner {
            /// Sets every member, in the order declared.
            #[inline]
            pub const fn set(&mut self, $(
                $(#[cfg(all $cfg)] $parameter: $crate::__native_set!(@type $set $ty),)?
                $($($(#[cfg(all(all $cfg, all $bits_cfg))] $bits_parameter: $bits_ty,)?)*)?
            )*) -> &mut Self {
                // A bitfield that does not fit panics before anything is written.
                $($($($(#[cfg(all(all $cfg, all $bits_cfg))] Self::$bits.require($bits_parameter);)?)*)?)*
                $(
                    $(#[cfg(all $cfg)] Self::$set(self, $parameter);)?
                    $($($(#[cfg(all(all $cfg, all $bits_cfg))] Self::$set_bits(self, $bits_parameter);)?)*)?
                )*
                self
            }
        }
    };
    // A repetition must name one of its own variables; this lets it do so and give just the type.
    (@type $set:ident $ty:ty) => { $ty };

    (@flatten $owner:ident $fuel:tt $(([$(struct $body:tt)?] $($rest:tt)*))* ([union $($union:tt)*] $($unused:tt)*) $($after:tt)*) => {};

    (@flatten $owner:ident [. $($fuel:tt)*]
        $(([] $($before:tt)*))*
        ([struct $body:tt] $cfg:tt [$field:tt $offset:tt $child:tt $prefix:tt $($names:tt)*] $($unused:tt)*)
        $($after:tt)*
    ) => {
        $crate::__native_members! {
            __native_set { $owner [$($fuel)*] $cfg [$(([] $($before)*))*] [$($after)*] } $child $prefix $body
        }
    };
    (@flatten $($no_fuel:tt)*) => {};

    // The members of that inline struct come back here.
    ({ $owner:ident $fuel:tt $outer_cfg:tt [$($before:tt)*] [$($after:tt)*] } $natural:tt $prefix:tt
        $(($names:tt $inline:tt $cfg:tt $ty:tt $bits:tt $pin:tt $attributes:tt))*
    ) => {
        $crate::__native_set! {
            @flatten $owner $fuel $($before)* $(($inline (all $outer_cfg, all $cfg) $names $ty $bits))* $($after)*
        }
    };
}
