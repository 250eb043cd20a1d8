//! `#[store_raw]` on a struct or union: serde's derives may store its addresses and foreign bytes.

use crate::record::describe::Draft;

#[doc(hidden)]
#[macro_export]
macro_rules! __native_store_raw {
    (items () (type $(struct)? $(union)? [$name:ident])) => {};
    // notes () (type struct [Settings]) draft
    (notes () $subject:tt $draft:ident) => {
        $draft.store_raw()
    };
    ($($input:tt)*) => {
        $crate::__native_other_hook! {
            "write `#[store_raw]` on the struct or union that derives serde's traits"
            $($input)*
        }
    };
}

impl Draft {
    #[inline]
    pub const fn store_raw(mut self) -> Self {
        self.layout.stores_raw = true;
        self
    }
}
