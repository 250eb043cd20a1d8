//! Memory, semaphores and resources shared with other APIs.

use super::listed_modules;

mod functions;

listed_modules!(graphics, types);
