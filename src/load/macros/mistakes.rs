//! The error for an item's attribute that did not parse.

/// Takes the inside of one attribute, and says nothing if it is right.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_mistake {
    // since(1.2)
    (doc $($text:tt)+) => {};
    (cfg($cfg:meta)) => {};
    (allow $lints:tt) => {};
    (deprecated $($details:tt)*) => {};
    (must_use $($reason:tt)*) => {};
    (cfg_attr($when:meta, $(link_name = $symbol:literal)? $(doc $($text:tt)+)? $(deprecated $($details:tt)*)? $(allow $lints:tt)?)) => {};
    (older($name:ident)) => {};
    (rename($name:ident)) => {};
    (required) => {};
    (no_status) => {};
    (before($release:literal, link_name = $symbol:literal)) => {};
    (until($release:literal $(, $newer:ident)?)) => {};
    (fallback = $text:literal) => {};
    (link_name = $text:literal) => {};
    (suffix = $text:literal) => {};
    (since($release:literal)) => {};
    ($($attribute:tt)*) => {
        $crate::load::__private::compile_error! { $crate::load::__private::concat!(
            "`native_library!` does not take `#[", $crate::load::__private::stringify!($($attribute)*), "]` on an item. \
             It takes `link_name = \"..\"`, `fallback = \"..\"`, `required`, `since(1.2)`, `older(name)`, \
             `until(2.0)`, `before(2.0, link_name = \"..\")`, `suffix = \"..\"`, `rename(name)`, `no_status`, \
             `cfg`, `allow`, `deprecated`, `must_use` and doc comments"
        ) }
    };
}
