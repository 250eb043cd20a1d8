//! The text within a line: code, emphasis and links stay, and all other markup is escaped.

use crate::bind::prelude::*;

/// The HTML that Markdown can say, between the tags of this name.
const TAGS: [(&str, &str); 6] = [
    ("b", "**"),
    ("strong", "**"),
    ("i", "*"),
    ("em", "*"),
    ("tt", "`"),
    ("code", "`"),
];

fn is_name_part(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c| !is_name_part(c)).unwrap_or(text.len()))
}

pub fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit()) && text.chars().all(is_name_part)
}

/// The name of the command that starts `text`, and what follows it.
pub fn command(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix(['@', '\\'])?;
    let (name, rest) = match text.starts_with(['{', '}']) {
        true => text.split_at(1),
        false => split_name(text),
    };
    (!name.is_empty()).then(|| (name, rest.trim_start()))
}

/// A link, if `word` is a name, with or without Doxygen's marks around it.
pub fn name_link(word: &str) -> Option<String> {
    let name = word.trim_start_matches(['#', ':']).trim_end_matches("()");
    is_name(name).then(|| format!("[`{name}`]"))
}

fn code(text: &str) -> String {
    name_link(text.trim_end_matches("()"))
        .filter(|_| !text.starts_with(['#', ':']))
        .unwrap_or_else(|| format!("`{}`", text.replace('`', "'")))
}

pub fn markdown(line: &str) -> String {
    let words: Vec<&str> = line.split_whitespace().collect();
    let line = words.join(" ");
    let (mut rest, mut output) = (line.as_str(), String::new());
    while let Some(c) = rest.chars().next() {
        let before = &line[..line.len() - rest.len()];
        let starts_word = c != ' ' && !before.ends_with(is_name_part);
        let special = delimited(rest).or_else(|| starts_word.then(|| marked(rest))?);
        if let Some((text, after)) = special {
            // These would join with it, and make an image or another span of code.
            output.extend((output.ends_with(['!', '`']) || output.ends_with("`]")).then_some(' '));
            output += &text;
            rest = after;
            continue;
        }
        let letters = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
        if letters > 0 {
            output += &rest[..letters];
            rest = &rest[letters..];
            continue;
        }
        rest = &rest[c.len_utf8()..];
        output.extend(is_markup(c, before, rest).then_some('\\'));
        output.push(c);
    }
    output
}

/// The Markdown for a span with two ends that starts `text`, and what follows that.
fn delimited(text: &str) -> Option<(String, &str)> {
    let between = |open: &str, close: &str| {
        let (inner, after) = text.strip_prefix(open)?.split_once(close)?;
        (!inner.is_empty() && inner.trim() == inner).then_some((inner, after))
    };
    let wrapped = |mark, inner| match mark {
        "`" => code(inner),
        _ => format!("{mark}{}{mark}", markdown(inner)),
    };
    match text.as_bytes()[0] {
        b'`' => between("``", "``")
            .or(between("`", "`"))
            .map(|(it, after)| (code(it), after)),
        b'*' => (between("**", "**").filter(|it| it.0.starts_with(char::is_alphanumeric)))
            .map(|(it, after)| (wrapped("**", it), after)),
        b'<' => TAGS.iter().find_map(|(tag, mark)| {
            let (inner, after) = between(&format!("<{tag}>"), &format!("</{tag}>"))?;
            Some((wrapped(mark, inner), after))
        }),
        b'[' => {
            let (label, after) = between("[", "](").filter(|it| !it.0.contains(['[', ']', '`']))?;
            let (address, after) = address(after)?;
            let label: String = label
                .chars()
                .flat_map(|c| [c.is_ascii_punctuation().then_some('\\'), Some(c)])
                .flatten()
                .collect();
            Some((format!("[{label}]({address})"), after.strip_prefix(')')?))
        }
        b'{' => between("{@link ", "}").and_then(|(it, after)| Some((name_link(it)?, after))),
        _ => None,
    }
}

/// The same for a command, an address or a name.
fn marked(text: &str) -> Option<(String, &str)> {
    if let Some((address, after)) = address(text) {
        return Some((format!("<{address}>"), after));
    }
    if let Some((name, rest)) = command(text) {
        let word = rest.split(' ').next().unwrap_or_default();
        let word = match word.find("()") {
            Some(at) => &word[..at + 2],
            None => word.trim_end_matches(['.', ',', ';', ':', ')', '!', '?']),
        };
        let converted = match name {
            "endlink" => return Some((String::new(), &text[1 + name.len()..])),
            _ if word.is_empty() => return None,
            "ref" | "link" | "copydoc" => name_link(word).unwrap_or_else(|| code(word)),
            "c" => code(word),
            "p" | "a" => format!("`{}`", word.replace('`', "'")),
            "b" => format!("**{}**", markdown(word)),
            "e" | "em" => format!("*{}*", markdown(word)),
            _ => return None,
        };
        return Some((converted, &rest[word.len()..]));
    }
    let unmarked = text.strip_prefix('#').or(text.strip_prefix("::"));
    let (name, after) = split_name(unmarked.unwrap_or(text));
    let is_directive = ["define", "if", "ifdef", "ifndef", "include", "undef"].contains(&name);
    match after.strip_prefix("()") {
        _ if !is_name(name) || unmarked.is_some() && is_directive => None,
        Some(after) => Some((name_link(name)?, after)),
        None if unmarked.is_some() => Some((name_link(name)?, after)),
        // No English word looks like this, so it may be an item.
        None if name.trim_matches('_') == name
            && (name.contains('_')
                || name[1..].contains(char::is_uppercase) && name.contains(char::is_lowercase)) =>
        {
            Some((format!("[{name}]"), after))
        }
        None => None,
    }
}

fn address(text: &str) -> Option<(&str, &str)> {
    let scheme = ["http://", "https://"]
        .into_iter()
        .find(|it| text.starts_with(it))?;
    let is_part = |c: char| c.is_ascii_alphanumeric() || "-._~:/?#@!$&+,;=%".contains(c);
    let address = text.split(|c| !is_part(c)).next()?;
    let address = address.trim_end_matches(['.', ',', ';', ':', '!', '?']);
    (address.len() > scheme.len()).then(|| text.split_at(address.len()))
}

fn is_markup(c: char, before: &str, after: &str) -> bool {
    match c {
        '\\' | '*' | '[' | ']' | '<' | '>' | '|' | '~' | '&' | '`' => true,
        '_' => {
            !(before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric))
        }
        // Rustdoc warns of an address that is not a link.
        ':' => after.starts_with("//"),
        '#' | '-' | '+' | '=' => before.is_empty(),
        '.' | ')' => !before.is_empty() && before.bytes().all(|byte| byte.is_ascii_digit()),
        _ => false,
    }
}
