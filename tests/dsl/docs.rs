//! The text that rustdoc is given. Only it expands this macro, so the test calls it by hand.

#[test]
fn the_layout_section_shows_every_member_as_declared() {
    let text = native_struct::__native_docs! {
        struct Header {
            r#type: u8 => 0,
            _: [u8; 3],
            #[cfg(unix)]
            route: struct { port: u16 => 4, _: union { hops: u16 } },
            _: u32 as { ready: 1, _: 2, #[cfg(false)] mode: 3 } => 8,
        } [12, 4] []
    };
    let expected = "
# Layout

```text
struct Header { // size 12, align 4
    r#type: u8, // offset 0
    _: [u8; 3],
    #[cfg(unix)] route: struct {
        port: u16, // offset 4
        _: union {
            hops: u16,
        },
    },
    _: u32 as {
        ready: 1,
        _: 2,
        #[cfg(false)] mode: 3,
    }, // offset 8
}
```
";
    assert_eq!(text, expected);
}
