//! Members for the C types that Rust lacks.
