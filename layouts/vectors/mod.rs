//! The types of CUDA's `vector_types.h`, and its floats of 16 bits and fewer.
//!
//! They store values and do no arithmetic. A C declaration that holds one uses CUDA's own type.
//!
//! ```
//! use native_struct::cuda::vectors::{__half, dim3, float4};
//!
//! const UP: float4 = float4::new(0.0, 1.0, 0.0, 0.0);
//! assert_eq!((UP.y(), UP.with_w(2.0).to_array()), (1.0, [0.0, 1.0, 0.0, 2.0]));
//! assert_eq!(dim3::from([16, 8]), dim3::new(16, 8, 1));
//! assert_eq!(__half::from_bits(0x3c00).to_bits(), 0x3c00);
//! ```

#![allow(non_camel_case_types, non_snake_case)]

mod conversions;
mod float;
mod half;
mod index;
mod int;
mod long;
mod longlong;
mod minifloat;
mod narrow;

pub use float::*;
pub use half::*;
pub use index::layouts;
pub use int::*;
pub use long::*;
pub use longlong::*;
pub use minifloat::*;
pub use narrow::*;
