//! nvJitLink's declarations, against its headers and its libraries.

use std::collections::BTreeSet;
use std::fs;

use native_struct::cuda::*;
use native_struct::load::NativeLibrary;
use native_struct::reflect::{CType, Type};
use native_struct::verify::Header;

use crate::fixtures::*;

fn header(major: u32) -> std::path::PathBuf {
    wheel(&toolkit(major), major, "nvjitlink").join("include/nvJitLink.h")
}

#[test]
#[ignore = "needs NVIDIA's nvJitLink"]
fn every_type_and_signature_is_the_newest_headers() {
    let checked = Header::new(header(13))
        .define("NVJITLINK_NO_INLINE", 1)
        .check::<nvJitLinkResult>()
        .check::<nvJitLinkInputType>()
        .check_library::<NvJitLink>();
    checked.run().unwrap();
}

#[test]
#[ignore = "needs NVIDIA's nvJitLink"]
fn nothing_in_the_newest_header_is_left_out() {
    let text = fs::read_to_string(header(13)).unwrap();
    let mut in_header = BTreeSet::new();
    for line in text.lines().map(str::trim) {
        let function = line.strip_prefix("extern nvJitLinkResult ");
        let name = function
            .unwrap_or(line)
            .split([' ', '(', ','])
            .next()
            .unwrap();
        if name.starts_with(if function.is_some() {
            "nvJitLink"
        } else {
            "NVJITLINK_"
        }) {
            in_header.insert(name);
        }
    }
    let prototypes = NvJitLink::prototypes().unwrap();
    let mut declared: BTreeSet<_> = prototypes.iter().map(|each| each.function.name()).collect();
    for declaration in [nvJitLinkResult::TYPE, nvJitLinkInputType::TYPE] {
        let Type::Enum(enumeration) = declaration else {
            panic!("{declaration:?} is no enum");
        };
        declared.extend(enumeration.constants.iter().map(|&(name, _)| name));
    }
    assert_eq!(declared, in_header);
}

#[test]
#[ignore = "needs NVIDIA's nvJitLink"]
fn each_library_has_the_functions_of_its_release() {
    for linker in MAJORS.map(linker) {
        for function in linker.functions() {
            let expected = function.since() <= linker.version();
            assert_eq!(function.is_available(), expected, "{function:?}");
        }
    }
}
