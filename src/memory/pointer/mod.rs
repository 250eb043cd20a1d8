//! Members marked `#[pointer]`: slices and structs in, and slices out.

mod borrowing;
#[doc(hidden)]
pub mod slices;

pub use borrowing::Borrowing;
