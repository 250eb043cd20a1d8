//! `#[c_name = "self"]`: how C spells a type, member, bitfield or constant.

use crate::record::describe::Draft;

#[doc(hidden)]
#[macro_export]
macro_rules! __native_c_name {
    (items $arguments:tt (type native_handle $name:tt)) => {
        $crate::__private::compile_error! { "a handle takes no `#[c_name]`: give it the name of its typedef" }
    };
    (items $arguments:tt $subject:tt) => {};
    // notes ("self") (plain [u32] {..}) draft
    (notes ($name:tt) $subject:tt $draft:ident) => {
        $draft.c_name($name)
    };
    ($($input:tt)*) => {
        $crate::__native_other_hook! {
            "write `#[c_name = \"name\"]`"
            $($input)*
        }
    };
}

impl Draft {
    #[inline]
    pub const fn c_name(mut self, name: &'static str) -> Self {
        self.field.c_name = name;
        self.layout.c_name = Some(name);
        self
    }
}
