//! What one release's headers declare, according to the C++ compiler.

use crate::common::c::Compiler;
use crate::common::nvidia;
use crate::declared::Declared;
use native_struct::cuda::{DefaultStream, Version};
use std::collections::{BTreeMap, BTreeSet};

/// The headers of one library.
pub struct Api {
    pub includes: &'static str,
    /// What its functions' names have before their first capital.
    pub prefix: &'static str,
    /// Inline functions that look like symbols, each with the symbol that it calls.
    pub wrappers: &'static [(&'static str, &'static str)],
    /// More for the compiler, such as where other libraries' headers are.
    pub flags: &'static [&'static str],
}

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
    pub fn read(api: Api, release: Version, stream: DefaultStream) -> Self {
        let (symbols, names) = Default::default();
        let mut header = Self {
            api,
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
        for (wrapper, _) in self.api.wrappers {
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
                let wrapper = self.api.wrappers.iter().find(|(name, _)| *name == symbol);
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
    pub fn wrong_signatures(&self, checks: &[(String, &Declared)]) -> BTreeSet<String> {
        let mut source = String::from(
            "template <class T> using Pointer = T *;\n\
             template <class A, class B> struct Same { enum { value = 0 }; };\n\
             template <class A> struct Same<A, A> { enum { value = 1 }; };\n",
        );
        for (symbol, declared) in checks {
            let result = c_type(declared.result);
            let ours = c_function(&result, declared.arguments.iter().map(|(_, ty)| *ty));
            source += &format!(
                "#undef {symbol}\n#line 1 \"@{symbol}\"\n\
                 static_assert(Same<decltype(&{symbol}), {ours}>::value, \"\");\n"
            );
        }
        let Err(errors) = self.compile(&["-fsyntax-only"], &source) else {
            return BTreeSet::new();
        };
        let wrong: BTreeSet<String> = errors
            .lines()
            .filter_map(|line| Some(line.strip_prefix('@')?.split_once(':')?.0.to_owned()))
            .collect();
        assert!(!wrong.is_empty(), "{errors}");
        wrong
    }

    fn is_function_name(&self, word: &str) -> bool {
        word.strip_prefix(self.api.prefix)
            .is_some_and(|rest| rest.starts_with(char::is_uppercase))
    }

    fn preprocess(&self, flag: &str, source: &str) -> String {
        let printed = self.compile(&["-E", flag], source);
        printed.unwrap_or_else(|errors| panic!("{errors}"))
    }

    fn compile(&self, flags: &[&str], source: &str) -> Result<String, String> {
        let mut compiler = Compiler::cpp()
            .flags(["-std=c++17", "-w", "-I"])
            .flags([nvidia::headers(self.release)])
            .flags(self.api.flags);
        if self.stream == DefaultStream::PerThread {
            compiler = compiler.flags(["-DCUDA_API_PER_THREAD_DEFAULT_STREAM"]);
        }
        compiler.try_run(flags, &format!("{}{source}", self.api.includes))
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

/// Spells a Rust type in C++. CUDA's types keep their names, and `tests/cuda_types` checks them.
fn c_type(rust: &str) -> String {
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
