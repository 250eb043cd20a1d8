//! Finding and running clang.

use super::ast::Node;
use serde::Deserialize;
use std::env;
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A clang executable, with a header and the options for parsing it.
pub struct Clang {
    program: PathBuf,
    header: PathBuf,
    options: Vec<OsString>,
}

/// What one run printed.
pub(super) struct Dump {
    pub unit: Node,
    /// The output of `-fdump-record-layouts`.
    pub layouts: String,
    /// The first error, if the source had any.
    pub error: Option<String>,
}

impl Clang {
    /// Takes `$CLANG`, else `clang`, else the newest `clang-NN` on the path.
    pub fn find(header: &Path, options: Vec<OsString>) -> Result<Self, String> {
        let name = header.as_os_str().as_encoded_bytes();
        if name.iter().any(|byte| b"\"\n\r".contains(byte)) {
            return Err(format!(
                "C cannot include {header:?}: its path holds a quote or line break"
            ));
        }
        let program = match env::var_os("CLANG") {
            Some(program) if !program.is_empty() => program.into(),
            _ => on_path().ok_or("clang was not found: install it, or set CLANG to its path")?,
        };
        Ok(Self {
            program,
            header: header.to_owned(),
            options,
        })
    }

    pub(super) fn add_option(&mut self, option: &str) {
        self.options.push(option.into());
    }

    pub fn header(&self) -> &Path {
        &self.header
    }

    /// Parses the header between the C sources `before` and `after`.
    pub(super) fn dump(&self, before: &str, after: &str) -> Result<Dump, String> {
        let program = self.program.display();
        let cannot_run = |error| format!("cannot run clang as `{program}`: {error}");
        let mut child = Command::new(&self.program)
            .args(["-fsyntax-only", "-Wno-everything", "-ferror-limit=0"])
            .args(["-fno-color-diagnostics", "-fno-caret-diagnostics"])
            .arg("-fretain-comments-from-system-headers")
            .args([
                "-Xclang",
                "-ast-dump=json",
                "-Xclang",
                "-fdump-record-layouts",
            ])
            .args(&self.options)
            .args(["-x", "c", "-"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(cannot_run)?;

        let header = self.header.as_os_str().as_encoded_bytes();
        let source = [
            before.as_bytes(),
            b"#include \"",
            header,
            b"\"\n",
            after.as_bytes(),
        ];
        if let Some(mut stdin) = child.stdin.take() {
            // This fails only if clang has stopped early, and then its own message says why.
            let _ = stdin.write_all(&source.concat());
        }
        let output = child.wait_with_output().map_err(cannot_run)?;

        let error = (!output.status.success()).then(|| {
            self.first_error(&String::from_utf8_lossy(&output.stderr))
                .unwrap_or_else(|| format!("`{program}` failed with {}", output.status))
        });
        match parse(&String::from_utf8_lossy(&output.stdout)) {
            Some((layouts, unit)) => Ok(Dump {
                unit,
                layouts,
                error,
            }),
            None => Err(error.unwrap_or_else(|| {
                format!("`{program}` printed no syntax tree: clang 14 or newer is needed")
            })),
        }
    }

    fn first_error(&self, stderr: &str) -> Option<String> {
        let (place, message) = stderr.lines().find_map(|line| line.split_once("error: "))?;
        let place = place.trim_end_matches("fatal ");
        let header = self.header.display();
        Some(
            if place.starts_with("<stdin>") && message.contains("file not found") {
                format!("no such header: {header} is neither a file nor on the include path")
            } else if place.is_empty() || place.starts_with("clang") {
                format!("clang: {message}")
            } else {
                let place = if place.starts_with("<stdin>") {
                    ""
                } else {
                    place
                };
                format!("clang cannot compile {header}: {place}{message}")
            },
        )
    }
}

/// Splits clang's output into the layouts, which come first, and the syntax tree.
fn parse(stdout: &str) -> Option<(String, Node)> {
    let start = if stdout.starts_with('{') {
        0
    } else {
        stdout.find("\n{")?
    };
    let (layouts, tree) = stdout.split_at(start);
    let mut json = serde_json::Deserializer::from_str(tree);
    json.disable_recursion_limit();
    Some((layouts.to_owned(), Node::deserialize(&mut json).ok()?))
}

fn on_path() -> Option<PathBuf> {
    let mut newest: Option<(u32, PathBuf)> = None;
    for folder in env::split_paths(&env::var_os("PATH")?) {
        let plain = folder.join(format!("clang{}", env::consts::EXE_SUFFIX));
        if plain.is_file() {
            return Some(plain);
        }
        for entry in folder.read_dir().into_iter().flatten().flatten() {
            let name = entry.file_name();
            let version = name
                .to_str()
                .and_then(|name| name.strip_prefix("clang-")?.parse().ok());
            if let Some(version) = version
                && newest.as_ref().is_none_or(|(best, _)| version > *best)
            {
                newest = Some((version, entry.path()));
            }
        }
    }
    newest.map(|(_, path)| path)
}
