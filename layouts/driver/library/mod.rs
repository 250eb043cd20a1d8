//! Libraries and kernels, which belong to no one context.

use super::*;

mod functions;
