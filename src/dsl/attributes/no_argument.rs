//! `#[no_argument]` on a member or bitfield: `emit::arguments` leaves it out of `set(..)` and `select_`.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_no_argument {
    (items () (unnamed unit)) => {
        $crate::__private::compile_error! { "write `#[no_argument]` on each bitfield, not on their unit" }
    };
    // items () (plain [u32] $member)
    (items () ($(plain)? $(inline)? $(bitfield)? [$($what:tt)*] $($member:tt)*)) => {};
    (items () (unnamed $shape:tt)) => {};
    ($($input:tt)*) => {
        $crate::__native_other_hook! {
            "`#[no_argument]` is for a member or bitfield"
            $($input)*
        }
    };
}
