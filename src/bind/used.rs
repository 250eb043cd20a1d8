//! The names that a crate's Rust files use.

use super::prelude::*;
use super::write::output::FIRST_LINE;
use super::{Builder, Error};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};
use syn::buffer::Cursor;
use syn::parse::{ParseStream, Parser};

#[derive(Default)]
pub struct Used {
    names: HashSet<String>,
    /// The files that were read, and the folders in which a new one would count.
    pub inputs: Vec<PathBuf>,
}

impl Used {
    pub fn read(builder: &Builder) -> Result<Self, Error> {
        let of_file = builder
            .config
            .used_by
            .iter()
            .map(|it| builder.config_folder().join(it));
        let mut used = Self::default();
        for path in of_file.chain(builder.used_by.iter().cloned()) {
            if used.visit(&path)? == 0 {
                return Err(Error::Setting(format!(
                    "in `used-by`, {} has no Rust file",
                    path.display()
                )));
            }
        }
        Ok(used)
    }

    /// Whether the files name what C calls `name`, which Rust may call `name_`.
    pub fn has(&self, name: &str) -> bool {
        !self.names.is_empty()
            && (self.names.contains(name) || self.names.contains(&format!("{name}_")))
    }

    /// Gives the number of Rust files there.
    fn visit(&mut self, path: &Path) -> Result<usize, Error> {
        let unreadable = |why| Error::Read(path.to_owned(), why);
        if !path.is_dir() {
            self.add_file(path).map_err(unreadable)?;
            return Ok(1);
        }
        let entries = fs::read_dir(path).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let mut entries = entries.map_err(unreadable)?;
        entries.sort_by_key(fs::DirEntry::file_name);
        let (mut count, mut holds_builds) = (0, false);
        for entry in entries {
            let (path, is_folder) = (
                entry.path(),
                entry.file_type().map_err(unreadable)?.is_dir(),
            );
            // Cargo puts this file in its target folder.
            let is_build = is_folder && path.join("CACHEDIR.TAG").exists();
            let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
            holds_builds |= is_build || is_folder && is_hidden;
            if !is_build
                && !is_hidden
                && (is_folder || path.extension().is_some_and(|it| it == "rs"))
            {
                count += self.visit(&path)?;
            }
        }
        // Cargo watches all that is below a folder.
        self.inputs.extend((!holds_builds).then(|| path.to_owned()));
        Ok(count)
    }

    fn add_file(&mut self, path: &Path) -> io::Result<()> {
        let text = fs::read_to_string(path)?;
        let text = text.trim_start_matches('\u{feff}');
        // Our own output names all that it has.
        if text.starts_with(FIRST_LINE) {
            return Ok(());
        }
        self.inputs.push(path.to_owned());
        let scan = |input: ParseStream| input.step(|cursor| Ok(((), self.add_tokens(*cursor))));
        (scan.parse_str(text))
            .map_err(|_| io::Error::other("it has an unclosed bracket, string or comment"))
    }

    /// Gives the end of the tokens.
    fn add_tokens<'a>(&mut self, mut cursor: Cursor<'a>) -> Cursor<'a> {
        while let Some((_, next)) = cursor.token_tree() {
            if let Some((word, _)) = cursor.ident() {
                self.names
                    .insert(word.to_string().trim_start_matches("r#").to_owned());
            } else if let Some((inside, ..)) = cursor.any_group() {
                self.add_tokens(inside);
            } else if let Some((literal, _)) = cursor.literal() {
                // As in `println!("{LIMIT:?}")`.
                let text = literal.to_string();
                let captured = text
                    .split('{')
                    .skip(1)
                    .filter_map(|it| it.split([':', '}']).next());
                self.names.extend(captured.map(String::from));
            }
            cursor = next;
        }
        cursor
    }
}
