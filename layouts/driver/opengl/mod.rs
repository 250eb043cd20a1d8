//! OpenGL interop. `GLuint` and `GLenum` are `c_uint`.

use super::*;

mod functions;
