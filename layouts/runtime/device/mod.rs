//! Choosing a GPU, and its properties and settings.

use super::*;

mod functions;

listed_modules!(attribute, properties, types);
