//! Values that a format hands over as text inside a map.

use alloc::string::String;

use serde::de::{Error, Expected, IgnoredAny, MapAccess, Unexpected};

/// The key of a number, once any crate turns on serde_json's `arbitrary_precision`.
pub(super) const JSON_NUMBER: &str = "$serde_json::private::Number";
/// The key of an XML element's content.
pub(super) const XML_CONTENT: &str = "$text";

/// The text in `map`, if it has such a key and no other.
pub(super) fn wrapped_text<'de, A: MapAccess<'de>>(
    mut map: A,
    keys: &[&str],
    expected: &dyn Expected,
) -> Result<String, A::Error> {
    let text = match map.next_key::<String>()? {
        Some(key) if keys.contains(&&*key) => map.next_value()?,
        Some(_) => return Err(Error::invalid_type(Unexpected::Map, expected)),
        // An empty element.
        None => return Ok(String::new()),
    };
    match map.next_key::<IgnoredAny>()? {
        None => Ok(text),
        Some(_) => Err(Error::invalid_type(Unexpected::Map, expected)),
    }
}
