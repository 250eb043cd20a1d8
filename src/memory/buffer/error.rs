//! What a buffer refuses, and why.

use core::fmt;

/// Why a [`StructBuffer`](crate::StructBuffer) refused a call. Figures count elements unless their
/// name says bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BufferError {
    /// An index is not below the limit.
    Index {
        /// The index asked for.
        index: usize,
        /// The buffer's limit.
        limit: usize,
    },
    /// A new position is past the limit.
    Position {
        /// The position asked for.
        position: usize,
        /// The buffer's limit.
        limit: usize,
    },
    /// A new limit is past the capacity.
    Limit {
        /// The limit asked for.
        limit: usize,
        /// The buffer's capacity.
        capacity: usize,
    },
    /// Too few elements lie between the position and the limit.
    Remaining {
        /// How many the call reads or writes.
        needed: usize,
        /// The buffer's position.
        position: usize,
        /// The buffer's limit.
        limit: usize,
    },
    /// A slice would reach past the limit.
    Slice {
        /// Where it would start, counted from the position.
        offset: usize,
        /// The capacity asked for.
        capacity: usize,
        /// How many elements remain.
        remaining: usize,
    },
    /// There is no mark to reset to.
    NoMark,
    /// The size in bytes would be above `isize::MAX`.
    TooLarge {
        /// The capacity asked for.
        capacity: usize,
        /// The size of one element.
        element_bytes: usize,
    },
    /// The heap could not give the memory.
    OutOfMemory {
        /// The size asked for.
        bytes: usize,
    },
}

impl fmt::Display for BufferError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Index { index, limit } => write!(
                f,
                "index out of bounds: the limit is {limit} but the index is {index}"
            ),
            Self::Position { position, limit } => write!(
                f,
                "position out of bounds: the limit is {limit} but the position is {position}"
            ),
            Self::Limit { limit, capacity } => write!(
                f,
                "limit out of bounds: the capacity is {capacity} but the limit is {limit}"
            ),
            Self::Remaining {
                needed,
                position,
                limit,
            } => write!(
                f,
                "too few elements remain: {needed} needed at position {position} but the limit is {limit}"
            ),
            Self::Slice {
                offset,
                capacity,
                remaining,
            } => write!(
                f,
                "slice out of bounds: {capacity} needed at offset {offset} but {remaining} remain"
            ),
            Self::NoMark => f.write_str("the buffer has no mark to reset to"),
            Self::TooLarge {
                capacity,
                element_bytes,
            } => write!(
                f,
                "capacity overflow: {capacity} elements of {element_bytes} bytes"
            ),
            Self::OutOfMemory { bytes } => write!(f, "could not allocate {bytes} bytes"),
        }
    }
}

impl core::error::Error for BufferError {}

/// Turns a `try_` form into its panicking form, which blames the user's line.
#[inline]
#[track_caller]
pub(crate) fn or_panic<T>(result: Result<T, BufferError>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic_with(error),
    }
}

#[cold]
#[inline]
#[track_caller]
fn panic_with(error: BufferError) -> ! {
    panic!("{error}")
}
