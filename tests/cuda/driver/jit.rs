//! What the safe calls refuse to hand to the driver's compiler, and a compiler that overfills its log.

use native_struct::cuda::*;

use crate::common::c::Compiler;
use crate::fakes;

#[test]
fn text_that_the_driver_would_misread_never_reaches_it() {
    let (cu, options) = (fakes::driver(), JitOptions::new());
    for (text, message) in [
        ("", "the PTX is empty"),
        ("\u{feff}\0", "the PTX is empty"),
        ("\x7fELF", "the PTX begins with a control character"),
        (".version\0 7.0", "the PTX has a NUL at byte 8"),
    ] {
        let error = cu.load_module(text).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidInput);
        assert!(error.to_string().starts_with(message), "{error}");
    }
    let error = cu.link(&[], &options).unwrap_err();
    assert_eq!(error.to_string(), "there is nothing to link");
}

#[test]
fn a_log_that_fills_its_room_with_no_nul_is_kept() {
    let library = Compiler::c().library(
        "libwordy.so",
        "#include <string.h>
        int cuDriverGetVersion(int *version) { *version = 13000; return 0; }
        int cuModuleLoadDataEx(void *module, void *image, unsigned count, int *keys, void **values) {
            void *by_key[64];
            while (count--) by_key[keys[count]] = values[count];
            memset(by_key[5], 'x', (size_t)by_key[6]);
            return 218;
        }",
    );
    // SAFETY: the library is the two functions above.
    let cu = unsafe { Driver::load_from(library.path()) }.unwrap();
    let error = cu.load_module("anything").unwrap_err();
    assert_eq!(error.status(), Some(CUresult::CUDA_ERROR_INVALID_PTX));
    assert_eq!(error.log(), Some(&*"x".repeat(64 << 10)));
}

#[test]
fn options_that_the_driver_forbids_or_would_ignore_are_refused() {
    let (cu, none) = (fakes::driver(), JitOptions::new);
    let target = CUjit_target::CU_TARGET_COMPUTE_90;
    let blocks = || none().min_blocks_per_multiprocessor(2);
    for (options, pair) in [
        (
            none().target(target).threads_per_block(64),
            "threads_per_block cannot be combined with target",
        ),
        (
            blocks().max_registers(32),
            "multiprocessor cannot be combined with max_registers",
        ),
        (
            blocks().threads_per_block(64),
            "multiprocessor cannot be combined with threads_per_block",
        ),
    ] {
        for error in [
            cu.load_module_with("code", &options).unwrap_err(),
            cu.link(&["code".into()], &options).map(drop).unwrap_err(),
        ] {
            assert_eq!(error.kind(), ErrorKind::InvalidInput);
            assert!(error.to_string().ends_with(pair), "{error}");
        }
    }

    let options = blocks()
        .target(target)
        .fallback(CUjit_fallback::CU_PREFER_PTX);
    let linked = cu.link(&["code".into()], &options).map(drop).unwrap_err();
    assert!(
        linked.to_string().contains("fallback is not for linking"),
        "{linked}"
    );
    // These get as far as the function, which the fake lacks.
    let loaded = cu.load_module_with("code", &options).unwrap_err();
    assert_eq!(loaded.function(), Some("cuModuleLoadDataEx"));
}
