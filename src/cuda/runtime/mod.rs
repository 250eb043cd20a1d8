//! CUDA's runtime API.
