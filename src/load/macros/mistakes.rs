//! The error for items that did not parse.

/// Names each attribute that is not known. For any other mistake it makes the attempt in braces,
/// which fails too, so that the compiler points at the token.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_mistake {
    (@keys { $($attempt:tt)* } $([
        $(allow)? $(cfg)? $(cfg_attr)? $(deprecated)? $(doc)? $(fallback)? $(link_name)?
        $(must_use)? $(older)? $(rename)? $(required)? $(since)? $(suffix)?
    ])*) => {
        $crate::__native_library_items! { $($attempt)* }
    };
    (@keys $attempt:tt [$key:tt]) => {
        $crate::load::__private::compile_error! { $crate::load::__private::concat!(
            "`native_library!` does not take `#[", $crate::load::__private::stringify!($key), "]` on an item. \
             It takes `link_name`, `fallback`, `required`, `since`, `older`, `rename`, `cfg`, `allow`, \
             `deprecated`, `must_use` and doc comments"
        ) }
    };
    (@keys $attempt:tt $($key:tt)*) => {
        $($crate::__native_library_mistake! { @one $key })*
    };
    (@one [
        $(allow)? $(cfg)? $(cfg_attr)? $(deprecated)? $(doc)? $(fallback)? $(link_name)?
        $(must_use)? $(older)? $(rename)? $(required)? $(since)? $(suffix)?
    ]) => {};
    (@one $key:tt) => {
        $crate::__native_library_mistake! { @keys {} $key }
    };
    (
        $attempt:tt
        $(
            $(#[$key:tt $($value:tt)*])* $($word:ident $($abi:literal)? $(($($group:tt)*))?)+
            $(=> $result:tt)? $(: $variable:ty)?;
        )*
    ) => {
        $crate::__native_library_mistake! { @keys $attempt $($([$key])*)* }
    };
}
