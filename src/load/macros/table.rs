//! The table of one group, from the items that `items.rs` describes.

/// Reads every item's attributes, and gives the entries, the checks and the call for each method.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_table {
    // { Zlib (0, 1) { allow [] aliases () reflect [] } }
    // 0 [[since(1.2)]] [] [i32] { ({ [a] i32 }) [] } (negate ([a] i32,) [] [(i32) (i32)]) ()
    (
        { $library:ident ($high:tt, $low:tt) { allow [$($allow_all:tt)*] aliases $aliases:tt reflect $reflect:tt } }
        $(
            $place:literal
            // `doc` is last because it is the commonest: see the habits in `crate::dsl`.
            [$([
                $(cfg($cfg:meta))? $(allow $allow:tt)?
                $(deprecated $($deprecated:tt)*)? $(must_use $($must_use:tt)*)?
                $(cfg_attr($when:meta, $(link_name = $symbol_then:literal)? $(doc $($doc_then:tt)+)?
                    $(deprecated $($deprecated_then:tt)*)? $(allow $allow_then:tt)?))?
                $(older($older:ident))? $(rename($rename:ident))?
                $(required $(@$required:tt)?)? $(no_status $(@$no_status:tt)?)?
                $(before($before:literal, link_name = $symbol_before:literal))?
                $(until($until:literal $(, $newer:ident)?))?
                $(fallback = $fallback:literal)? $(link_name = $symbol:literal)? $(suffix = $suffix:literal)?
                $(since($since:literal))? $(doc $($doc:tt)+)?
            ])*]
            [$($scope:tt)?] [$($result:tt)*] $signature:tt
            ($($name:ident $arguments:tt $variadic:tt [$($by_value:tt)*])?)
            ($($words:tt $variable:ty)?)
        )*
    ) => {
        $($allow_all)*
        #[allow(deprecated, non_snake_case, unused_parens)]
        impl __load::Numbered<$high, $low> for __Groups {
            const GROUP: __load::Group = __load::Group {
                entries: &[$(__Entry {
                    name: $(__load::stringify!($name))? $($crate::__native_library_variable! $words)?,
                    details: &[
                        $(#[cfg(any())] <$variable>::skipped, __Detail::Variable,)?
                        $(
                            $(#[cfg(not($cfg))] __Detail::RuledOut,)?
                            $(__Detail::Symbol($symbol),)?
                            $(#[cfg($when)] $(__Detail::Symbol($symbol_then), #[cfg(any())])? #[cfg(any())] (),)?
                            $(__load::before::<$library>(__load::stringify!($before), $symbol_before),)?
                            $(__Detail::Fallback($fallback),)?
                            $(__Detail::Suffix($suffix),)?
                            $(__load::since(__load::stringify!($since)),)?
                            $(__load::until(__load::stringify!($until)), $(__Detail::Newer(__load::stringify!($newer)),)?)?
                            $(__Detail::Older(__load::stringify!($older)),)?
                            $(__Detail::Required, $($required)?)?
                        )*
                    ],
                },)*],
                types: $crate::__native_library_types! { $reflect $({
                    [$($(#[cfg($cfg)])?)*] [$($result)*] $($arguments $variadic)?
                })* },
            };
        }

        $($allow_all)*
        #[allow(deprecated, non_snake_case, unused_parens)]
        const _: () = {
            const __START: $crate::__private::Usize = __load::first_slot(__FIRST_GROUP, $high, $low);

            $($($(#[cfg($cfg)])?)* {$(
                __assert_passed(__load::stringify!($name), [$(__Passing::<$by_value>::HOW,)*]);
            )?})*

            #[allow(dead_code, improper_ctypes_definitions, clippy::all)]
            impl $library {$(
                $($(#[cfg($cfg)])?)*
                __native_item! {
                    [$($(no_status $($no_status)?)?)* $($result)*] [$($result)*] $signature
                    {
                        $place [$($($rename)?)* $($name)?]
                        $(
                            $(#[doc $($doc)+])? $(#[allow $allow])?
                            $(#[deprecated $($deprecated)*])? $(#[must_use $($must_use)*])?
                            $(#[cfg_attr($when, $(doc $($doc_then)+)? $(deprecated $($deprecated_then)*)? $(allow $allow_then)?)])?
                            $(#[cfg_attr(any $aliases, doc(alias = $symbol))])?
                        )*
                        $($(#[doc = __load::concat!("\nSince ", $since, ".")])?)*
                        $($(#[doc = __load::concat!("Before that, use [`Self::", __load::stringify!($older), "`].")])?)*
                        $($(#[doc = __load::concat!("\nGone from ", $until, " on", $(": use [`Self::", __load::stringify!($newer), "`]",)? ".")])?)*
                        pub $($scope)?
                    }
                }
            )*}
        };
    };
    ($context:tt $($place:literal [$($attribute:tt)*] $scope:tt $result:tt $signature:tt $function:tt $variable:tt)+) => {
        $($($crate::__native_library_mistake! $attribute;)*)+
        // An empty group keeps those the only errors.
        $crate::__native_library_table! { $context }
    };
}

/// A variable's name, as text.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_variable {
    // mut counter
    (mut $name:ident) => {
        __load::stringify!($name)
    };
    ($name:ident) => {
        __load::stringify!($name)
    };
}
