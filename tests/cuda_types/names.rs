//! The names that headers declare, from clang's syntax tree and preprocessor.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;

use crate::headers::Headers;

/// Every typedef, enum constant and constant macro, and every member as `Type.path.member`.
pub fn in_headers(headers: &Headers) -> BTreeSet<String> {
    let foreign = declared_by(headers, "#include <stdlib.h>\n#include <GL/gl.h>\n");
    &declared_by(headers, "#include <all.h>\n") - &foreign
}

fn declared_by(headers: &Headers, source: &str) -> BTreeSet<String> {
    let definitions = headers.clang_stdout(&["-E", "-dM"], source);
    let mut names: BTreeSet<String> = definitions.lines().filter_map(constant_macro).collect();

    // Preprocessing first drops the comments, which would be most of the tree.
    let code = headers.clang_stdout(&["-E", "-P"], source);
    let json = headers.clang_stdout(&["-fsyntax-only", "-Xclang", "-ast-dump=json"], &code);
    let tree: Value = serde_json::from_str(&json).unwrap();
    let by_id: HashMap<&str, &Value> = children(&tree)
        .map(|node| (text(node, "id"), node))
        .collect();

    for node in children(&tree) {
        match text(node, "kind") {
            "EnumDecl" => names.extend(children(node).map(|item| text(item, "name").to_owned())),
            "TypedefDecl" => {
                names.insert(text(node, "name").to_owned());
                if let Some(id) = record_id(node).filter(|id| by_id.contains_key(id)) {
                    add_members(by_id[id], text(node, "name"), &mut names);
                }
            }
            _ => {}
        }
    }
    names
}

/// The name in a `#define` line, unless it is plumbing or a function's versioned symbol.
fn constant_macro(line: &str) -> Option<String> {
    let (name, body) = line.strip_prefix("#define ")?.split_once(' ')?;
    let is_plumbing = body.is_empty() || body == "__stdcall" || name.starts_with('_');
    let is_function = name.starts_with("cu") || name.contains('(');
    (!is_plumbing && !is_function).then(|| name.to_owned())
}

/// The struct or union that a typedef names, through any other typedefs.
fn record_id(node: &Value) -> Option<&str> {
    match text(node, "kind") {
        "RecordType" => Some(text(&node["decl"], "id")),
        "TypedefDecl" | "TypedefType" | "ElaboratedType" => record_id(children(node).next()?),
        _ => None,
    }
}

fn add_members(record: &Value, owner: &str, names: &mut BTreeSet<String>) {
    // An inline type comes just before the member that has it.
    let mut inline = None;
    for node in children(record) {
        match text(node, "kind") {
            "RecordDecl" => inline = Some(node),
            "FieldDecl" => {
                let path = match text(node, "name") {
                    "" => owner.to_owned(),
                    name => format!("{owner}.{name}"),
                };
                if let Some(inline) = inline.take() {
                    add_members(inline, &path, names);
                }
                names.insert(path);
            }
            _ => {}
        }
    }
}

fn children(node: &Value) -> impl Iterator<Item = &Value> {
    node["inner"].as_array().into_iter().flatten()
}

fn text<'a>(node: &'a Value, key: &str) -> &'a str {
    node[key].as_str().unwrap_or("")
}
