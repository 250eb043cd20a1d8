//! What the groups of one invocation share: their `Part`, and the names
//! that their methods use.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_part {
    // [] { Zlib as gzip, error [Error,] status [Status] { .. } } [{ [{ [group] 0 [group] 1 () 2 .. }] 0 () 1 .. }] () ..
    (
        [] {
            $library:ident as $part:ident, error [$error:ty, $($default_error:ty,)?]
            status [$($status:ident $(negative $(@$negative:tt)?)?)?] $options:tt
        }
        $([{
            $([{ $([$group:tt] $low:tt)* $(() $unused_low:tt)* }] $high:tt)* $(() $unused_high:tt)*
        }])? $(())*
    ) => {
        const _: () = {
            #[allow(unused_imports)]
            use $crate::load::__private::{
                self as __load, assert_passed as __assert_passed, call as __call,
                call_checked as __call_checked, Detail as __Detail, Entry as __Entry, Passing as __Passing,
                Result as __Result, Unchecked as _,
            };

            #[allow(dead_code)]
            enum __Groups {}

            __load::paste! {
                impl $library {
                    #[allow(non_upper_case_globals)]
                    pub(crate) const [<__part_ $part>]: __load::Part = __load::Part {
                        name: __load::stringify!($part),
                        groups: &[$($($(<__Groups as __load::Numbered<$high, $low>>::GROUP,)*)*)?],
                    };
                }
            }

            const __FIRST_GROUP: $crate::__private::Usize = __load::first_group::<$library>(
                __load::stringify!($part),
                __load::concat!($(__load::stringify!($status), $(", negative" $($negative)?)?)?),
            );

            /// Tells a result that is the status from any other.
            #[allow(unused_macros, unused_macro_rules)]
            macro_rules! __native_item {
                $(
                    ([$status] $result:tt $signature:tt $head:tt) => {
                        $crate::__native_library_method! {
                            $signature $result [($($status $($negative)?)?)] (__call_checked check) [$error] $head
                        }
                    };
                    ($last:tt $result:tt $signature:tt $head:tt) => {
                        $crate::__native_library_result! { $last $result $signature $head $library $status [$error] }
                    };
                )?
                ($last:tt $result:tt $signature:tt $head:tt) => {
                    $crate::__native_library_method! { $signature $result $result (__call keep) [$error] $head }
                };
            }

            $($($($crate::__native_library_items! { first { $library ($high, $low) $options } $group })*)*)?
        };
    };
    ([] $context:tt $([$set:tt])? $(())*) => {
        $crate::load::__private::compile_error! { "a library has one `#[status]`, and one `#[error]`" }
    };
    ([] $context:tt $($sets:tt)*) => {
        $crate::load::__private::compile_error! {
            "one `native_library!` takes at most 13,800 functions and variables: use `#[parts(..)]` for more"
        }
    };
}

/// Takes a result that is not the status's bare word down to its last word, and asks again.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_result {
    // [crate::Status] [crate::Status] { signature } { head } Zlib Status [Error]
    ([$(::)? $first:ident :: $($rest:tt)+] $result:tt $signature:tt $head:tt $($context:tt)*) => {
        __native_item! { [$($rest)+] $result $signature $head }
    };
    ([($($inner:tt)+)] $result:tt $signature:tt $head:tt $($context:tt)*) => {
        __native_item! { [$($inner)+] $result $signature $head }
    };
    // Another word may still be an alias of the status.
    ([$word:ident] [$result:ty] $signature:tt { $($head:tt)* } $library:ident $status:ident $error:tt) => {
        $crate::__native_library_method! {
            $signature [$result] [$result]
            (__call keep const _: () = {
                #[allow(unused_imports)]
                use __load::Unlike as _;
                __load::assert_value::<$library, $status>(
                    __load::stringify!($word),
                    __load::Alike::<$result, $status>::SAME,
                )
            };)
            $error { $($head)* }
        }
    };
    ($last:tt $result:tt $signature:tt $head:tt $library:ident $status:ident $error:tt) => {
        $crate::__native_library_method! { $signature $result $result (__call keep) $error $head }
    };
}
