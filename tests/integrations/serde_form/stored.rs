//! The form is a stored format. Every release must read these samples: never change one, but add
//! another if what is written has to change.

use super::*;

const JSON: &str = include_str!("sample.json");
/// In hexadecimal.
const POSTCARD: &str = include_str!("sample.postcard.txt");

fn sample() -> Everything {
    let mut sample = Everything::zeroed()
        .with_type(200)
        .with_step(-3)
        .with_huge(i128::MIN)
        .with_ready(CBool::TRUE)
        .with_delta(-16)
        .with_kind(Kind::BEHIND)
        .with_access(Access::READ | Access::WRITE)
        .with_reals([0xff80_0000, 0x7fc0_0000, 0x7fc0_0001, 0x3dcc_cccd].map(f32::from_bits))
        .with_exact(-0.25)
        .with_half(f16::from_f32(1.5))
        .with_brain(bf16::INFINITY)
        .with_raw([[0xe9u8 as c_char, 0], [0, 1]])
        .with_digest([1, 2, 255])
        .with_data(core::ptr::without_provenance_mut(0x1000))
        .with_shapes([
            Shape::zeroed().select_sides(3, 4),
            Shape::zeroed()
                .select_radius(2.0)
                .with_sides_height(7)
                .with_kind(Kind::CIRCLE),
        ])
        .with_message(Message::zeroed().select_value(Payload::select_radius(0.5)))
        .with_untagged(Untagged::zeroed().with_bytes([0, 0, 0, 0, 0, 9]));
    sample.name_mut().set_text("tërn").unwrap();
    sample.blob_mut().as_bytes_mut()[1] = 8;
    sample
}

#[test]
fn the_readable_sample_is_read_and_written() {
    assert_eq!(serde_json::from_str::<Everything>(JSON).unwrap(), sample());
    assert_eq!(json(&sample()), String::from_iter(JSON.split_whitespace()));
}

#[test]
fn the_compact_sample_is_read_and_written() {
    let bytes: Vec<u8> = POSTCARD
        .split_whitespace()
        .map(|byte| u8::from_str_radix(byte, 16).unwrap())
        .collect();
    assert_eq!(postcard::to_allocvec(&sample()).unwrap(), bytes);
    assert_eq!(
        postcard::from_bytes::<Everything>(&bytes).unwrap(),
        sample()
    );
}
