//! What one `native_library!` says of its functions, as constant data.

use super::prototype::Types;
use super::{Function, Prototype};
use alloc::vec::Vec;

/// The functions and variables of one invocation.
///
/// They are rows of one string, since an array would need a relocation for each name. A row is a
/// name and then words, with a tab before each:
///
/// | Word | From |
/// |---|---|
/// | `&` | `static` |
/// | `?true`, `?false` | `#[cfg]` |
/// | `=symbol`, `true=symbol`, `false=symbol` | `#[link_name]`, alone or in `#[cfg_attr]` |
/// | `\|symbol`, `+suffix`, `@release`, `<name`, `!` | `#[fallback]`, `#[suffix]`, `#[since]`, `#[older]`, `#[required]` |
#[derive(Clone, Copy)]
pub struct Part {
    /// Unique in its library.
    pub name: &'static str,
    /// A row a line.
    pub rows: &'static str,
    /// How many functions `#[cfg]` leaves.
    pub count: usize,
    /// Under `#[reflect]`, their types, with `None` for each variable.
    pub types: Option<&'static [Option<Types>]>,
}

impl Part {
    /// The slot before this part's first, in a table of `parts`.
    #[inline]
    #[track_caller]
    pub const fn slot_before(&self, mut parts: &[Part]) -> isize {
        let mut slot = -1;
        while let [part, rest @ ..] = parts {
            if same_text(part.name, self.name) {
                return slot;
            }
            slot += part.count as isize;
            parts = rest;
        }
        panic!("add this part's name to `#[parts(..)]` on the library's struct")
    }

    /// The slot of its function `name`, before which it may have no variable and no `#[cfg]`.
    #[cfg(feature = "cuda")]
    #[inline]
    pub(crate) const fn slot_of(&self, name: &str, parts: &[Part]) -> usize {
        let (mut slot, mut rest) = (self.slot_before(parts) + 1, self.rows);
        loop {
            let (start, end) = rest.split_at(name.len());
            if same_text(start, name) && matches!(end.as_bytes(), [b'\t' | b'\n', ..]) {
                return slot as usize;
            }
            let mut len = 0;
            while rest.as_bytes()[len] != b'\n' {
                len += 1;
            }
            (slot, rest) = (slot + 1, rest.split_at(len + 1).1);
        }
    }

    /// Appends its rows to two lists.
    #[cold]
    pub(super) fn parse(&self, functions: &mut Vec<Function>, variables: &mut Vec<Function>) {
        let end = functions.len() + self.count;
        for row in self.rows.split('\n') {
            match Function::parse(row) {
                Some(entry) if entry.is_variable() => variables.push(entry),
                Some(entry) if !row.is_empty() => functions.push(entry),
                _ => {}
            }
        }
        // Calls index the table unchecked.
        assert!(functions.len() == end, "a symbol has a tab or a line break");
    }

    /// Its functions with their types; `None` if it has some and no `#[reflect]`.
    #[inline]
    pub(super) fn prototypes(&self) -> Option<Vec<Prototype>> {
        let mut functions = Vec::new();
        self.parse(&mut functions, &mut Vec::new());
        let types = if self.count == 0 { &[] } else { self.types? };
        Some(
            functions
                .into_iter()
                .zip(types.iter().flatten())
                .map(Prototype::new)
                .collect(),
        )
    }
}

#[inline]
const fn same_text(a: &str, b: &str) -> bool {
    let (a, b) = (a.as_bytes(), b.as_bytes());
    let mut left = if a.len() == b.len() {
        a.len()
    } else {
        return false;
    };
    while left > 0 && a[left - 1] == b[left - 1] {
        left -= 1;
    }
    left == 0
}
