//! C wrappers for what could not be translated, and their declarations in Rust.

use super::probe::{Form, NO_CODE};
use super::rust::{self, CHANGES_ARGUMENT, LEAKS_STORAGE, Scope};
use super::source::expand::PARAMETER;
use crate::bind::c::{Function, Header, Item, Type};
use crate::bind::prelude::*;
use crate::bind::write::Module;
use crate::bind::write::names::Namespace;

pub struct Wrapper {
    pub c: String,
    pub rust: String,
}

/// The wrapper of a function or macro that was skipped for `why`, if a C function can stand for it.
pub fn wrapper(scope: &Scope, module: &mut Module, index: usize, why: &str) -> Option<Wrapper> {
    let subject = &scope.subjects.list[index];
    let (value, form) = (
        &scope.header.values[subject.value?],
        subject.form.as_ref().ok()?,
    );
    let typed = match form {
        Form::Alias(target) => *scope.subjects.defined.get(target)?,
        _ => index,
    };
    let Type::Function(mut function) = rust::signature(scope, typed).ok()? else {
        return None;
    };
    if let Form::Macro(it) = form {
        let node = &scope.parsed[index].as_ref().ok()?.node;
        if [CHANGES_ARGUMENT, LEAKS_STORAGE, NO_CODE].contains(&why)
            || rust::is_bound_to_caller(node)
        {
            return None;
        }
        if let Some(value) = rust::macro_value(it, node) {
            function.result = scope.types.read(&value.ty).ok()?;
        }
    }
    module.planner.check_call(&function).ok()?;

    let symbol = format!("native_struct_shim_{}", subject.name);
    let arguments: Vec<String> = (1..=function.arguments.len())
        .map(|it| format!("argument{it}"))
        .collect();
    let head = declare_function(scope.header, &function, &symbol, &arguments)?;
    let gives = !matches!(scope.header.resolve(&function.result).0, Type::Void);
    // The brackets of a hidden function's name keep its macro away.
    let (start, callee) = (if gives { "return " } else { "" }, &value.name);
    let c = format!(
        "{head} {{\n    {start}{callee}({});\n}}\n",
        arguments.join(", ")
    );

    let mut names = Namespace::new(&[]);
    let parameter = |(name, ty): (&String, &Type)| {
        let name =
            Some(name.trim_start_matches(PARAMETER)).filter(|it| it.contains(char::is_alphabetic));
        format!(
            "{}: {}",
            name.map_or("_".to_owned(), |it| names.claim_one(it)),
            module.spell(ty)
        )
    };
    let parameters: Vec<_> = function
        .names
        .iter()
        .zip(&function.arguments)
        .map(parameter)
        .collect();
    let result = gives.then(|| format!(" -> {}", module.spell(&function.result)));
    let mut lines = module.value_attributes(
        value,
        "It calls a wrapper in the shim, which must be linked.",
    );
    lines.push(format!("#[link_name = {symbol:?}]"));
    lines.push(format!(
        "pub fn {}({}){};",
        scope.names[index],
        parameters.join(", "),
        result.unwrap_or_default()
    ));
    let rust = format!(
        "#[rustfmt::skip]\n#[allow(dead_code, deprecated, improper_ctypes, clippy::type_complexity)]\n\
         unsafe extern {:?} {{\n    {}\n}}\n",
        module.abi(&function),
        lines.join("\n    ")
    );
    Some(Wrapper { c, rust })
}

fn declare_function(
    header: &Header,
    function: &Function,
    name: &str,
    arguments: &[String],
) -> Option<String> {
    let names = arguments
        .iter()
        .map(String::as_str)
        .chain(std::iter::repeat(""));
    let parameters = function
        .arguments
        .iter()
        .zip(names)
        .map(|(ty, name)| declare(header, ty, name, false));
    let mut parameters: Vec<String> = parameters.collect::<Option<_>>()?;
    parameters.extend(function.variadic.then(|| "...".to_owned()));
    parameters.extend(parameters.is_empty().then(|| "void".to_owned()));
    let name = format!("{name}({})", parameters.join(", "));
    declare(header, &function.result, &name, false).filter(|_| function.abi == Some("C"))
}

/// The C that declares `name` as a `ty`.
fn declare(header: &Header, ty: &Type, name: &str, is_const: bool) -> Option<String> {
    let qualifier = if is_const { "const " } else { "" };
    let base = match ty {
        Type::Const(inner) => return declare(header, inner, name, true),
        Type::Pointer(pointee) => {
            let name = match **pointee {
                Type::Array(..) | Type::Function(_) => format!("(*{qualifier}{name})"),
                _ => format!("*{qualifier}{name}"),
            };
            return declare(header, pointee, &name, false);
        }
        Type::Array(element, length) => {
            return declare(header, element, &format!("{name}[{length}]"), is_const);
        }
        Type::Function(function) => return declare_function(header, function, name, &[]),
        Type::Void | Type::Refused(_) => "void".to_owned(),
        Type::Number(number) => number.c.to_owned(),
        Type::Named(Item::Tag(tag)) => header.tags[*tag].spelling.clone()?,
        Type::Named(item) => header.describe(*item),
        Type::Special(special) => special.spelling.clone(),
    };
    Some(format!("{qualifier}{base} {name}").trim_end().to_owned())
}
