//! The C++ that goes with a declaration: after a source that NVRTC compiles, or as a header for nvcc.

use super::{Declaration, Signature, checks, identity};
use crate::reflect::{CDeclaration, Type};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use xxhash_rust::xxh3::xxh3_64;

pub(super) fn for_nvrtc(declaration: &Declaration, is_stored: bool) -> String {
    let mut text = checks_of_types(declaration);
    for signature in declaration.kernels {
        text += &checks::of_kernel(signature);
        if is_stored {
            text += &identity::seal(signature);
            text += &identity::locator(signature);
        }
    }
    text
}

/// A prototype holds an `extern "C"` kernel to its signature. No other can be named until the source
/// has defined it, so those are checked when the header is included again.
pub(super) fn for_nvcc(declaration: &Declaration) -> String {
    let types = declaration
        .types()
        .fold(CDeclaration::new([]), CDeclaration::and_type);
    let (mut before, mut after) = (String::new(), String::new());
    for signature in declaration.kernels {
        if let Some(prototype) = prototype(signature) {
            before += &prototype;
            before += &identity::seal(signature);
        }
        after += &checks::of_kernel(signature);
        after += &identity::seal(signature);
        after += &identity::locator(signature);
    }
    let (name, members) = (declaration.name, checks_of_types(declaration));
    let seen = format!("NATIVE_STRUCT_SEEN_{:016X}", xxh3_64(after.as_bytes()));
    format!(
        "// The kernels of `{name}`. Generated: do not edit.\n\
         // Include it before the kernels. If one is not extern \"C\", include it after them too.\n\
         #ifndef {seen}\n#define {seen}\n{types}{members}\
         #ifndef NATIVE_STRUCT_NO_PROTOTYPES\n{before}#endif\n\
         #else\n{after}#endif\n"
    )
}

fn checks_of_types(declaration: &Declaration) -> String {
    let records = identity::records(declaration.types());
    records
        .into_iter()
        .fold(checks::TEMPLATES.into(), |text, record| {
            text + &checks::of_members(record)
        })
}

fn prototype(signature: &Signature) -> Option<String> {
    let mut parameters = Vec::new();
    for (name, ty) in signature.parameters {
        let qualifiers = match ty {
            // The GPU takes a tensor map's address, which must not be that of a local copy.
            Type::Record(record) if record().name == "CUtensorMap" => "const __grid_constant__ ",
            _ => "",
        };
        parameters.push(format!("{qualifiers}{ty} /* {name} */"));
    }
    let (name, parameters) = (signature.name(), parameters.join(", "));
    // A type that C has no name for is spelt with braces.
    (is_identifier(name) && !parameters.contains('{'))
        .then(|| format!("extern \"C\" __global__ void {name}({parameters});\n"))
}

impl Signature {
    /// The parameters' types, as C writes them.
    pub(super) fn spelling(&self) -> String {
        let types = self.parameters.iter().map(|(_, ty)| ty.to_string());
        types.collect::<Vec<_>>().join(", ")
    }
}

/// `text`, for the first time that the compiler meets it. Two declarations may share a kernel or a type.
pub(super) fn guarded(text: &str) -> String {
    let guard = format!("NATIVE_STRUCT_ONCE_{:016X}", xxh3_64(text.as_bytes()));
    format!("#ifndef {guard}\n#define {guard}\n{text}#endif\n")
}

pub(super) fn is_identifier(name: &str) -> bool {
    !name.is_empty()
        && name
            .bytes()
            .all(|byte| byte == b'_' || byte.is_ascii_alphanumeric())
}
