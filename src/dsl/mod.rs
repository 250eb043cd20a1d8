//! The macros. A struct or union goes through these steps, each a hidden macro in its own file:
//!
//! | Step | Job |
//! |---|---|
//! | `entry` | `native_struct!` and `native_union!` split off each type's attributes, name and body |
//! | `attributes` | Sorts the type's attributes, and applies `cfg` |
//! | `record` | Emits the type, and all that does not depend on its members |
//! | `members` | Parses one level of members into a fixed form, makes their names, and calls back |
//! | `level` | Emits that level's `#[repr(C)]` type, pins and reflection; an inline type goes to `members` again |
//! | `refuse` | Gives the error for an attribute on the wrong shape of member |
//! | `accessors`, `bitfields`, `pointers`, `flexible` | Emit what the members give |
//! | `set` | Flattens the members into `set(a, b, ..)` |
//! | `docs` | Writes the layout and the doc test, under rustdoc alone |
//!
//! `enums` and `handles` hold the other three macros. All emit as little as they can: the logic is
//! generic code in `crate::support`. Members are handled by repetition, not recursion, so that only
//! nesting and unnamed members count towards the recursion limit.
//!
//! Two habits keep the build time near linear:
//!
//! - A plain member makes no macro call of its own but `offset_of!`. After about 32,000 calls in a
//!   crate, rustc puts the span of each token of each further call in one ever larger table.
//! - Where a matcher has optional groups in a row, the common one is last and the others fail on
//!   their first token. Otherwise rustc copies all that it has matched so far, at every member.
//!
//! The output names nothing from the caller's scope but the caller's own types: every other path
//! starts at `$crate`, or is one of the `__` names in `crate::private::scope`.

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
mod refuse;
mod set;
