//! `native_library!`, a step a file.
//!
//! | File | Takes | Gives |
//! |---|---|---|
//! | `entry.rs` | The header | The struct, its loaders and its `NativeLibrary` |
//! | `items.rs` | The functions and variables | An entry for each |
//! | `table.rs` | The entries | A [`Part`](super::Part), their slots, and the checks |
//! | `method.rs` | One of them | Its method |
//! | `types.rs` | Their types | What `#[reflect]` keeps |
//! | `mistakes.rs` | An attribute that did not parse | The error |
//!
//! Nothing recurses over the items or over their attributes, so there may be any number of either.
//! Attributes are matched as a list of alternatives instead, which is why only known ones are taken.
//!
//! CUDA's libraries have structs and an error type of their own. They implement `NativeLibrary` by
//! hand, with `__native_parts!`, and each of their parts says `#[error(Error)]`. To save users' build
//! time, `#[__checked(feature = "verify")]` leaves the checks of a part's signatures to builds with
//! that feature, which CI makes for each target.

mod entry;
mod items;
mod method;
mod mistakes;
mod table;
mod types;
