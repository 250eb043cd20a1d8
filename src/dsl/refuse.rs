//! Refuses an attribute on a member of the wrong shape. It is given those that do not suit the
//! member, as `{ [packed] [pointer] [flexible] }`.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_refuse {
    ({ [] [] [] }) => {};
    ({ [] [] $flexible:tt }) => {
        $crate::__private::compile_error! { "`#[flexible]` is for a `[T; 0]`, not an inline type or bitfields" }
    };
    ({ [] $pointer:tt $flexible:tt }) => {
        $crate::__private::compile_error! { "`#[pointer]` is for a raw pointer, not an inline type or bitfields" }
    };
    ($packed:tt) => {
        $crate::__private::compile_error! {
            "`#[repr(packed)]` is for a type: to pack one member, put it in `#[repr(packed)] _: struct { .. }`"
        }
    };
}
