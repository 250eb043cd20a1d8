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
        [$field:tt $offset:tt $child:tt $label:tt $(_ $unnamed:tt)? $([$get:ident $set:ident $($names:ident)*] $parameter:ident)?]
        [$({$((
            $bits_cfg:tt $width:tt [$bits_ty:ty $(, $default:ty)?] $docs:tt $c_name:tt
            [$($declared:ident $name:ident $bits:ident $bits_parameter:ident $set_bits:ident $($bits_names:ident)*)?]
        ))*})?]
        [$ty:ty]
    ))*) => {
        impl $owner {
            /// Sets every member, in the order declared.
            #[inline]
            pub const fn set(&mut self, $(
                $(#[cfg(all $cfg)] $parameter: $ty,)?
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

    (@flatten $owner:ident $fuel:tt $(([$(struct $body:tt)?] $($rest:tt)*))* ([union $($union:tt)*] $($unused:tt)*) $($after:tt)*) => {};

    (@flatten $owner:ident [. $($fuel:tt)*]
        $(([] $($before:tt)*))*
        ([struct $body:tt] $cfg:tt [$field:tt $offset:tt $child:tt $label:tt $names:tt $prefix:tt] $($unused:tt)*)
        $($after:tt)*
    ) => {
        $crate::__native_members! {
            __native_set { $owner [$($fuel)*] $cfg [$(([] $($before)*))*] [$($after)*] } $child $prefix $body
        }
    };
    (@flatten $($no_fuel:tt)*) => {};

    // The members of that inline struct come back here.
    ({ $owner:ident $fuel:tt $outer_cfg:tt [$($before:tt)*] [$($after:tt)*] } $natural:tt $prefix:tt
        $(($names:tt $cfg:tt $(inline [$($inline:tt)*])? $(bits $bits:tt)? [$($ty:tt)?] $($unused:tt)*))*
    ) => {
        $crate::__native_set! {
            @flatten $owner $fuel $($before)*
            $(([$($($inline)*)?] (all $outer_cfg, all $cfg) $names [$($bits)?] [$($ty)?]))*
            $($after)*
        }
    };
}
