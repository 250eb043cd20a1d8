//! `#[repr(C, packed(2), align(8))]`: where each hint may stand. `emit` applies them.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_repr {
    // items (packed 2) (type struct [Header])
    (items $hints:tt (type $(struct)? $(union)? [$name:ident])) => {};
    (items () $subject:tt) => {};
    (items ($(packed $($pack:literal)?)+) $((inline $($named:tt)*))? $((unnamed inline))?) => {};
    (items $hints:tt (type $($other:tt)*)) => {
        $crate::__private::compile_error! { "an enum, flags or handle has the layout of what it wraps: remove `#[repr]`" }
    };
    (items (align $($hints:tt)*) $subject:tt) => {
        $crate::__private::compile_error! { "`#[repr(align)]` is for a type: on a member, write `#[align(16)]`" }
    };
    ($($input:tt)*) => {
        $crate::__native_other_hook! {
            "`#[repr(packed)]` is for a type: to pack one member, put it in `#[repr(packed)] _: struct { .. }`"
            $($input)*
        }
    };
}
