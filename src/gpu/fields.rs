//! A list of byte strings as one, with a checksum: the form of a bundle and of a cache's entry.
//!
//! Each string follows its length, and the XXH3 of all that ends it. Both are 64-bit little-endian.

use alloc::vec::Vec;
use xxhash_rust::xxh3::xxh3_64;

pub(super) fn pack(fields: &[&[u8]]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for field in fields {
        bytes.extend_from_slice(&(field.len() as u64).to_le_bytes());
        bytes.extend_from_slice(field);
    }
    bytes.extend_from_slice(&xxh3_64(&bytes).to_le_bytes());
    bytes
}

/// `None` if the bytes are damaged.
pub(super) fn unpack(bytes: &[u8]) -> Option<Vec<&[u8]>> {
    let (mut rest, checksum) = bytes.split_last_chunk()?;
    if xxh3_64(rest) != u64::from_le_bytes(*checksum) {
        return None;
    }
    let mut fields = Vec::new();
    while let Some((len, after)) = rest.split_first_chunk() {
        let field;
        (field, rest) = after.split_at_checked(u64::from_le_bytes(*len) as usize)?;
        fields.push(field);
    }
    Some(fields)
}
