use bytemuck::{Pod, Zeroable};
use native_struct::prelude::*;
use native_struct::{CBool, Plain, native_foreign};
use static_assertions::assert_not_impl_any;

#[derive(Clone, Copy, Pod, Zeroable, PartialEq, Debug)]
#[repr(C, align(8))]
pub struct Pair([f32; 2]);

native_foreign! {
    #[c_name = "float2"]
    #[c_header = "vector_types.h"]
    pub struct Point(Pair);
}

native_struct! {
    #[derive(Pod, Zeroable)]
    pub struct Padded { on: CBool, count: u32 }

    pub struct Line { tag: u8, from: Plain<Pair>, to: Point }
}

assert_not_impl_any!(Line: Pod, Zeroable, PartialOrd);
assert_not_impl_any!(Plain<bool>: native_struct::Member);

#[test]
fn the_derives_work_on_a_type_with_padding() {
    let values = [Zeroable::zeroed(), Padded::zeroed().with_count(9)];
    assert_eq!(bytemuck::cast::<_, [u32; 4]>(values), [0, 0, 0, 9]);
    assert_eq!(bytemuck::cast::<_, Padded>([0u32, 5]).count(), 5);
}

#[test]
fn a_pod_type_is_a_member() {
    let mut line = Line::zeroed()
        .with_from(Plain(Pair([1.0, 2.0])))
        .with_to(Point(Pair([3.0, 4.0])));
    line.from_mut().0.0[0] = 5.0;
    assert_eq!(
        (*line.from(), line.to().0),
        (Pair([5.0, 2.0]), Pair([3.0, 4.0]))
    );
    assert_eq!((Line::FROM, Line::TO, Line::ALIGNOF), (8, 16, 8));

    let text = Line::LAYOUT.c_declaration().to_string();
    assert!(
        text.contains("native_struct_bytes_8_8 from;\n    float2 to;"),
        "{text}"
    );
}

#[test]
#[cfg(all(feature = "cuda-vectors", target_pointer_width = "64"))]
fn cudas_vectors_are_pod() {
    use native_struct::cuda::vectors::float4;

    let vectors = [float4::new(1.0, 2.0, 3.0, 4.0)];
    assert_eq!(
        bytemuck::cast_slice::<_, f32>(&vectors),
        [1.0, 2.0, 3.0, 4.0]
    );
}
