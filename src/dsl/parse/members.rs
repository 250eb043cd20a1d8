//! Splits one level into members, each followed by its bitfields, for `attributes` and then `name`.
//!
//! `$id` is that of the inline type whose level this is (see `name`), or `(__Members [] [])` for the
//! outermost. Each entry is:
//!
//! ```text
//! [attributes] [name [prefix]] { role [name] [type] (shape) [pin] }
//! ```
//!
//! The head of an unnamed one is `[_]`. Every part of this grammar is optional, so `[name]` and
//! `[type]` repeat what was found, and `name` refuses them unless each holds just one thing.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_members {
    // Most levels have named, plain members alone, and the full grammar is slow on each attribute.
    ($mode:ident $next:ident $context:tt ($natural:ident $prefix:tt $base:tt $($id:tt)*) {
        $($(#[$($attribute:tt)+])* $name:ident: $ty:ty $(=> $pin:expr)?),* $(,)?
    }) => {
        $crate::__native_attributes! { $mode __native_name { $next $context $natural $prefix $base [0] } $(
            [$([$($attribute)+])*] [$name $prefix] { member [$name] [$ty] ([$ty]) [$($pin)?] }
        )* }
    };

    // members __native_level {..} (__Members [] []) {
    //     #[since(1.2)] port: u16 => 4, data: union { key: u32 }, _: u8 as { ready: 1, _: 7 },
    // }
    ($mode:ident $next:ident $context:tt ($natural:ident $prefix:tt $base:tt $($id:tt)*) {$(
        $(#[$($attribute:tt)+])*
        $(_ $($unnamed:lifetime)?)? $($name:ident)? :
        $(struct $struct_body:tt)?
        // `union` is no keyword here, so it parses as a type; `emit::natural` checks the spelling.
        $($ty:ty $({ $($union_body:tt)* })? $(as {$(
            $(#[$($bits_attribute:tt)+])*
            $($bits:ident)? $(_ $($unnamed_bits:lifetime)?)? : $width:literal $(as $bits_ty:ty)?
        ),* $(,)?})?)?
        $(=> $pin:expr)?
    ),* $(,)?}) => {
        $crate::__native_attributes! { $mode __native_name { $next $context $natural $prefix $base [0] } $(
            [$([$($attribute)+])*] [$($name $prefix)? $(_ $($unnamed)?)?] {
                member [$($name)? $(_ $($unnamed)?)?] [$($struct_body)? $($ty)?]
                (
                    $(inline $struct_body [struct])?
                    $($(inline { $($union_body)* })? $(unit [$($width)*])? [$ty])?
                )
                [$($pin)?]
            }
            $($($(
                [$([$($bits_attribute)+])*] [$($bits $prefix)? $(_ 0 $($unnamed_bits)?)?] {
                    bitfield [$($bits)? $(_ $($unnamed_bits)?)?] [$ty] (bits $width [$($bits_ty,)? $ty]) []
                }
            )*)?)?
        )* }
    };

    // Visibility is rare, and cannot share a matcher with `_`. It is dropped: from all members at
    // once if they are plain, and otherwise from one at a time, which also finds a mistake.
    ($mode:ident $next:ident $context:tt $id:tt {
        $($(#[$($attribute:tt)+])* $vis:vis $name:ident: $ty:ty $(=> $pin:expr)?),* $(,)?
    }) => {
        $crate::__native_members! {
            $mode $next $context $id { $($(#[$($attribute)+])* $name: $ty $(=> $pin)?),* }
        }
    };
    ($mode:ident $next:ident $context:tt $id:tt { $($body:tt)* }) => {
        $crate::__native_member_by_member! { ($mode $next $context $id) [] $($body)* }
    };
}

/// Copies members to a list without their visibility. At a mistake, it goes on with those before it,
/// and with padding, since a union may not be empty.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_member_by_member {
    (($($job:tt)*) [$($done:tt)*]) => {
        $crate::__native_members! { $($job)* { $($done)* } }
    };
    // (..) [port: u16,] pub data: union { key: u32 }, _: [u8; 2]
    ($job:tt $done:tt $(#[$($attribute:tt)+])* $vis:vis $name:ident: $($rest:tt)*) => {
        $crate::__native_member_by_member! { @type $job $done [$(#[$($attribute)+])*] $name $($rest)* }
    };
    ($job:tt $done:tt $(#[$($attribute:tt)+])* _: $($rest:tt)*) => {
        $crate::__native_member_by_member! { @type $job $done [$(#[$($attribute)+])*] _ $($rest)* }
    };

    (@type $job:tt [$($done:tt)*] [$($attributes:tt)*] $name:tt
        struct $body:tt $(=> $pin:expr)? $(, $($rest:tt)*)?
    ) => {
        $crate::__native_member_by_member! {
            $job [$($done)* $($attributes)* $name: struct $body $(=> $pin)?,] $($($rest)*)?
        }
    };
    (@type $job:tt [$($done:tt)*] [$($attributes:tt)*] $name:tt
        $ty:ty $({ $($body:tt)* })? $(as {$(
            $(#[$($bits_attribute:tt)+])* $($bits:ident)? $(_ $($unnamed:lifetime)?)? : $width:literal $(as $bits_ty:ty)?
        ),* $(,)?})? $(=> $pin:expr)? $(, $($rest:tt)*)?
    ) => {
        $crate::__native_member_by_member! {
            $job [
                $($done)* $($attributes)* $name: $ty $({ $($body)* })?
                $(as { $($(#[$($bits_attribute)+])* $($bits)? $(_ $($unnamed)?)?: $width $(as $bits_ty)?),* })?
                $(=> $pin)?,
            ]
            $($($rest)*)?
        }
    };
    (@type $job:tt [$($done:tt)*] $attributes:tt $name:tt $($rest:tt)*) => {
        $crate::__native_mistaken_member! { $name: $($rest)* }
        $crate::__native_member_by_member! { $job [$($done)* _: [__Usize; 0]] }
    };

    ($job:tt [$($done:tt)*] $($rest:tt)*) => {
        $crate::__native_mistaken_member! { $($rest)* }
        $crate::__native_member_by_member! { $job [$($done)* _: [__Usize; 0]] }
    };
}
