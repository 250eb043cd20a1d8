//! Graphs that are ready to run.

mod functions;
