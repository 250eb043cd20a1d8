//! In release, no accessor takes more instructions than the same job on a plain `#[repr(C)]` struct.

#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;

// Compiled here too, so that it is formatted and linted.
#[allow(dead_code)]
mod pairs;

use common::scratch::{Scratch, this_crate};

/// The instructions of the function `name`, or of the identical one that it was merged with.
fn instructions<'a>(assembly: &'a str, name: &str) -> Vec<&'a str> {
    let aliases = [format!("{name} = "), format!(".set {name}, ")];
    let merged = assembly
        .lines()
        .find_map(|line| aliases.iter().find_map(|alias| line.strip_prefix(alias)));
    if let Some(other) = merged {
        return instructions(assembly, other);
    }
    let (_, body) = assembly
        .split_once(&format!("\n{name}:\n"))
        .unwrap_or_else(|| panic!("no function {name}"));
    let lines = body
        .lines()
        .take_while(|line| !line.starts_with(".Lfunc_end"));
    lines
        .filter(|line| line.starts_with('\t') && !line.starts_with("\t."))
        .collect()
}

#[test]
#[ignore = "builds the library in release, and depends on the optimiser's version"]
fn accessors_cost_no_more_than_fields() {
    let scratch = Scratch::new("codegen", &this_crate(&[]));
    scratch.file("src/lib.rs", include_str!("pairs.rs"));
    scratch.cargo(&[
        "rustc",
        "--release",
        "--",
        "--emit=asm=pairs.s",
        "-Ccodegen-units=1",
    ]);
    let assembly = std::fs::read_to_string(scratch.folder.join("pairs.s")).unwrap();

    let mut longer = Vec::new();
    for name in pairs::NAMES {
        let [ours, plain] =
            ["ours", "plain"].map(|side| instructions(&assembly, &format!("{side}_{name}")));
        println!(
            "{name}: {} instructions, against {}",
            ours.len(),
            plain.len()
        );
        assert!(!ours.is_empty() && !plain.is_empty());
        if ours.len() > plain.len() {
            longer.push(*name);
            println!("{}\nagainst\n{}", ours.join("\n"), plain.join("\n"));
        }
    }
    assert_eq!(
        longer,
        ["control"],
        "only the pair that is planted to differ may do so"
    );
}
