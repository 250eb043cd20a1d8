//! `#[tagged_by(id)]` on a member that is a `#[tag]` union: the member `id` holds its tag.

use crate::const_text::without_raw_prefix;
use crate::record::describe::Draft;

#[doc(hidden)]
#[macro_export]
macro_rules! __native_tagged_by {
    (items ($tag:ident) (plain $($member:tt)*)) => {};
    (notes ($tag:ident) (plain $($member:tt)*) $draft:ident) => {
        $draft.tagged_by($crate::__private::stringify!($tag))
    };
    // methods (id) (plain [Value] { Setting value set_value VALUE [] .. })
    (methods ($tag:ident) (plain [$ty:ty] { $owner:ident $get:ident $set:ident $offset:ident [$($shared:tt)*] $($member:tt)* })) => {
        $crate::__private::paste! {
            #[doc = "A copy with `" $get "` and its tag, `" $tag "`, set together."]
            $(#$shared)*
            #[inline]
            #[must_use]
            pub const fn [<select_ $get>](mut self, value: $crate::Tagged<$ty>) -> Self {
                *self.[<set_ $tag>](value.tag()).$set(*value.value())
            }

            #[doc = "A copy of `" $get "` with its tag, `" $tag "`."]
            $(#$shared)*
            #[inline]
            pub const fn [<selected_ $get>](&self) -> $crate::Tagged<$ty> {
                // SAFETY: the constant is the offset of a member of this type.
                $crate::Tagged::new(self.$tag(), unsafe { __read(self, Self::$offset) })
            }
        }
    };
    ($($input:tt)*) => {
        $crate::__native_other_hook! {
            "write `#[tagged_by(member)]` on a member whose type is a union with `#[tag]`"
            $($input)*
        }
    };
}

impl Draft {
    #[inline]
    pub const fn tagged_by(mut self, tag: &'static str) -> Self {
        self.field.tagged_by = Some(without_raw_prefix(tag));
        self
    }
}
