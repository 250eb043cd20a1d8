//! Calls that take a union and its tag as two arguments.
