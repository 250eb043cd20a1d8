//! Types that C declares and never defines.

use core::marker::{PhantomData, PhantomPinned};

/// The only field of a type from [`native_incomplete!`](crate::native_incomplete). Nothing makes one.
#[doc(hidden)]
#[repr(C)]
pub struct Incomplete {
    _bytes: [u8; 0],
    _marker: PhantomData<(*mut u8, PhantomPinned)>,
}

/// Declares a struct that C declares and never defines, as `struct sqlite3;` does.
///
/// ```
/// native_struct::native_incomplete! {
///     /// A connection.
///     #[c_name = "struct sqlite3"]
///     pub struct Database;
/// }
///
/// let closed: *mut Database = core::ptr::null_mut();
/// ```
///
/// It can only be pointed to. A value cannot be made, copied or held as a member, and it is not
/// `Send`, `Sync` or `Unpin`. Docs and an optional `#[c_name]` come before the struct, in that order.
///
/// ```compile_fail,E0507
/// native_struct::native_incomplete! { pub struct Database; }
///
/// fn copy(database: &Database) -> Database { *database }
/// ```
#[macro_export]
macro_rules! native_incomplete {
    ($($(#[doc = $doc:expr])* $(#[c_name = $c_name:tt])? $vis:vis struct $name:ident;)*) => {$(
        $(#[doc = $doc])*
        #[repr(C)]
        #[allow(dead_code, missing_debug_implementations, non_camel_case_types, unreachable_pub)]
        #[allow(clippy::upper_case_acronyms)]
        $vis struct $name {
            _incomplete: $crate::Incomplete,
        }

        const _: () = {
            // Reflection knows such a type as a struct with no members.
            mod __empty {
                $crate::native_struct! { $(#[c_name = $c_name])? pub struct $name {} }
            }
            impl $crate::reflect::CType for $name {
                const TYPE: $crate::reflect::Type = <__empty::$name as $crate::reflect::CType>::TYPE;
            }
        };
    )*};
}
