//! The functions that one release's headers declare.

use super::api::Functions;
use super::claims::false_claims;
use super::headers::{Headers, X86_64_LINUX};
use super::methods::Method;
use crate::common::c::Compiler;
use native_struct::cuda::{DefaultStream, Version};
use std::collections::{BTreeMap, BTreeSet};

pub struct Symbols {
    pub library: &'static Functions,
    headers: Headers,
    pub release: Version,
    pub stream: DefaultStream,
    /// Each declared function's symbol, and the names of its arguments.
    pub symbols: BTreeMap<String, Vec<String>>,
    /// Each name that a C programmer writes, and the symbol that it calls.
    pub names: BTreeMap<String, String>,
}

impl Symbols {
    pub fn read(library: &'static Functions, release: Version, stream: DefaultStream) -> Self {
        let (symbols, names) = Default::default();
        let mut header = Self {
            library,
            headers: Headers::new(library.api, release, X86_64_LINUX),
            release,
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
                let is_declared = !statement.contains("return") && !statement.contains("typedef");
                if self.is_function_name(name) && is_declared {
                    let arguments = argument_names(&statement[open + 1..]);
                    symbols.insert(name.to_owned(), arguments);
                }
            }
        }
        for (wrapper, _) in self.library.wrappers {
            symbols.remove(*wrapper);
        }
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
                let wrapper = self
                    .library
                    .wrappers
                    .iter()
                    .find(|(name, _)| *name == symbol);
                let symbol = wrapper.map_or(symbol, |(_, wrapped)| wrapped);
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
    pub fn wrong_signatures(&self, checks: &[(String, &Method)]) -> Vec<String> {
        let mut source = format!(
            "{}template <class T> using Pointer = T *;\n",
            self.library.includes
        );
        let mut claims = Vec::new();
        for (symbol, method) in checks {
            let result = c_type(method.result);
            let ours = c_function(&result, method.arguments.iter().map(|(_, ty)| *ty));
            source += &format!("#undef {symbol}\n");
            claims.push((
                symbol.clone(),
                format!("__is_same(decltype(&{symbol}), {ours})"),
            ));
        }
        false_claims(&self.clang(), &source, &claims)
    }

    fn is_function_name(&self, word: &str) -> bool {
        word.strip_prefix(self.library.prefix)
            .is_some_and(|rest| rest.starts_with(char::is_uppercase))
    }

    fn preprocess(&self, flag: &str, source: &str) -> String {
        let source = format!("{}{source}", self.library.includes);
        self.clang().run(&["-E", flag], &source)
    }

    fn clang(&self) -> Compiler {
        let per_thread = self.stream == DefaultStream::PerThread;
        let define = per_thread.then_some("-DCUDA_API_PER_THREAD_DEFAULT_STREAM");
        self.headers.clang_cpp().flags(define)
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
    let names = list.split(')').next().unwrap().split(',');
    let names = names.map(|argument| last_word(argument.split('=').next().unwrap()));
    names
        .filter(|name| !["", "void"].contains(name))
        .map(String::from)
        .collect()
}

/// Spells a Rust type in C++. CUDA's types keep their names, and `types.rs` checks them.
pub fn c_type(rust: &str) -> String {
    let rust = rust.split_whitespace().collect::<Vec<_>>().join(" ");
    let rust = rust.replace("* ", "*");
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
        "i8" => "signed char",
        "c_uchar" | "u8" => "unsigned char",
        "i16" => "short",
        "c_ushort" | "u16" => "unsigned short",
        "c_int" | "i32" => "int",
        "c_uint" | "u32" => "unsigned int",
        "c_long" => "long",
        "c_ulong" => "unsigned long",
        "i64" => "long long",
        "c_ulonglong" | "u64" => "unsigned long long",
        "f64" => "double",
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
