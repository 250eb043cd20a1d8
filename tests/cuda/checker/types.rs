//! Everything in which the types and constants of one set of headers differ from `layouts/`, a line for each.

use std::collections::BTreeSet;

use native_struct::cuda::__Item as Item;
use native_struct::reflect::{Integer, Layout, Type};
use native_struct::verify::{Aspect, Mismatch};

use super::claims::false_claims;
use super::headers::{Headers, X86_64_WINDOWS};
use super::{declared, names};
use crate::common::nvidia;

pub fn differences(headers: &Headers) -> BTreeSet<String> {
    let theirs = names::in_headers(headers);
    let mut found = in_names(headers, &theirs);
    for (name, older) in headers.api.renamed {
        if theirs.contains(*older) {
            headers.append(&format!("typedef {older} {name};\n"));
        }
    }
    found.extend(in_layouts(headers, &theirs));
    found.extend(in_typedefs_and_macros(headers, &theirs));
    found
}

/// The structs and unions, without their aliases.
fn records(headers: &Headers) -> impl Iterator<Item = Layout> {
    (headers.api.items)()
        .into_iter()
        .filter_map(|item| match item.ty {
            Type::Record(layout) if layout().name == item.name => Some(*layout()),
            _ => None,
        })
}

/// Each side must have the other's names, ours from the release in their `#[since]` on.
fn in_names(headers: &Headers, theirs: &BTreeSet<String>) -> BTreeSet<String> {
    let mut ours = declared::releases_by_name(&(headers.api.items)(), nvidia::oldest());
    if headers.target != X86_64_WINDOWS {
        ours.retain(|name, _| !headers.api.windows_only.contains(&name.as_str()));
    }

    let mut found = BTreeSet::new();
    for (name, since) in &ours {
        match (*since <= headers.release, theirs.contains(name)) {
            (true, false) => found.insert(format!("{name} is not in the header")),
            (false, true) => found.insert(format!("{name} is older than its #[since]")),
            _ => continue,
        };
    }

    // An alias has no members of its own, and a missing type is reported once.
    let records: BTreeSet<&str> = records(headers).map(|layout| layout.name).collect();
    for name in theirs {
        let is_wanted = name
            .split_once('.')
            .is_none_or(|(owner, _)| records.contains(owner));
        if is_wanted && !ours.contains_key(name) {
            found.insert(format!("{name} is not declared"));
        }
    }
    found
}

/// Sizes, alignments, offsets, members' types and enums' constants.
fn in_layouts(headers: &Headers, theirs: &BTreeSet<String>) -> Vec<String> {
    let records = records(headers).filter(|layout| theirs.contains(layout.name));
    let newtypes = (headers.api.items)().into_iter().filter(|item| {
        let is_newtype = matches!(item.ty, Type::Enum(_) | Type::Handle { .. });
        is_newtype && item.value.is_none() && theirs.contains(item.name)
    });
    let result = headers
        .verifier()
        .check_layouts(records)
        .check_types(newtypes.map(|item| item.ty))
        .run();
    let Err(error) = result else {
        return Vec::new();
    };
    assert!(!error.mismatches().is_empty(), "{error}");
    error.mismatches().iter().filter_map(describe).collect()
}

fn describe(mismatch: &Mismatch) -> Option<String> {
    // `in_names` reports these, knowing which to expect.
    if matches!(mismatch.what, Aspect::Missing | Aspect::Extra) {
        return None;
    }
    let name = format!("{}.{}", mismatch.type_name, mismatch.member);
    let aspect = format!("{:?}", mismatch.what).to_lowercase();
    Some(format!(
        "{} has {aspect} {}",
        name.trim_end_matches('.'),
        mismatch.theirs
    ))
}

/// What each typedef stands for and each macro's value, as assertions for clang to judge.
fn in_typedefs_and_macros(headers: &Headers, theirs: &BTreeSet<String>) -> Vec<String> {
    let claim = |item: &Item| match item.value {
        // Each header gives its own release, which also shows that the right one was fetched.
        Some(_) if item.name == headers.api.version_macro => {
            let release = headers.release;
            format!(
                "{} == {}",
                item.name,
                1000 * release.major + 10 * release.minor
            )
        }
        Some(value) => format!("(long long)({}) == {value}", item.name),
        None => is_type(item.name, &item.ty),
    };
    let claims: Vec<(String, String)> = ((headers.api.items)().iter())
        .filter(|item| theirs.contains(item.name))
        .map(|item| (item.name.to_owned(), claim(item)))
        .collect();

    let wrong = false_claims(&headers.clang(), "#include <all.h>\n", &claims).into_iter();
    wrong
        .map(|name| format!("{name} is defined differently"))
        .collect()
}

fn same_type(name: &str, other: &str) -> String {
    format!("__builtin_types_compatible_p({name}, {other})")
}

fn is_type(name: &str, ty: &Type) -> String {
    match ty {
        // C has two 64-bit types on Linux, and Rust does not tell them apart.
        Type::Integer(Integer { size, signed, .. }) => {
            format!(
                "sizeof({name}) == {size} && (({name})-1 < 0) == {}",
                u8::from(*signed)
            )
        }
        Type::Callback(Some(signature)) => {
            let arguments: Vec<String> = signature.arguments.iter().map(spelling).collect();
            let result = spelling(&signature.result);
            same_type(name, &format!("{result} (*)({})", arguments.join(", ")))
        }
        _ => same_type(name, &spelling(ty)),
    }
}

/// How CUDA's headers write a type in a typedef or a callback.
fn spelling(ty: &Type) -> String {
    match *ty {
        Type::Void => "void".to_owned(),
        Type::Integer(integer) => match (integer.size, integer.signed) {
            (1, _) => "char",
            (4, true) => "int",
            (4, false) => "unsigned",
            (_, false) if integer.pointer_sized => "size_t",
            _ => panic!("no spelling for {integer:?}"),
        }
        .to_owned(),
        Type::Pointer { to, mutable: true } => format!("{} *", spelling(to)),
        Type::Pointer { to, mutable: false } => format!("{} const *", spelling(to)),
        Type::Enum(enumeration) => enumeration.name.to_owned(),
        Type::Handle { name, .. } => name.to_owned(),
        Type::Record(layout) => layout().name.to_owned(),
        _ => panic!("no spelling for {ty:?}"),
    }
}
