//! A float in a union may be another member's bytes, so none of its bits may change.

use std::fmt::Debug;

use serde::de::DeserializeOwned;

use super::round_trips::random;
use super::*;

native_union! {
    #[derive(Serialize, Deserialize)]
    pub union Value { real: f64, int: u64 }

    #[derive(Serialize, Deserialize)]
    pub union Narrow { real: f32, int: i32 }

    #[derive(Serialize, Deserialize)]
    pub union Nested { points: [Point; 2], words: [u32; 9] }
}

native_struct! {
    pub struct Point { x: f64, rest: [f32; 2] }

    #[derive(Serialize, Deserialize)]
    pub struct Variant {
        kind: Kind,
        _: union {
            #[when(kind = Kind::CIRCLE)]
            real: f64,
            #[when(kind = Kind::BOX)]
            words: [u64; 2],
        },
    }
}

#[track_caller]
fn is_exact<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    let text = json(&value);
    assert_eq!(serde_json::from_str::<T>(&text).unwrap(), value, "{text}");
    assert_eq!(
        ciborium::from_reader::<T, _>(&*cbor(&value)).unwrap(),
        value,
        "CBOR: {text}"
    );
    let bytes = postcard::to_allocvec(&value).unwrap();
    assert_eq!(
        postcard::from_bytes::<T>(&bytes).unwrap(),
        value,
        "postcard: {text}"
    );
}

#[test]
fn integers_come_back_unchanged() {
    for nanoseconds in (1_700_000_000_000_000_000..).take(2000) {
        is_exact(Value::zeroed().with_int(nanoseconds));
    }
    // As floats, these run from NaNs that are quiet through those that signal.
    for int in (-9_000_000..0).step_by(9973) {
        is_exact(Narrow::zeroed().with_int(int));
    }
    is_exact(Value::zeroed().with_int(0x7ff0_0000_0000_0001));
}

#[test]
fn any_bytes_come_back_at_any_depth() {
    let mut rng = fastrand::Rng::with_seed(4);
    for _ in 0..500 {
        is_exact(random::<Nested>(&mut rng));
        is_exact(random::<Variant>(&mut rng).with_kind(Kind(rng.i32(0..3))));
    }
}

#[test]
fn short_decimals_stay_numbers_and_come_back() {
    assert_eq!(json(&Value::zeroed().with_real(0.1)), r#"{"real":0.1}"#);
    assert_eq!(json(&Value::zeroed().with_real(-0.0)), r#"{"real":-0.0}"#);
    assert_eq!(json(&Narrow::zeroed().with_real(0.1)), r#"{"real":0.1}"#);
    assert_eq!(json(&Value::zeroed().with_int(1)), r#"{"real":"0x1"}"#);
    let mut rng = fastrand::Rng::with_seed(5);
    for _ in 0..5000 {
        let digits = rng.u64(..10u64.pow(15)) / 10u64.pow(rng.u32(..15));
        let real: f64 = format!("{digits}e{}", rng.i32(-30..20)).parse().unwrap();
        is_exact(Value::zeroed().with_real(real));
        is_exact(Narrow::zeroed().with_real(real as f32));
    }
}

#[test]
fn a_long_decimal_is_still_read() {
    let value: Value = serde_json::from_str(r#"{"real":1.0715086071862673e301}"#).unwrap();
    assert!((value.real() / 2f64.powi(1000) - 1.0).abs() < 1e-15);
}

#[test]
fn a_long_decimal_yields_to_a_member_that_has_its_bits() {
    native_union! {
        #[derive(Deserialize)]
        union Wide { point: Point, words: [u64; 3] }
    }
    for word in (1_700_000_000_000_000_000..).take(1000) {
        let point = format!(r#""point":{{"x":{:e},"rest":[0,0]}}"#, f64::from_bits(word));
        let words = format!(r#""words":[{word},0,5]"#);
        for text in [
            format!("{{{point},{words}}}"),
            format!("{{{words},{point}}}"),
        ] {
            assert_eq!(
                serde_json::from_str::<Wide>(&text).unwrap().words(),
                &[word, 0, 5]
            );
        }
    }
    assert!(serde_json::from_str::<Value>(r#"{"real":1.5,"int":3}"#).is_err());
}
