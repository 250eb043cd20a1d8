//! `#[c_header = "name.h"]` or `"<name.h>"` on a type: a C declaration includes that header, and does
//! not define the type.

use crate::record::describe::Draft;

#[doc(hidden)]
#[macro_export]
macro_rules! __native_c_header {
    (items $arguments:tt (type $(struct)? $(union)? $(native_enum)? $(native_flags)? [$name:ident])) => {};
    // notes ("poll.h") (type struct [pollfd]) draft
    (notes ($header:tt) $subject:tt $draft:ident) => {
        $draft.c_header($header)
    };
    ($($input:tt)*) => {
        $crate::__native_other_hook! {
            "`#[c_header]` is for a struct, union, enum or flags"
            $($input)*
        }
    };
}

impl Draft {
    #[inline]
    pub const fn c_header(mut self, header: &'static str) -> Self {
        self.layout.c_header = Some(self.layout.c_notes.header(header));
        self
    }
}
