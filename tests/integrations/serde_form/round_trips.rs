use std::fmt::Debug;

use serde::de::DeserializeOwned;

use super::*;

/// Makes serde read the value into a buffer of its own first, which claims to be readable.
#[derive(Deserialize)]
#[serde(untagged)]
enum Buffered<T> {
    Only(T),
}

#[track_caller]
fn survives<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    let text = json(&value);
    assert_eq!(serde_json::from_str::<T>(&text).unwrap(), value, "{text}");
    let bytes = postcard::to_allocvec(&value).unwrap();
    assert_eq!(
        postcard::from_bytes::<T>(&bytes).unwrap(),
        value,
        "postcard: {text}"
    );
    // Outside a union, ciborium changes the bits of a signalling NaN, as it does for any `f32`.
    if !text.contains("\"0x") {
        let bytes = cbor(&value);
        assert_eq!(
            ciborium::from_reader::<T, _>(&*bytes).unwrap(),
            value,
            "CBOR: {text}"
        );
    }
}

/// Bytes that are mostly small or extreme, so that tags match and floats are NaN.
pub fn random<T: NativeStruct>(random: &mut fastrand::Rng) -> T {
    let mut value = T::zeroed();
    let density = random.u8(1..=8);
    for byte in value.as_bytes_mut() {
        if random.u8(..8) < density {
            *byte = [1, 2, 0xff, 0x7f, random.u8(..)][random.usize(..5)];
        }
    }
    value
}

#[test]
fn any_bytes_survive() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        // Without its `float_roundtrip` feature, serde_json may misread the last digit of an `f64`.
        survives(random::<Everything>(&mut rng).with_exact(rng.i16(..).into()));
        survives(random::<Shape>(&mut rng).with_kind(Kind(rng.i32(-1..4))));
        survives(random::<Message>(&mut rng).with_id(Kind(rng.i32(-1..4))));
    }
}

#[test]
fn every_half_and_awkward_floats_survive() {
    native_struct! { #[derive(Serialize, Deserialize)] struct Halves { half: f16, brain: bf16 } }
    for bits in (0..=u16::MAX)
        .step_by(7)
        .chain([0x7c00, 0x7e00, 0x8000, 0xff80])
    {
        survives(
            Halves::zeroed()
                .with_half(f16::from_bits(bits))
                .with_brain(bf16::from_bits(bits)),
        );
    }
    for bits in [
        0x15ae_43fd,
        0x95ae_43fd,
        0x7f7f_ffff,
        1,
        1 << 31,
        0x7f80_0001,
        0xffc0_0000,
    ] {
        survives(Shape::zeroed().select_radius(f32::from_bits(bits)));
    }
    for bits in [0x7ff0_0000_0000_0001, 0x7ff8 << 48, 0xfff0 << 48] {
        survives(Everything::zeroed().with_exact(f64::from_bits(bits)));
    }
}

#[test]
fn a_binary_format_survives_serdes_buffering() {
    native_struct! {
        #[derive(Serialize, Deserialize)]
        struct Mixed { shape: Shape, half: f16, name: [c_char; 2], on: CBool }
    }
    let value = Mixed::zeroed()
        .with_shape(Shape::zeroed().select_radius(f32::INFINITY))
        .with_half(f16::ONE)
        .with_name([65, 0])
        .with_on(CBool::TRUE);
    let Buffered::<Mixed>::Only(read) = ciborium::from_reader(&*cbor(&value)).unwrap();
    assert_eq!(read, value);
}

#[test]
fn tags_are_followed_and_what_they_rule_out_is_kept_apart() {
    let disc = Shape::zeroed().select_radius(2.0);
    assert_eq!(json(&disc), r#"{"kind":"CIRCLE","radius":2.0}"#);
    assert_eq!(json(&Shape::zeroed()), r#"{"kind":"NONE"}"#);
    assert_eq!(
        json(&disc.with_sides_height(7).with_kind(Kind::CIRCLE)),
        r#"{"kind":"CIRCLE","radius":2.0,"_":{"sides_height":7}}"#
    );
    assert_eq!(
        json(&disc.with_kind(Kind(9))),
        r#"{"kind":9,"_":{"radius":2.0}}"#
    );
    assert_eq!(
        json(&Message::zeroed().select_value(Payload::select_area(3))),
        r#"{"value":{"area":3},"id":"BOX"}"#
    );
    assert_eq!(json(&Untagged::zeroed().with_small(3)), r#"{"small":3}"#);
}

#[test]
fn input_may_be_shorter_than_output() {
    let text =
        r#"{"access":"READ | WRITE","kind":2,"digest":"ab","exact":3,"untagged":{"real":1.5}}"#;
    let expected = Everything::zeroed()
        .with_access(Access(3))
        .with_kind(Kind::BOX)
        .with_digest(*b"ab\0")
        .with_exact(3.0)
        .with_untagged(Untagged::zeroed().with_real(1.5));
    assert_eq!(serde_json::from_str::<Everything>(text).unwrap(), expected);
}

#[test]
fn unusual_declarations_survive() {
    use native_struct::ctypes::{Complex, LongDouble};

    native_struct! {
        #[cfg_attr(feature = "serde", derive(Serialize, Deserialize))]
        #[repr(packed)]
        struct Packed { a: u8, b: u64, _: [u8; 3] as { low: 9 as u16, _: 1, high: 14 as i16 }, wide: u128 }

        #[derive(Serialize)]
        #[derive(Deserialize, PartialOrd)]
        #[store_raw]
        struct Sparse {
            nothing: [[u32; 0]; 2],
            #[cfg(any())]
            absent: u8,
            either: union {
                packed: Packed,
                _: u32 as { on: 1 as CBool, #[default(5)] level: 7 },
                pair: struct { long: LongDouble, root: Complex<f32> },
            },
            done: Option<unsafe extern "C" fn()>,
            #[flexible]
            rest: [u16; 0],
        }

        #[derive(Serialize, Deserialize)]
        struct Empty {}
    }
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..100 {
        survives(random::<Packed>(&mut rng));
        survives(random::<Sparse>(&mut rng));
    }
    survives(Empty::zeroed());
    assert_eq!(
        serde_json::from_str::<Sparse>("{}").unwrap(),
        Sparse::DEFAULT
    );
}

#[test]
fn a_later_release_of_a_type_reads_an_earlier_ones_data() {
    native_struct! {
        #[derive(Serialize)]
        struct Before { first: u8, last: u32, reserved: [u32; 4] }

        struct Limits { #[default(64)] most: u32 }

        #[derive(Serialize, Deserialize)]
        struct After {
            first: u8,
            #[default(7)]
            added: u16,
            last: u32,
            limits: [Limits; 2],
            #[default(1)]
            reserved: u32,
        }
    }
    let before = Before::zeroed().with_first(1).with_last(2);
    let after = After::DEFAULT.with_first(1).with_last(2);
    assert_eq!(
        serde_json::from_str::<After>(&json(&before)).unwrap(),
        after
    );
    let bytes = postcard::to_allocvec(&before).unwrap();
    assert_eq!(postcard::from_bytes::<After>(&bytes).unwrap(), after);
    survives(After::zeroed());
}

#[test]
#[cfg(all(feature = "cuda-vectors", target_pointer_width = "64"))]
fn cudas_types_survive() {
    use native_struct::cuda::{self, vectors::float2};

    native_struct! {
        #[derive(Serialize, Deserialize)]
        #[store_raw]
        struct Launch {
            attribute: cuda::CUlaunchAttribute,
            node: cuda::CUgraphNodeParams,
            operation: cuda::CUstreamBatchMemOpParams,
            resource: cuda::CUDA_RESOURCE_DESC,
        }
    }
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..50 {
        survives(random::<Launch>(&mut rng));
    }
    assert_eq!(json(&float2::new(1.0, 2.0)), r#"{"x":1.0,"y":2.0}"#);
    survives(cuda::DevicePointer::<float2>::new(u64::MAX));

    // A device's address is a number to the host, so it needs no `#[store_raw]`.
    native_struct! {
        #[derive(Serialize, Deserialize)]
        struct Job { points: [cuda::DevicePointer<float2>; 2] }
    }
    survives(random::<Job>(&mut rng));
}
