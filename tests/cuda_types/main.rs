//! The declarations in `layouts/`: against NVIDIA's headers, and as a program uses them.
//! `docs/cuda-types.md` says what each check covers.

#![cfg(all(feature = "cuda", target_pointer_width = "64"))]

mod compare;
mod compiled;
mod headers;
mod names;
mod planted;
mod releases;
mod source;
mod usage;
