//! The attributes that only C declarations read, and text in attributes that is no name.

use native_struct::native_foreign;
use native_struct::prelude::*;
use native_struct::reflect::{OptionalHeader, Version};

use crate::common::c::Compiler;
use crate::declaration::{C, compile};

const SHAPES_H: OptionalHeader =
    OptionalHeader::new("SHAPES_H").with_releases("SHAPES_VERSION", (100, 1), Version::new(1, 0));

native_handle! { #[c_tag = "canvas_impl"] pub struct Canvas; }
native_enum! { #[also_in(SHAPES_H)] #[since(1.2)] pub enum Fill: u32 { SOLID } }
native_struct! {
    #[also_in(SHAPES_H)]
    #[c_tag = "point_s"]
    pub struct Point { x: f32, y: f32 }

    pub struct Stroke { from: Point, fill: Fill, canvas: Canvas }
}

#[test]
fn a_type_is_defined_unless_its_header_came_first() {
    let point = "#define SHAPES_H\ntypedef struct point_s { float x, y; } Point;
        typedef struct canvas_impl *Canvas;\n";
    for header in [
        String::new(),
        format!("#define SHAPES_VERSION 101\n{point}"),
        format!("#define SHAPES_VERSION 102\n{point}typedef enum {{ SOLID }} Fill;\n"),
    ] {
        let uses = "void draw(Stroke *s, struct point_s p, struct canvas_impl *c) {
            s->from = p; s->canvas = c; s->fill = SOLID; }";
        let source = format!("{header}{}{uses}", Stroke::LAYOUT.c_declaration());
        compile(Compiler::c(), C, source).unwrap();
    }
}

#[test]
fn c_gets_bytes_for_a_cpp_class() {
    native_struct! { #[c_header = "<absent.hpp>"] #[cpp_class] struct Fixed { bits: u32 } }
    let source = Fixed::LAYOUT.c_declaration().to_string();
    assert!(source.contains("#include <absent.hpp>"), "{source}");
    compile(Compiler::c(), C, source + "Fixed value;").unwrap();
}

#[test]
fn a_constant_whose_c_name_is_no_identifier_has_its_rust_name() {
    native_enum! {
        enum Level: u64 {
            #[c_name = "A = 1 }; int injected; enum { B"]
            LOW = 1,
            #[c_name = "C 1\nint injected;\n#define D"]
            HIGH = 1 << 40,
        }
    }
    native_struct! { struct Gauge { level: Level } }
    let source = Gauge::LAYOUT.c_declaration().to_string();
    assert!(!source.contains("injected"), "{source}");
    let uses = "_Static_assert(LOW == 1 && HIGH == 1ULL << 40, \"values\");";
    compile(Compiler::c(), C, source + uses).unwrap();
}

#[test]
fn no_other_text_becomes_code() {
    native_enum! { #[c_name = "int), 4); int injected; //"] #[c_header = "stdlib.h"] enum Kind: u32 { A } }
    native_handle! { #[c_tag = "a; int injected; struct b"] struct Handle; }
    native_foreign! {
        // SAFETY: it is an integer.
        #[c_name = "int injected; int"]
        unsafe struct Unplaced(u32);
        // SAFETY: as above.
        #[c_name = "int injected,"]
        #[c_header = "stdlib.h"]
        unsafe struct Placed(u32);
    }
    const ODD_H: OptionalHeader = OptionalHeader::new("A)\nint injected;\n#if (1")
        .with_releases("1\nint injected;", (1, 1), Version::new(1, 0))
        .with_type_guard("B\nint injected;");
    native_struct! {
        #[c_name = "div_t), 8); int injected; //"] #[c_header = "stdlib.h"]
        struct Named { quot: i32, rem: i32 }
        #[c_header = "stdlib.h"]
        struct div_t { #[c_name = "quot), 0); int injected; //"] quot: i32, rem: i32 }
        #[c_tag = "a; int injected; struct b"]
        struct Tagged { x: u8 }
        #[also_in(ODD_H)]
        struct Guarded { x: u8 }
        struct A { held: *mut Named }
        struct B { held: Kind }
        struct D { held: Handle }
        struct E { held: Unplaced }
        struct F { held: Placed }
    }
    for layout in [
        div_t::LAYOUT,
        Tagged::LAYOUT,
        Guarded::LAYOUT,
        A::LAYOUT,
        B::LAYOUT,
        D::LAYOUT,
        E::LAYOUT,
        F::LAYOUT,
    ] {
        let source = layout.c_declaration().to_string();
        assert!(!source.contains("injected"), "{source}");
        let errors = compile(Compiler::c(), C, source).unwrap_err();
        assert!(errors.contains("_must_be_a"), "{}: {errors}", layout.name);
    }
}

#[test]
fn a_declaration_may_start_from_any_type() {
    use native_struct::reflect::{CDeclaration, CType};

    let source = CDeclaration::new([])
        .and_type(<*const [Fill; 2]>::TYPE)
        .and_type(Canvas::TYPE);
    compile(
        Compiler::c(),
        C,
        format!("{source}Fill fill = SOLID; Canvas canvas;"),
    )
    .unwrap();
}
