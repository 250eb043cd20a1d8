//! One declaration for each feature of the macros. Each has its expansion beside it.

pub mod bitfields;
pub mod enumeration;
pub mod flags;
pub mod flexible;
pub mod foreign;
pub mod handle;
pub mod incomplete;
pub mod inline;
#[cfg(feature = "gpu")]
pub mod kernels;
pub mod library;
pub mod outside_tag;
pub mod packed;
pub mod plain;
pub mod pointer;
pub mod tags;
