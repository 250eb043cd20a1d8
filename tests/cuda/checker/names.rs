//! The names that headers declare, from clang's syntax tree and preprocessor.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;

use super::api::Api;
use super::headers::Headers;

/// Every typedef, enum constant and constant macro, and every member as `Type.path.member`.
///
/// A type that is known by its tag gets a typedef of that name in the headers' copy.
pub fn in_headers(headers: &Headers) -> BTreeSet<String> {
    let (foreign, _) = declared_by(headers, headers.api.foreign);
    let (all, typedefs) = declared_by(headers, "#include <all.h>\n");
    headers.append(&typedefs);
    &all - &foreign
}

fn declared_by(headers: &Headers, source: &str) -> (BTreeSet<String>, String) {
    let (clang, api) = (headers.clang(), headers.api);
    let macros = clang.run(&["-E", "-dM"], source);
    let mut names: BTreeSet<String> = (macros.lines())
        .filter_map(|line| constant_macro(api, line))
        .collect();
    let mut typedefs = String::new();

    // Preprocessing first drops the comments, which would be most of the tree.
    let code = clang.run(&["-E", "-P"], source);
    let json = clang.run(&["-fsyntax-only", "-Xclang", "-ast-dump=json"], &code);
    let tree: Value = serde_json::from_str(&json).unwrap();
    let definitions: HashMap<&str, &Value> = children(&tree)
        .filter(|node| node["completeDefinition"] == true)
        .map(|node| (record_key(node), node))
        .collect();

    for node in children(&tree) {
        let name = text(node, "name");
        let is_definition = node["completeDefinition"] == true || node["kind"] == "EnumDecl";
        if is_definition && !name.is_empty() && (api.is_named_by_tag)(name) {
            let keyword = node["tagUsed"].as_str().unwrap_or("enum");
            typedefs += &format!("typedef {keyword} {name} {name};\n");
            names.insert(name.to_owned());
            add_members(node, name, &mut names);
        }
        match text(node, "kind") {
            "EnumDecl" => {
                let constants = children(node).filter(|item| item["kind"] == "EnumConstantDecl");
                names.extend(constants.map(|item| text(item, "name").to_owned()));
            }
            "TypedefDecl" => {
                names.insert(name.to_owned());
                if let Some(record) = record_of(node).and_then(|key| definitions.get(key)) {
                    add_members(record, name, &mut names);
                }
            }
            _ => {}
        }
    }
    (names, typedefs)
}

/// The name in a `#define` line, unless it is plumbing or a function's versioned symbol.
fn constant_macro(api: &Api, line: &str) -> Option<String> {
    let (name, body) = line.strip_prefix("#define ")?.split_once(' ')?;
    let is_plumbing = body.is_empty() || body == "__stdcall" || name.starts_with('_');
    let is_function = (api.is_function)(name, body) || name.contains('(');
    (!is_plumbing && !is_function).then(|| name.to_owned())
}

/// The struct or union that a typedef names, through any other typedefs.
fn record_of(node: &Value) -> Option<&str> {
    match text(node, "kind") {
        "RecordType" => Some(record_key(&node["decl"])),
        "TypedefDecl" | "TypedefType" | "ElaboratedType" => record_of(children(node).next()?),
        _ => None,
    }
}

/// Its tag if it has one, since newer clangs link a typedef to a forward declaration's id.
fn record_key(record: &Value) -> &str {
    match text(record, "name") {
        "" => text(record, "id"),
        tag => tag,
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
