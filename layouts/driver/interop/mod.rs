//! Memory, semaphores and resources shared with other APIs.

use super::*;

mod functions;

listed_modules!(graphics, types);
