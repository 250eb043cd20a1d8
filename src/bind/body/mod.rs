//! Translating inline functions, macros with arguments and initialisers into Rust.
