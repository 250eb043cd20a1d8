//! C libraries that are loaded when the program runs.
