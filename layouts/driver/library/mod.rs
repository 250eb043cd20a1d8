//! Libraries and kernels, which belong to no one context.

mod functions;
