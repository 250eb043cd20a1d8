//! The macros' run-time half: the ordinary code that their output calls. `exports` is `crate::__private`.

pub mod access;
pub mod bits;
pub mod debug;
pub mod defaults;
pub mod describe;
pub mod enumeration;
pub mod gate;
pub mod identity;
pub(crate) mod message;
pub mod names;
pub mod padding;
pub mod pins;
pub mod storage;
pub mod tags;
