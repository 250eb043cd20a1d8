//! The rare attributes, one file each, and the hooks through which `emit` calls them.
//!
//! An attribute is a macro that is called as `macro! { hook (arguments) subject }`:
//!
//! | Hook | Where it stands | Gives |
//! |---|---|---|
//! | `items` | Among items | Checks and trait impls. Nothing, for a subject that it accepts and has none for |
//! | `methods` | In the owner's `impl`, after the member's accessors | Methods |
//! | `notes` | In a constant, with a `Draft` as a last argument | That draft, with the attribute's facts |
//! | `slice` | As `methods`, called by `#[pointer]` on the same member | Methods that take a slice |
//!
//! | Subject | Is |
//! |---|---|
//! | `(type kind [Name])` | A type; the kind is `struct`, `union`, `native_enum`, `native_flags` or `native_handle` |
//! | `(plain [Type] $member)` | A named member with accessors |
//! | `(inline [kind] $member $id { body })` | A named inline type |
//! | `(unnamed shape)` | Padding, a unit or an unnamed inline type: `plain`, `unit` or `inline` |
//! | `(bitfield [Type])`, `(constant)` | The others |
//!
//! `$member` is `{ Owner getter setter OFFSET [shared] [rare attributes] ([packing] child) }`, with the
//! packing of its level and the `child` of `name`.
//!
//! Each macro's last arm gives the rest to `__native_other_hook!`, with what to say of a wrong use.

mod align;
mod also_in;
mod c_header;
mod c_name;
mod c_tag;
mod cpp_class;
mod default;
mod derive;
mod doctest;
mod flexible;
mod layout;
mod no_argument;
mod one_of;
mod pointer;
mod rename;
mod repr;
mod since;
mod store_raw;
mod tag;
mod tagged_by;
mod when;

/// Calls one hook of each of a member's rare attributes, with the member as a subject.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_hook {
    // `#[since]` alone is the commonest case, and needs no subject.
    ($hook:ident { $owner:ident $kind:tt $pack:tt $level:tt { $cfg:tt [(__native_since $release:tt)] } $($member:tt)* }) => {
        $crate::__native_since! { $hook $release () }
    };
    // methods { Message [struct] [] $level { () [(__native_c_name ("self"))] } $id (plain port u16) $more }
    ($hook:ident {
        $owner:ident $kind:tt $pack:tt $level:tt { $cfg:tt $rare:tt }
        ($child:ident $child_prefix:tt [$offset:ident $($losers:ident)*] $($id:tt)*)
        ($(@inline $inline:ident $inline_kind:tt $body:tt)? $(plain $name:ident $ty:ty)?)
        { [$get:ident $($a:ident)*; $set:ident $($accessors:tt)*] $docs:tt $shared:tt $($more:tt)* }
    }) => {
        $crate::__native_hook! { @ $hook $cfg $rare (
            $(plain [$ty])? $(inline $inline_kind)?
            { $owner $get $set $offset $shared $rare ($pack $child) }
            $(($child $child_prefix [$offset] $get #[doc = ""] ()) $body)?
        ) }
    };
    ($hook:ident { $owner:ident $kind:tt $pack:tt $level:tt { $cfg:tt $rare:tt } $id:tt ($(@)? $shape:ident $($rest:tt)*) $more:tt }) => {
        $crate::__native_hook! { @ $hook $cfg $rare (unnamed $shape) }
    };

    (@ notes $cfg:tt $rare:tt $subject:tt) => {
        $crate::__native_notes!($rare $subject)
    };
    (@ $hook:ident $cfg:tt $rare:tt $subject:tt) => {
        #[cfg(all $cfg)]
        $crate::__native_each! { $hook $rare $subject }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __native_each {
    // items [(__native_since (1.2)) (__native_c_name ("self"))] (type struct [Point])
    ($hook:ident [$(($attribute:ident $arguments:tt))*] $subject:tt) => {
        $($crate::$attribute! { $hook $arguments $subject })*
    };
}

/// A `Draft` with the facts of all these attributes.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_notes {
    // [(__native_since (1.2)) (__native_c_name ("self"))] (type struct [Point])
    ([] $subject:tt) => {
        __Draft::EMPTY
    };
    ([($attribute:ident $arguments:tt)] $subject:tt) => {
        $crate::$attribute!(notes $arguments $subject __NO_NOTES)
    };
    ([$(($attribute:ident $arguments:tt))*] $subject:tt) => {
        {
            let __draft = __Draft::EMPTY;
            $(let __draft = $crate::$attribute!(notes $arguments $subject __draft);)*
            __draft
        }
    };
}

/// What a hook does that an attribute has no arm for. Only `items` complains, so that there is one error.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_other_hook {
    // "write .." items (1, 2) (constant)
    ($misuse:literal items $($input:tt)*) => {
        $crate::__private::compile_error! { $misuse }
    };
    ($misuse:literal notes $arguments:tt $subject:tt $draft:ident) => {
        $draft
    };
    ($misuse:literal doc $($input:tt)*) => {
        ""
    };
    ($misuse:literal $($input:tt)*) => {};
}
