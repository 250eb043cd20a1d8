//! Finding clang, and loading the libclang that belongs to it.
//!
//! The program is run once, with `-###`, to learn what it would tell its front end. That carries
//! over whatever a wrapper script or a configuration file adds, such as a sysroot.

use super::libclang;
use crate::bind::Note;
use crate::bind::prelude::*;
use clang_sys::support::Clang;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const OLDEST: u32 = 14;

/// What the clang program makes of some options.
pub struct Driver {
    pub program: PathBuf,
    version: Option<u32>,
    /// The front end's arguments, without the input.
    front_end: Vec<String>,
}

impl Driver {
    /// Asks `$CLANG` or `$CLANG_PATH`, else `clang`, else whichever clang-sys finds.
    pub fn ask(options: &[OsString]) -> Result<Self, String> {
        let run = |path: &Path| on_empty_input(path, options).arg("-###").output();
        let mut chosen = ["CLANG", "CLANG_PATH"].into_iter().filter_map(env::var_os);
        let chosen = chosen.find(|it| !it.is_empty());
        let mut path = PathBuf::from(chosen.clone().unwrap_or("clang".into()));
        let mut output = run(&path);
        // The search starts several programs, so it is spared where it is not needed.
        if output.is_err() && chosen.is_none() {
            let found = Clang::find(None, &[]);
            path = found
                .ok_or("clang was not found: install it, or set CLANG to its path")?
                .path;
            output = run(&path);
        }
        let program = path.display();
        let output = output.map_err(|error| format!("cannot run clang as `{program}`: {error}"))?;
        let text = String::from_utf8_lossy(&output.stderr);
        let job = text.lines().find(|line| line.contains(r#" "-cc1" "#));
        let mut others = text.lines().filter(|line| Some(*line) != job);
        if let Some((_, message)) = others.find_map(|line| line.split_once("error: ")) {
            return Err(format!("clang: {message}"));
        }
        if !output.status.success() {
            return Err(format!("`{program}` failed with {}", output.status));
        }
        let version = major_version(&text);
        let job = job.filter(|_| version.is_none_or(|version| version >= OLDEST));
        let job = job.ok_or_else(|| format!("`{program}` is not clang {OLDEST} or newer"))?;
        let mut front_end = unquote(job);
        // The program and `-cc1` come first, and `-x c -` last.
        front_end.truncate(front_end.len().saturating_sub(3));
        front_end.drain(..front_end.len().min(2));
        Ok(Self {
            program: path,
            version,
            front_end,
        })
    }

    /// The front end's objection to `options`, which libclang keeps to itself.
    pub fn complaint(&self, options: &[OsString]) -> Option<String> {
        let output = on_empty_input(&self.program, options).output().ok()?;
        let text = String::from_utf8_lossy(&output.stderr);
        Some(text.split_once("error: ")?.1.lines().next()?.to_owned())
    }

    pub fn triple(&self) -> &str {
        self.values("-triple").next().unwrap_or_default()
    }

    /// The folder of the compiler's own headers, such as `stddef.h`.
    pub fn resource_folder(&self) -> &Path {
        Path::new(self.values("-resource-dir").next().unwrap_or_default())
    }

    /// The folders that are searched for headers without being asked for.
    pub fn system_folders(&self) -> impl Iterator<Item = &Path> {
        let flags = ["-internal-isystem", "-internal-externc-isystem"].into_iter();
        flags.flat_map(|flag| self.values(flag)).map(Path::new)
    }

    pub fn has_option(&self, option: &str) -> bool {
        self.front_end.iter().any(|it| it == option)
    }

    fn values(&self, flag: &'static str) -> impl Iterator<Item = &str> {
        let pairs = self.front_end.windows(2);
        pairs.filter_map(move |pair| (pair[0] == flag).then_some(pair[1].as_str()))
    }

    /// Loads libclang for this thread: the one beside clang, else whichever clang-sys finds.
    pub fn load_library(&self) -> Result<Option<Note>, String> {
        let found = || clang_sys::load_manually().map(|it| it.path().to_owned());
        let path = self.own_library().map_or_else(found, Ok).map_err(|why| {
            format!("libclang was not found beside clang; install it, or set LIBCLANG_PATH: {why}")
        })?;
        libclang::load(&path)?;
        let library = libclang::version();
        if major_version(&library).is_some_and(|version| version < OLDEST) {
            return Err(format!(
                "libclang is {library}: {OLDEST} or newer is needed"
            ));
        }
        Ok((!self.matches_library()).then_some(Note::OtherLibclang(library)))
    }

    fn matches_library(&self) -> bool {
        major_version(&libclang::version()) == self.version
    }

    /// The resource folder is `PREFIX/lib/clang/VERSION`.
    fn own_library(&self) -> Option<PathBuf> {
        let lib = self.resource_folder().parent()?.parent()?;
        let folders = [lib.to_owned(), lib.join("../lib64"), lib.join("../bin")];
        let files = folders.iter().flat_map(|it| it.read_dir()).flatten();
        let is_libclang = |name: &str| {
            name.starts_with("libclang.so") || ["libclang.dylib", "libclang.dll"].contains(&name)
        };
        let found = files
            .flatten()
            .filter(|file| file.file_name().to_str().is_some_and(is_libclang));
        found.map(|file| file.path()).filter(|it| it.exists()).min()
    }

    /// Arguments that make libclang read C as the program would, if `options` come too.
    pub fn library_arguments(&self, options: &[OsString]) -> Vec<String> {
        // Another version would reject some of them.
        if !self.matches_library() {
            return Vec::new();
        }
        let mut arguments = vec!["-nostdinc".to_owned()];
        let is_given = |file: &String| {
            let mut options = options.iter();
            options.any(|option| option.as_encoded_bytes().ends_with(file.as_bytes()))
        };
        let mut rest = self.front_end.iter().peekable();
        while let Some(argument) = rest.next() {
            // A file that is included twice may define its types twice.
            let is_repeated = argument == "-include" && rest.next_if(|it| is_given(it)).is_some();
            // These would undo the parser's own.
            let is_ours = argument == "-ferror-limit" && rest.next().is_some()
                || argument.starts_with("-ferror-limit")
                || argument == "-disable-free";
            if !is_repeated && !is_ours {
                arguments.extend(["-Xclang".to_owned(), argument.clone()]);
            }
        }
        arguments
    }
}

fn on_empty_input(program: &Path, options: &[OsString]) -> Command {
    let mut command = Command::new(program);
    command
        .args(["-fsyntax-only", "-Wno-everything", "-fno-color-diagnostics"])
        .args(options)
        .args(["-x", "c", "-"])
        .stdin(Stdio::null());
    command
}

fn major_version(text: &str) -> Option<u32> {
    let (_, version) = text.split_once("clang version ")?;
    version.split('.').next()?.parse().ok()
}

/// The arguments in a line that `-###` printed: each in quotes, with `\` before `"`, `\` and `$`.
fn unquote(line: &str) -> Vec<String> {
    let (mut arguments, mut current) = (Vec::new(), None::<String>);
    let mut characters = line.chars();
    while let Some(character) = characters.next() {
        match (character, &mut current) {
            ('"', None) => current = Some(String::new()),
            ('"', Some(_)) => arguments.extend(current.take()),
            ('\\', Some(argument)) => argument.extend(characters.next()),
            (_, Some(argument)) => argument.push(character),
            (_, None) => {}
        }
    }
    arguments
}
