//! Texture and surface objects, and tensor maps.

use super::listed_modules;

mod functions;

listed_modules!(tensor_map, types);
