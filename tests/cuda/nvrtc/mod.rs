//! NVRTC's functions, and finding and loading it.

mod real;
mod search;

use crate::checker::functions::differences;
use crate::checker::{Functions, Symbols, assert_every_release_agrees, methods_of};
use crate::driver::DRIVER;
use native_struct::cuda::{DefaultStream, Nvrtc};

const FUNCTIONS: &Functions = &Functions {
    retired_in_13: &["nvrtcGetNVVM", "nvrtcGetNVVMSize"],
    ..Functions::new(&DRIVER, "#include <nvrtc.h>\n", "nvrtc")
};

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn its_functions_match_every_release() {
    assert_every_release_agrees(|release| {
        let header = Symbols::read(FUNCTIONS, release, DefaultStream::Legacy);
        differences(&methods_of::<Nvrtc>(), &header)
    });
}
