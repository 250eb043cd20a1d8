//! How types and members are found in C.

use native_struct::prelude::*;

use crate::assert_finds;

native_struct! { pub struct item { value: i32 } }
native_struct! { #[c_name = "struct item"] pub struct Renamed { #[c_name = "value"] number: i32 } }
native_struct! { pub struct Entry { key: u16, next: *mut Entry } }
native_struct! { pub struct Table { entries: [Entry; 2], first: item } }
native_struct! { pub struct List { head: *mut Entry } }

const ITEM: &str = "struct item { int value; };";

with_each_compiler! {
    fn a_type_is_found_by_typedef_or_tag(c) {
        for text in [
            "typedef struct { int value; } item;",
            "struct item { int value; }; int item(void);",
            "struct item { int value; }; typedef struct item *item;",
            "struct item { int value; }; typedef struct { long long other[2]; } item;",
            "typedef struct { int value; } item_v2;\n#define item item_v2",
        ] {
            assert_finds(c.header(text).check::<item>(), &[]);
        }
        for text in ["", "int item;", "struct item;", "typedef struct item item;"] {
            assert_finds(c.header(text).check::<item>(), &["item: missing in C (struct in Rust)"]);
        }
    }

    fn c_names_are_used_and_nothing_else(c) {
        assert_finds(c.header(ITEM).check::<Renamed>(), &[]);
        assert_finds(c.header("struct Renamed { int value; };").check::<Renamed>(), &[
            "Renamed: missing in C (struct item in Rust)",
        ]);
    }

    fn a_nonsensical_c_name_spoils_no_other_check(c) {
        native_struct! { #[c_name = "struct ("] pub struct Odd { a: i32 } }
        native_struct! { pub struct item { #[c_name = "int"] a: i32, #[c_name = "}\n"] b: i32, value: u32 } }
        let header = c.header("struct item { int a, b, value; };");
        assert_finds(header.check::<Odd>().check::<item>(), &[
            "Odd: missing in C (struct ( in Rust)",
            "item.int: missing in C (int in Rust)",
            "item.}\n: missing in C (int in Rust)",
            "item.value: unsigned integer in Rust, signed integer in C",
        ]);
    }

    fn a_type_with_no_c_name_is_checked_through_its_member(c) {
        let header = |key: &str| c.header(format!(
            "{ITEM} struct Table {{ struct e {{ {key} key; struct e *next; }} entries[2]; struct item first; }};
            struct List {{ struct e *head; }};"
        ));
        assert_finds(header("unsigned short").check::<Entry>().check::<Table>(), &[]);
        assert_finds(header("short").check::<Table>().check::<List>(), &[
            "Table.entries[0].key: unsigned integer in Rust, signed integer in C",
            "List.head[0].key: unsigned integer in Rust, signed integer in C",
        ]);
        assert_finds(header("unsigned short").check::<Entry>(), &["Entry: missing in C (struct in Rust)"]);
    }

    fn a_mentioned_type_is_checked_once_under_its_own_name(c) {
        let header = c.header("
            struct item { int value; }; struct Entry { short key; struct Entry *next; };
            struct Table { struct Entry entries[2]; struct item first; }; struct List { struct Entry *head; };");
        assert_finds(header.check::<List>().check::<Table>().check::<List>(), &[
            "Entry.key: unsigned integer in Rust, signed integer in C",
        ]);
        assert_finds(c.header("struct List { struct Entry *head; };").check::<List>(), &[]);
    }

    fn a_copy_of_a_layout_is_the_same_type(c) {
        let mut copy = Entry::LAYOUT;
        copy.fields = Vec::leak(copy.fields.to_vec());
        let header = c.header("struct List { struct e { unsigned short key; struct e *next; } *head; };");
        assert_finds(header.check::<List>().check_layouts([copy]), &[]);
    }

    fn a_second_pointer_to_such_a_type_is_checked_too(c) {
        native_struct! { pub struct Ends { head: *mut Entry, tail: *mut Entry } }
        let header = c.header("struct Ends { struct e { unsigned short key; struct e *next; } *head; double (*tail)[2]; };");
        assert_finds(header.check::<Ends>(), &["Ends.tail[0]: struct in Rust, array in C"]);
    }

    fn an_empty_type_that_is_pointed_to_is_opaque(c) {
        native_struct! {
            pub struct item { _: [u8; 0] }
            pub struct Owner { owned: *mut item }
        }
        let header = |pointee: &str| c.header(format!("{ITEM} struct Owner {{ {pointee} *owned; }};"));
        assert_finds(header("struct item").check::<Owner>(), &[]);
        assert_finds(header("int").check::<Owner>(), &["Owner.owned[0]: struct item in Rust, another type in C"]);
    }

    fn two_types_of_one_name_are_both_checked(c) {
        mod other {
            native_struct::native_struct! { pub struct item { value: f32 } }
        }
        assert_finds(c.header(ITEM).check::<item>().check::<other::item>(), &[
            "item.value: float in Rust, signed integer in C",
        ]);
    }

    fn a_members_name_may_be_a_macro(c) {
        mod nested {
            native_struct::native_struct! { pub struct action { handlers: union { handler: i32 } } }
        }
        native_struct! { pub struct action { handler: u32 } }
        let header = c.header("struct action { union { int handler; } handlers; };\n#define handler handlers.handler\n");
        assert_finds(header.check::<nested::action>().check::<action>(), &[
            "action.handler: unsigned integer in Rust, signed integer in C",
        ]);
        assert_finds(c.header(format!("{ITEM}\n#define value 3\n")).check::<item>(), &[]);
    }

    fn the_headers_macros_and_pragmas_do_not_disturb_the_probes(c) {
        native_struct! { pub struct bits { _: u64 as { low: 3 } } }
        let header = c.header("
            struct bits { unsigned long long low:3; };
            #define n ?\n#define e ?\n#define offset ?\n#define packed ?\n#pragma pack(1)\n");
        assert_finds(header.check::<bits>(), &[]);
    }
}
