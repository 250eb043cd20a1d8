//! Reading and writing elements, at the position or at an index.

use super::{BufferError, Elements, StructBuffer, or_panic};
use crate::Member;

/// At the position.
impl<T: Member> StructBuffer<'_, T> {
    /// The element at the position, which does not move. The buffer derefs to it.
    ///
    /// # Panics
    ///
    /// If the position is at the limit.
    #[inline]
    #[track_caller]
    pub fn current(&self) -> &T {
        or_panic(self.try_current())
    }

    /// [`current`](Self::current) with an error in place of the panic.
    #[inline]
    pub fn try_current(&self) -> Result<&T, BufferError> {
        self.up_to_limit()
            .get(self.position)
            .ok_or(self.too_few_for(1))
    }

    /// [`current`](Self::current), to write to.
    #[inline]
    #[track_caller]
    pub fn current_mut(&mut self) -> &mut T {
        or_panic(self.try_current_mut())
    }

    /// [`current_mut`](Self::current_mut) with an error in place of the panic.
    #[inline]
    pub fn try_current_mut(&mut self) -> Result<&mut T, BufferError> {
        let (position, error) = (self.position, self.too_few_for(1));
        self.up_to_limit_mut().get_mut(position).ok_or(error)
    }

    /// The element at the position, which then advances. `*buffer.get()` is a copy.
    ///
    /// # Panics
    ///
    /// If the position is at the limit.
    #[inline]
    #[track_caller]
    pub fn get(&mut self) -> &mut T {
        or_panic(self.try_get())
    }

    /// [`get`](Self::get) with an error in place of the panic.
    #[inline]
    pub fn try_get(&mut self) -> Result<&mut T, BufferError> {
        if !self.has_remaining() {
            return Err(self.too_few_for(1));
        }
        let index = self.position;
        self.position += 1;
        Ok(&mut self.up_to_limit_mut()[index])
    }

    /// Copies a value, or the remaining elements of another buffer, to the position, which then
    /// advances past them. The other buffer's position does not move.
    ///
    /// # Panics
    ///
    /// If they do not all fit below the limit. None is copied then.
    #[inline]
    #[track_caller]
    pub fn put(&mut self, source: &impl Elements<T>) -> &mut Self {
        or_panic(self.try_put(source))
    }

    /// [`put`](Self::put) with an error in place of the panic.
    #[inline]
    pub fn try_put(&mut self, source: &impl Elements<T>) -> Result<&mut Self, BufferError> {
        self.try_put_slice(source.elements())
    }

    /// Copies `values` to the position, which then advances past them.
    ///
    /// # Panics
    ///
    /// If they do not all fit below the limit. None is copied then.
    #[inline]
    #[track_caller]
    pub fn put_slice(&mut self, values: &[T]) -> &mut Self {
        or_panic(self.try_put_slice(values))
    }

    /// [`put_slice`](Self::put_slice) with an error in place of the panic.
    #[inline]
    pub fn try_put_slice(&mut self, values: &[T]) -> Result<&mut Self, BufferError> {
        self.write(self.position, values)?;
        self.position += values.len();
        Ok(self)
    }

    /// [`put`](Self::put), but the position does not move.
    #[inline]
    #[track_caller]
    pub fn copy_from(&mut self, source: &impl Elements<T>) -> &mut Self {
        or_panic(self.try_copy_from(source))
    }

    /// [`copy_from`](Self::copy_from) with an error in place of the panic.
    #[inline]
    pub fn try_copy_from(&mut self, source: &impl Elements<T>) -> Result<&mut Self, BufferError> {
        self.write(self.position, source.elements())?;
        Ok(self)
    }

    /// Calls `edit` on the element at the position, which advances once `edit` has returned.
    ///
    /// # Panics
    ///
    /// If the position is at the limit.
    #[inline]
    #[track_caller]
    pub fn apply(&mut self, edit: impl FnOnce(&mut T)) -> &mut Self {
        or_panic(self.try_apply(edit))
    }

    /// [`apply`](Self::apply) with an error in place of the panic.
    #[inline]
    pub fn try_apply(&mut self, edit: impl FnOnce(&mut T)) -> Result<&mut Self, BufferError> {
        edit(self.try_current_mut()?);
        self.position += 1;
        Ok(self)
    }

    #[inline]
    fn write(&mut self, position: usize, values: &[T]) -> Result<(), BufferError> {
        let (needed, limit) = (values.len(), self.limit);
        let room = self.up_to_limit_mut().get_mut(position..);
        let room = room.and_then(|room| room.get_mut(..needed));
        room.map(|room| room.copy_from_slice(values))
            .ok_or(BufferError::Remaining {
                needed,
                position,
                limit,
            })
    }

    #[inline]
    fn too_few_for(&self, needed: usize) -> BufferError {
        BufferError::Remaining {
            needed,
            position: self.position,
            limit: self.limit,
        }
    }
}

/// At an index, counted from the first element. The position does not move.
impl<T: Member> StructBuffer<'_, T> {
    /// The element at `index`, as `&buffer[index]`.
    ///
    /// # Panics
    ///
    /// If `index` is not below the limit.
    #[inline]
    #[track_caller]
    pub fn get_at(&self, index: usize) -> &T {
        or_panic(self.try_get_at(index))
    }

    /// [`get_at`](Self::get_at) with an error in place of the panic.
    #[inline]
    pub fn try_get_at(&self, index: usize) -> Result<&T, BufferError> {
        let limit = self.limit;
        self.up_to_limit()
            .get(index)
            .ok_or(BufferError::Index { index, limit })
    }

    /// [`get_at`](Self::get_at), to write to.
    #[inline]
    #[track_caller]
    pub fn get_at_mut(&mut self, index: usize) -> &mut T {
        or_panic(self.try_get_at_mut(index))
    }

    /// [`get_at_mut`](Self::get_at_mut) with an error in place of the panic.
    #[inline]
    pub fn try_get_at_mut(&mut self, index: usize) -> Result<&mut T, BufferError> {
        let limit = self.limit;
        self.up_to_limit_mut()
            .get_mut(index)
            .ok_or(BufferError::Index { index, limit })
    }

    /// Copies a value, or the remaining elements of another buffer, to `index`.
    ///
    /// # Panics
    ///
    /// If `index` is not below the limit, or they do not all fit below it.
    #[inline]
    #[track_caller]
    pub fn put_at(&mut self, index: usize, source: &impl Elements<T>) -> &mut Self {
        or_panic(self.try_put_at(index, source))
    }

    /// [`put_at`](Self::put_at) with an error in place of the panic.
    #[inline]
    pub fn try_put_at(
        &mut self,
        index: usize,
        source: &impl Elements<T>,
    ) -> Result<&mut Self, BufferError> {
        self.try_get_at(index)?;
        self.write(index, source.elements())?;
        Ok(self)
    }

    /// Calls `edit` on the element at `index`.
    ///
    /// # Panics
    ///
    /// If `index` is not below the limit.
    #[inline]
    #[track_caller]
    pub fn apply_at(&mut self, index: usize, edit: impl FnOnce(&mut T)) -> &mut Self {
        or_panic(self.try_apply_at(index, edit))
    }

    /// [`apply_at`](Self::apply_at) with an error in place of the panic.
    #[inline]
    pub fn try_apply_at(
        &mut self,
        index: usize,
        edit: impl FnOnce(&mut T),
    ) -> Result<&mut Self, BufferError> {
        edit(self.try_get_at_mut(index)?);
        Ok(self)
    }
}
