//! A crate that depends only on this one, in which to compile and verify the engine's output.

use crate::common::scratch::{Scratch, this_crate};
use crate::common::try_run;

/// What the engine wrote for a header.
pub struct Imported {
    pub header: String,
    pub source: String,
    /// Calls on `verify::Header`, such as `.define("WIDE", 1)`.
    pub options: String,
    /// A module for several targets, to check in place of `source`, which then lists the items.
    pub merged: Option<String>,
}

impl Imported {
    pub fn new(header: &str, source: String) -> Self {
        Self {
            header: header.to_owned(),
            source,
            options: String::new(),
            merged: None,
        }
    }

    /// A function that gives the `verify::Header` for all that the module `name` declares.
    fn checks(&self, name: &str) -> String {
        let (header, options) = (&self.header, &self.options);
        let types = declared(&self.source).into_iter();
        let types = types.filter_map(|(kind, ty)| (kind != "incomplete").then_some(ty));
        let types = types.map(|ty| format!("<{name}::{ty} as CType>::TYPE,\n"));
        let constants = constants(&self.source).into_iter().map(|constant| {
            let in_c = constant.trim_start_matches("r#");
            format!("header = header.check_constant({in_c:?}, {name}::{constant});\n")
        });
        let library = self.source.split_once("#[reflect]\n    pub struct ");
        let library = library.and_then(|(_, rest)| rest.split(';').next());
        let library = library.map(|it| format!(".check_library::<{name}::{it}>()"));
        format!(
            "fn {name}() -> (&'static str, Header) {{
                #[allow(unused_mut)]
                let mut header = Header::new({header:?}){options}.check_types([{}]){};
                {}
                ({header:?}, header)
            }}\n",
            types.collect::<String>(),
            library.unwrap_or_default(),
            constants.collect::<String>(),
        )
    }
}

/// Each macro that `source` invokes for a type, with the name of that type.
pub fn declared(source: &str) -> Vec<(&str, &str)> {
    let mut declared = Vec::new();
    for invocation in source.split("\nnative_").skip(1) {
        let (kind, body) = invocation.split_once('!').unwrap();
        if !kind.contains("::") {
            let (_, declaration) = body.split_once("\n    pub ").unwrap();
            declared.push((kind, declaration.split([' ', ':', ';']).nth(1).unwrap()));
        }
    }
    declared
}

/// The names of the constants in `source`, but for arrays and structs, which the verifier does not take.
pub fn constants(source: &str) -> Vec<&str> {
    let lines = source.lines();
    let items = lines.filter_map(|line| line.strip_prefix("pub const ")?.split_once(": "));
    let is_whole = |rest: &str| rest.starts_with(['[', '&']) || rest.contains("::zeroed()");
    let items = items.filter(|(_, rest)| rest.contains("CStr") || !is_whole(rest));
    let items = items.filter(|(name, rest)| !name.contains('(') && rest.ends_with(';'));
    items.map(|(name, _)| name).collect()
}

/// A package with no source files yet.
pub fn consumer(name: &str) -> Scratch {
    Scratch::new(&format!("bind-{name}"), &this_crate(&["load", "verify"]))
}

/// Compiles `modules`, with warnings denied, into a program that checks their types, constants and
/// reflected functions against their headers. Fails with the compiler's errors or the mismatches.
pub fn verify(name: &str, modules: &[Imported]) -> Result<(), String> {
    try_run(&mut verifier(name, modules).command(&["run"])).map(drop)
}

/// The package of that program.
pub fn verifier(name: &str, modules: &[Imported]) -> Scratch {
    let consumer = consumer(name);
    let (mut items, mut calls) = (String::new(), String::new());
    for (index, module) in modules.iter().enumerate() {
        let name = format!("m{index}");
        consumer.file(
            &format!("src/{name}.rs"),
            module.merged.as_ref().unwrap_or(&module.source),
        );
        items += &format!("mod {name};\n#[allow(deprecated)] {}", module.checks(&name));
        calls += &format!("{name}(), ");
    }
    let main = format!(
        r#"#![deny(warnings)]
        #[allow(unused_imports)]
        use native_struct::reflect::CType;
        use native_struct::verify::Header;
        {items}
        fn main() {{
            let mut wrong = 0;
            for (path, header) in [{calls}] {{
                if let Err(error) = header.run() {{
                    eprintln!("{{path}}: {{error}}");
                    wrong = 1;
                }}
            }}
            std::process::exit(wrong);
        }}"#
    );
    consumer.file("src/main.rs", main);
    consumer
}
