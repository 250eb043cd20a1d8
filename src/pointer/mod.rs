//! Members marked `#[pointer]`: slices in, slices out, and the check for null.

mod borrowing;
#[doc(hidden)]
pub mod slices;
mod validate;

pub use borrowing::Borrowing;
pub use validate::NullPointer;
pub(crate) use validate::validate;
