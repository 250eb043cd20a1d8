//! Texture and surface references, which objects have replaced.

mod functions;
