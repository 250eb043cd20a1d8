//! The path that a call takes through a table.

use super::declared::NativeLibrary;
use super::file::{Address, as_data};
use core::ffi::c_void;
use core::mem::{transmute, transmute_copy};

// These two call through pointers, or rustc's inliner would walk all that they reach, for each method.
#[cold]
#[inline(never)]
fn missing<L: NativeLibrary>(library: &L, slot: usize) -> L::Error {
    let make: fn(&L, usize) -> L::Error =
        |library, slot| library.function_table().library().missing(slot).into();
    make(library, slot)
}

#[cold]
#[inline(never)]
fn failed<L: NativeLibrary>(library: &L, slot: usize, status: L::Status, mark: usize) -> L::Error {
    let function = &library.function_table().library().slots()[slot];
    (L::call_error as fn(_, _, _, _) -> _)(library, function, status, mark)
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
    let slots = library.function_table().library().slots();
    // SAFETY: a `Table<L>` has every slot of `L`, and all function pointers have one layout.
    unsafe {
        match &slots.get_unchecked(slot).address {
            Some(address) => Ok(transmute_copy(address)),
            None => Err(missing(library, slot)),
        }
    }
}

/// Calls the `extern "C"` function at `place` in the group whose first slot is `start`.
///
/// # Safety
/// The slot must be one of `L`'s, and its function as `Arguments::pass_to` requires.
#[inline(always)]
pub unsafe fn call<L: NativeLibrary, R>(
    library: &L,
    start: usize,
    place: usize,
    arguments: impl Arguments,
) -> Result<R, L::Error> {
    // SAFETY: the caller's promise; a library in use is never unloaded.
    match unsafe { pointer(library, start + place) } {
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
    start: usize,
    place: usize,
    arguments: impl Arguments,
) -> Result<L::Success, L::Error> {
    let mark = L::mark_call();
    // SAFETY: passed on to the caller.
    match unsafe { call(library, start, place, arguments) } {
        Ok(status) => check(library, start + place, status, mark),
        Err(error) => Err(error),
    }
}

/// Makes an error of a failing status from the function in `slot`. `mark` is from before the call.
#[inline(always)]
pub fn check<L: NativeLibrary>(
    library: &L,
    slot: usize,
    status: L::Status,
    mark: usize,
) -> Result<L::Success, L::Error> {
    match L::success_of(status) {
        Some(success) => Ok(success),
        None => Err(failed(library, slot, status, mark)),
    }
}

/// What stands for [`check`] where the result is no status.
#[inline(always)]
pub fn keep<L: NativeLibrary, R>(
    _: &L,
    _slot: usize,
    value: R,
    _mark: usize,
) -> Result<R, L::Error> {
    Ok(value)
}

/// The address of the variable in `slot`.
pub fn variable<L: NativeLibrary>(library: &L, slot: usize) -> Result<*mut c_void, L::Error> {
    match library.function_table().library().slots()[slot].address {
        Some(address) => Ok(as_data(address)),
        None => Err(missing(library, slot)),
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
