//! A header, bound, and a package that uses the result.

use crate::common::scratch::{Scratch, this_crate};
use crate::common::{c::Compiler, folder, run};
use native_struct::bind::{Bindings, Builder, Error};
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

pub struct Bound {
    pub bindings: Bindings,
    pub folder: TempDir,
}

impl Bound {
    /// Binds `a.h`, which holds `header`, with these lines of TOML.
    pub fn try_new(header: &str, settings: &str) -> Result<Self, Error> {
        Self::of_headers(header, "'a.h'", settings)
    }

    /// Binds the `listed` headers, which are the same to C as `header`.
    pub fn of_headers(header: &str, listed: &str, settings: &str) -> Result<Self, Error> {
        let folder = folder();
        let config = folder.path().join("a.toml");
        fs::write(folder.path().join("a.h"), header).unwrap();
        fs::write(&config, format!("headers = [{listed}]\n{settings}")).unwrap();
        let bindings = Builder::from_config(config)?.generate()?;
        Ok(Self { bindings, folder })
    }

    #[track_caller]
    pub fn new(header: &str, settings: &str) -> Self {
        Self::try_new(header, settings).unwrap_or_else(|error| panic!("{error}"))
    }

    pub fn text(&self) -> &str {
        self.bindings.text()
    }

    pub fn header(&self) -> PathBuf {
        self.folder.path().join("a.h")
    }

    /// Why `name` did not come, if it did not.
    pub fn reason(&self, name: &str) -> Option<&str> {
        let mut skipped = self.bindings.skipped().iter();
        skipped.find(|it| it.name == name).map(|it| &*it.reason)
    }

    /// The function `name` from its signature on, with single spaces.
    #[track_caller]
    pub fn function(&self, name: &str) -> String {
        let found = functions(self.text())
            .into_iter()
            .find(|it| it.name == name);
        found
            .unwrap_or_else(|| panic!("no `{name}`: {:?}", self.reason(name)))
            .text
    }

    /// A program with the module as `sys`, linked to the C in `sources`.
    pub fn program(&self, name: &str, main: &str, sources: &[&str], flags: &[&str]) -> Scratch {
        let package = Scratch::new(name, &this_crate(&["load"]));
        package
            .file("src/sys.rs", self.text())
            .file("src/main.rs", main);
        let mut script = String::new();
        for (index, source) in sources.iter().enumerate() {
            let path = package.folder.join(format!("{index}.c"));
            let object = path.with_extension("o");
            fs::write(&path, source).unwrap();
            let mut clang = Compiler::clang()
                .flags(["-c", "-fPIC", "-w"])
                .flags(flags)
                .command();
            run(clang
                .arg("-I")
                .arg(self.folder.path())
                .arg(path)
                .arg("-o")
                .arg(&object));
            script += &format!("println!(\"cargo::rustc-link-arg={}\");", object.display());
        }
        package.file("build.rs", format!("fn main() {{ {script} }}"));
        package
    }
}

/// A translated function, as the module's text has it.
pub struct Function {
    pub name: String,
    pub parameters: Vec<String>,
    pub result: String,
    pub text: String,
}

/// The public functions that have a body and are no methods.
pub fn functions(module: &str) -> Vec<Function> {
    let function = |item: &str| {
        let end = item
            .lines()
            .next()?
            .ends_with("{}")
            .then(|| item.find('\n'))
            .flatten();
        let words: Vec<_> = item[..end.or(item.find("\n}").map(|it| it + 2))?]
            .split_whitespace()
            .collect();
        let text = words.join(" ").replace("( ", "(").replace(", )", ")");
        let (name, rest) = text
            .strip_prefix("pub ")?
            .split_once("fn ")?
            .1
            .split_once('(')?;
        let head = rest.split_once(" {")?.0;
        let (parameters, result) = head
            .rsplit_once(") -> ")
            .filter(|_| !head.ends_with(')'))
            .unwrap_or((&head[..head.len() - 1], "()"));
        let types = parameters
            .split(", ")
            .filter_map(|it| Some(it.split_once(": ")?.1.to_owned()));
        Some(Function {
            name: name.to_owned(),
            parameters: types.collect(),
            result: result.to_owned(),
            text: text.clone(),
        })
    };
    module
        .split("\n#[inline]\n")
        .skip(1)
        .filter_map(function)
        .collect()
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}
