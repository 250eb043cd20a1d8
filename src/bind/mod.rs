//! The engine of `native-struct bind`, as a library.
