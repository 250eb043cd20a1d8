//! The functions and variables of one `native_library!`.

/// Parses every item at once, and gives their rows, their slots and the call for each method.
///
/// A type that has been matched as `ty` can no longer be compared with the status or with `!`. So
/// the first arm takes the usual results apart by their tokens. If any is unusual, the second arm
/// puts each in `=> [..]`, and `paste!` turns those that are one word back into that word.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_items {
    (
        $attempt:ident {
            $library:ident as $part:ident, error $error:tt aliases $aliases:tt, status [$($status:ident)?],
            allow [$($allow_all:tt)*], reflect $reflect:tt
        }
        $(
            $(#[
                $(doc $($doc:tt)+)? $(cfg($cfg:meta))? $(allow $allow:tt)?
                $(deprecated $($deprecated:tt)*)? $(must_use $($must_use:tt)*)?
                $(cfg_attr($when:meta, $(link_name = $symbol_then:literal)? $(doc $($doc_then:tt)+)?
                    $(deprecated $($deprecated_then:tt)*)? $(allow $allow_then:tt)?))?
                $(link_name = $symbol:literal)? $(fallback = $fallback:literal)? $(suffix = $suffix:literal)?
                $(since($since:literal))? $(older($older:ident))? $(rename($rename:ident))?
                $(required $(@$required:tt)?)?
            ])*
            $(pub $(($($scope:tt)*))?)? $(unsafe)? $(safe $(@$safe:tt)?)?
            $(static $first:ident $($second:ident)?)?
            $(
                $(extern $abi:literal)? fn $name:ident(
                    $($($argument:ident)? $(_)? : $type:ty),* $(, ... $(@$variadic:tt)?)? $(,)?
                )
                $(->
                    $($word:ident)? $(:: $segment:ident)* $(<$generic:ty>)?
                    $(! $(@$never:tt)?)? $(* $mutability:ident $pointee:ty)?
                )?
                $(=> [$($result:tt)*])?
            )?
            $(: $variable:ty)?;
        )*
    ) => {
        const _: () = {
            #[allow(unused_imports)]
            use $crate::load::__private::{
                self as __load, Passing as __Passing, Result as __Result, Unchecked as _,
                call as __call, call_checked as __call_checked,
            };

            $($allow_all)*
            #[allow(deprecated, unused_parens)]
            const __PART: __load::Part = __load::Part {
                name: __load::stringify!($part),
                rows: __load::concat!($(
                    $(__load::stringify!($name),)? $(__load::stringify!($first $($second)?), "\t&",)?
                    $(
                        $("\t?", __load::cfg!($cfg),)? $("\t=", $symbol,)?
                        $("\t", __load::cfg!($when), $("=", $symbol_then,)?)?
                        $("\t|", $fallback,)? $("\t+", $suffix,)? $("\t@", __load::stringify!($since),)?
                        $("\t<", __load::stringify!($older),)? $("\t!", $($required)?)?
                    )*
                    "\n",
                )*),
                count: <[()]>::len(&[$($($(#[cfg($cfg)])?)* $(#[cfg(any())] <$variable>::skipped)? (),)*]),
                types: $crate::__native_library_types! { $reflect $({
                    [$($(#[cfg($cfg)])?)*]
                    $(
                        ($([$($argument)?] $type,)*) [$(... $($variadic)?)?]
                        [
                            $($($word)? $(:: $segment)* $(<$generic>)? $(* $mutability $pointee)? $(! $($never)?)?)?
                            $($($result)*)?
                        ]
                    )?
                })* },
            };

            __load::paste! {
                impl $library {
                    #[allow(non_upper_case_globals)]
                    pub(crate) const [<__part_ $part>]: __load::Part = __PART;
                }
            }

            /// Where each function is in the table.
            #[allow(non_camel_case_types, dead_code, clippy::all)]
            enum __Slot {
                __Before = __PART.slot_before(<$library as $crate::load::NativeLibrary>::PARTS),
                $($($(#[cfg($cfg)])?)* $($name)? $(#[cfg(any())] __Variable($variable))?,)*
            }

            $($allow_all)*
            #[allow(deprecated, unused_parens)]
            const _: () = {
                $(__load::assert_status::<$library, $status>();)?
                $($($(__load::assert_release(__load::stringify!($since));)?)*)*
                $($($(#[cfg($cfg)])?)* {$(
                    __load::assert_passed(__load::stringify!($name), &[
                        $(__Passing::<$type>::FAULT,)*
                        $(__Passing::<($($word)? $(:: $segment)* $(<$generic>)?)>::FAULT,)?
                        $(__Passing::<$($result)*>::FAULT,)?
                    ]);
                )?})*
            };

            /// Tells a result that is the status from any other.
            #[allow(unused_macros, unused_macro_rules)]
            macro_rules! __native_item {
                $(([$status] $signature:tt $head:tt) => {
                    $crate::__native_library_method! { $signature status [$status] $error $head }
                };)?
                ($returned:tt $signature:tt $head:tt) => {
                    $crate::__native_library_method! { $signature value $returned $error $head }
                };
            }

            $($allow_all)*
            #[allow(non_snake_case, dead_code, improper_ctypes_definitions, clippy::all)]
            impl $library {$(
                $($(#[cfg($cfg)])?)*
                __native_item! {
                    [
                        $($($($word)? $(:: $segment)* $(<$generic>)? $(* $mutability $pointee)? $(! $($never)?)?)?)?
                        $($($($result)*)?)?
                    ]
                    {
                        $(
                            ($({ [$($argument)?] $type })*) $(... $($variadic)?)? [$($abi)?] $name
                        )?
                        $(static [$first $($second)?] $variable,)?
                        $(safe $($safe)?)?
                    }
                    {
                        [$($($rename)?)* $($name)?]
                        $(
                            $(#[doc $($doc)+])? $(#[allow $allow])?
                            $(#[deprecated $($deprecated)*])? $(#[must_use $($must_use)*])?
                            $(#[cfg_attr($when, $(doc $($doc_then)+)? $(deprecated $($deprecated_then)*)? $(allow $allow_then)?)])?
                            $(#[cfg_attr(any $aliases, doc(alias = $symbol))])?
                        )*
                        $($(#[doc = __load::concat!("\nSince ", __load::stringify!($since), ".")])?)*
                        $($(#[doc = __load::concat!("Before that, use [`Self::", __load::stringify!($older), "`].")])?)*
                        pub $($(($($scope)*))?)?
                    }
                }
            )*}
        };
    };
    (
        first $context:tt
        $(
            $(# $attribute:tt)* $($word:ident $($abi:literal)? $(($($group:tt)*))?)+
            $(-> $result:ty)? $(: $variable:ty)?;
        )*
    ) => {
        $crate::load::__private::paste! {
            $crate::__native_library_items! {
                second $context
                $($(# $attribute)* $($word $($abi)? $(($($group)*))?)+ $(=> [$result])? $(: $variable)?;)*
            }
        }
    };
    (second $context:tt $($items:tt)*) => {
        $crate::__native_library_mistake! { { third $context $($items)* } $($items)* }
        // An empty part keeps that the only error.
        $crate::__native_library_items! { first $context }
    };
}
