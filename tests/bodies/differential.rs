//! Calls each translated function beside clang's build of the original, and compares results and
//! memory. The C is built to trap on undefined behaviour, and an input that traps is passed over.

use crate::bound::{Bound, Function, functions};
use crate::common::c::Compiler;
use crate::common::try_run;
use std::collections::{BTreeMap, BTreeSet};

const FLAGS: [&str; 5] = [
    "-fsanitize=undefined,float-cast-overflow",
    "-fsanitize-trap=all",
    // Every compiler defines a shift into the sign, and headers rely on it.
    "-fno-sanitize=shift-base",
    "-ffp-contract=off",
    "-Wno-incompatible-pointer-types",
];

const NUMBERS: &str = "c_void=void,bool=_Bool,CBool=_Bool,c_char=char,c_schar=signed char,\
    c_uchar=unsigned char,c_short=short,c_ushort=unsigned short,c_int=int,c_uint=unsigned,c_long=long,\
    c_ulong=unsigned long,c_longlong=long long,c_ulonglong=unsigned long long,f32=float,f64=double,\
    i8=int8_t,u8=uint8_t,i16=int16_t,u16=uint16_t,i32=int32_t,u32=uint32_t,i64=int64_t,u64=uint64_t,\
    isize=intptr_t,usize=uintptr_t,i128=__int128,u128=unsigned __int128,()=void";

/// How many inputs each function was compared on. A constant counts as one.
pub type Compared = BTreeMap<String, usize>;

/// The C type that the module calls `ty`. `words` are the pairs of words in the headers.
fn c_type(ty: &str, words: &BTreeSet<(&str, &str)>) -> String {
    if let Some((access, pointee)) = ty.strip_prefix('*').and_then(|it| it.split_once(' ')) {
        let qualifier = if access == "const" { " const" } else { "" };
        return format!("{}{qualifier} *", c_type(pointee, words));
    }
    let number = NUMBERS
        .split(',')
        .find_map(|it| it.strip_prefix(ty)?.strip_prefix('='));
    let keyword = ["struct", "union", "enum"]
        .into_iter()
        .find(|it| words.contains(&(it, ty)));
    number.map_or(
        format!("{} {ty}", keyword.unwrap_or_default()),
        str::to_owned,
    )
}

/// Whether it would print, or read a format from random bytes.
fn is_unruly(function: &Function) -> bool {
    ["...)", "static mut"]
        .iter()
        .any(|it| function.text.contains(it))
}

/// The constants that are structs or arrays, each with its type.
fn constants(module: &str) -> impl Iterator<Item = (&str, &str)> {
    module.lines().filter_map(|line| {
        let (name, rest) = line.strip_prefix("pub const ")?.split_once(": ")?;
        let (ty, value) = rest.split_once(" = ")?;
        (ty.starts_with('[') && !ty.contains('*') || value.contains("::zeroed()"))
            .then_some((name, ty))
    })
}

/// Compares what `module`, which is `bound`'s text unless a test has spoiled it, does with C.
pub fn try_compare(name: &str, bound: &Bound, module: &str) -> Result<Compared, String> {
    let include = format!("#include {:?}\n#include <stdint.h>\n", bound.header());
    let preprocessed = Compiler::clang().run(&["-E", "-P"], &include);
    let words: Vec<_> = preprocessed
        .split(|c: char| !c.is_alphanumeric() && c != '_' && c != '{')
        .filter(|it| !it.is_empty())
        .collect();
    let words = words
        .windows(2)
        .map(|it| (it[0], it[1].trim_end_matches('{')))
        .collect();

    let (mut originals, mut calls) = (include, String::new());
    for function in functions(module).iter().filter(|it| !is_unruly(it)) {
        let Function {
            name,
            parameters,
            result,
            ..
        } = function;
        let names: Vec<_> = (0..parameters.len())
            .map(|it| format!("argument{it}"))
            .collect();
        let typed = names.iter().zip(parameters);
        let in_c: Vec<_> = typed
            .clone()
            .map(|(name, ty)| format!("{} {name}", c_type(ty, &words)))
            .collect();
        let in_rust: Vec<_> = typed.map(|(name, ty)| format!("{name}: {ty}")).collect();
        // A macro for literals alone can only be called with one.
        let is_for_literals = name == "lua_pushliteral";
        let c_name = name.trim_start_matches("r#");
        let callee =
            if words.iter().any(|it: &(&str, &str)| it.1 == c_name) || !c_name.ends_with('_') {
                c_name.to_owned()
            } else {
                format!("({})", c_name.trim_end_matches('_'))
            };
        if !is_for_literals {
            let start = if result == "()" { "" } else { "return" };
            originals += &format!(
                "{} original_{c_name}({}) {{ {start} {callee}({}); }}\n",
                c_type(result, &words),
                in_c.join(", "),
                names.join(", ")
            );
            calls += &format!(
                "compare!({name}, original_{c_name}({}) -> {result});\n",
                in_rust.join(", ")
            );
        }
    }
    for (name, ty) in constants(module) {
        let address = match ty.starts_with('[') {
            true => format!("return {name};"),
            false => format!(
                "static {0} kept; {0} value = {name}; kept = value; return &kept;",
                c_type(ty, &words)
            ),
        };
        originals += &format!("const void *original_{name}(void) {{ {address} }}\n");
        calls += &format!("compare_constant!({name}, original_{name});\n");
    }
    // An input that reaches the library is passed over too.
    let declared = module
        .lines()
        .filter_map(|it| it.strip_prefix("    pub fn ")?.split('(').next());
    let linked = module
        .lines()
        .filter_map(|it| it.strip_prefix("    #[link_name = \"")?.split('"').next());
    let symbols: BTreeSet<_> = declared
        .chain(linked)
        .map(|it| it.trim_start_matches("r#"))
        .collect();
    let library: String = symbols
        .iter()
        .map(|it| format!("void {it}(void) {{ __builtin_trap(); }}\n"))
        .collect();

    let main = format!(
        "{}\nfn compare_all(run: &mut Run) {{\n{}}}\n",
        include_str!("harness/main.rs"),
        calls.replace("!(", "!(run, ")
    );
    let sources = [&originals, &library, include_str!("harness/guard.c")];
    let package = bound.program(name, &main, &sources, &FLAGS);
    let output = try_run(&mut package.file("src/sys.rs", module).command(&["run"]))?;
    let counts = output.lines().filter_map(|it| it.split_once(' '));
    Ok(counts
        .map(|(name, count)| (name.to_owned(), count.parse().unwrap()))
        .collect())
}

#[track_caller]
pub fn compare(name: &str, bound: &Bound) -> Compared {
    try_compare(name, bound, bound.text()).unwrap_or_else(|failure| panic!("{failure}"))
}

#[test]
#[ignore = "needs clang"]
fn a_wrong_result_a_wrong_store_and_a_panic_are_noticed() {
    let header = "static inline unsigned sum(unsigned a, unsigned b) { return a + b; }
        static inline unsigned less(unsigned a, unsigned b) { return a - b; }
        static inline void put(unsigned char *p) { p[3] = 7; }
        static inline int same(int a) { return a; }";
    let bound = Bound::new(header, "");
    let spoiled = (bound.text().replace("wrapping_add", "saturating_add"))
        .replace("a.wrapping_sub(b)", "a - b")
        .replace("add(3)", "add(4)");
    let failure = try_compare("bodies_spoiled", &bound, &spoiled).unwrap_err();
    crate::bound::assert_has(
        &failure,
        &["sum differs", "less differs", "put differs", "same 400"],
    );
}
