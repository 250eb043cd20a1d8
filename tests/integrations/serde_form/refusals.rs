use super::*;

#[test]
fn input_that_does_not_fit_is_an_error_that_names_the_member() {
    for (text, reason) in [
        (
            r#"{"type":256}"#,
            "`256`, expected an unsigned integer of 8 bits for `type`",
        ),
        (r#"{"type":-1}"#, "`-1`, expected an unsigned integer"),
        (r#"{"type":1.5}"#, "for `type`"),
        (r#"{"step":9223372036854775808}"#, "for `step`"),
        (r#"{"delta":16}"#, "a signed integer of 5 bits for `delta`"),
        (r#"{"delta":-17}"#, "for `delta`"),
        (r#"{"ready":2}"#, "for `ready`"),
        (r#"{"kind":4}"#, "for `kind`"),
        (r#"{"kind":"RING"}"#, "for `kind`"),
        (r#"{"access":"READ | RUN"}"#, "for `access`"),
        (r#"{"half":70000}"#, "a float of 16 bits for `half`"),
        (r#"{"half":"0x10000"}"#, "for `half`"),
        (r#"{"exact":null}"#, "for `exact`"),
        (r#"{"reals":[1e39,0,0,0]}"#, "for `reals`"),
        (r#"{"reals":[1,2,3]}"#, "4 elements for `reals`"),
        (
            r#"{"digest":[1,2,3,0]}"#,
            "more than 3 elements for `digest`",
        ),
        (
            r#"{"name":"8 bytes!"}"#,
            "`name`: the text and its NUL need 9 bytes",
        ),
        (r#"{"name":"a\u0000b"}"#, "`name`: the text has a NUL"),
        (r#"{"raw":[[256,0],""]}"#, "for `raw`"),
        (r#"{"blob":"a"}"#, "for `blob`"),
        (r#"{"colour":1}"#, "`Everything` has no member `colour`"),
        (r#"{"_":{"_":{}}}"#, "has no member `_`"),
        (r#"{"on":true,"on":true}"#, "duplicate field `on`"),
        (r#"{"untagged":{"small":1,"real":2}}"#, "`real` disagrees"),
        (
            r#"{"shapes":[{"radius":1,"kind":"BOX"},{}]}"#,
            "`radius` is given, but its tag",
        ),
        (
            r#"{"shapes":[{"sides_width":1},{}]}"#,
            "`sides_width` is given, but its tag",
        ),
        (
            r#"{"message":{"value":{"area":1},"id":"CIRCLE"}}"#,
            "`area` is given, but its tag",
        ),
        ("[]", "a map of the members of `Everything`"),
    ] {
        let error = serde_json::from_str::<Everything>(text)
            .unwrap_err()
            .to_string();
        assert!(error.contains(reason), "{text}: {error}");
    }
}

#[test]
fn a_format_with_no_description_does_not_cut_arrays() {
    native_struct! {
        #[derive(Serialize)] struct Words { values: [u32; 3] }
        #[derive(Deserialize)] struct FewerWords { values: [u32; 2] }
        #[derive(Serialize)] struct Bytes { values: [u8; 3] }
        #[derive(Deserialize)] struct FewerBytes { values: [u8; 2] }
    }
    let words = postcard::to_allocvec(&Words::zeroed()).unwrap();
    assert!(postcard::from_bytes::<FewerWords>(&words).is_err());
    let bytes = postcard::to_allocvec(&Bytes::zeroed()).unwrap();
    assert!(postcard::from_bytes::<FewerBytes>(&bytes).is_err());
}
