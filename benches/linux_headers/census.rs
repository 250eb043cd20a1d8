//! What there is to import, counted without the importer.

use crate::common::c::Compiler;
use serde::Deserialize;
use serde_json::Value;
use std::process::Command;

/// The paths of the headers in Debian's package.
pub fn linux_headers() -> Vec<String> {
    let listing = Command::new("dpkg")
        .args(["--listfiles", "linux-libc-dev"])
        .output();
    let listing = listing.expect("dpkg lists the headers; without it, name them as arguments");
    assert!(listing.status.success(), "linux-libc-dev is not installed");
    let listing = String::from_utf8_lossy(&listing.stdout);
    listing
        .lines()
        .filter(|path| path.ends_with(".h"))
        .map(str::to_owned)
        .collect()
}

/// What a header itself defines.
#[derive(Default)]
pub struct Census {
    /// Structs and unions, by tag or by typedef.
    pub records: Vec<String>,
    pub enum_constants: Vec<String>,
}

/// `None` unless both clang and the system's C compiler accept `header` on its own.
pub fn take(header: &str) -> Option<Census> {
    let options = ["-fsyntax-only", "-w", "-include", header];
    Compiler::c().try_run(&options, "").ok()?;
    let clang = Compiler::clang().flags(["-Xclang", "-ast-dump=json"]);
    let output = clang.try_run(&options, "").ok()?;
    let mut json = serde_json::Deserializer::from_str(&output);
    json.disable_recursion_limit();
    let mut census = Census::default();
    collect(
        &Value::deserialize(&mut json).expect("clang prints JSON"),
        &mut census,
    );
    Some(census)
}

fn collect(parent: &Value, census: &mut Census) {
    let mut untagged = None;
    for node in parent["inner"].as_array().into_iter().flatten() {
        let place = node["loc"].get("expansionLoc").unwrap_or(&node["loc"]);
        if place["includedFrom"]["file"] != "<built-in>" {
            continue;
        }
        let name = node["name"].as_str().map(str::to_owned);
        if node["kind"] == "RecordDecl" && node["completeDefinition"] == true {
            untagged = name.is_none().then_some(&node["id"]);
            census.records.extend(name);
            collect(node, census);
        } else if node["kind"] == "EnumDecl" {
            collect(node, census);
        } else if node["kind"] == "EnumConstantDecl" {
            census.enum_constants.extend(name);
        } else if node["kind"] == "TypedefDecl" {
            // An older clang wraps the struct in one more node.
            let ty = &node["inner"][0];
            let defines = |id| [&ty["decl"]["id"], &ty["ownedTagDecl"]["id"]].contains(&id);
            if untagged.take().is_some_and(defines) {
                census.records.extend(name);
            }
        }
    }
}
