//! `#[rename(unsafe_getter = nget_x)]` on a member or bitfield: `name` puts the new names first.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_rename {
    // items (X_OFFSET) (plain [i16] $member)
    (items $offset:tt ($(plain)? $(inline)? [$($what:tt)*] $($member:tt)+)) => {};
    (items () (bitfield $ty:tt)) => {};
    ($($input:tt)*) => {
        $crate::__native_other_hook! {
            "`#[rename]` is for a named member or a bitfield, which has no `offset`; a name in C is `#[c_name = \"..\"]`"
            $($input)*
        }
    };
}
