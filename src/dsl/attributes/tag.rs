//! `#[tag(Type)]` on a union: its tag is kept outside it, by its holder or in a function's argument.

use crate::TaggedUnion;
use crate::record::describe::Draft;
use crate::reflect::CType;

#[doc(hidden)]
#[macro_export]
macro_rules! __native_tag {
    // items (Kind) (type union [Value])
    (items ($tag:ty) (type union [$name:ident])) => {
        impl $crate::TaggedUnion for $name {
            type Tag = $tag;
        }
    };
    (notes ($tag:ty) (type union $name:tt) $draft:ident) => {
        $draft.tag::<Self>()
    };
    ($($input:tt)*) => {
        $crate::__native_other_hook! {
            "write `#[tag(Type)]` on a union whose tag is outside it; a member names its tag with `#[when(tag = A)]`"
            $($input)*
        }
    };
}

impl Draft {
    #[inline]
    pub const fn tag<U: TaggedUnion>(mut self) -> Self {
        self.layout.tag = Some(const { &<U::Tag as CType>::TYPE });
        self
    }
}
