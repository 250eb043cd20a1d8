//! The macros, their traits, and the types that most programs need.

#[cfg(all(feature = "gpu", target_pointer_width = "64"))]
pub use crate::native_kernels;
#[cfg(feature = "load")]
pub use crate::native_library;
pub use crate::{
    Borrowing, CBool, CharArray, Flexible, Member, NativeStruct, StructBuffer, Tagged,
};
#[cfg(feature = "alloc")]
pub use crate::{MemoryStack, StackFrame};
pub use crate::{
    native_enum, native_flags, native_handle, native_incomplete, native_struct, native_union,
};
