//! A header's own constants: which there are, by the C compiler, and what `bind` makes of them.

use crate::common::c::Compiler;
use crate::common::output;
use crate::consumer::constants;
use std::collections::BTreeSet;
use std::process::Command;

/// The module with the constants of `header`, and the names that it wrongly lacks.
pub fn bind(header: &str, in_enums: Vec<String>) -> (String, Vec<String>) {
    let mut names = macros(header);
    names.extend(in_enums);
    if names.is_empty() {
        return Default::default();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_native-struct"));
    command.args(["bind", header]);
    command.args(names.iter().map(|name| format!("--only={name}")));
    // It fails after printing if one of the names is no constant.
    let source = String::from_utf8(output(&mut command).stdout).expect("the output is UTF-8");
    let came = constants(&source);
    let came: BTreeSet<&str> = came.iter().map(|it| it.trim_start_matches("r#")).collect();
    names.retain(|name| {
        let is_other_form = [format!("pub fn {name}("), format!("pub const {name}: &[")];
        !came.contains(name.as_str())
            && !is_other_form.iter().any(|it| source.contains(it))
            && is_constant(header, name)
    });
    (source, names.into_iter().collect())
}

/// The macros with a value and no arguments that the header itself leaves defined.
fn macros(header: &str) -> BTreeSet<String> {
    let text = Compiler::clang().run(&["-E", "-dD", "-w"], &format!("#include \"{header}\""));
    let (mut names, mut is_own) = (BTreeSet::new(), false);
    for line in text.lines() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["#", _, file, ..] => is_own = file.trim_matches('"').ends_with(header),
            ["#define", name, _, ..] if is_own && !name.contains('(') => {
                names.insert(name.to_owned());
            }
            ["#undef", name] => _ = names.remove(name),
            _ => {}
        }
    }
    names
}

/// Whether the system's C compiler can evaluate `name` as a number or a string.
fn is_constant(header: &str, name: &str) -> bool {
    let no_function = format!("struct holder {{ __typeof__({name}) member; }};");
    let source = format!("#include \"{header}\"\nint probe = !({name}); {no_function}");
    Compiler::c()
        .try_run(&["-fsyntax-only", "-w"], &source)
        .is_ok()
}
