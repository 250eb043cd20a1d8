//! Typed kernels, and the GPU resources that they run on.
