//! Finding again the names of the constants that preprocessing replaced in a function.

use super::Preprocessed;
use super::expand::expand;
use super::tokens::{Token, texts, tokens};
use crate::bind::prelude::*;
use std::collections::HashMap;
use std::fs;
use std::ops::Range;

/// The lines of the headers that have been read.
#[derive(Default)]
pub struct ConstantNames<'a> {
    files: HashMap<&'a str, Vec<String>>,
}

impl<'a> ConstantNames<'a> {
    /// The tokens in `range`. Where their line of the header still expands to just what clang made
    /// of it, each has the macro that it came from.
    pub fn tokens(&mut self, source: &Preprocessed<'a>, range: Range<usize>) -> Vec<Token<'a>> {
        let code = source.code[range.clone()].iter();
        let mut marked: Vec<Token> = code.map(|it| Token::new(*it)).collect();
        let first = source.lines.partition_point(|it| it.first <= range.start);
        for (index, line) in source.lines.iter().enumerate().skip(first.max(1) - 1) {
            if line.first >= range.end {
                break;
            }
            let written = self.files.entry(line.file).or_insert_with(|| {
                let path = line.file.trim_matches('"').replace("\\\\", "\\");
                let bytes = fs::read(path).unwrap_or_default();
                let text = String::from_utf8_lossy(&bytes);
                text.lines().map(str::to_owned).collect()
            });
            let written = written.get(line.number.wrapping_sub(1));
            let expanded = expand(&source.macros, tokens(written.map_or("", String::as_str)));
            let expanded = expanded.unwrap_or_default();
            let end = (source.lines.get(index + 1)).map_or(source.code.len(), |it| it.first);
            if !texts(&expanded).eq(source.code[line.first..end].iter().copied()) {
                continue;
            }
            for (at, token) in (line.first..).zip(&expanded) {
                if let Some((name, instance)) = token.constant.filter(|_| range.contains(&at)) {
                    let name = source.macros.get_key_value(name).map(|(name, _)| *name);
                    marked[at - range.start].constant = name.map(|name| (name, instance));
                }
            }
        }
        marked
    }
}
