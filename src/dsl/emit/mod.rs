//! Writes the output. `record` emits a struct or union, `enums` and `handles` the other types, and
//! `level` hands a level's members to the rest.

mod accessors;
mod arguments;
mod bitfields;
mod checks;
mod description;
mod docs;
mod enums;
mod flags;
mod handles;
mod level;
mod methods;
mod natural;
mod record;
mod scope;
mod shown;
