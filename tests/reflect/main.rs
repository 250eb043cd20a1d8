//! `Display for Layout`.

use native_struct::prelude::*;

#[test]
fn the_table_shows_holes_padding_inline_types_and_bitfields() {
    native_struct! {
        pub struct Sample {
            r#type: u8,
            route: struct { port: u32, hops: [u8; 1] },
            _: union { small: u16, large: [u8; 3] },
            _: u16 as { ready: 1, _: 2, mode: 10 as i16 },
            _: [u8; 1],
            #[align(16)]
            #[c_name = "self"]
            this: f32,
        }
    }
    assert_eq!(
        Sample::LAYOUT.to_string(),
        "\
struct Sample {                  /* offset      size */
    unsigned char type;          /*      0         1 */
    /* hole: 3 bytes */
    struct {
        unsigned int port;       /*      4         4 */
        unsigned char hops[1];   /*      8         1 */
        /* padding: 3 bytes */
    } route;                     /*      4         8 */
    union {
        unsigned short small;    /*     12         2 */
        unsigned char large[3];  /*     12         3 */
        /* padding: 1 byte */
    };                           /*     12         4 */
    unsigned short ready : 1;    /*     16:0     0:1 */
    unsigned short : 2;          /*     16:1     0:2 */
    short mode : 10;             /*     16:3     1:2 */
    /* unused: 3 bits */
    unsigned char _[1];          /*     18         1 */
    /* hole: 13 bytes */
    alignas(16) float self;      /*     32         4 */
    /* padding: 12 bytes */
};
/* size 48, align 16, holes 2 (16 bytes), padding 12 */"
    );
}

#[test]
fn the_table_says_that_a_type_is_packed() {
    native_struct! { #[repr(packed(2))] pub struct Wire { a: u8, b: f32 } }
    assert!(
        Wire::LAYOUT
            .to_string()
            .ends_with("/* size 6, align 2, packed to 2, holes 1 (1 byte), padding 0 */")
    );
}

#[test]
fn an_inline_type_has_a_table_of_its_own() {
    native_struct! { pub struct Outer { a: u32, inner: struct { b: u16, c: u8 } } }
    let native_struct::reflect::Type::Inline(inner) = Outer::LAYOUT.field("inner").unwrap().ty
    else {
        panic!("`inner` is an inline type");
    };
    assert!(
        inner
            .to_string()
            .ends_with("/* size 4, align 2, holes 0 (0 bytes), padding 1 */")
    );
}
