//! `#[layout(size = 8, align = 4)]` on a struct or union: pins either figure, or both.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_layout {
    // Calls `$next! { $context [size, align] rest }`.
    (read (size = $size:expr $(, align = $align:expr)? $(,)?) $next:ident $context:tt $($rest:tt)*) => {
        $crate::$next! { $context [$size $(, $align)?] $($rest)* }
    };
    (read (align = $align:expr $(, size = $size:expr)? $(,)?) $next:ident $context:tt $($rest:tt)*) => {
        $crate::$next! { $context [$($size)?, $align] $($rest)* }
    };
    (read $options:tt $($rest:tt)*) => {
        $crate::__private::compile_error! { "write `#[layout(size = 8, align = 4)]`, with either figure or both" }
    };

    // items (size = 8, align = 4) (type struct [Point])
    (items $options:tt (type $(struct)? $(union)? [$name:ident])) => {
        $crate::__native_layout! { read $options __native_layout (pin $name) }
    };
    ((pin $name:ident) [$($size:expr)? $(, $align:expr)?]) => {
        $($crate::__private::pins::whole($crate::__private::stringify!($name), "size", $name::SIZEOF, $size);)?
        $($crate::__private::pins::whole($crate::__private::stringify!($name), "alignment", $name::ALIGNOF, $align);)?
    };
    ($($input:tt)*) => {
        $crate::__native_other_hook! {
            "`#[layout]` is for a struct or union: pin a member with `=> offset` after its type"
            $($input)*
        }
    };
}
