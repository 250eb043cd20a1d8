//! `crate::__private`: all that the macros' output names, so that it works whatever the caller's
//! scope holds and the caller depends on this crate alone. Not part of the API.

pub use core::clone::Clone;
pub use core::cmp::{Eq, PartialEq};
pub use core::convert::{TryInto, identity as itself};
pub use core::default::Default;
pub use core::ffi::c_void;
pub use core::hash::{Hash, Hasher};
pub use core::marker::{Copy, PhantomData, Send, Sync};
pub use core::mem::{align_of, size_of};
pub use core::option::Option;
pub use core::primitive::{bool as Bool, str as Str, u8 as U8, usize as Usize};
pub use core::result::Result;
pub use core::{compile_error, concat, fmt, module_path, ops, stringify};

pub use memoffset::offset_of;
pub use paste::paste;

pub use crate::bytes::{bytes_of, bytes_of_mut, clear, copy, read_from, zeroed};
pub use crate::const_text::without_raw_prefix;
pub use crate::macro_runtime::enumeration::count_on;
pub use crate::macro_runtime::names::{ACCESSOR_FORMS, RESERVED_NAMES};
pub use crate::macro_runtime::{access, bits, debug, enumeration, gate, identity, pins, tags};
pub use crate::member::Declared;
pub use crate::memory::flexible::EmptyArray;
pub use crate::memory::pointer::slices;
pub use crate::record::defaults::default;
pub use crate::record::storage::Storage;
pub use crate::record::{describe, padding, storage};

/// What every expansion imports.
#[allow(non_snake_case)]
pub mod scope {
    pub use crate::record::describe::Nearest as _;

    // What the output names for each member. rustc keeps a table entry for every segment of a path.
    pub use super::Usize as __Usize;
    pub use super::access::{borrow as __borrow, borrow_packed as __borrow_packed};
    pub use super::access::{read as __read, view as __view, with as __with, write as __write};
    pub use super::describe::{
        Draft as __Draft, Level as __Level, Outline as __Outline, Probe as __Probe,
        fields as __fields,
    };
    pub use super::enumeration::NO_NOTES as __NO_NOTES;
    pub use super::gate::{Copied as __Copied, Field as __Field, Viewed as __Viewed};
    pub use super::pins::offsets as __pin_offsets;
    pub use super::storage::covered as __covered;
    pub use super::tags::Tags as __Tags;
    pub use crate::Member as __Member;
    pub use crate::macro_runtime::names::refuse_clash as __refuse_clash;

    // A macro that comes from a glob import is expanded after all the others. So these many short
    // calls do not use up the cheap ones, which `crate::dsl` describes. A caller's macro
    // of this name is an ambiguity error, so it cannot supply an offset.
    // It is what `memoffset` forwards to, which would be a second call for each plain member.
    pub use core::mem::offset_of as __native_offset_of;

    // The names of the output's generic parameters. A member's type that spelled one would mean the
    // parameter in some places and the caller's type in others. These modules make it an error.
    pub mod __Element {}
    pub mod __Later {}

    // A variable may not share its name with a tuple struct, as C's `enum state` would make it do,
    // but it may with a function. So the name of each variable in the output is a function here.
    pub use super::zeroed as address;
    pub use {address as source, address as state, address as value};
    pub use {address as bytes, address as count, address as formatter, address as len};
    pub use {address as length, address as name, address as other, address as slice};
}
