//! What there is to import, counted without the importer.

use serde::Deserialize;
use serde_json::Value;
use std::env;
use std::process::{Command, Output, Stdio};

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

/// The names of the structs and unions that `header` defines, by tag or by typedef, if both clang
/// and the system's C compiler accept it on its own.
pub fn records(header: &str) -> Option<Vec<String>> {
    compile("CC", "cc", header, &[])?;
    let output = compile("CLANG", "clang", header, &["-Xclang", "-ast-dump=json"])?;
    let mut json = serde_json::Deserializer::from_slice(&output.stdout);
    json.disable_recursion_limit();
    let mut names = Vec::new();
    collect(
        &Value::deserialize(&mut json).expect("clang prints JSON"),
        &mut names,
    );
    Some(names)
}

fn compile(variable: &str, default: &str, header: &str, options: &[&str]) -> Option<Output> {
    let compiler = env::var(variable).unwrap_or(default.to_owned());
    let mut command = Command::new(&compiler);
    command
        .args(["-fsyntax-only", "-w", "-include", header])
        .args(options)
        .args(["-x", "c", "-"]);
    let output = command.stdin(Stdio::null()).output();
    let output = output.unwrap_or_else(|error| panic!("cannot run {compiler}: {error}"));
    output.status.success().then_some(output)
}

fn collect(parent: &Value, names: &mut Vec<String>) {
    let mut untagged = None;
    for node in parent["inner"].as_array().into_iter().flatten() {
        let place = node["loc"].get("expansionLoc").unwrap_or(&node["loc"]);
        if place["includedFrom"]["file"] != "<built-in>" {
            continue;
        }
        let name = node["name"].as_str().map(str::to_owned);
        if node["kind"] == "RecordDecl" && node["completeDefinition"] == true {
            untagged = name.is_none().then_some(&node["id"]);
            names.extend(name);
            collect(node, names);
        } else if node["kind"] == "TypedefDecl" {
            // An older clang wraps the struct in one more node.
            let ty = &node["inner"][0];
            let defines = |id| [&ty["decl"]["id"], &ty["ownedTagDecl"]["id"]].contains(&id);
            if untagged.take().is_some_and(defines) {
                names.extend(name);
            }
        }
    }
}
