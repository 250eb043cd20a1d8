//! Runs the C compiler on the header and some source. Nothing that it builds is executed.

use std::ffi::OsString;
use std::path::PathBuf;
use std::prelude::rust_2024::*;
use std::process::{Command, Output, Stdio};
use std::{env, format, fs, vec};

use tempfile::TempDir;

use super::Error;

/// The file that the compiler is told the probes are in.
const PROBE_FILE: &str = "native-struct-probe";

/// The table of functions that [`Compiler::symbols`] reads.
const SYMBOLS: &str = "native_struct_symbols";

/// Later errors in a header tend to follow from the first.
const MAX_MESSAGE_LINES: usize = 30;

const FLAGS: &[&str] = &[
    "-w",
    "-g0",
    "-fno-lto",
    // Or clang would find `abs` in a header that lacks it.
    "-fno-builtin",
    "-fdiagnostics-color=never",
    "-Wno-fatal-errors",
    "-Wno-int-conversion",
];
const CLANG_FLAGS: &[&str] = &[
    "-ferror-limit=0",
    "-fno-caret-diagnostics",
    "-fno-spell-checking",
];
const GCC_FLAGS: &[&str] = &[
    "-fmax-errors=0",
    "-fno-diagnostics-show-caret",
    "-ftrack-macro-expansion=0",
    "-fmessage-length=0",
];

pub(super) struct Compiler {
    /// The program and its arguments.
    command: Vec<OsString>,
    folder: TempDir,
    /// The header's macros, as `#define` lines.
    pub(super) macros: String,
}

/// What came of compiling some probes.
pub(super) enum Outcome {
    /// The object file, if one was asked for.
    Compiled(Vec<u8>),
    /// Each probe's error, if it has one; at least one has.
    Rejected(Vec<Option<Rejection>>),
}

#[derive(Clone, Default)]
pub(super) struct Rejection {
    /// The type that the compiler expected in place of a `struct ns_marker`.
    pub(super) expected: Option<String>,
}

impl Compiler {
    /// Preprocesses the header with `program`, or else `$CC`, or else `cc`.
    #[inline]
    pub(super) fn start(program: Option<&OsString>, arguments: &[OsString]) -> Result<Self, Error> {
        let mut command = match program {
            Some(program) => vec![program.clone()],
            None => from_environment(),
        };
        command.extend_from_slice(arguments);
        for flag in FLAGS {
            command.push(flag.into());
        }
        let folder = TempDir::with_prefix("native-struct-").map_err(Error::Io)?;
        let mut compiler = Self {
            command,
            folder,
            macros: String::new(),
        };

        let output = compiler.run("", &["-E", "-dM"])?;
        if !output.status.success() {
            return Err(compiler.failure(&output));
        }
        compiler.macros = String::from_utf8_lossy(&output.stdout).into_owned();
        let dialect = if compiler.macros.contains("#define __clang__ ") {
            CLANG_FLAGS
        } else if compiler.macros.contains("#define __GNUC__ ") {
            GCC_FLAGS
        } else {
            return Err(compiler.error("it is neither gcc nor clang".into()));
        };
        for flag in dialect {
            compiler.command.push(flag.into());
        }
        Ok(compiler)
    }

    /// Compiles `probes`, one a line from line 1, after the header and `preamble`.
    #[inline]
    pub(super) fn compile(
        &self,
        preamble: &str,
        probes: &[String],
        want_object: bool,
    ) -> Result<Outcome, Error> {
        let mut source = format!(
            "{}\n{preamble}\n#line 1 \"{PROBE_FILE}\"\n",
            include_str!("probes.h")
        );
        for probe in probes {
            source.push_str(probe);
            source.push('\n');
        }
        let output = self.run(&source, &[if want_object { "-c" } else { "-fsyntax-only" }])?;
        if output.status.success() {
            let object = if want_object {
                fs::read(self.object()).map_err(Error::Io)?
            } else {
                Vec::new()
            };
            return Ok(Outcome::Compiled(object));
        }
        let mut rejected = vec![None::<Rejection>; probes.len()];
        // gcc names the expected type in a note after the error, and clang in the error.
        let mut latest = None;
        for line in String::from_utf8_lossy(&output.stderr).lines() {
            if line.contains("error: ") {
                match probe_index(line).and_then(|index| rejected.get_mut(index)) {
                    Some(rejection) => latest = Some(rejection.get_or_insert_default()),
                    None => return Err(self.failure(&output)),
                }
            }
            if let (Some(rejection), Some(expected)) = (&mut latest, expected_type(line)) {
                rejection.expected = Some(expected.into());
            }
        }
        if latest.is_some() {
            Ok(Outcome::Rejected(rejected))
        } else {
            Err(self.failure(&output))
        }
    }

    /// The symbol that C calls for each of these functions, which a macro or `asm` label may change.
    #[inline]
    pub(super) fn symbols(&self, functions: &[&str]) -> Result<Vec<String>, Error> {
        if functions.is_empty() {
            return Ok(Vec::new());
        }
        let list = functions.join(",\n(void (*)(void))");
        let source = format!("void (*const {SYMBOLS}[])(void) = {{(void (*)(void)){list}}};\n");
        let assembly = self.assembly(&source, &[])?;
        // The table is its label, then a line such as `.quad name` for each function.
        let (before, table) = assembly
            .split_once(&format!("{SYMBOLS}:"))
            .unwrap_or_default();
        // On some systems, the symbol of every C name starts with this.
        let prefix = if before.ends_with('_') { "_" } else { "" };
        let mut symbols = Vec::new();
        for line in table.lines().skip(1).take(functions.len()) {
            if let Some(symbol) = line.split_ascii_whitespace().nth(1) {
                symbols.push(symbol.strip_prefix(prefix).unwrap_or(symbol).into());
            }
        }
        if symbols.len() != functions.len() {
            return Err(self.error("its assembly does not list the functions' symbols".into()));
        }
        Ok(symbols)
    }

    /// What `source`, which must compile, becomes after the header.
    #[inline]
    pub(super) fn assembly(&self, source: &str, flags: &[&str]) -> Result<String, Error> {
        let output = self.run(source, &[flags, &["-S", "-o", "-"]].concat())?;
        if !output.status.success() {
            return Err(self.failure(&output));
        }
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    #[inline]
    fn run(&self, source: &str, action: &[&str]) -> Result<Output, Error> {
        let file = self.folder.path().join("probes.c");
        fs::write(&file, source).map_err(Error::Io)?;
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .args(action)
            .args(["-x", "c"])
            .arg(&file);
        if action == ["-c"] {
            command.arg("-o").arg(self.object());
        }
        // Errors are told by their English label.
        let output = command.env("LC_ALL", "C").stdin(Stdio::null()).output();
        output.map_err(|source| Error::NoCompiler {
            program: self.command[0].clone(),
            source,
        })
    }

    #[inline]
    fn object(&self) -> PathBuf {
        self.folder.path().join("probes.o")
    }

    /// The error for a run that failed for another reason than its probes.
    #[inline]
    fn failure(&self, output: &Output) -> Error {
        let mut message = format!("{}", output.status);
        let mut room = MAX_MESSAGE_LINES;
        for line in String::from_utf8_lossy(&output.stderr).lines() {
            if room > 0 && !line.starts_with(PROBE_FILE) {
                room -= 1;
                message.push('\n');
                message.push_str(line);
            }
        }
        self.error(message)
    }

    #[inline]
    pub(super) fn error(&self, message: String) -> Error {
        Error::Compiler {
            program: self.command[0].clone(),
            message,
        }
    }
}

/// `$CC` may be a path with spaces, or a program with arguments such as `ccache gcc -m32`.
#[inline]
fn from_environment() -> Vec<OsString> {
    let variable = env::var_os("CC").unwrap_or_default();
    let Some(text) = variable
        .to_str()
        .filter(|text| !std::path::Path::new(text).is_file())
    else {
        return vec![variable];
    };
    let mut command = Vec::new();
    for word in text.split_ascii_whitespace() {
        command.push(word.into());
    }
    if command.is_empty() {
        vec!["cc".into()]
    } else {
        command
    }
}

/// The other type that a diagnostic about a `struct ns_marker` quotes.
#[inline]
fn expected_type(diagnostic: &str) -> Option<&str> {
    let (before, after) = diagnostic.split_once("'struct ns_marker'")?;
    let quoted = match before.split_once("expected '") {
        Some((_, quoted)) => quoted,
        None => after.split_once("type '")?.1,
    };
    Some(quoted.split_once('\'')?.0)
}

/// The probe that a diagnostic such as `native-struct-probe:12:3: error: ...` is about.
#[inline]
fn probe_index(diagnostic: &str) -> Option<usize> {
    let (line, _) = diagnostic
        .strip_prefix(PROBE_FILE)?
        .get(1..)?
        .split_once(':')?;
    line.parse::<usize>().ok()?.checked_sub(1)
}
