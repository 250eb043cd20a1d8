//! What `#[reflect]` keeps of each function.

/// The value of `Group::types`. Unless it is asked for, the types are not even parsed.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_types {
    ([] $($items:tt)*) => {
        __load::None
    };
    // [all(test)] { [#[cfg(unix)]] [i32] ([a] i32,) [] } { [] [] }
    ([$when:meta] $($items:tt)*) => {{
        #[cfg(not($when))]
        let __types = __load::None;
        #[cfg($when)]
        let __types = $crate::__native_library_types! { @list $($items)* };
        __types
    }};
    (@list $({ [$($cfg:tt)*] $result:tt $($arguments:tt $variadic:tt)? })*) => {{
        #[allow(unused_imports)]
        use __load::{Inexact as _, NotNear as _};
        const __TYPES: &[__load::Option<__load::Types>] = &[$(
            $($cfg)* ($crate::__native_library_types! { @function $result $($arguments $variadic)? }),
        )*];
        __load::Some(__TYPES)
    }};
    (@function []) => {
        __load::None
    };
    (@function [$(!)?] $arguments:tt $variadic:tt) => {
        $crate::__native_library_types! { @function [()] $arguments $variadic }
    };
    (@function [$result:ty] ($([$($name:ident)?] $type:ty,)*) [$($dots:tt)?]) => {
        __load::Some(__load::Types {
            parameters: &[
                $(__load::parameter(
                    __load::stringify!($($name)?),
                    __load::stringify!($type),
                    __load::Exact::<$type>::TYPE,
                    __load::Near::<$type>::TYPE,
                ),)*
                __load::parameter(
                    "",
                    __load::stringify!($result),
                    __load::Exact::<$result>::TYPE,
                    __load::Near::<$result>::TYPE,
                ),
            ],
            variadic: !__load::stringify!($($dots)?).is_empty(),
        })
    };
}
