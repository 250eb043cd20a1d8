//! What is too large to translate. docs/command.md states each figure, and tests/bind/limits.rs
//! holds them against the macros.

/// Structs and unions within each other. Deeper ones overflow rustc's default recursion limit.
pub const DEPTH: usize = 24;

/// How many arrays, pointers or callbacks within each other count as one level of [`DEPTH`].
pub const DERIVED_PER_LEVEL: usize = 2;

/// The members of one struct or union. Clang's time to give their offsets grows with the square.
pub const MEMBERS: usize = 8192;

/// The parts of one type, with those of the types that it holds counted at each use.
pub const PARTS: usize = 1 << 16;

/// The tokens that a `#define` expands to.
pub const EXPANSION: usize = 10_000;

/// Brackets, prefix operators and macros within each other in a `#define`. Clang parses them on a
/// stack of its own, which deeper ones could overflow.
pub const NESTING: usize = 1000;

/// The lines of a doc comment. Each is an attribute, and takes a step of the macros' recursion.
pub const COMMENT_LINES: usize = 100;

/// How much of rustc's recursion limit is left for members, beside the longest comment.
pub const STEPS: usize = 84;

/// The steps that an inline type takes. An unnamed member takes one.
pub const STEPS_PER_LEVEL: usize = 4;

/// The bytes of a bitfield unit.
pub const UNIT_BYTES: u64 = 16;

/// The arguments of a callback.
pub const CALLBACK_ARGUMENTS: usize = 16;

/// The alignment of a `ctypes::Blob`.
pub const BLOB_ALIGN: u64 = 4096;

/// The bytes of a `ctypes::Vector`.
pub const VECTOR_BYTES: u64 = 64;

/// The elements of an array that is written as a string.
pub const TEXT_UNITS: usize = 1 << 20;
