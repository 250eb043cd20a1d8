//! Uses the macros from the least helpful places.

#![no_std]
#![forbid(unsafe_code)]
#![deny(
    warnings,
    missing_docs,
    missing_debug_implementations,
    missing_copy_implementations
)]
#![deny(
    rust_2018_idioms,
    trivial_casts,
    trivial_numeric_casts,
    unnameable_types,
    unreachable_pub
)]
#![deny(unused_lifetimes, unused_qualifications, unused_results)]
#![deny(clippy::pedantic, clippy::nursery)]

pub mod predicates;
pub mod shadowed;
mod wide;

/// Declares a type inside a function, with a member whose type is local too.
///
/// ```
/// assert_eq!(consumer::in_a_function(), 7);
/// ```
#[must_use]
pub const fn in_a_function() -> u8 {
    const LEN: usize = 3;
    structs::native_union! { union Local { byte: u8, bytes: [u8; LEN] } }
    structs::native_struct! { struct Outer { local: Local } }
    structs::native_enum! { enum UnusedEnum: u8 { A = 1 } }
    structs::native_flags! { struct UnusedFlags: u8 { A = 1 } }
    structs::native_handle! { struct UnusedHandle; }
    Outer::zeroed()
        .with_local(Local::zeroed().with_bytes([7; LEN]))
        .local()
        .byte()
}

/// Declared types raise no warning in a C function's signature.
pub type Callback = unsafe extern "C" fn(shadowed::everything, shadowed::Kind) -> shadowed::Handle;
