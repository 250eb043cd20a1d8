//! EGL interop.

use super::*;

mod functions;

listed_modules!(format, types);
