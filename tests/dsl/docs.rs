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
    assert_eq!(
        text.replace(native_struct::__native_fence!(), "```"),
        expected
    );
}

#[test]
fn only_paths_and_literals_stand_in_a_sentence() {
    use native_struct::{__native_code_text as code_text, __native_fence as fence};

    assert_eq!(code_text!(Kind::BOX, FRAME), " `Kind::BOX` or `FRAME`.");
    assert_eq!(code_text!(-1), " `-1`.");
    let text = code_text!(*b"a\n\n```\nb");
    assert_eq!(
        text,
        concat!(
            ":\n",
            fence!(),
            "text\n",
            r#"*b"a\n\n```\nb""#,
            "\n",
            fence!(),
            "\n"
        )
    );
}

/// Were the string read as Markdown, it would give doc tests that do not compile.
#[test]
#[ignore = "builds a crate's doc tests"]
fn a_string_of_several_lines_is_no_doc_test() {
    use crate::common::scratch::{Scratch, this_crate};

    let text = "b\"a\n\n```\nno code\n```\n\n    nor this\n\".len()";
    let source = format!(
        "native_struct::native_struct! {{
            #[doctest]
            #[layout(size = {text} + 2, align = 1)]
            pub struct Text {{
                #[default({text} as u8)] kind: u8 => {text} * 0,
                #[when(kind = {text} as u8)] text: [u8; {text} + 1],
            }}
        }}"
    );
    let scratch = Scratch::new("lines", &this_crate(&[]));
    let output = scratch.file("src/lib.rs", source).cargo(&["test", "--doc"]);
    assert!(output.contains("1 passed; 0 failed"), "{output}");
}
