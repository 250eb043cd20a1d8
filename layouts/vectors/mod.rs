//! CUDA's vector types and small floats.
