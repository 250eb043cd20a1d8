//! `#[also_in(HEADER)]` on a type: a C declaration defines it only if that header has not.

use crate::record::describe::Draft;
use crate::reflect::OptionalHeader;

#[doc(hidden)]
#[macro_export]
macro_rules! __native_also_in {
    (items ($header:expr) (type $($any:tt)*)) => {};
    // notes (SHAPES_H) (type struct [Point]) draft
    (notes ($header:expr) $subject:tt $draft:ident) => {
        $draft.also_in(const { &$header })
    };
    ($($input:tt)*) => {
        $crate::__native_other_hook! {
            "write `#[also_in(HEADER)]` on a type, with a constant `reflect::OptionalHeader`"
            $($input)*
        }
    };
}

impl Draft {
    #[inline]
    pub const fn also_in(mut self, header: &'static OptionalHeader) -> Self {
        self.layout.c_notes.also_in = Some(header);
        self
    }
}
