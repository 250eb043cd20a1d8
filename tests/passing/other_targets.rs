//! The rule that the command applies for a `--target`.

use native_struct::passing::{Convention, Shape};
use native_struct::reflect::Kind;

use crate::common::c::Compiler;

fn record(size: usize, align: usize, members: &[(usize, Shape)]) -> Shape {
    let empty = Shape::record(Kind::Struct, size, align, 0);
    members
        .iter()
        .fold(empty, |shape, &(offset, member)| shape.with(offset, member))
        .declared()
}

#[test]
fn the_c_compilers_triple_gives_the_native_convention() {
    let triple = Compiler::c().run(&["-dumpmachine"], "");
    assert_eq!(Convention::of(triple.trim()), Convention::NATIVE);
}

#[test]
fn a_convention_that_is_not_modelled_trusts_only_plain_types() {
    let (byte, int, float) = (Shape::integer(1), Shape::integer(4), Shape::float(4));
    let shapes = [
        record(8, 4, &[(0, int), (4, float)]),
        record(8, 4, &[(0, byte), (4, int)]),
        record(36, 4, &[(0, byte), (4, float.times(8))]),
        record(8, 4, &[(0, byte), (4, float)]),
        record(8, 4, &[(0, Shape::atomic_integer(4)), (4, float)]),
        Shape::record(Kind::Struct, 8, 8, 4)
            .with(0, Shape::integer(8))
            .declared(),
        record(16, 16, &[(0, int.times(4))]),
        record(16, 16, &[(0, Shape::foreign(16, 16))]),
    ];
    for (triple, trusted) in [
        ("i686-pc-windows-msvc", 5),
        ("armv7-unknown-linux-gnueabihf", 5),
        ("riscv64gc-unknown-linux-gnu", 3),
        ("mips64el-unknown-linux-gnuabi64", 2),
    ] {
        for (index, shape) in shapes.iter().enumerate() {
            assert_eq!(
                Convention::of(triple).passes(shape),
                index < trusted,
                "{triple}, shape {index}"
            );
        }
    }
}
