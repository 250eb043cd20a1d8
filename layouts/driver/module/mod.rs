//! Modules and the run-time linker.

use super::listed_modules;

mod functions;

listed_modules!(jit, types);
