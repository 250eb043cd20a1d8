//! No prelude, and the prelude's names mean something else.

#![no_implicit_prelude]

#[allow(
    dead_code,
    non_camel_case_types,
    non_snake_case,
    unused_macros,
    unused_imports
)]
#[macro_use]
mod decoys {
    macro_rules! decoy_macros {
        ($($name:ident)*) => {$( macro_rules! $name { (never) => {}; } )*};
    }
    decoy_macros!(assert concat stringify compile_error matches offset_of paste write);

    macro_rules! decoy_items {
        ($($name:ident)*) => {$( pub(super) struct $name; )*};
    }
    decoy_items!(Option Some None Result Ok Err Box Copy Clone Default Debug Send Sync Sized Eq PartialEq);
    decoy_items!(Hash Into From TryInto Member NativeStruct Layout core std size_of align_of usize bool str);
    decoy_items!(address bytes count formatter len length name other slice source state value);
}
#[allow(unused_imports, clippy::wildcard_imports)]
use self::decoys::*;

::structs::native_enum! {
    /// An enum.
    pub enum Kind: i32 { first = 1, SECOND = -2 }
}
::structs::native_flags! {
    /// Flags.
    pub struct Flags: u8 { A = 1, B = 2 }
}
::structs::native_handle! {
    /// A handle.
    pub struct Handle;
}
::structs::native_struct! {
    /// Every kind of member. The pinned figures are gcc's on 64-bit targets.
    #[doctest]
    #[layout(size = 64, align = 32)]
    #[repr(align(32))]
    pub struct everything {
        Kind: Kind => 0,
        r#type: Flags => 4,
        #[cfg(any())]
        absent: u8 => 99,
        #[cfg(all())]
        inner: struct { srcLOD: u16 => 6 },
        _: union { handle: Handle => 8, bytes: [u8; 3] => 8 },
        #[pointer(len = count, required)]
        values: *mut u32 => 16,
        count: u8 => 24,
        _: u8 as { low: 1, _: 2, r#loop: 5 } => 25,
        #[align(8)]
        flag: ::structs::CBool => 32,
        #[flexible(len = count)]
        tail: [u8; 0] => 33,
    }

    /// A struct that has `set`, with a member named like a tuple struct in scope.
    #[doctest(consumer::shadowed)]
    #[layout(size = 6, align = 1)]
    #[repr(packed)]
    pub struct Settable { Kind: Kind => 0, inner: struct { byte: u8 => 4, _: u8 as { bit: 1 } } }
}
