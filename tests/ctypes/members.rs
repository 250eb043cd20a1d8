//! The types as members of a declaration.

use std::panic;

use native_struct::ctypes::*;
use native_struct::prelude::*;
use native_struct::reflect::{CDeclaration, Type};
use native_struct::verify::Header;

use crate::common::c::Compiler;
use crate::common::folder;

native_struct! {
    pub struct Odd {
        tag: u8,
        head: Atomic<u32>,
        value: union { whole: i32, real: LongDouble },
        waves: [Complex<LongDouble>; 2],
        lanes: Vector<f32, 4>,
        arguments: VaList,
        next: *mut Complex<f32>,
        secret: Blob<2, 2>,
        data: [MaxAlign; 0],
    }
}

#[deny(improper_ctypes_definitions)]
extern "C" fn _no_member_upsets_the_lint(_: Odd, _: Complex<Float16>, _: Float128) {}

const ODD_IN_C: &str = "
#include <stdarg.h>
#include <stddef.h>
typedef struct {
    unsigned char tag;
    _Atomic unsigned head;
    union { int whole; long double real; } value;
    long double _Complex waves[2];
    float __attribute__((vector_size(16))) lanes;
    va_list arguments;
    float _Complex *next;
    struct { short a, b; } secret;
    max_align_t data[];
} Odd;
";

#[test]
fn the_verifier_finds_the_layout_of_c() {
    let folder = folder();
    let path = folder.path().join("odd.h");
    std::fs::write(&path, ODD_IN_C).unwrap();
    if let Err(error) = Header::new(path.to_str().unwrap())
        .check_layouts([Odd::LAYOUT])
        .run()
    {
        panic!("{error}");
    }
}

/// The declaration's own assertions do the checking.
#[test]
fn its_declaration_compiles() {
    Compiler::c().run(
        &["-fsyntax-only"],
        &CDeclaration::new([Odd::LAYOUT]).to_string(),
    );
}

#[test]
fn values_go_in_and_out_and_are_shown() {
    const WAVE: Complex<LongDouble> =
        Complex::new(LongDouble::from_f64(1.5), LongDouble::from_f64(-2.0));
    let mut odd = const {
        Odd::zeroed()
            .with_head(Atomic::new(7))
            .with_waves([WAVE; 2])
    };
    odd.set_lanes([1.0, 2.0, 3.0, 4.0].into());
    odd.secret_mut().as_bytes_mut()[1] = 0xab;
    assert_eq!(
        (odd.head().get(), odd.waves()[1], odd.lanes().get()[3]),
        (7, WAVE, 4.0)
    );

    let shown = format!("{odd:?}");
    for part in [
        "head: 7,",
        "value_real: 0.0,",
        "waves: [Complex { re: 1.5, im: -2.0 }, Complex",
        "lanes: [1.0, 2.0, 3.0, 4.0],",
        "secret: Blob([00, ab, 00, 00]),",
    ] {
        assert!(shown.contains(part), "no {part} in {shown}");
    }
}

#[test]
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
fn equality_ignores_what_follows_the_80_bits_of_a_long_double() {
    native_struct! { struct Wave { z: Complex<LongDouble> } }

    for index in 0..Wave::SIZEOF {
        let mut changed = Wave::zeroed();
        changed.as_bytes_mut()[index] = 1;
        let is_padding = index % 16 >= 10;
        assert_eq!(changed == Wave::zeroed(), is_padding, "byte {index}");
        assert_eq!(
            changed.z() == Complex::default(),
            is_padding,
            "byte {index}"
        );
    }
}

#[test]
fn a_callback_may_unwind() {
    native_struct! {
        struct Hooks {
            c: Option<unsafe extern "C-unwind" fn(u32)>,
            system: Option<unsafe extern "system-unwind" fn() -> f64>,
            log: Option<unsafe extern "C-unwind" fn(*const u8, ...)>,
        }
    }
    extern "C-unwind" fn throw(code: u32) {
        panic::resume_unwind(Box::new(code));
    }

    let hook = Hooks::zeroed().with_c(Some(throw)).c().unwrap();
    // SAFETY: it is `throw`.
    let thrown = panic::catch_unwind(|| unsafe { hook(7) }).unwrap_err();
    assert_eq!(thrown.downcast_ref(), Some(&7u32));

    let signatures = Hooks::LAYOUT.fields.iter().map(|field| match field.ty {
        Type::Callback(Some(signature)) => (signature.arguments.len(), signature.variadic),
        other => panic!("{other:?}"),
    });
    assert_eq!(
        Vec::from_iter(signatures),
        [(1, false), (0, false), (1, true)]
    );
}
