//! Texture and surface objects, and tensor maps.

use super::*;

mod functions;

listed_modules!(tensor_map, types);
