//! The path that a call takes through a table, and what a signature may hold.

use super::file::{Address, as_data};
use super::{Function, NativeLibrary};
use crate::Member;
use crate::macro_runtime::message::Message;
use crate::reflect::Type;
use core::marker::PhantomData;
use core::mem::{transmute, transmute_copy};

/// # Safety
/// `slot` must be one of `L`'s.
#[inline(always)]
unsafe fn function<L: NativeLibrary>(library: &L, slot: usize) -> &Function {
    let functions = library.function_table().library().functions();
    // SAFETY: a `Table<L>` has a function for every slot.
    unsafe { functions.get_unchecked(slot) }
}

// These two call through pointers, or rustc's inliner would walk all that they reach, for each method.
#[cold]
#[inline(never)]
fn missing<L: NativeLibrary>(library: &L, function: &Function) -> L::Error {
    (L::missing_error as fn(_, _) -> _)(library, function)
}

#[cold]
#[inline(never)]
fn failed<L: NativeLibrary>(library: &L, slot: usize, status: L::Status, log: usize) -> L::Error {
    let function = &library.function_table().library().functions()[slot];
    let error = (L::status_error as fn(_, _, _) -> _)(library, function, status);
    (L::with_log_since as fn(_, _) -> _)(error, log)
}

/// The function in `slot`.
///
/// A missing one is a null test here rather than a stub in the table, because calling one stub
/// through every signature would be undefined behaviour.
///
/// # Safety
/// `slot` must be one of `L`'s, and `F` an `unsafe` function pointer.
#[inline(always)]
pub unsafe fn pointer<L: NativeLibrary, F>(library: &L, slot: usize) -> Result<F, L::Error> {
    // SAFETY: the caller's promise; all function pointers have one layout.
    unsafe {
        let function = function(library, slot);
        match &function.address {
            Some(address) => Ok(transmute_copy(address)),
            None => Err(missing(library, function)),
        }
    }
}

/// Calls the `extern "C"` function in `slot`.
///
/// # Safety
/// `slot` must be one of `L`'s, and its function as `Arguments::pass_to` requires.
#[inline(always)]
pub unsafe fn call<L: NativeLibrary, R>(
    library: &L,
    slot: usize,
    arguments: impl Arguments,
) -> Result<R, L::Error> {
    // SAFETY: the caller's promise; a library in use is never unloaded.
    match unsafe { pointer(library, slot) } {
        // SAFETY: as above.
        Ok(address) => Ok(unsafe { arguments.pass_to(address) }),
        Err(error) => Err(error),
    }
}

/// [`call`], for a function that returns the library's status.
///
/// # Safety
/// As for [`call`].
#[inline(always)]
pub unsafe fn call_checked<L: NativeLibrary>(
    library: &L,
    slot: usize,
    arguments: impl Arguments,
) -> Result<(), L::Error> {
    let log = L::log_position();
    // SAFETY: passed on to the caller.
    match unsafe { call(library, slot, arguments) } {
        Ok(status) => check(library, slot, status, log),
        Err(error) => Err(error),
    }
}

/// Makes an error of a failing status from the function in `slot`, which was called when the
/// library's log was at the position `log`.
#[inline(always)]
pub fn check<L: NativeLibrary>(
    library: &L,
    slot: usize,
    status: L::Status,
    log: usize,
) -> Result<(), L::Error> {
    if L::is_success(status) {
        Ok(())
    } else if let Some(error) = library.polled_error(slot, status) {
        Err(error)
    } else {
        Err(failed(library, slot, status, log))
    }
}

/// The address of the variable whose row begins with `name`.
pub fn variable<L: NativeLibrary, T>(library: &L, name: &'static str) -> Result<*mut T, L::Error> {
    let variable = library.function_table().library().variable(name);
    match variable.address {
        Some(address) => Ok(as_data(address).cast()),
        None => Err(missing(library, variable)),
    }
}

/// A tuple that can be spread over a C call. A method that uses it costs less to compile than one
/// that spells out a function pointer.
pub trait Arguments {
    /// # Safety
    /// `function` must take these types, return `R`, and be safe to call with these values.
    unsafe fn pass_to<R>(self, function: Address) -> R;
}

/// Implements [`Arguments`] for the tuple of these types and for every shorter one.
macro_rules! tuples {
    (@one $($type:ident)*) => {
        impl<$($type),*> Arguments for ($($type,)*) {
            #[inline(always)]
            #[allow(non_snake_case)]
            unsafe fn pass_to<R>(self, function: Address) -> R {
                let ($($type,)*) = self;
                // SAFETY: the caller promises this signature and these values.
                unsafe {
                    transmute::<Address, unsafe extern "C" fn($($type),*) -> R>(function)($($type),*)
                }
            }
        }
    };
    () => { tuples!(@one); };
    ($first:ident $($rest:ident)*) => {
        tuples!(@one $first $($rest)*);
        tuples!($($rest)*);
    };
}

tuples!(A B C D E F G H I J K L);

/// `Passing::<T>::FAULT` says why `T` cannot go by value, if it cannot. An inherent item is
/// found before a trait's, so any type that is no member falls to [`Unchecked`].
pub struct Passing<T>(PhantomData<T>);

impl<T: Member> Passing<T> {
    /// The type's name; empty for an array.
    pub const FAULT: Option<&str> = match (T::NEAREST_TYPE, T::RECORD) {
        (Type::Array { .. }, _) => Some(""),
        _ if T::PASSED_AS_IN_C => None,
        (_, Some(layout)) => Some(layout.name),
        _ => Some("one of its types"),
    };
}

/// See [`Passing`].
pub trait Unchecked {
    /// Nothing is known against the type.
    const FAULT: Option<&str> = None;
}

impl<T> Unchecked for Passing<T> {}

/// Refuses a function that has a type which Rust would pass unlike C.
#[inline]
#[track_caller]
pub const fn assert_passed(function: &str, mut faults: &[Option<&str>]) {
    while let [None, rest @ ..] = faults {
        faults = rest;
    }
    let [Some(name), ..] = faults else { return };
    let mut message = Message::new();
    message.text("`").text(function);
    if name.is_empty() {
        message.text(
            "` has an array by value, where C passes a pointer: write `*const T` or `*mut T`",
        );
    } else {
        message.text("` has ").text(name);
        message.text(" by value, which Rust passes unlike C on this target: ");
        message
            .text("leave the function out, or call it through a C function that takes a pointer");
    }
    message.panic()
}

/// Refuses a part whose status is not its library's.
#[inline]
pub const fn assert_status<L: NativeLibrary<Status = S>, S>() {}
