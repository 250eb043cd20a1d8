//! Running the clang program.

use super::Request;
use super::ast::Node;
use crate::bind::prelude::*;
use std::collections::HashMap;
use std::io::Write;
use std::process::{Command, Output, Stdio};

/// Starts the name of each declaration that is dumped.
pub const PROBE: &str = "__native_struct_body_";

/// What clang made of some preprocessed C.
pub struct Dump {
    /// By the number that follows [`PROBE`].
    pub probes: HashMap<usize, Node>,
    pub errors: Vec<Complaint>,
}

/// An error, with its line and column from 0.
pub struct Complaint {
    pub line: usize,
    pub column: usize,
    pub message: String,
}

/// The headers with their macros expanded, and the definition of each macro.
pub fn preprocess(request: &Request) -> Result<String, String> {
    let output = run(request, &["-E", "-dD", "-xc"], request.includes)?;
    if !output.status.success() {
        return Err(failure(&output));
    }
    let bytes = match String::from_utf8(output.stdout) {
        Ok(text) => return Ok(text),
        Err(error) => error.into_bytes(),
    };
    // Only a string can hold other bytes than UTF-8's, and there an escape means the same.
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("\\{byte:o}")));
    }
    Ok(text)
}

pub fn dump(request: &Request, input: &str) -> Result<Dump, String> {
    let filter = format!("-ast-dump-filter={PROBE}");
    let arguments = [
        ["-fsyntax-only", "-xcpp-output"],
        ["-Xclang", "-ast-dump=json"],
        ["-Xclang", &filter],
        ["-ferror-limit=0", "-fbracket-depth=1024"],
        ["-fno-caret-diagnostics", "-fno-spell-checking"],
        ["-fshow-column", "-fdiagnostics-format=clang"],
        [
            "-Werror=implicit-function-declaration",
            "-Wno-int-conversion",
        ],
    ];
    let output = run(request, arguments.as_flattened(), input.as_bytes())?;
    let messages = String::from_utf8_lossy(&output.stderr);
    let errors: Vec<_> = messages.lines().filter_map(complaint).collect();
    if !output.status.success() && (errors.is_empty() || output.status.code() != Some(1)) {
        return Err(failure(&output));
    }
    let numbered = |node: Node| Some((node.name.strip_prefix(PROBE)?.parse().ok()?, node));
    let nodes = Node::read_all(&output.stdout)?.into_iter();
    Ok(Dump {
        probes: nodes.filter_map(numbered).collect(),
        errors,
    })
}

fn run(request: &Request, arguments: &[&str], input: &[u8]) -> Result<Output, String> {
    let run = || {
        let mut child = Command::new(request.clang)
            .args(request.options)
            .args(["-Wno-everything", "-fno-color-diagnostics"])
            .args(arguments)
            .arg("-")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        // Clang reads all of it before it writes. If it stops sooner, its status says so.
        let _ = child.stdin.take().map(|mut pipe| pipe.write_all(input));
        child.wait_with_output()
    };
    run().map_err(|error| format!("cannot run `{}`: {error}", request.clang.display()))
}

fn failure(output: &Output) -> String {
    let messages = String::from_utf8_lossy(&output.stderr);
    let first = messages.lines().find(|line| line.contains("error"));
    let why = first.map_or(output.status.to_string(), str::to_owned);
    format!("clang failed on the headers' inline functions and macros: {why}")
}

fn complaint(line: &str) -> Option<Complaint> {
    let (place, message) = line.strip_prefix("<stdin>:")?.split_once("error: ")?;
    let mut numbers = place
        .split(':')
        .map(|it| it.parse::<usize>().ok()?.checked_sub(1));
    Some(Complaint {
        line: numbers.next()??,
        column: numbers.next()??,
        message: message.split(" [-W").next()?.to_owned(),
    })
}
