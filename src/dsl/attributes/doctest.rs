//! `#[doctest]` or `#[doctest(path)]` on a struct or union: `emit::docs` writes a test of every pin.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_doctest {
    // items ((my_crate::ffi)) (type struct [Point])
    (items ($(($($path:tt)+))?) (type $(struct)? $(union)? [$name:ident])) => {};
    ($($input:tt)*) => {
        $crate::__native_other_hook! {
            "write `#[doctest]` or `#[doctest(path::to::module)]` on a struct or union"
            $($input)*
        }
    };
}
