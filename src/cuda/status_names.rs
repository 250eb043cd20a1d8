//! This crate's names for statuses, for a library that gives none.
//!
//! Every program with a driver call links these. The enums' own tables have a relocation for each
//! name and would add four times as much, so the names are packed into bytes at compile time.

use super::{CUresult, nvJitLinkResult, nvrtcResult};
use crate::reflect::{CType, Type};
use core::ffi::{CStr, c_uint};

pub(super) const DRIVER: &[u8] = &pack::<{ packed_len(CUresult::TYPE) }>(CUresult::TYPE);
pub(super) const NVRTC: &[u8] = &pack::<{ packed_len(nvrtcResult::TYPE) }>(nvrtcResult::TYPE);
pub(super) const NVJITLINK: &[u8] =
    &pack::<{ packed_len(nvJitLinkResult::TYPE) }>(nvJitLinkResult::TYPE);

/// An entry is two bytes of value, the name, and a NUL.
const OVERHEAD: usize = 3;

/// The name of `status` in one of those.
pub(super) fn find(mut packed: &'static [u8], status: c_uint) -> Option<&'static CStr> {
    while let [low, high, rest @ ..] = packed {
        let name = CStr::from_bytes_until_nul(rest).ok()?;
        if c_uint::from(u16::from_le_bytes([*low, *high])) == status {
            return Some(name);
        }
        packed = &packed[name.count_bytes() + OVERHEAD..];
    }
    None
}

#[inline]
const fn constants(statuses: Type) -> &'static [(&'static str, i128)] {
    match statuses {
        Type::Enum(enumeration) => enumeration.constants,
        _ => panic!("a status is an enum"),
    }
}

#[inline]
const fn packed_len(statuses: Type) -> usize {
    let (mut remaining, mut len) = (constants(statuses), 0);
    while let [(name, _), rest @ ..] = remaining {
        len += name.len() + OVERHEAD;
        remaining = rest;
    }
    len
}

const fn pack<const LEN: usize>(statuses: Type) -> [u8; LEN] {
    let mut packed = [0; LEN];
    let (mut remaining, mut at) = (constants(statuses), 0);
    while let [(name, value), rest @ ..] = remaining {
        assert!(
            *value as u16 as i128 == *value,
            "a status needs more than two bytes"
        );
        (packed[at], packed[at + 1]) = (*value as u8, (*value >> 8) as u8);
        let (text, len) = (&raw mut packed[at + 2], name.len());
        at += len + OVERHEAD;
        assert!(at <= LEN);
        // SAFETY: the entry ends within `packed`. The safe ways take far longer to interpret.
        unsafe { core::ptr::copy_nonoverlapping(name.as_ptr(), text, len) };
        remaining = rest;
    }
    packed
}
