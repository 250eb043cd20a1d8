//! `#[cpp_class]` on a struct or union: its header has it in C++ alone. With `(copy_constructor)`,
//! C++ passes it, and whatever holds it, by a hidden pointer.

use crate::record::describe::Draft;

#[doc(hidden)]
#[macro_export]
macro_rules! __native_cpp_class {
    (items ($((copy_constructor))?) (type $(struct)? $(union)? [$name:ident])) => {};
    (notes () $subject:tt $draft:ident) => {
        $draft.cpp_class(false)
    };
    // notes ((copy_constructor)) (type struct [Pair]) draft
    (notes ((copy_constructor)) $subject:tt $draft:ident) => {
        $draft.cpp_class(true)
    };
    ($($input:tt)*) => {
        $crate::__native_other_hook! {
            "write `#[cpp_class]` or `#[cpp_class(copy_constructor)]` on a struct or union"
            $($input)*
        }
    };
}

impl Draft {
    #[inline]
    pub const fn cpp_class(mut self, has_copy_constructor: bool) -> Self {
        self.layout.c_notes.is_cpp_class = true;
        self.layout.c_notes.has_copy_constructor = has_copy_constructor;
        self
    }
}
