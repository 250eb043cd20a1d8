//! nvJitLink's declarations, against its newest header and its libraries.

use native_struct::cuda::{__Item as Item, *};
use native_struct::reflect::CType;

use crate::checker::{self, Api, Functions, Headers, Symbols, X86_64_LINUX, methods_of};
use crate::common::nvidia::{self, newest};

const LINKER: Api = Api {
    items: || {
        vec![
            item::<nvJitLinkResult>("nvJitLinkResult"),
            item::<nvJitLinkInputType>("nvJitLinkInputType"),
            item::<nvJitLinkHandle>("nvJitLinkHandle"),
        ]
    },
    folder: |release| nvidia::asset(&format!("toolkit/{0}/nvidia/cu{0}/include", release.major)),
    headers: &["nvJitLink.h"],
    ..Api::PLAIN
};

/// Otherwise each name is an inline function that calls the symbol of the header's release.
const INCLUDES: &str = "#define NVJITLINK_NO_INLINE\n#include <nvJitLink.h>\n";
const FUNCTIONS: &Functions = &Functions::new(&LINKER, INCLUDES, "nvJitLink");

fn item<T: CType>(name: &'static str) -> Item {
    Item {
        name,
        since: None,
        ty: T::TYPE,
        value: None,
    }
}

#[test]
#[ignore = "needs clang and NVIDIA's nvJitLink"]
fn its_types_and_functions_are_the_newest_headers() {
    let headers = Headers::new(&LINKER, newest(), X86_64_LINUX);
    assert_eq!(checker::drift::surprises(&headers), [""; 0]);
    let header = Symbols::read(FUNCTIONS, newest(), DefaultStream::Legacy);
    let differences = checker::functions::differences(&methods_of::<NvJitLink>(), &header);
    assert_eq!(differences, [""; 0]);
}

#[test]
#[ignore = "needs NVIDIA's nvJitLink"]
fn each_library_has_the_functions_of_its_release() {
    for release in [nvidia::oldest(), newest()] {
        let path = nvidia::toolkit_library("nvJitLink", release.major);
        // SAFETY: it is NVIDIA's library.
        let linker = unsafe { NvJitLink::load_from(path) }.unwrap();
        assert_eq!(linker.version(), release);
        for function in linker.functions() {
            let expected = function.since() <= Some(release);
            assert_eq!(function.is_available(), expected, "{function:?}");
        }
    }
}
