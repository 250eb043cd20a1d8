//! Proof that the type which gets the macros' `unsafe impl`s is the one that they declared.
//!
//! An attribute can remove or rewrite the item that it stands on, and then the name may mean anything.
//! So each expansion builds a value from its one field, which compiles only for a type with that
//! field, and checks here that the type is no larger than the field.

use core::ffi::c_void;

use crate::NativeStruct;
use crate::member::IntegerType;
use crate::reflect::Integer;

const REWRITTEN: &str = "an attribute has changed the layout of this declaration";

/// The rest of the proof is in `zeroed` and `copy_from`, which name the field.
#[track_caller]
pub const fn record<T: NativeStruct>() {
    same_layout::<T, T::Stored>();
}

/// The integer that `T` wraps. It is inferred, because its name could mean something else in the
/// expansion's scope.
#[track_caller]
pub const fn integer<T, Field: IntegerType>(_build: fn(Field) -> T) -> Integer {
    same_layout::<T, Field>();
    Field::INTEGER
}

#[track_caller]
pub const fn handle<T>(_build: fn(*mut c_void) -> T) {
    same_layout::<T, *mut c_void>();
}

#[track_caller]
pub(crate) const fn same_layout<T, Field>() {
    assert!(
        size_of::<T>() == size_of::<Field>() && align_of::<T>() == align_of::<Field>(),
        "{}",
        REWRITTEN
    );
}
