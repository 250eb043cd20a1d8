//! OpenGL interop. `GLuint` and `GLenum` are `c_uint`.

mod functions;
