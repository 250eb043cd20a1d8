//! C++ that holds a signature against the source, and the words for a check that fails.

use super::Signature;
use super::source::{guarded, is_identifier};
use crate::cuda::Error;
use crate::reflect::{Layout, Type};
use alloc::format;
use alloc::string::String;
use xxhash_rust::xxh3::xxh3_64;

/// The templates that the checks use.
pub(super) const TEMPLATES: &str = include_str!("checks.h");

/// The template parameter that is the source's type. Only the compiler can spell that, and it does
/// when it says where an assertion failed.
const IN_SOURCE: &str = "InSource_";
const BUT: &str = ", but the source has ";

pub(super) fn of_kernel(signature: &Signature) -> String {
    let (name, count) = (signature.name(), signature.parameters.len());
    let kernel = format!("native_struct_::Pointee_<decltype(&{name})>::type_");
    let mut text = check(
        &kernel,
        &format!("Count_<{IN_SOURCE}>::value_ == {count}"),
        &format!(
            "kernel `{name}` is declared as `void ({})`",
            signature.spelling()
        ),
    );
    for (index, (parameter, ty)) in signature.parameters.iter().enumerate() {
        text += &fits(
            &format!("native_struct_::Parameter_<{index}, {kernel}>::type_"),
            &descriptor(ty, false),
            &format!(
                "kernel `{name}`: parameter `{}` is declared as `{ty}`",
                parameter.trim_start_matches("r#")
            ),
        );
    }
    text
}

/// Checks the types of the members of a struct that a header defines. Its declaration checks their
/// offsets. CUDA's small floats keep theirs private.
pub(super) fn of_members(layout: &Layout) -> String {
    match layout.c_header {
        Some(header) if !header.starts_with("cuda_") => {
            members(layout.c_name.unwrap_or(layout.name), layout, "")
        }
        _ => String::new(),
    }
}

fn members(record: &str, level: &Layout, path: &str) -> String {
    let mut text = String::new();
    for field in level.fields.iter().filter(|field| field.size > 0) {
        let (mut path, mut element) = (format!("{path}{}", field.c_name), field.ty);
        if !field.c_name.is_empty() {
            text += &fits(
                &format!("decltype((({record} *)0)->{path})"),
                &descriptor(&field.ty, true),
                &format!("`{record}`: member `{path}` is declared as `{}`", field.ty),
            );
            while let Type::Array { of, .. } = element {
                path += "[0]";
                element = *of;
            }
            path += ".";
        } else if !matches!(element, Type::Inline(_)) {
            continue;
        }
        match element {
            Type::Inline(inner) => text += &members(record, inner, &path),
            Type::Record(inner) if inner().c_header.is_none() => {
                text += &members(record, inner(), &path)
            }
            _ => {}
        }
    }
    text
}

/// What `checks.h` calls the C++ types that `ty` can stand for. In a header's struct, an integer may
/// stand for an enum, and a type that names no header has no name to go by.
fn descriptor(ty: &Type, in_header: bool) -> String {
    let integer = |size, signed, or_enum| format!("Integer_<{size}, {signed}, {or_enum}>");
    let text = match *ty {
        Type::Integer(number) if number.size <= 8 => integer(number.size, number.signed, in_header),
        Type::Enum(own) if own.c_header.is_none() && own.repr.size <= 8 => {
            integer(own.repr.size, own.repr.signed, true)
        }
        Type::Pointer { to, mutable } => match to {
            Type::Record(to) if in_header && to().c_header.is_none() => {
                "Pointer_<native_struct_::Anything_, true>".into()
            }
            _ => format!("Pointer_<{}, {mutable}>", descriptor(to, in_header)),
        },
        Type::Array { of, len } => format!("Array_<{}, {len}>", descriptor(of, in_header)),
        Type::Void => "Anything_".into(),
        Type::Handle { .. } if in_header => "Pointer_<native_struct_::Anything_, true>".into(),
        Type::Record(record) if in_header && record().c_header.is_none() => {
            format!("Sized_<{}>", ty.size())
        }
        Type::Opaque(opaque) if opaque.c_header.is_some() && is_identifier(opaque.c_name) => {
            format!("Exactly_<{ty}>")
        }
        Type::Bool | Type::Float { .. } | Type::Enum(_) | Type::Handle { .. } | Type::Record(_) => {
            format!("Exactly_<{ty}>")
        }
        _ => format!("Sized_<{}>", ty.size()),
    };
    format!("native_struct_::{text}")
}

fn fits(actual: &str, descriptor: &str, claim: &str) -> String {
    check(
        actual,
        &format!("Fits_<{descriptor}, {IN_SOURCE}>::value_"),
        claim,
    )
}

/// Asserts `condition` of the type `actual`.
fn check(actual: &str, condition: &str, claim: &str) -> String {
    // NVRTC 12 prints a backtick as a question mark.
    let message = claim
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace('`', "'");
    let name = format!(
        "native_struct_check_{:016x}",
        xxh3_64(format!("{actual}{condition}{claim}").as_bytes())
    );
    guarded(&format!(
        "template <class {IN_SOURCE}> struct {name} {{\n    \
         static_assert(native_struct_::{condition},\n        \"{message}{BUT}{IN_SOURCE}\");\n}};\n\
         template struct {name}<{actual}>;\n"
    ))
}

/// Puts a plain sentence for each check that failed in place of the compiler's account of them.
pub(super) fn explained(error: Error) -> Error {
    let (log, mut sentences) = (error.log().unwrap_or_default(), String::new());
    let failures = log.split("error: static assertion failed with \"").skip(1);
    for sentence in failures.map(|failure| {
        let (claim, rest) = failure.split_once(&format!("{BUT}{IN_SOURCE}"))?;
        let (_, rest) = rest.split_once(&format!("[with {IN_SOURCE}="))?;
        let claim = claim.replace('\'', "`");
        Some(format!("{claim}{BUT}`{}`\n", rest.split_once("]\"")?.0))
    }) {
        sentences += &sentence.unwrap_or_default();
    }
    if sentences.is_empty() {
        return error;
    }
    // The source may have faults of its own.
    if log.matches(": error").count() > sentences.lines().count() {
        sentences += log;
    }
    error.with_log(sentences.trim_end().into())
}
