//! Formats that give a number as text.

use super::round_trips::random;
use super::*;
use crate::common::scratch::{Scratch, this_crate};

native_struct! {
    #[derive(Serialize, Deserialize)]
    pub struct Flat {
        count: i16,
        single: f32,
        double: f64,
        half: f16,
        on: CBool,
        kind: Kind,
        access: Access,
        name: [c_char; 8],
    }

    #[derive(Serialize, Deserialize)]
    pub struct Deep {
        flat: Flat,
        reals: [f64; 3],
        digest: [u8; 3],
        one: [u8; 1],
        letter: [c_char; 1],
        blob: Blob<2, 2>,
        shapes: [Shape; 2],
        untagged: Untagged,
    }
}

fn flat_samples() -> impl Iterator<Item = Flat> {
    let mut rng = fastrand::Rng::with_seed(6);
    let names = ["", "12", "true", "a <b> &"].into_iter().cycle();
    names.take(400).map(move |name| {
        let mut flat = random::<Flat>(&mut rng).with_name([0; 8]);
        flat.name_mut().set_text(name).unwrap();
        flat
    })
}

#[test]
fn a_query_string_is_read_back() {
    for flat in flat_samples() {
        let text = serde_urlencoded::to_string(flat).unwrap();
        assert_eq!(serde_urlencoded::from_str(&text), Ok(flat), "{text}");
    }
    let error = serde_urlencoded::from_str::<Flat>("single=1e39").unwrap_err();
    assert!(error.to_string().contains("for `single`"), "{error}");
}

#[test]
fn xml_is_read_back() {
    let mut rng = fastrand::Rng::with_seed(7);
    for flat in flat_samples() {
        let deep = random::<Deep>(&mut rng).with_flat(flat);
        let text = quick_xml::se::to_string_with_root("deep", &deep).unwrap();
        let read = quick_xml::de::from_str::<Deep>(&text);
        assert_eq!(read.map_err(|error| error.to_string()), Ok(deep), "{text}");
    }
    for (text, reason) in [
        ("<one>1</one><one>2</one>", "for `one`"),
        (
            "<digest>1</digest><digest>2</digest>",
            "3 elements for `digest`",
        ),
        ("<flat><double/></flat>", "for `double`"),
    ] {
        let error = quick_xml::de::from_str::<Deep>(&format!("<deep>{text}</deep>")).unwrap_err();
        assert!(error.to_string().contains(reason), "{text}: {error}");
    }
}

/// In a crate of its own, since the feature would change serde_json for every other test.
#[test]
fn floats_are_read_under_arbitrary_precision() {
    let dependencies = format!(
        "{}\nserde = {{ version = \"1\", features = [\"derive\"] }}\n\
         serde_json = {{ version = \"1\", features = [\"arbitrary_precision\"] }}",
        this_crate(&["serde", "bytemuck"])
    );
    let program = r##"
        use native_struct::prelude::*;
        native_struct! {
            #[derive(serde::Serialize, serde::Deserialize)]
            pub struct Reals { single: f32, doubles: [f64; 4] }
        }
        fn main() {
            let text = r#"{"single":0.1,"doubles":[-0.0,3,1e300,"-inf"]}"#;
            let direct: Reals = serde_json::from_str(text).unwrap();
            let by_value: Reals = serde_json::from_value(text.parse().unwrap()).unwrap();
            assert!(serde_json::from_str::<Reals>(r#"{"single":1e39}"#).is_err());
            print!("{direct:?} {}", direct == by_value);
        }"##;
    let scratch = Scratch::new("arbitrary_precision", &dependencies);
    assert_eq!(
        scratch.file("src/main.rs", program).cargo(&["run"]),
        "Reals { single: 0.1, doubles: [-0.0, 3.0, 1e300, -inf] } true"
    );
}
