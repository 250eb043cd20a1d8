//! The mark, position and limit.

use super::{BufferError, StructBuffer, or_panic};
use crate::Member;

impl<T: Member> StructBuffer<'_, T> {
    /// The size of one element in bytes.
    #[inline]
    pub const fn sizeof(&self) -> usize {
        size_of::<T>()
    }

    /// How many elements the buffer has. It never changes.
    #[inline]
    pub const fn capacity(&self) -> usize {
        self.capacity
    }

    /// The index of the next element to read or write.
    #[inline]
    pub const fn position(&self) -> usize {
        self.position
    }

    /// The index of the first element that is out of bounds.
    #[inline]
    pub const fn limit(&self) -> usize {
        self.limit
    }

    /// How many elements lie between the position and the limit.
    #[inline]
    pub const fn remaining(&self) -> usize {
        self.limit - self.position
    }

    /// Whether there is an element at the position.
    #[inline]
    pub const fn has_remaining(&self) -> bool {
        self.position < self.limit
    }

    /// Moves the position, and drops a mark that lies past it.
    ///
    /// # Panics
    ///
    /// If `position` is past the limit.
    #[inline]
    #[track_caller]
    pub fn set_position(&mut self, position: usize) -> &mut Self {
        or_panic(self.try_set_position(position))
    }

    /// [`set_position`](Self::set_position) with an error in place of the panic.
    #[inline]
    pub const fn try_set_position(&mut self, position: usize) -> Result<&mut Self, BufferError> {
        if position > self.limit {
            return Err(BufferError::Position {
                position,
                limit: self.limit,
            });
        }
        if matches!(self.mark, Some(mark) if mark > position) {
            self.mark = None;
        }
        self.position = position;
        Ok(self)
    }

    /// Moves the limit. A position past it moves back to it, and a mark past it is dropped.
    ///
    /// # Panics
    ///
    /// If `limit` is past the capacity.
    #[inline]
    #[track_caller]
    pub fn set_limit(&mut self, limit: usize) -> &mut Self {
        or_panic(self.try_set_limit(limit))
    }

    /// [`set_limit`](Self::set_limit) with an error in place of the panic.
    #[inline]
    pub const fn try_set_limit(&mut self, limit: usize) -> Result<&mut Self, BufferError> {
        if limit > self.capacity {
            return Err(BufferError::Limit {
                limit,
                capacity: self.capacity,
            });
        }
        self.limit = limit;
        if self.position > limit {
            self.try_set_position(limit)
        } else {
            Ok(self)
        }
    }

    /// Remembers the position for [`reset`](Self::reset).
    #[inline]
    pub const fn mark(&mut self) -> &mut Self {
        self.mark = Some(self.position);
        self
    }

    /// Moves the position back to the mark, which stays.
    ///
    /// # Panics
    ///
    /// If there is no mark.
    #[inline]
    #[track_caller]
    pub fn reset(&mut self) -> &mut Self {
        or_panic(self.try_reset())
    }

    /// [`reset`](Self::reset) with an error in place of the panic.
    #[inline]
    pub const fn try_reset(&mut self) -> Result<&mut Self, BufferError> {
        match self.mark {
            Some(mark) => self.try_set_position(mark),
            None => Err(BufferError::NoMark),
        }
    }

    /// Moves the position to 0 and drops the mark, to read the same elements again.
    #[inline]
    pub const fn rewind(&mut self) -> &mut Self {
        self.position = 0;
        self.mark = None;
        self
    }

    /// Moves the limit to the position and [rewinds](Self::rewind), to read what was written.
    #[inline]
    pub const fn flip(&mut self) -> &mut Self {
        self.limit = self.position;
        self.rewind()
    }

    /// Moves the limit to the capacity and [rewinds](Self::rewind), to write anew.
    ///
    /// The elements stay as they are. `current_mut().clear()` zeroes the one at the position.
    #[inline]
    pub const fn clear(&mut self) -> &mut Self {
        self.limit = self.capacity;
        self.rewind()
    }

    /// Copies the remaining elements to the start, to write more after them: the position is then
    /// their count, the limit is the capacity, and the mark is dropped.
    pub fn compact(&mut self) -> &mut Self {
        let (position, remaining) = (self.position, self.remaining());
        self.up_to_limit_mut().copy_within(position.., 0);
        self.clear().position = remaining;
        self
    }
}
