//! From source text to code that loads on a device.

#[allow(dead_code)]
#[path = "../toolkit.rs"]
pub(super) mod toolkit;
