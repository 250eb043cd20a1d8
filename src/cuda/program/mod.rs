//! From source to code that loads on a device.
