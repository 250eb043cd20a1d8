//! Finds a required pointer that is null.

use core::fmt;

use crate::bytes::widen;
use crate::reflect::{Field, Kind, Layout, PointerRule, Type};

/// A `#[pointer(required)]` member is null. It prints with the whole path to the member.
#[derive(Clone, Copy)]
pub struct NullPointer {
    outermost: &'static Layout,
    offset: usize,
    member: &'static str,
}

impl NullPointer {
    /// The member's name, in the type that declares it.
    #[inline]
    pub fn member(&self) -> &'static str {
        self.member
    }

    /// The member's offset in the value that was validated.
    #[inline]
    pub fn offset(&self) -> usize {
        self.offset
    }
}

#[inline]
pub(crate) fn validate(layout: &'static Layout, bytes: &[u8]) -> Result<(), NullPointer> {
    match first_null(layout, layout, bytes) {
        Some((offset, member)) => Err(NullPointer {
            outermost: layout,
            offset,
            member,
        }),
        None => Ok(()),
    }
}

/// Searches `level`, which is `owner` or an inline type of it. `bytes` are the owner's.
#[inline]
fn first_null(owner: &Layout, level: &Layout, bytes: &[u8]) -> Option<(usize, &'static str)> {
    if level.kind == Kind::Union {
        return None;
    }
    for field in level.fields {
        let found = match field.ty {
            Type::Inline(inline) => first_null(owner, inline, bytes),
            _ if is_missing(owner, field, bytes) => Some((field.offset, field.name)),
            _ => first_null_nested(field, bytes),
        };
        if found.is_some() {
            return found;
        }
    }
    None
}

/// Searches a member that is a named struct, or an array of them of any dimensions.
#[inline]
fn first_null_nested(field: &Field, bytes: &[u8]) -> Option<(usize, &'static str)> {
    let mut element = &field.ty;
    while let Type::Array { of, .. } = element {
        element = of;
    }
    let Type::Record(nested) = element else {
        return None;
    };
    let (nested, mut start) = (nested(), field.offset);
    while start < field.offset + field.size {
        if let Some((offset, member)) = first_null(nested, nested, &bytes[start..]) {
            return Some((start + offset, member));
        }
        start += nested.size;
    }
    None
}

#[inline]
fn is_missing(owner: &Layout, field: &Field, bytes: &[u8]) -> bool {
    let Some(PointerRule {
        required: true,
        len,
    }) = field.pointer
    else {
        return false;
    };
    let is_empty = len.and_then(|count| owner.integer(count, bytes)) == Some(0);
    widen(field.bytes_in(bytes)) == 0 && !is_empty
}

/// Writes the steps from a value of type `ty` to the pointer at `offset` in it.
#[inline]
fn write_path(ty: &Type, offset: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match *ty {
        Type::Array { of, .. } => {
            write!(f, "[{}]", offset / of.size())?;
            write_path(of, offset % of.size(), f)
        }
        Type::Record(layout) => write_member(layout(), offset, f),
        _ => Ok(()),
    }
}

#[inline]
fn write_member(layout: &Layout, offset: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let holds_it = |field: &Field| {
        !matches!(field.ty, Type::Inline(_))
            && field.offset <= offset
            && offset < field.offset + field.size
    };
    let Some(field) = layout.find(&holds_it) else {
        return Ok(());
    };
    write!(f, ".{}", field.name)?;
    write_path(&field.ty, offset - field.offset, f)
}

impl fmt::Display for NullPointer {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}", self.outermost.name)?;
        write_member(self.outermost, self.offset, f)?;
        f.write_str("` is null, but it is required")
    }
}

impl fmt::Debug for NullPointer {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for NullPointer {}
