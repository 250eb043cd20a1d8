use half::{bf16, f16};
use native_struct::prelude::*;

native_struct! { pub struct Weights { tag: u8, scale: f16, rows: [bf16; 2] } }

#[test]
fn they_are_members_that_print_as_numbers() {
    let weights = Weights::zeroed()
        .with_scale(f16::from_f32(1.5))
        .with_rows([bf16::ONE, bf16::NEG_ONE]);
    assert_eq!(
        format!("{weights:?}"),
        "Weights { tag: 0, scale: 1.5, rows: [1.0, -1.0] }"
    );
    assert_eq!(weights.as_bytes()[2..4], 0x3e00u16.to_ne_bytes());
}

#[test]
#[cfg(feature = "alloc")]
fn c_knows_them_by_cudas_names() {
    let text = Weights::LAYOUT.c_declaration().to_string();
    for part in [
        "#include <cuda_fp16.h>",
        "#include <cuda_bf16.h>",
        "__half scale;",
        "__nv_bfloat16 rows[2];",
    ] {
        assert!(text.contains(part), "{part} in {text}");
    }
}
