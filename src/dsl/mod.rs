//! The macros. A struct or union goes through these steps, each a hidden macro in its own file:
//!
//! | Step | Job |
//! |---|---|
//! | `entry` | `native_struct!` and `native_union!` split off each type's attributes, name and body |
//! | `attributes` | Sorts the type's attributes, and applies `cfg` |
//! | `record` | Emits the type, and all that does not depend on its members |
//! | `members` | Parses one level of members into a fixed form, makes their names, and calls back |
//! | `level` | Emits that level's `#[repr(C)]` type, pins and reflection; an inline type goes to `members` again |
//! | `accessors`, `bitfields`, `pointers`, `flexible` | Emit what one member gives |
//! | `set` | Flattens the members into `set(a, b, ..)` |
//! | `docs` | Writes the layout and the doc test, under rustdoc alone |
//!
//! `enums` and `handles` hold the other three macros. All emit as little as they can: the logic is
//! generic code in `crate::support`. Members are handled by repetition, not recursion, so that only
//! nesting and unnamed members count towards the recursion limit.
//!
//! The output names nothing from the caller's scope but the caller's own types: every other path
//! starts at `$crate`.

mod accessors;
mod attributes;
mod bitfields;
mod docs;
mod entry;
mod enums;
mod flexible;
mod handles;
mod level;
mod members;
mod pointers;
mod record;
mod set;
