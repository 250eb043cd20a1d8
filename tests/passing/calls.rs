//! Sends a value to C and back, in each position that a call treats apart.

use core::ffi::c_void;
use core::hint::black_box;
use core::ptr::slice_from_raw_parts;

use native_struct::Member;

type I = i64;
type D = f64;

/// A row of C's table, for the type `T`.
#[repr(C)]
struct Calls<T> {
    size: usize,
    align: usize,
    /// Copies its argument out, and adds up the two that follow it.
    take: unsafe extern "C" fn(*mut T, T, I, D) -> D,
    /// The same, with no register left and an odd number of words on the stack.
    #[rustfmt::skip]
    take_last: unsafe extern "C" fn(*mut T, I, I, I, I, I, I, I, I, D, D, D, D, D, D, D, D, T, I, D) -> D,
    give: unsafe extern "C" fn(*const T) -> T,
    call_back: unsafe extern "C" fn(*mut T, extern "C" fn(I, T, I, D) -> T),
}

/// A row of C's table, for any type.
#[repr(transparent)]
pub struct Row(Calls<*mut c_void>);

/// A value whose bytes follow from `seed`.
fn filled<T: Member>(seed: usize) -> T {
    let bytes: [u8; 256] = core::array::from_fn(|index| (index * 167 + seed * 29 + 91) as u8);
    // SAFETY: there are enough bytes, and any bytes are a valid member.
    unsafe {
        bytes[..size_of::<T>()]
            .as_ptr()
            .cast::<T>()
            .read_unaligned()
    }
}

extern "C" fn echo<T: Member>(first: I, value: T, integer: I, real: D) -> T {
    if (first, integer, real) == (1, 40, 2.5) {
        value
    } else {
        filled(0)
    }
}

/// Whether every byte, padding too, survives a call from Rust to Rust. Safe code can make that call.
pub fn keeps_every_byte<T: Member>() -> bool {
    let sent = filled::<T>(1);
    let received = black_box::<extern "C" fn(I, T, I, D) -> T>(echo)(1, sent, 40, 2.5);
    // SAFETY: every byte of a member is initialised.
    let bytes = |value: &T| unsafe {
        &*slice_from_raw_parts((&raw const *value).cast::<u8>(), size_of::<T>())
    };
    bytes(&sent) == bytes(&received)
}

/// Says what went wrong. Each call has its own value, so one left in a register does not pass.
///
/// # Safety
///
/// `row` is the one for `T`, and `T` is passed as in C.
pub unsafe fn check<T: Member + PartialEq>(row: &Row) -> Result<(), &'static str> {
    let require = |holds: bool, failure| if holds { Ok(()) } else { Err(failure) };
    // SAFETY: the caller's promise gives each function the signature that it has here.
    unsafe {
        let c = &*(&raw const *row).cast::<Calls<T>>();
        require(
            (c.size, c.align) == (size_of::<T>(), align_of::<T>()),
            "has another layout in C",
        )?;

        let mut out = filled::<T>(0);
        let sum = (c.take)(&mut out, filled(1), 40, 2.5);
        require(sum == 42.5 && out == filled(1), "is wrong as an argument")?;

        let d = 0.0;
        let sum = (c.take_last)(
            &mut out,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            d,
            d,
            d,
            d,
            d,
            d,
            d,
            d,
            filled(2),
            40,
            2.5,
        );
        require(sum == 42.5 && out == filled(2), "is wrong on the stack")?;

        require((c.give)(&filled(3)) == filled(3), "is wrong as a result")?;

        out = filled(4);
        (c.call_back)(&mut out, echo);
        require(out == filled(4), "is wrong in a callback")
    }
}
