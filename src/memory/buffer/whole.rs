//! The methods of [`NativeStruct`] that take a whole value. Through `Deref` they would reach one element.

use super::StructBuffer;
use crate::{NativeStruct, NullPointer};

/// On each of the remaining structs or unions. The position does not move.
impl<T: NativeStruct> StructBuffer<'_, T> {
    /// [`NativeStruct::zero_padding`], on each.
    pub fn zero_padding(&mut self) -> &mut Self {
        for element in self.iter_mut() {
            NativeStruct::zero_padding(element);
        }
        self
    }

    /// [`NativeStruct::validate`], on each.
    ///
    /// # Errors
    ///
    /// Names the first required pointer that is null, with its element's index.
    pub fn validate(&self) -> Result<(), NullPointer> {
        for (index, element) in (self.position..).zip(self) {
            NativeStruct::validate(element).map_err(|null| null.in_element(index))?;
        }
        Ok(())
    }
}
