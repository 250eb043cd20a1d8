//! A header may use any name that the macros do. The names are read from the macros' source.

use crate::consumer::{Imported, consumer};
use crate::output::assert_verified;
use crate::run::{Run, bind};
use crate::support::Folder;
use native_struct::bind::Builder;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const C_KEYWORDS: &str = "_Alignas _Alignof _Bool asm auto break case char const continue default do \
    double else enum extern float for goto if inline int long register return short signed sizeof \
    static struct switch typedef typeof union unsigned void volatile while";

/// The code of every file below `path`, without its comments.
fn code(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|it| code(&it.unwrap().path())).collect(),
        Err(_) => {
            let text = fs::read_to_string(path).unwrap();
            let lines = text.lines().filter(|it| !it.trim_start().starts_with("//"));
            lines.flat_map(|line| [line, "\n"]).collect()
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let all = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    all.filter(|word| word.starts_with(char::is_alphabetic))
        .filter(|word| !C_KEYWORDS.split(' ').any(|it| it == *word))
}

fn each(names: &BTreeSet<&str>, form: &str) -> String {
    names.iter().map(|it| form.replace("{}", it)).collect()
}

#[test]
#[ignore = "needs clang"]
fn a_member_or_enum_constant_with_the_name_of_a_generated_item() {
    let code = code(Path::new("src/dsl"));
    let items = code.split("pub ").skip(1).filter_map(|rest| {
        let is_keyword = |word: &&str| ["fn", "unsafe"].contains(word);
        words(rest).find(|word| !is_keyword(word))
    });
    // Outside its enum, a constant that Rust must rename has no C name to verify it by.
    let names: BTreeSet<&str> = items.filter(|name| *name != "self").collect();
    assert!(names.contains("zeroed") && names.contains("intersects"));
    let (folder, mut modules) = (Folder::new(), Vec::new());
    for (file, text) in [
        (
            "record.h",
            format!("struct s {{ {} }};", each(&names, "int {};")),
        ),
        ("enum.h", format!("enum e {{ {} }};", each(&names, "{},"))),
        (
            "flags.h",
            format!("enum e {{ {} }};", each(&names, "{} = 1 << 1,")),
        ),
    ] {
        let header = folder.file(file, text);
        for run in [bind(&header).imported(&[]), bind(&header).bound()] {
            modules.push(Imported::new(&header, run.text().to_owned()));
        }
    }
    assert_verified("generated-names", &modules);
}

#[test]
#[ignore = "needs clang"]
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
fn a_constant_or_type_with_the_name_of_any_word_in_the_macros() {
    let code = ["src/dsl", "src/load/macros"]
        .map(|it| code(Path::new(it)))
        .concat();
    let stored = include_str!("../cli/stored/format-1.h");
    let mut names: BTreeSet<&str> = words(&code).collect();
    names.retain(|name| !["point", "status", "style"].contains(name));
    assert!(names.contains("value") && names.contains("Some"));

    let rest =
        "struct some_bits { unsigned a : 1; _Bool b; void (*c)(void); struct { int d; } e; };
        typedef struct hidden *pointer_to_hidden;
        extern int a_variable;
        int a_function(int, int value, ...);";
    let config = include_str!("../cli/stored/format-1.toml").replace("\nonly =", "\n# only =");
    let (folder, consumer) = (Folder::new(), consumer("any-word"));
    let config = folder.file("a.toml", config);
    let mut library = "#![deny(warnings)]
        pub mod geometry { native_struct::native_struct! { pub struct Point { x: i32, y: i32 } } }"
        .to_owned();
    for (module, form) in [("constants", "enum { {} };"), ("types", "typedef char {};")] {
        folder.file(
            "format-1.h",
            format!("{stored}{rest}{}", each(&names, form)),
        );
        consumer.file(
            &format!("src/{module}.rs"),
            Builder::from_config(&config).unwrap().source(),
        );
        library += &format!("pub mod {module};");
    }
    consumer.file("src/lib.rs", library).cargo(&["check"]);
}
