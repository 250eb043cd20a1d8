//! What one release's headers declare, according to the C++ compiler.

use crate::declared::{Declared, release};
use crate::drift::INLINE_WRAPPER;
use crate::fixtures::assets;
use native_struct::cuda::{DefaultStream, Version};
use std::collections::{BTreeMap, BTreeSet};
use std::process::{Command, Output};
use std::{env, fs};

/// The headers of one library.
pub struct Api {
    includes: &'static str,
    prefix: &'static str,
    status: &'static str,
}

/// `_WIN32` brings in `cuWGLGetDevice`.
pub const DRIVER: Api = Api {
    includes: "#define _WIN32\n#define __stdcall\n\
               #include <cuda.h>\n#include <cudaGL.h>\n#include <cudaProfiler.h>\n",
    prefix: "cu",
    status: "CUresult",
};
pub const NVRTC: Api = Api {
    includes: "#include <nvrtc.h>\n",
    prefix: "nvrtc",
    status: "nvrtcResult",
};

pub struct Header {
    api: Api,
    pub release: Version,
    pub stream: DefaultStream,
    /// Each declared function's symbol, and the names of its arguments.
    pub symbols: BTreeMap<String, Vec<String>>,
    /// Each name that a C programmer writes, and the symbol that it calls.
    pub names: BTreeMap<String, String>,
}

impl Header {
    pub fn read(api: Api, folder: &str, stream: DefaultStream) -> Self {
        let (symbols, names) = Default::default();
        let mut header = Self {
            api,
            release: release(folder),
            stream,
            symbols,
            names,
        };
        header.symbols = header.read_symbols();
        header.names = header.read_names();
        header
    }

    fn read_symbols(&self) -> BTreeMap<String, Vec<String>> {
        let text = self.preprocess("-P", "");
        let mut symbols = BTreeMap::new();
        for statement in text.split([';', '{', '}']) {
            for (open, _) in statement.match_indices('(') {
                let name = last_word(&statement[..open]);
                if self.is_function_name(name) && !statement.contains("return") {
                    let arguments = argument_names(&statement[open + 1..]);
                    symbols.insert(name.to_owned(), arguments);
                }
            }
        }
        symbols.remove(INLINE_WRAPPER.0);
        symbols
    }

    fn read_names(&self) -> BTreeMap<String, String> {
        let macros = self.preprocess("-dM", "");
        let macros = macros.lines().filter_map(|line| line.split(' ').nth(1));
        let probes: String = macros
            .filter(|name| self.is_function_name(name))
            .map(|name| format!("@ \"{name}\" {name}\n"))
            .collect();
        let mut names = BTreeMap::new();
        for line in self.preprocess("-P", &probes).lines() {
            if let ["@", name, symbol] = line.split_whitespace().collect::<Vec<_>>()[..] {
                let symbol = if symbol == INLINE_WRAPPER.0 {
                    INLINE_WRAPPER.1
                } else {
                    symbol
                };
                names.insert(name.trim_matches('"').to_owned(), symbol.to_owned());
            }
        }
        let targets: BTreeSet<_> = names.values().cloned().collect();
        for symbol in self
            .symbols
            .keys()
            .filter(|symbol| !targets.contains(*symbol))
        {
            names.insert(symbol.clone(), symbol.clone());
        }
        names
    }

    /// The symbols whose type is not exactly that of their declaration. C++, unlike C, tells an
    /// enum from an integer.
    pub fn wrong_signatures(&self, checks: &[(String, &Declared)]) -> BTreeSet<String> {
        let mut source = String::from(
            "template <class T> using Pointer = T *;\n\
             template <class A, class B> struct Same { enum { value = 0 }; };\n\
             template <class A> struct Same<A, A> { enum { value = 1 }; };\n",
        );
        for (symbol, declared) in checks {
            let result = declared.result.map_or(self.api.status.into(), c_type);
            let ours = c_function(&result, declared.arguments.iter().map(|(_, ty)| *ty));
            source += &format!(
                "#undef {symbol}\n#line 1 \"@{symbol}\"\n\
                 static_assert(Same<decltype(&{symbol}), {ours}>::value, \"\");\n"
            );
        }
        let output = self.compile(&["-fsyntax-only"], &source);
        let errors = String::from_utf8_lossy(&output.stderr);
        let wrong: BTreeSet<String> = errors
            .lines()
            .filter_map(|line| Some(line.strip_prefix('@')?.split_once(':')?.0.to_owned()))
            .collect();
        assert_eq!(output.status.success(), wrong.is_empty(), "{errors}");
        wrong
    }

    fn is_function_name(&self, word: &str) -> bool {
        word.strip_prefix(self.api.prefix)
            .is_some_and(|rest| rest.starts_with(char::is_uppercase))
    }

    fn preprocess(&self, flag: &str, source: &str) -> String {
        let output = self.compile(&["-E", flag], source);
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    fn compile(&self, flags: &[&str], source: &str) -> Output {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("check.cpp");
        fs::write(&file, format!("{}{source}", self.api.includes)).unwrap();
        let mut command = Command::new(env::var_os("CXX").unwrap_or("c++".into()));
        if self.stream == DefaultStream::PerThread {
            command.arg("-DCUDA_API_PER_THREAD_DEFAULT_STREAM");
        }
        command
            .arg("-I")
            .arg(assets(&format!("headers/{}", self.release)));
        command.args(["-std=c++17", "-w"]).args(flags).arg(file);
        command.output().expect("this test needs a C++ compiler")
    }
}

fn last_word(text: &str) -> &str {
    text.trim_end()
        .rsplit(|c: char| !c.is_alphanumeric() && c != '_')
        .next()
        .unwrap()
}

/// The names in a parameter list, which `text` begins just inside.
fn argument_names(text: &str) -> Vec<String> {
    // Of `int (*callback)(void *, void *)`, keep `int callback`.
    let mut list = text.to_owned();
    while let Some(start) = list.find("(*") {
        let middle = start + list[start..].find(")(").unwrap();
        let end = middle + 1 + list[middle + 1..].find(')').unwrap();
        list.replace_range(middle..=end, "");
        list.replace_range(start..start + 2, " ");
    }
    let names = list.split(')').next().unwrap().split(',').map(last_word);
    names
        .filter(|name| !["", "void"].contains(name))
        .map(String::from)
        .collect()
}

/// Spells a Rust type in C++. CUDA's types keep their names, and `tests/cuda_types` checks them.
fn c_type(rust: &str) -> String {
    let rust = rust.split_whitespace().collect::<Vec<_>>().join(" ");
    if let Some(pointee) = rust.strip_prefix("*mut ") {
        return c_type(pointee) + " *";
    }
    if let Some(pointee) = rust.strip_prefix("*const ") {
        return c_type(pointee) + " const *";
    }
    if let Some(callback) = rust.strip_prefix("Option<unsafe extern \"C\" fn(") {
        let (arguments, result) = callback.trim_end_matches('>').split_once(") -> ").unwrap();
        return c_function(&c_type(result), arguments.split(','));
    }
    let c = match rust.as_str() {
        "c_void" => "void",
        "c_char" => "char",
        "c_uchar" => "unsigned char",
        "c_ushort" => "unsigned short",
        "c_int" => "int",
        "c_uint" => "unsigned int",
        "c_ulonglong" => "unsigned long long",
        "usize" => "size_t",
        "f32" => "float",
        named => named,
    };
    c.into()
}

fn c_function<'a>(result: &str, arguments: impl Iterator<Item = &'a str>) -> String {
    format!(
        "Pointer<{result}({})>",
        arguments.map(c_type).collect::<Vec<_>>().join(", ")
    )
}
