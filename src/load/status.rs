//! A value of any library's status type, and the library's text for it.

use crate::Member;
use crate::bytes::{bytes_of, extend, read_from, widen};
use crate::reflect::{CType, Type};
use alloc::borrow::Cow;
use core::any::TypeId;
use core::ffi::{CStr, c_char};
use core::fmt;

/// What a failed call returned.
#[derive(Clone, Copy)]
pub(super) struct Status {
    bytes: [u8; 8],
    size: u8,
    type_id: TypeId,
    print: fn(&Status, Option<&str>, &mut fmt::Formatter) -> fmt::Result,
}

impl Status {
    pub fn new<S: Member + CType + fmt::Debug>(value: S) -> Self {
        const { assert!(size_of::<S>() <= 8, "a status has at most 8 bytes") };
        let mut bytes = [0; 8];
        bytes[..size_of::<S>()].copy_from_slice(bytes_of(&value));
        Self {
            bytes,
            size: size_of::<S>() as u8,
            type_id: TypeId::of::<S>(),
            print: print::<S>,
        }
    }

    /// Its bytes as any type of its size.
    pub fn read<S: Member>(&self) -> Option<S> {
        let value = read_from(self.bytes.get(..size_of::<S>())?).ok();
        value.filter(|_| size_of::<S>() == usize::from(self.size))
    }

    pub fn is<S: 'static>(&self) -> bool {
        self.type_id == TypeId::of::<S>()
    }

    /// `name` is the library's own, which goes before the type's.
    pub fn print(&self, name: Option<&str>, f: &mut fmt::Formatter) -> fmt::Result {
        (self.print)(self, name, f)
    }
}

fn print<S: Member + CType + fmt::Debug>(
    status: &Status,
    name: Option<&str>,
    f: &mut fmt::Formatter,
) -> fmt::Result {
    let value: S = status.read().ok_or(fmt::Error)?;
    match (S::TYPE, name) {
        (Type::Enum(enumeration), _) => {
            let number = number(value);
            match name.or(enumeration.name_of(number)) {
                Some(name) => write!(f, "{name} ({number})"),
                None => write!(f, "unknown status {number}"),
            }
        }
        (_, Some(name)) => write!(f, "{name} ({value:?})"),
        (_, None) => write!(f, "{value:?}"),
    }
}

fn number<S: Member + CType>(status: S) -> i128 {
    let bits = size_of::<S>() as u32 * 8;
    extend(widen(bytes_of(&status)), bits, S::TYPE.is_signed()) as i128
}

/// Whether the sign bit of an integer or an enum is set.
#[inline(always)]
pub fn is_negative<S: Member>(status: S) -> bool {
    let highest = if cfg!(target_endian = "big") {
        0
    } else {
        size_of::<S>() - 1
    };
    bytes_of(&status)[highest] >= 0x80
}

/// What the method that `name` or `message` names may give.
#[diagnostic::on_unimplemented(
    message = "a status's `name` or `message` must be a function that returns `*const c_char`, or a method that gives `Option<&'static CStr>`"
)]
pub trait Text {
    /// # Safety
    /// A pointer must be null or a C string.
    unsafe fn read(self) -> Option<Cow<'static, str>>;
}

/// A declared function's text is copied, since its next call may overwrite it.
impl<E> Text for Result<*const c_char, E> {
    unsafe fn read(self) -> Option<Cow<'static, str>> {
        let text = self.ok().filter(|text| !text.is_null())?;
        // SAFETY: it is not null, so the caller's promise applies.
        let text = unsafe { CStr::from_ptr(text) };
        Some(text.to_string_lossy().into_owned().into())
    }
}

impl Text for Option<&'static CStr> {
    unsafe fn read(self) -> Option<Cow<'static, str>> {
        Some(self?.to_string_lossy())
    }
}
