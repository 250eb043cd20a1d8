//! Modules and the run-time linker.

use super::*;

mod functions;

listed_modules!(jit, types);
