use native_struct::TextError;
use native_struct::prelude::*;

native_struct! { struct Names { signed: [i8; 4], unsigned: [u8; 4] } }

#[test]
fn writing_fills_the_rest_with_nuls() {
    let mut names = Names::zeroed();
    names.signed_mut().set_text("abc").unwrap();
    names.signed_mut().set_c_str(c"d").unwrap();
    names.unsigned_mut().set_text("é").unwrap();
    assert_eq!(names.as_bytes(), b"d\0\0\0\xc3\xa9\0\0");
    assert_eq!(
        (names.signed().to_c_str(), names.unsigned().text()),
        (Ok(c"d"), Ok("é"))
    );
}

#[test]
fn bad_text_changes_nothing() {
    let mut names = Names::zeroed().with_unsigned(*b"old\0");
    assert_eq!(
        names.unsigned_mut().set_text("four"),
        Err(TextError::TooLong {
            needed: 5,
            capacity: 4
        })
    );
    assert_eq!(
        names.unsigned_mut().set_text("a\0b"),
        Err(TextError::InteriorNul { position: 1 })
    );
    assert_eq!(names.unsigned(), b"old\0");
}

#[test]
fn reading_stops_at_the_end_of_the_array() {
    let names = Names::read_from(b"fullmore").unwrap();
    assert_eq!(names.signed().text_bytes(), b"full");
    assert_eq!(
        names.signed().to_c_str(),
        Err(TextError::Unterminated { capacity: 4 })
    );
}
