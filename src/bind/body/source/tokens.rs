//! C's tokens.

use crate::bind::prelude::*;
use std::borrow::Cow;

const PUNCTUATORS: [&str; 23] = [
    "<<=", ">>=", "...", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "+=",
    "-=", "*=", "/=", "%=", "&=", "|=", "^=", "##",
];

#[derive(Clone)]
pub struct Token<'a> {
    pub text: Cow<'a, str>,
    /// Whether white space comes before it.
    pub is_spaced: bool,
    /// The macro without arguments that it came from, and which use of that macro.
    pub constant: Option<(&'a str, usize)>,
}

impl<'a> Token<'a> {
    pub fn new(text: impl Into<Cow<'a, str>>) -> Self {
        Self {
            text: text.into(),
            is_spaced: true,
            constant: None,
        }
    }
}

impl PartialEq<&str> for Token<'_> {
    fn eq(&self, text: &&str) -> bool {
        self.text == *text
    }
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | 0x80..)
}

/// Whether `token` is an identifier or a keyword.
pub fn is_word(token: &str) -> bool {
    let starts_right = |byte: u8| is_word_byte(byte) && !byte.is_ascii_digit();
    token.bytes().next().is_some_and(starts_right) && !token.ends_with(['"', '\''])
}

/// The tokens of one line. A comment that is still open at its end takes the rest.
pub fn words(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        line = line.trim_ascii_start();
        while let Some(comment) = line.strip_prefix("/*") {
            line = comment.split_once("*/")?.1.trim_ascii_start();
        }
        if line.is_empty() || line.starts_with("//") {
            return None;
        }
        let token;
        (token, line) = line.split_at(length(line));
        Some(token)
    })
}

/// As [`words`], with the spacing that `#` keeps.
pub fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut end = line.as_ptr();
    let spaced = |word| {
        let mut token = Token::new(word);
        token.is_spaced = token.text.as_ptr() != end;
        end = token.text.as_bytes().as_ptr_range().end;
        token
    };
    words(line).map(spaced).collect()
}

/// The length of the token that starts `text`.
fn length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    if is_digit(0) || bytes[0] == b'.' && is_digit(1) {
        let continues = |pair: &&[u8]| match pair[1] {
            b'+' | b'-' => b"eEpP".contains(&pair[0]),
            byte => is_word_byte(byte) || byte == b'.' || byte == b'\'',
        };
        return 1 + bytes.windows(2).take_while(continues).count();
    }
    let word = bytes.iter().take_while(|it| is_word_byte(**it)).count();
    if let Some(quote @ (b'"' | b'\'')) = bytes.get(word)
        && ["", "L", "u", "U", "u8"].contains(&&text[..word])
    {
        let mut at = word + 1;
        while bytes.get(at).is_some_and(|byte| byte != quote) {
            at += if bytes[at] == b'\\' { 2 } else { 1 };
        }
        return bytes.len().min(at + 1);
    }
    match (word, bytes[0]) {
        (1.., _) => word,
        (_, b'(' | b')' | b',' | b';') => 1,
        _ => (PUNCTUATORS.iter().find(|it| text.starts_with(**it))).map_or(1, |it| it.len()),
    }
}

/// How far a token opens or closes a bracket.
pub fn bracket(token: &str) -> isize {
    match token {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}

/// How many of `tokens` the group in brackets that starts them takes, if it is closed.
pub fn group_length<'a>(tokens: impl IntoIterator<Item = &'a str>) -> Option<usize> {
    let mut depth = 0;
    let last = tokens.into_iter().position(|token| {
        depth += bracket(token);
        depth <= 0
    });
    last.map(|last| last + 1)
}

pub fn texts<'a>(tokens: &'a [Token]) -> impl Iterator<Item = &'a str> + Clone {
    tokens.iter().map(|token| &*token.text)
}

/// `tokens`, split at each comma that is in no bracket.
pub fn split_at_commas<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let mut depth = 0;
    let is_separator = |token: &Token| {
        depth += bracket(&token.text);
        depth == 0 && *token == ","
    };
    tokens.split(is_separator).collect()
}
