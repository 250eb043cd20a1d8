//! The macros, their traits, and the types that most programs need.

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
