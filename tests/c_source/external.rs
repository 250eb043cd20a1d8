//! C declarations of types that a header or the language defines.

use core::ffi::{c_int, c_long};
use std::fs;

use native_struct::ctypes::{Atomic, Blob, Complex, LongDouble, MaxAlign, VaList, Vector};
use native_struct::prelude::*;
use native_struct::reflect::Layout;
use native_struct::{CBool, native_foreign};

use crate::common::{self, c::Compiler};
use crate::declaration::{C, CPP, compile};

const HEADER: &str = "#pragma once
typedef struct { short low, high; } span;
typedef struct { int id; span range; union { int i; float f; } value; unsigned on : 1; } item;
enum side { LEFT, RIGHT };";

native_struct! {
    pub struct span { low: i16, high: i16 }

    #[c_header = "items.h"]
    pub struct item { id: c_int, range: span, value: union { i: c_int, f: f32 }, _: u32 as { on: 1 } }

    #[c_name = "struct timespec"]
    #[c_header = "time.h"]
    pub struct Time { tv_sec: c_long, tv_nsec: c_long }

    pub struct Shelf { item: item, pair: *mut [item; 2], side: Side, at: Time, quotient: Quotient }

    pub struct Unusual {
        a: u8,
        blob: Blob<16, 2>,
        blobs: *const [Blob<2, 3>; 2],
        flag: Atomic<CBool>,
        count: Atomic<u64>,
        wide: LongDouble,
        root: Complex<f32>,
        lanes: [Vector<f32, 4>; 2],
        rest: VaList,
        widest: MaxAlign,
    }
}

native_enum! {
    #[c_name = "enum side"]
    #[c_header = "items.h"]
    pub enum Side: u32 { LEFT = 0, RIGHT = 1 }
}

native_foreign! {
    // SAFETY: it is integers.
    #[c_name = "div_t"]
    #[c_header = "stdlib.h"]
    pub unsafe struct Quotient([c_int; 2]);
}

fn compile_beside_header(compiler: Compiler, language: &str, source: &str) -> Result<(), String> {
    let folder = common::folder();
    fs::write(folder.path().join("items.h"), HEADER).unwrap();
    let compiler = compiler.flags(["-I"]).flags([folder.path()]);
    compile(compiler, language, source)
}

fn header_types_compile(compiler: Compiler, language: &str) {
    let declaration = Shelf::LAYOUT.c_declaration();
    let (include, uses) = (
        "#include <items.h>\n#include <time.h>\n",
        "item *first(Shelf *s) { s->side = RIGHT; s->at.tv_sec = s->quotient.rem; return &s->item; }",
    );
    for source in [
        format!("{declaration}{uses}"),
        format!("{include}{declaration}{declaration}{uses}"),
        format!("{declaration}{include}{uses}"),
        Unusual::LAYOUT.c_declaration().to_string().repeat(2),
    ] {
        if let Err(errors) = compile_beside_header(compiler.clone(), language, &source) {
            panic!("{errors}");
        }
    }
}

#[test]
fn a_header_is_included_and_its_types_are_not_defined_again() {
    header_types_compile(Compiler::c(), C);
}

#[test]
#[ignore = "needs g++ and clang"]
fn so_it_is_in_cpp() {
    // It warns of any struct that holds a `va_list`.
    header_types_compile(Compiler::cpp().flags(["-Wno-invalid-offsetof"]), CPP);
    header_types_compile(Compiler::clang(), CPP);
}

fn errors(layout: Layout) -> String {
    compile_beside_header(Compiler::c(), C, &layout.c_declaration().to_string()).unwrap_err()
}

#[test]
fn the_layout_of_a_header_type_is_still_asserted() {
    native_struct! {
        #[c_name = "span"] #[c_header = "items.h"]
        struct Swapped { high: i16, low: i16 }
        #[c_name = "span"] #[c_header = "items.h"]
        struct Longer { low: i16, high: i16, _: i16 }
        #[c_name = "span"] #[c_header = "items.h"] #[repr(align(4))]
        struct Aligned { low: i16, high: i16 }
        struct WithNarrowEnum { side: Narrow }
    }
    native_enum! { #[c_name = "enum side"] #[c_header = "items.h"] enum Narrow: u8 { LEFT = 0 } }
    for (layout, assertion) in [
        (Swapped::LAYOUT, "OFFSETOF(span, high)"),
        (Longer::LAYOUT, "sizeof(span)"),
        (Aligned::LAYOUT, "ALIGNOF(span)"),
        (WithNarrowEnum::LAYOUT, "sizeof(enum side)"),
    ] {
        assert!(errors(layout).contains(assertion), "{assertion}");
    }
}

#[test]
fn a_header_name_cannot_become_code() {
    native_struct! { #[c_header = "items.h\"\nint extra;"] struct span { low: i16, high: i16 } }
    assert!(!span::LAYOUT.c_declaration().to_string().contains("extra"));
    assert!(errors(span::LAYOUT).contains("a c_header must be a plain path"));
}
