//! Paragraphs, lists, code and the commands that start a section.

use super::inline::{command, markdown as inline, name_link};
use crate::bind::prelude::*;

/// Commands whose line is about the layout of Doxygen's pages.
const STRUCTURAL: &str = "addtogroup anchor class cond def defgroup endcond endparblock enum file \
    fn hideinitializer ingroup internal name parblock private public struct typedef union var \
    weakgroup { }";

/// Commands that start a paragraph, each with its label.
const LABELS: [(&str, &str); 16] = [
    ("attention", "Attention"),
    ("author", "Author"),
    ("bug", "Bug"),
    ("deprecated", "Deprecated"),
    ("exception", "Errors"),
    ("invariant", "Invariant"),
    ("note", "Note"),
    ("post", "Afterwards"),
    ("pre", "Requires"),
    ("remark", "Remark"),
    ("remarks", "Remark"),
    ("since", "Since"),
    ("threadsafety", "Thread safety"),
    ("todo", "To do"),
    ("version", "Version"),
    ("warning", "Warning"),
];

#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    #[default]
    Description,
    Arguments,
    Returns,
    SeeAlso,
}

const HEADINGS: [&str; 4] = ["", "# Arguments", "# Returns", "# See also"];

#[derive(Default)]
struct Page {
    sections: [Vec<String>; HEADINGS.len()],
    current: Section,
    /// The indentation of a line that continues the open paragraph or item, if one is open.
    open: Option<usize>,
    /// Whether the open item is one of a command, so that a list within it is indented.
    is_in_entry: bool,
}

pub fn markdown(comment: &str) -> Vec<String> {
    let lines: Vec<String> = comment.lines().map(printable).collect();
    let mut lines = lines.iter().map(String::as_str).peekable();
    let (mut page, mut margin) = (Page::default(), usize::MAX);
    while let Some(line) = lines.next() {
        let text = line.trim();
        if let Some((language, ends, first)) = code_start(text) {
            let mut code = Vec::new();
            for line in [first].into_iter().chain(lines.by_ref()) {
                let end = ends.iter().find_map(|end| line.find(end));
                code.push(&line[..end.unwrap_or(line.len())]);
                if end.is_some() {
                    break;
                }
            }
            page.code(language, &code);
        } else if !text.contains(|c| !"*/ ".contains(c)) {
            page.close();
        } else if page.open.is_none()
            && indentation(line) >= margin.saturating_add(4)
            && command(text).is_none()
            && list_item(text).is_none()
        {
            let mut code = vec![line];
            let is_indented = |it: &&str| it.trim().is_empty() || indentation(it) >= margin + 4;
            code.extend(std::iter::from_fn(|| lines.next_if(is_indented)));
            page.code("text", &code);
        } else {
            // The first line follows the comment's mark, so it says nothing of the others.
            if page.sections.iter().any(|it| !it.is_empty()) {
                margin = margin.min(indentation(line));
            } else if lines.clone().any(|it| (1..=4).contains(&indentation(it))) {
                margin = indentation(line);
            }
            page.text(text);
        }
    }
    page.finish()
}

/// `line` without tabs, and without the marks that reorder text, which rustc rejects.
fn printable(line: &str) -> String {
    let is_blank = |c: char| {
        c.is_whitespace()
            || c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let mut printable = String::with_capacity(line.len());
    for c in line.trim_end_matches(is_blank).chars() {
        match c {
            '\t' => printable += "    ",
            _ => printable.push(if is_blank(c) { ' ' } else { c }),
        }
    }
    printable
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// The language of the code that starts on this line, what ends it, and its first line.
fn code_start(line: &str) -> Option<(&'static str, [&'static str; 2], &str)> {
    let language = |name: &str| match name.trim_matches(['`', '~', '{', '.', '}', ' ']) {
        "" | "c" | "C" | "h" | "cpp" | "c++" => "c",
        _ => "text",
    };
    match command(line) {
        Some(("code", rest)) if rest.starts_with("{.") => {
            Some((language(rest), ["@endcode", "\\endcode"], ""))
        }
        Some(("code", rest)) => Some(("c", ["@endcode", "\\endcode"], rest)),
        Some(("verbatim", rest)) => Some(("text", ["@endverbatim", "\\endverbatim"], rest)),
        _ if line == "<pre>" => Some(("text", ["</pre>"; 2], "")),
        _ => {
            let fence = ["```", "~~~"].into_iter().find(|it| line.starts_with(it))?;
            let name = line.trim_start_matches(['`', '~']);
            (!name.contains(fence)).then(|| (language(name), [fence; 2], ""))
        }
    }
}

/// The marker and text of a list's item.
fn list_item(line: &str) -> Option<(&str, &str)> {
    let (marker, text) = line.split_once(' ')?;
    let number = marker.strip_suffix(['.', ')']).unwrap_or_default();
    match marker {
        "-" | "*" | "+" | "@li" | "\\li" | "@arg" | "\\arg" => Some(("-", text)),
        "-#" => Some(("1.", text)),
        _ if number.len() < 3 && number.parse::<u8>().is_ok() => Some((marker, text)),
        _ => None,
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    (word, rest.trim_start().trim_start_matches("- "))
}

impl Page {
    fn lines(&mut self) -> &mut Vec<String> {
        &mut self.sections[self.current as usize]
    }

    fn close(&mut self) {
        (self.open, self.is_in_entry, self.current) = (None, false, Section::Description);
    }

    fn separate(&mut self) {
        let lines = self.lines();
        lines.extend((!lines.is_empty()).then(String::new));
    }

    fn paragraph(&mut self, section: Section, text: String) {
        self.close();
        self.current = section;
        if !text.is_empty() {
            self.separate();
            self.lines().push(text);
            self.open = Some(0);
        }
    }

    /// An item of one of the sections' lists.
    fn entry(&mut self, section: Section, name: String, text: &str) {
        (self.current, self.open, self.is_in_entry) = (section, Some(2), true);
        let line = format!("- {name} {}", inline(text));
        self.lines().push(line.trim_end().to_owned());
    }

    fn text(&mut self, line: &str) {
        let code = |name: &str| format!("`{}`:", name.replace('`', "'").trim_end_matches(':'));
        let Some((name, rest)) = command(line) else {
            return self.plain(line);
        };
        let label = LABELS.iter().find(|it| it.0 == name);
        match (name, label) {
            _ if STRUCTURAL.split_whitespace().any(|it| it == name) => self.close(),
            ("brief" | "short" | "details", _) => {
                self.paragraph(Section::Description, inline(rest))
            }
            ("par" | "section" | "subsection", _) if !rest.is_empty() => {
                let title = if name == "par" {
                    rest
                } else {
                    first_word(rest).1
                };
                self.paragraph(Section::Description, format!("**{}**", inline(title)));
                self.close();
            }
            ("par", _) => self.close(),
            ("param", _) if !rest.is_empty() => {
                let directed = rest.strip_prefix('[').and_then(|it| it.split_once(']'));
                let (direction, rest) = directed.unwrap_or(("in", rest));
                let (name, text) = first_word(rest.trim_start());
                match direction {
                    "in" => self.entry(Section::Arguments, code(name), text),
                    _ => self.entry(
                        Section::Arguments,
                        code(name),
                        &format!("({direction}) {text}"),
                    ),
                }
            }
            ("retval", _) if !rest.is_empty() => {
                let (value, text) = first_word(rest);
                let value = name_link(value).map_or_else(|| code(value), |link| link + ":");
                self.entry(Section::Returns, value, text);
            }
            ("return" | "returns" | "result", _) => self.paragraph(Section::Returns, inline(rest)),
            ("see" | "sa", _) => match rest
                .split([',', ' '])
                .filter(|it| !it.is_empty())
                .map(name_link)
                .collect::<Option<Vec<_>>>()
            {
                Some(links) if !links.is_empty() && !rest.replace(", ", ",").contains(' ') => {
                    self.entry(Section::SeeAlso, links.join(", "), "");
                }
                _ => self.entry(Section::SeeAlso, inline(rest), ""),
            },
            (_, Some((_, label))) => {
                self.paragraph(
                    Section::Description,
                    format!("**{label}:** {}", inline(rest)),
                );
            }
            _ => self.plain(line),
        }
    }

    fn plain(&mut self, line: &str) {
        match (list_item(line), self.open) {
            (Some((marker, text)), open) => {
                if open.is_none_or(|it| it == 0) {
                    self.separate();
                }
                let start = format!("{}{marker} ", if self.is_in_entry { "  " } else { "" });
                self.open = Some(start.len());
                self.lines().push(start + &inline(text));
            }
            (None, Some(indent)) => self.lines().push(" ".repeat(indent) + &inline(line)),
            (None, None) => self.paragraph(self.current, inline(line)),
        }
    }

    fn code(&mut self, language: &str, code: &[&str]) {
        let is_filled = |line: &&str| !line.trim().is_empty();
        let ends = code
            .iter()
            .position(is_filled)
            .zip(code.iter().rposition(is_filled));
        let Some(code) = ends.map(|(first, last)| &code[first..=last]) else {
            return;
        };
        let filled = code.iter().copied().filter(is_filled);
        let margin = filled.map(indentation).min().unwrap_or(0);
        let runs = code.iter().flat_map(|line| line.split(|c| c != '`'));
        let fence = "`".repeat(runs.map(str::len).fold(2, usize::max) + 1);
        (self.open, self.is_in_entry) = (None, false);
        self.separate();
        let lines = self.lines();
        lines.push(format!("{fence}{language}"));
        lines.extend(
            code.iter()
                .map(|it| it.get(margin..).unwrap_or_default().to_owned()),
        );
        lines.push(fence);
    }

    fn finish(self) -> Vec<String> {
        let mut all = Vec::new();
        for (heading, lines) in HEADINGS.into_iter().zip(self.sections) {
            if !heading.is_empty() && !lines.is_empty() {
                all.extend((!all.is_empty()).then(String::new));
                all.extend([heading.to_owned(), String::new()]);
            }
            all.extend(lines);
        }
        all
    }
}
