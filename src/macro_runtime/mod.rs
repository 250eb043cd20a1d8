//! The ordinary code that the macros' output calls, through `crate::__private`.

pub mod access;
pub mod bits;
pub mod debug;
pub mod describe;
pub mod gate;
pub(crate) mod message;
pub mod pins;
pub mod storage;
