//! C declarations, as gcc and clang see them.

use std::fmt::Display;
use std::fs;

use native_struct::prelude::*;
use native_struct::reflect::CDeclaration;
use native_struct::verify::{Aspect, Header};

use crate::common::c::Compiler;
use crate::hard_types::*;

pub const C: &str = "-x c -std=c11";
pub const CPP: &str = "-x c++ -std=c++11";

/// The compiler's complaints, if it has any.
pub fn compile(compiler: Compiler, flags: &str, source: impl Display) -> Result<(), String> {
    compiler
        .flags(flags.split(' '))
        // These warn of the hard types themselves, however they are written.
        .flags(["-Wall", "-Wextra", "-Werror", "-Wno-packed-not-aligned"])
        .flags([
            "-Wno-gnu-variable-sized-type-not-at-end",
            "-Wno-unknown-warning-option",
        ])
        .try_run(&["-fsyntax-only"], &source.to_string())
        .map(drop)
}

fn everything() -> CDeclaration {
    CDeclaration::new(PLAIN.into_iter().chain(REWORDED)).and(Anonymous::LAYOUT)
}

fn hard_types_compile(compiler: Compiler, languages: &[&str]) {
    for language in languages {
        if let Err(errors) = compile(
            compiler.clone(),
            &format!("{language} -nostdinc"),
            everything(),
        ) {
            panic!("{language}: {errors}");
        }
    }
}

#[test]
fn hard_types_compile_as_c_with_no_header() {
    hard_types_compile(Compiler::c(), &[C, "-x c -std=gnu17"]);
}

#[test]
#[ignore = "needs g++ and clang"]
fn hard_types_compile_as_cpp_and_with_clang() {
    hard_types_compile(Compiler::cpp(), &[CPP, "-x c++ -std=gnu++20"]);
    hard_types_compile(
        Compiler::clang(),
        &[C, CPP, "-x c -std=c11 --target=aarch64-linux-gnu"],
    );
    let with_headers = format!(
        "#include <stddef.h>\n{}\nstatic_assert(DEEP == -5000000000, \"\");",
        everything()
    );
    compile(Compiler::cpp(), CPP, with_headers).unwrap();
}

#[test]
fn types_that_standard_c_can_say_need_no_extension() {
    let layouts = [
        Scalars::LAYOUT,
        Packed::LAYOUT,
        Both::LAYOUT,
        Message::LAYOUT,
        Child::LAYOUT,
        Keywords::LAYOUT,
    ];
    compile(
        Compiler::c(),
        &format!("{C} -pedantic"),
        CDeclaration::new(layouts),
    )
    .unwrap();
}

#[test]
fn the_declaration_verifies_against_its_own_types() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, everything().to_string()).unwrap();
    let header = Header::new(file.path())
        .check_layouts(PLAIN)
        .check::<Anonymous>()
        .check::<Access>();
    // C cannot align an anonymous union, so the declaration pads before it.
    let error = header.run().unwrap_err();
    let found: Vec<_> = error
        .mismatches()
        .iter()
        .map(|found| (found.type_name, found.what))
        .collect();
    assert_eq!(found, [("AlignedMembers", Aspect::Extra)], "{error}");
}

#[test]
fn names_and_constants_are_usable() {
    let uses = "
        _Static_assert(RED == 1 && Color_NONE == 0 && Depth_NONE == -1 && DEEP == -5000000000 && TOP == 0x80000000, \"\");
        size_t *size(Scalars *scalars) { return &scalars->size; }
        Aligned *second(Child *child) { return &(*child->parent.pair)[1]; }
        int renamed(Keywords *k, namespace_ *n, struct tagged *t) {
            return k->class__ + k->class_ + k->template_.this_ + k->template_.signed_ + n->tagged.a + t->a + (mode_c)default_;
        }";
    compile(
        Compiler::c(),
        C,
        format!(
            "#include <stddef.h>\n#include <stdbool.h>\n{}{uses}",
            everything()
        ),
    )
    .unwrap();
}

#[test]
fn a_type_is_declared_once_and_declarations_can_be_joined() {
    let both = Packed::LAYOUT
        .c_declaration()
        .and(Parent::LAYOUT)
        .and(Packed::LAYOUT)
        .to_string();
    assert_eq!(both.matches(" Aligned {").count(), 1);

    let separately = [
        Child::LAYOUT,
        Parent::LAYOUT,
        Scalars::LAYOUT,
        Scalars::LAYOUT,
        Packed::LAYOUT,
    ];
    compile(
        Compiler::c(),
        C,
        separately
            .map(|layout| layout.c_declaration().to_string())
            .concat(),
    )
    .unwrap();
}

#[test]
fn another_type_of_the_same_name_is_not_taken_for_it() {
    mod other {
        native_struct::native_struct! { #[repr(align(64))] pub struct Aligned { a: i8 } }
    }
    let source = format!(
        "{}{}",
        Aligned::LAYOUT.c_declaration(),
        other::Aligned::LAYOUT.c_declaration()
    );
    assert!(
        compile(Compiler::c(), C, source)
            .unwrap_err()
            .contains("redefinition")
    );
}

#[test]
fn the_assertions_catch_another_layout() {
    let errors = compile(
        Compiler::c(),
        C,
        format!("#pragma pack(1)\n{}", Scalars::LAYOUT.c_declaration()),
    )
    .unwrap_err();
    for assertion in [
        "sizeof(struct Scalars)",
        "ALIGNOF(struct Scalars)",
        "OFFSETOF(struct Scalars, size)",
    ] {
        assert!(errors.contains(assertion), "{errors}");
    }
}
