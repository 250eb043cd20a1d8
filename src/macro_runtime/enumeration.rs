//! Builds the table of an enum or flags, and counts the constants that have no value.

use core::marker::PhantomData;

use super::debug::table_and_integer;
use crate::bytes::{bytes_of, extend, narrow, widen};
use crate::const_text::without_raw_prefix;
use crate::member::{IntegerType, Member};
use crate::record::describe::Draft;
use crate::reflect::{CType, Enumeration, Field, Integer, Version};

/// The columns of [`Enumeration`] that have a row for each constant.
pub struct Columns<const N: usize> {
    constants: [(&'static str, i128); N],
    releases: [Option<Version>; N],
    rust_names: [&'static str; N],
}

#[repr(C)]
union Word<T: Copy> {
    value: T,
    bits: u32,
}

pub const NO_NOTES: Draft = Draft::EMPTY;

/// Takes each constant's name, its value and what its attributes say. `T` is an enum or flags.
pub const fn columns<T: Member, const N: usize>(
    repr: Integer,
    _even_with_no_values: PhantomData<T>,
    names: [&'static str; N],
    values: [T; N],
    notes: [Draft; N],
) -> Columns<N> {
    let (mut constants, mut releases, mut index) = ([("", 0); N], [None; N], 0);
    while index < N {
        let Field { c_name, since, .. } = notes[index].field;
        let name = if c_name.is_empty() {
            without_raw_prefix(names[index])
        } else {
            c_name
        };
        let value = if const { size_of::<T>() == 4 } {
            // SAFETY: a member's bytes are initialised. This is much quicker to interpret than `widen`.
            unsafe {
                Word {
                    value: values[index],
                }
                .bits as u128
            }
        } else {
            widen(bytes_of(&values[index]))
        };
        let value = extend(value, repr.size as u32 * 8, repr.signed) as i128;
        (constants[index], releases[index]) = ((name, value), since);
        index += 1;
    }
    Columns {
        constants,
        releases,
        rust_names: names,
    }
}

pub const fn native_enum<const N: usize>(
    name: &'static str,
    repr: Integer,
    notes: Draft,
    columns: &'static Columns<N>,
) -> Enumeration {
    Enumeration {
        name: without_raw_prefix(name),
        c_notes: notes.layout.c_notes,
        c_name: notes.layout.c_name,
        c_header: notes.layout.c_header,
        since: notes.layout.since,
        repr,
        flags: false,
        constants: &columns.constants,
        one_of: notes.one_of,
        releases: &columns.releases,
        rust_names: &columns.rust_names,
    }
}

pub const fn native_flags<const N: usize>(
    name: &'static str,
    repr: Integer,
    notes: Draft,
    columns: &'static Columns<N>,
) -> Enumeration {
    Enumeration {
        flags: true,
        ..native_enum(name, repr, notes, columns)
    }
}

#[inline(always)]
pub const fn contains<T: Member + CType>(flags: T, other: T) -> bool {
    let (table, value) = table_and_integer(flags);
    table.contains(value, table_and_integer(other).1)
}

#[inline(always)]
pub const fn intersects<T: Member + CType>(flags: T, other: T) -> bool {
    let (table, value) = table_and_integer(flags);
    table.intersects(value, table_and_integer(other).1)
}

/// The value that comes `steps` after `base`.
#[track_caller]
pub const fn count_on<R: IntegerType>(base: R, steps: usize) -> R {
    let (width, signed) = (size_of::<R>() as u32 * 8, R::INTEGER.signed);
    let value = extend(widen(bytes_of(&base)), width, signed).wrapping_add(steps as u128);
    assert!(
        extend(value, width, signed) == value,
        "counting on to this constant overflows the enum's integer"
    );
    narrow(value)
}
