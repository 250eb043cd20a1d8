//! Reading and writing elements, at the position or at an index.

use super::{BufferError, StructBuffer, or_panic};
use crate::Member;

/// `*element = *value`, which in a debug build would go through the stack.
#[inline]
fn overwrite<T: Member>(element: &mut T, value: &T) {
    // SAFETY: Both are references, so they are valid and apart, and `T` is `Copy`.
    unsafe { core::ptr::copy_nonoverlapping(value, element, 1) }
}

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

    /// Copies `value` to the position, which then advances.
    ///
    /// # Panics
    ///
    /// If the position is at the limit.
    #[inline]
    #[track_caller]
    pub fn put(&mut self, value: &T) -> &mut Self {
        or_panic(self.try_put(value))
    }

    /// [`put`](Self::put) with an error in place of the panic.
    #[inline]
    pub fn try_put(&mut self, value: &T) -> Result<&mut Self, BufferError> {
        overwrite(self.try_get()?, value);
        Ok(self)
    }

    /// Copies `values` to the position, which then advances past them. For another buffer, pass
    /// its [`as_slice`](Self::as_slice).
    ///
    /// # Panics
    ///
    /// If they do not all fit below the limit. None is copied then.
    #[track_caller]
    pub fn put_slice(&mut self, values: &[T]) -> &mut Self {
        or_panic(self.try_put_slice(values))
    }

    /// [`put_slice`](Self::put_slice) with an error in place of the panic.
    pub fn try_put_slice(&mut self, values: &[T]) -> Result<&mut Self, BufferError> {
        if values.len() > self.remaining() {
            return Err(self.too_few_for(values.len()));
        }
        self.as_mut_slice()[..values.len()].copy_from_slice(values);
        self.position += values.len();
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

    /// Copies `value` to `index`.
    ///
    /// # Panics
    ///
    /// If `index` is not below the limit.
    #[inline]
    #[track_caller]
    pub fn put_at(&mut self, index: usize, value: &T) -> &mut Self {
        or_panic(self.try_put_at(index, value))
    }

    /// [`put_at`](Self::put_at) with an error in place of the panic.
    #[inline]
    pub fn try_put_at(&mut self, index: usize, value: &T) -> Result<&mut Self, BufferError> {
        overwrite(self.try_get_at_mut(index)?, value);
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
