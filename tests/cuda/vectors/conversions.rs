use std::collections::HashSet;

use native_struct::cuda::DevicePointer;
use native_struct::cuda::vectors::*;

#[test]
fn components_go_in_order() {
    const V: double4_32a = double4_32a::new(1.0, 2.0, 3.0, 4.0);
    assert_eq!((V.x(), V.y(), V.z(), V.w()), (1.0, 2.0, 3.0, 4.0));
    assert_eq!(<[i8; 3]>::from(char3::zeroed().with_z(-1)), [0, 0, -1]);
    assert_eq!(long4_32a::from([1, 2, 3, -4]).w(), -4);
    assert_eq!(uint1::new(7).to_array(), [7]);

    let pair = __half2::new(__half::from_bits(0x3c00), __half::from_bits(0xc000));
    assert_eq!((pair.x().to_bits(), pair.y().to_bits()), (0x3c00, 0xc000));
    assert_eq!(__nv_fp8x2_e4m3::from_bits(0x1234).__x(), 0x1234);
}

#[test]
fn an_extent_is_one_where_it_is_not_given() {
    assert_eq!(dim3::default().to_array(), [1, 1, 1]);
    assert_eq!(dim3::from(256).to_array(), [256, 1, 1]);
    assert_eq!(dim3::from([16, 8]).to_array(), [16, 8, 1]);
    assert_eq!(uint3::from(dim3::from([2, 3, 4])), uint3::new(2, 3, 4));
    assert_eq!(dim3::from(uint3::new(2, 3, 4)).z(), 4);
}

#[test]
#[cfg(feature = "half")]
fn the_half_crate_converts_both_ways() {
    use half::{bf16, f16};

    assert_eq!(__half::from(f16::ONE).to_bits(), 0x3c00);
    assert_eq!(bf16::from(__nv_bfloat16::from_bits(0xc000)).to_f32(), -2.0);
    let pair = __nv_bfloat162::from([bf16::ONE, bf16::MAX]);
    assert_eq!(
        (pair.y().to_bits(), pair.into()),
        (0x7f7f, [bf16::ONE, bf16::MAX])
    );
}

#[test]
fn a_device_pointer_casts_and_hashes() {
    let vectors = DevicePointer::<float4>::new(0x1000);
    let floats = vectors.cast::<f32>();
    let set = HashSet::from([floats, floats.offset(4), vectors.offset(1).cast()]);
    assert_eq!(set.len(), 2);
}
