//! The macros. Input is parsed, then named, then emitted, and each hidden macro does one of these.
//!
//! | Folder or file | Job |
//! |---|---|
//! | `parse` | Reads types, members, constants and their attributes, and explains mistakes |
//! | `name` | Makes every name that a member needs, in one call of `paste` a level |
//! | `emit` | Writes the type, its accessors, its reflection and its docs |
//! | `attributes` | One file for each rare attribute, which `emit` calls through hooks |
//!
//! A step is told the name of the next, as `$next`, with a `$context` that it passes on unread.
//! The output is as small as it can be: the logic is generic code in `crate::macro_runtime`.
//!
//! # One member, from input to output
//!
//! ```text
//! #[since(1.2)] port: u16 => 4                       in `route: struct { .. }` of `Message`
//!
//! parse::members      [[since(1.2)]] [port [route_]] { member .. ([u16]) [4] }
//! parse::attributes   [port [route_]] { { member .. } (cfg) [docs] [shared] [(__native_since (1.2))] .. }
//! name                @member (.. [ROUTE_PORT] port "route_port" ..) (plain port u16) { .. } with { .. }
//! emit::level         hands that to `natural`, `description`, `accessors`, `checks` and `arguments`
//! attributes::since   is called by `description`, and sets `Field::since`
//! ```
//!
//! A *level* is the members between one pair of braces. An inline type is a level of its own, which
//! `emit::level` sends back to `parse::members`. tests/expand has whole expansions.
//!
//! # Habits
//!
//! - Members are handled by repetition, not recursion. Only nesting, at five calls a level, and
//!   unnamed members, at one each, count towards the recursion limit.
//! - The output does not nest for each member, as a chain of calls would: that overflows rustc's stack.
//! - A plain member makes no macro call of its own but `offset_of!`. After about 32,000 calls in a
//!   crate, rustc puts the span of each token of each further call in one ever larger table.
//! - Where a matcher has optional groups in a row, the common one is last and the others fail on
//!   their first token. Otherwise rustc copies all that it has matched so far, at every member.
//!   It does the same where a repetition starts with an optional group, or is one like `$($(..)+)?`.
//! - A macro cannot ask whether something is absent. So a choice is a list whose first item wins,
//!   with the default last: `[$($chosen)* default]`, read as `[$first:tt $($losers:tt)*]`.
//! - The output names nothing from the caller's scope but the caller's own types: every other path
//!   starts at `$crate`, or is one of the `__` names in `macro_exports::scope`.
//! - A type that the caller wrote is used only inside that scope, so it has one meaning. The one
//!   exception is an enum's integer, which stands in its struct alone and is inferred from there.

mod attributes;
mod emit;
mod name;
mod parse;
