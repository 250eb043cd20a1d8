//! Running C and C++ compilers.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

use super::{command_line, folder, run, try_run};

/// A compiler, and the flags to give it each time.
#[derive(Clone, Debug)]
pub struct Compiler {
    line: String,
    flags: Vec<OsString>,
}

impl Compiler {
    /// One such as `clang` or `aarch64-linux-gnu-gcc`. Arguments may follow, after spaces.
    pub fn named(line: &str) -> Self {
        Self {
            line: line.into(),
            flags: Vec::new(),
        }
    }

    /// `$CC`, or `cc`: the compiler for the target that the tests run on.
    pub fn c() -> Self {
        Self::from_variable("CC", "cc")
    }

    /// `$CXX`, or `c++`, reading its input as C++.
    pub fn cpp() -> Self {
        Self::from_variable("CXX", "c++").flags(["-x", "c++"])
    }

    /// `$CLANG`, or `clang`.
    pub fn clang() -> Self {
        Self::from_variable("CLANG", "clang")
    }

    fn from_variable(variable: &str, default: &str) -> Self {
        match env::var(variable) {
            Ok(line) if !line.trim().is_empty() => Self::named(&line),
            _ => Self::named(default),
        }
    }

    pub fn flags(mut self, flags: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.flags
            .extend(flags.into_iter().map(|flag| flag.as_ref().into()));
        self
    }

    /// The compiler with its flags, for a job that no method here does.
    pub fn command(&self) -> Command {
        let mut command = command_line(&self.line);
        command.args(&self.flags);
        command
    }

    /// What it prints when given `arguments` and a file that holds `source`, or its complaints.
    #[track_caller]
    pub fn try_run(&self, arguments: &[&str], source: &str) -> Result<String, String> {
        let folder = folder();
        try_run(self.command().args(arguments).arg(write(&folder, source)))
    }

    /// The same, for a `source` that must compile.
    #[track_caller]
    pub fn run(&self, arguments: &[&str], source: &str) -> String {
        let folder = folder();
        run(self.command().args(arguments).arg(write(&folder, source)))
    }

    /// Builds `source` into a file called `name`: a program, unless `arguments` say otherwise.
    #[track_caller]
    pub fn build(&self, name: &str, arguments: &[&str], source: &str) -> Built {
        let folder = folder();
        let path = folder.path().join(name);
        let input = write(&folder, source);
        run(self
            .command()
            .arg(input)
            .args(arguments)
            .arg("-o")
            .arg(&path));
        Built {
            path,
            _folder: folder,
        }
    }

    /// Builds a shared library whose file name and soname are `name`.
    #[track_caller]
    pub fn library(&self, name: &str, source: &str) -> Built {
        let soname = format!("-Wl,-soname,{name}");
        let mut arguments = vec!["-shared", "-fPIC"];
        if cfg!(target_os = "linux") {
            arguments.push(&soname);
        }
        self.build(name, &arguments, source)
    }
}

fn write(folder: &TempDir, source: &str) -> PathBuf {
    let path = folder.path().join("source.c");
    fs::write(&path, source).unwrap();
    path
}

/// A compiler's output, in a temporary folder that lasts as long as this does.
pub struct Built {
    path: PathBuf,
    _folder: TempDir,
}

impl Built {
    pub fn path(&self) -> &Path {
        &self.path
    }
}
