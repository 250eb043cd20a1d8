//! Holds a value against the driver that it is meant for.
