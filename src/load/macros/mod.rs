//! `native_library!`, a step a file.
//!
//! | File | Takes | Gives |
//! |---|---|---|
//! | `entry.rs` | The header | The calls of the next two |
//! | `library.rs` | A struct's attributes | The struct, its loaders and its `NativeLibrary` |
//! | `split.rs` | The functions and variables | Numbered groups of them |
//! | `part.rs` | The groups | A `Part`, and the scope of its methods |
//! | `items.rs` | One group | Its items, taken apart |
//! | `table.rs` | Those | A `Group`, and the checks |
//! | `method.rs` | One of them | Its method |
//! | `types.rs` | Their types | What `#[reflect]` keeps |
//! | `mistakes.rs` | An attribute that did not parse | The error |
//!
//! Nothing recurses over the items or over their attributes. Attributes are matched as a list of
//! alternatives instead, which is why only known ones are taken. At each alternative rustc may copy
//! all that it has matched so far, so such a matcher sees one group at a time. That keeps the time
//! to compile linear.

mod entry;
mod items;
mod library;
mod method;
mod mistakes;
mod part;
mod split;
mod table;
mod types;
