//! The table of one `native_library!`, from the entries that `items.rs` describes.

/// Reads every item's attributes, and gives the rows, the slots and the call for each method.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_table {
    (
        {
            $library:ident as $part:ident, error $error:tt aliases $aliases:tt checked $checked:tt,
            status [$($status:ident)?], allow [$($allow_all:tt)*], reflect $reflect:tt
        }
        $(
            // `doc` is last because it is the commonest: see the habits in `crate::dsl`.
            [$([
                $(cfg($cfg:meta))? $(allow $allow:tt)?
                $(deprecated $($deprecated:tt)*)? $(must_use $($must_use:tt)*)?
                $(cfg_attr($when:meta, $(link_name = $symbol_then:literal)? $(doc $($doc_then:tt)+)?
                    $(deprecated $($deprecated_then:tt)*)? $(allow $allow_then:tt)?))?
                $(older($older:ident))? $(rename($rename:ident))? $(required $(@$required:tt)?)?
                $(fallback = $fallback:literal)? $(link_name = $symbol:literal)? $(suffix = $suffix:literal)?
                $(since($since:literal))? $(doc $($doc:tt)+)?
            ])*]
            [$($scope:tt)?] $result:tt $signature:tt
            ($($name:ident $arguments:tt $variadic:tt $by_value:tt)?)
            ($($words:tt $variable:ty)?)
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
                    $(__load::stringify!($name),)? $(__load::stringify!$words, "\t&",)?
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
                    [$($(#[cfg($cfg)])?)*] $($arguments $variadic $result)?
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

            $(__load::assert_status::<$library, $status>();)?

            #[cfg(all $checked)]
            $crate::__native_library_checks! {
                [$($allow_all)*] [$($($($since)?)*)*] $([$($(#[cfg($cfg)])?)*] $($name $by_value)?;)*
            }

            /// Tells a result that is the status from any other.
            #[allow(unused_macros, unused_macro_rules)]
            macro_rules! __native_item {
                $(([$status] $declared:tt $head:tt) => {
                    $crate::__native_library_method! { $declared status [$status] $error $head }
                };)?
                ($returned:tt $declared:tt $head:tt) => {
                    $crate::__native_library_method! { $declared value $returned $error $head }
                };
            }

            $($allow_all)*
            #[allow(non_snake_case, dead_code, improper_ctypes_definitions, clippy::all)]
            impl $library {$(
                $($(#[cfg($cfg)])?)*
                __native_item! {
                    $result $signature
                    {
                        [$($($rename)?)* $($name)?]
                        $(
                            $(#[doc $($doc)+])? $(#[allow $allow])?
                            $(#[deprecated $($deprecated)*])? $(#[must_use $($must_use)*])?
                            $(#[cfg_attr($when, $(doc $($doc_then)+)? $(deprecated $($deprecated_then)*)? $(allow $allow_then)?)])?
                            $(#[cfg_attr(any $aliases, doc(alias = $symbol))])?
                        )*
                        $($(#[doc = __load::concat!("\nSince ", $since, ".")])?)*
                        $($(#[doc = __load::concat!("Before that, use [`Self::", __load::stringify!($older), "`].")])?)*
                        pub $($scope)?
                    }
                }
            )*}
        };
    };
    // With no entries, only the header can be wrong.
    ($context:tt) => {
        $crate::load::__private::compile_error! { "a library has one `#[status]`" }
    };
    ($context:tt $([$($attribute:tt)*] $scope:tt $result:tt $signature:tt $function:tt $variable:tt)+) => {
        $($($crate::__native_library_mistake! $attribute;)*)+
        // An empty part keeps those the only errors.
        $crate::__native_library_table! { $context }
    };
}

/// Refuses a release that is no number, and a type that Rust would pass unlike C.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_checks {
    ([$($allow:tt)*] [$($since:literal)*] $([$($cfg:tt)*] $($name:ident [$($by_value:tt)*])?;)*) => {
        $($allow)*
        #[allow(deprecated, unused_parens)]
        const _: () = {
            $(__load::assert_release(__load::stringify!($since));)*
            $($($cfg)* {$(
                __load::assert_passed(__load::stringify!($name), &[$(__Passing::<$by_value>::FAULT,)*]);
            )?})*
        };
    };
}
