//! Splits the body of an enum or flags into constants, and gives each one a value.
//!
//! Each leaves for `attributes` as `[attributes] [NAME] { value }`.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_constants {
    // native_flags {..} { #[since(1.2)] READ = 1, WRITE = 2 }
    ($style:ident $context:tt { $($(#[$($attribute:tt)+])* $name:ident = $value:expr),* $(,)? }) => {
        $crate::__native_attributes! {
            members __native_emit_constants $context $([$([$($attribute)+])*] [$name] { $value })*
        }
    };
    (native_enum $context:tt { $($(#[$($attribute:tt)+])* $name:ident $(= $value:expr)?),* $(,)? }) => {
        $crate::__native_count! { $context $([$(= $value)?] $name [$([$($attribute)+])*])* }
    };
    ($style:ident $context:tt { $($body:tt)* }) => {
        $crate::__native_mistaken_constants! { $style $($body)* }
        $crate::__native_constants! { $style $context {} }
    };
}

/// Counts each constant that has no value from the last that has one, or from 0.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_count {
    // {..} [] FIRST [] [= 8] NINTH [[since(1.2)]] [] TENTH []
    ($context:tt
        $([] $leading:ident $leading_attributes:tt)*
        $([= $value:expr] $base:ident $base_attributes:tt $([] $counted:ident $attributes:tt)*)*
    ) => {
        $crate::__native_attributes! {
            members __native_positions $context
            $($leading_attributes [$leading] {
                $crate::__private::count_on($crate::__private::zeroed(), __Position::$leading as __Usize)
            })*
            $(
                $base_attributes [$base] { $value }
                $($attributes [$counted] {
                    $crate::__private::count_on(
                        Self::$base.0,
                        __Position::$counted as __Usize - __Position::$base as __Usize,
                    )
                })*
            )*
        }
    };
}

/// The compiler numbers the constants, so that one which `cfg` removes does not count.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_positions {
    // {..} [FIRST] { { value } (all(unix),) .. } [SECOND] { { value } () .. }
    ($context:tt $([$name:ident] { $value:tt $cfg:tt $($rest:tt)* })*) => {
        enum __Position { $(#[cfg(all $cfg)] $name,)* }
        $crate::__native_emit_constants! { $context $([$name] { $value $cfg $($rest)* })* }
    };
}
