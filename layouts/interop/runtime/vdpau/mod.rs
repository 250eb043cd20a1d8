//! VDPAU interop.

use super::*;

mod functions;
