//! How stored code says which signatures it was checked against, and where those kernels are.
//!
//! It says both in the names of empty kernels, which every compiler and linker keeps. A *seal* has
//! the hash of a signature and of the layouts in it. A *locator* is a template whose argument is the
//! kernel, so that its symbol holds the kernel's.

use super::source::{guarded, is_identifier};
use super::{Declaration, Signature};
use crate::cuda::{CUresult, Error};
use crate::gpu::{Kernel, Module, invalid};
use crate::reflect::{Layout, Type};
use alloc::ffi::CString;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use xxhash_rust::xxh3::xxh3_64;

pub(super) fn seal(signature: &Signature) -> String {
    guarded(&format!(
        "extern \"C\" __global__ void {}() {{}}\n",
        seal_name(signature)
    ))
}

pub(super) fn locator(signature: &Signature) -> String {
    let (locator, kernel) = (locator_name(signature), signature.name());
    guarded(&format!(
        "#if __cplusplus >= 201703L\ntemplate <auto> __global__ void {locator}() {{}}\n\
         template __global__ void {locator}<&{kernel}>();\n#endif\n"
    ))
}

fn locator_name(signature: &Signature) -> String {
    format!("{}_at", seal_name(signature))
}

/// Stored code depends on this, so it must not change.
fn seal_name(signature: &Signature) -> String {
    let types = signature.parameters.iter().map(|&(_, ty)| ty);
    let mut text = signature.name().replace(' ', "");
    types.clone().for_each(|ty| text += &describe(&ty));
    records(types)
        .into_iter()
        .for_each(|record| text += &describe(&Type::Inline(record)));
    format!("native_struct_signature_{:016x}", xxh3_64(text.as_bytes()))
}

fn describe(ty: &Type) -> String {
    let text = match *ty {
        Type::Bool => "bool".into(),
        Type::Integer(integer) => format!("integer {}", integer.signed),
        Type::Float { .. } => "float".into(),
        Type::Pointer { to, mutable } => format!("pointer {mutable} {}", describe(to)),
        Type::Array { of, .. } => format!("array {}", describe(of)),
        Type::Record(record) => record().c_name.unwrap_or(record().name).into(),
        Type::Opaque(opaque) => opaque.c_name.into(),
        Type::Handle { name, .. } => name.into(),
        Type::Enum(enumeration) => enumeration
            .constants
            .iter()
            .map(|(name, value)| format!("{name}={value} "))
            .collect(),
        Type::Inline(level) => level
            .fields
            .iter()
            .map(|field| format!("{} {} {}", field.c_name, field.offset, describe(&field.ty)))
            .collect(),
        Type::Bits { fields, .. } => fields
            .iter()
            .map(|bits| format!("{} {} {}", bits.c_name, bits.width, describe(&bits.ty)))
            .collect(),
        _ => String::new(),
    };
    format!("({} {text})", ty.size())
}

/// The structs and unions that `types` mention, at any depth.
pub(super) fn records(types: impl Iterator<Item = Type>) -> Vec<&'static Layout> {
    let (mut pending, mut found) = (types.collect::<Vec<_>>(), Vec::<&Layout>::new());
    while let Some(ty) = pending.pop() {
        let level = match ty {
            Type::Pointer { to: inner, .. } | Type::Array { of: inner, .. } => {
                pending.push(*inner);
                continue;
            }
            Type::Inline(level) => level,
            // One declaration cannot have two types of one name.
            Type::Record(record)
                if !found.iter().any(|other| {
                    (other.name, other.c_name) == (record().name, record().c_name)
                }) =>
            {
                found.push(record());
                record()
            }
            _ => continue,
        };
        pending.extend(level.fields.iter().map(|field| field.ty));
    }
    found
}

/// The declaration's kernels in `module`, if it has the seal of each.
pub(super) fn find_kernels(
    declaration: &Declaration,
    module: &Module,
) -> Result<Vec<Kernel>, Error> {
    let find = |symbol: &str| match module.kernel(&CString::new(symbol).unwrap_or_default()) {
        Err(error) if error.status() == Some(CUresult::CUDA_ERROR_NOT_FOUND) => Ok(None),
        found => found.map(Some),
    };
    let (mut kernels, mut symbols) = (Vec::new(), Vec::new());
    for signature in declaration.kernels {
        let (name, set) = (signature.name(), declaration.name);
        if find(&seal_name(signature))?.is_none() {
            let again = if is_identifier(name) {
                ""
            } else {
                ", before the kernels and after them"
            };
            return Err(invalid(format!(
                "the code was not built for the kernel `{name}({})` with the layouts that it now has: build it \
                 again with `{set}::compile`, or with nvcc from a source that includes `{set}::c_header()`{again}",
                signature.spelling()
            )));
        }
        let mut kernel = if is_identifier(name) {
            find(name)?
        } else {
            None
        };
        if kernel.is_none() {
            if symbols.is_empty() {
                symbols = module.symbols()?;
            }
            kernel = located(&locator_name(signature), &symbols)
                .map(|symbol| module.kernel(symbol))
                .transpose()?;
        }
        kernels.push(kernel.ok_or_else(|| {
            invalid(format!(
                "the code does not define the kernel `{name}({})`, or was not compiled as C++17 or later",
                signature.spelling()
            ))
        })?);
    }
    Ok(kernels)
}

/// The symbol that the locator's own symbol holds.
fn located<'a>(locator: &str, symbols: &'a [CString]) -> Option<&'a CString> {
    let held = symbols.iter().find_map(|symbol| {
        let (_, arguments) = symbol.to_str().ok()?.split_once(locator)?;
        arguments.split_once("XadL")?.1.strip_suffix("EEEvv")
    })?;
    symbols
        .iter()
        .find(|symbol| is_held_as(symbol.to_str().unwrap_or_default(), held))
}

/// A mangled name refers back to its earlier parts as `S_`, `S0_`, `S1_` and so on. Inside a
/// locator's symbol the locator itself is the first part, so each such reference is one higher.
fn is_held_as(mut symbol: &str, mut held: &str) -> bool {
    fn reference(text: &str) -> Option<(u32, &str)> {
        let (digits, rest) = text.strip_prefix('S')?.split_once('_')?;
        if digits.contains(char::is_lowercase) {
            return None;
        }
        let index = if digits.is_empty() {
            0
        } else {
            u32::from_str_radix(digits, 36).ok()?.checked_add(1)?
        };
        Some((index, rest))
    }
    while let Some(next) = symbol.chars().next() {
        (symbol, held) = match (reference(symbol), reference(held), held.strip_prefix(next)) {
            (Some((own, symbol)), Some((other, held)), _) if other.checked_sub(own) == Some(1) => {
                (symbol, held)
            }
            (_, _, Some(held)) => (&symbol[next.len_utf8()..], held),
            _ => return false,
        };
    }
    held.is_empty()
}
