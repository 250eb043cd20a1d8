//! Finds what is wrong with a value before the driver answers "invalid argument", or crashes.

use alloc::format;

use super::{Driver, Error, ErrorKind};
use crate::reflect::{self, Checkable};

impl Driver {
    /// Looks through a value's nested members and selected variants for what this driver cannot
    /// take. No call does this by itself.
    ///
    /// It follows no pointer, so check the elements of an array such as `attrs` one by one.
    ///
    /// ```no_run
    /// use native_struct::cuda::*;
    ///
    /// let cu = Driver::load()?;
    /// let props = CUmemPoolProps::zeroed().with_maxSize(1 << 30);
    /// cu.check(&props)?; // An error before CUDA 12.2.
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// [`ErrorKind::InvalidInput`], naming a member or constant that is newer than the driver,
    /// bytes that are set outside the selected member, or a required pointer that is null.
    pub fn check<T: Checkable>(&self, value: &T) -> Result<(), Error> {
        let release = self.version();
        reflect::check(value, release).map_err(|fault| {
            let message = match fault.needs() {
                Some(_) => format!("{fault}; the driver is for CUDA {release}"),
                None => format!("{fault}"),
            };
            Error::new(ErrorKind::InvalidInput, message)
        })
    }
}
