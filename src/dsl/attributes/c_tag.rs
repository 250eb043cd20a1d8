//! `#[c_tag = "Foo_st"]` on a struct, union or handle: the tag in `typedef struct Foo_st Foo`.

use crate::record::describe::Draft;

#[doc(hidden)]
#[macro_export]
macro_rules! __native_c_tag {
    (items $arguments:tt (type $(struct)? $(union)? $(native_handle)? [$name:ident])) => {};
    // notes ("Foo_st") (type native_handle [Foo]) draft
    (notes ($tag:tt) $subject:tt $draft:ident) => {
        $draft.c_tag($tag)
    };
    ($($input:tt)*) => {
        $crate::__native_other_hook! {
            "`#[c_tag]` is for a struct, union or handle"
            $($input)*
        }
    };
}

impl Draft {
    #[inline]
    pub const fn c_tag(mut self, tag: &'static str) -> Self {
        self.layout.c_notes.tag = Some(tag);
        self
    }

    /// The type of the handle `name`, which has these notes.
    #[inline]
    pub const fn handle(&self, name: &'static str) -> crate::reflect::Type {
        let tag = self.layout.c_notes.tag;
        crate::reflect::Type::Handle { name, tag }
    }
}
