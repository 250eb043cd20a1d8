//! Memory, semaphores and graphics resources of other APIs.

use super::*;

mod functions;

listed_modules!(graphics, types);
