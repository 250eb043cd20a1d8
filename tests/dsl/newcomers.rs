//! What people write first. tests/ui/newcomers.rs has what gets an error.

use native_struct::prelude::*;

native_struct! {
    struct Public { pub x: u32, pub(crate) y: u32 }
    struct PublicInline { pub inner: struct { pub x: u8 }, _: [u8; 1], pub y: u16 => 2 }

    #[layout(size = 4)]
    struct SizeAlone { x: u32 }
    #[layout(align = 4, size = 4)]
    struct AlignFirst { x: u32 }

    struct AnyOrder { #[pointer(required, len = count)] items: *const u8, count: u32 }
    struct Old { #[deprecated(note = "use y")] x: u32, #[allow(clippy::all)] y: u32 }
    struct Alias { _: u8 as { #[doc(alias = "lo")] low: 4 } }
    struct Unwind { callback: Option<unsafe extern "C-unwind" fn(u32)> }

    #[derive(Debug, Clone, Copy, core::cmp::PartialEq, Default)]
    struct Derived { x: u32 }

    struct Vertex { #[rename(unsafe_getter = nget_x)] x: f32, nx: f32 }
    struct Upper { #[rename(offset = X_OFFSET)] X: i16, #[rename(offset = Y_OFFSET)] Y: i16 }
    struct Renamed {
        #[rename(getter = get, setter = put, with = having, getter_mut = borrow, unsafe_setter = poke)]
        value: u8,
        _: u8 as { #[rename(getter = is_ready)] ready: 1 },
    }
}

native_enum! {
    enum Counted: i8 { ZERO, ONE, #[cfg(any())] ABSENT, TWO, LOW = -2, AFTER, FIVE = 2 + 3, SIX }
    enum Quiet: u32 { #[allow(missing_docs)] A = 0 }
}

#[test]
fn visibility_on_a_member_changes_nothing() {
    assert_eq!(Public::zeroed().set(1, 2).y(), 2);
    assert_eq!(PublicInline::zeroed().set(1, 2).inner_x(), 1);
}

#[test]
fn options_come_in_any_order() {
    let error = AnyOrder::zeroed().with_count(1).validate().unwrap_err();
    assert_eq!(error.member(), "items");
}

#[test]
fn constants_count_on_as_in_c() {
    let constants = [
        Counted::ZERO,
        Counted::ONE,
        Counted::TWO,
        Counted::AFTER,
        Counted::SIX,
    ];
    assert_eq!(constants.map(|constant| constant.0), [0, 1, 2, -1, 6]);
}

#[test]
fn renaming_keeps_both_getters_and_the_c_names() {
    let vertex = Vertex::zeroed().with_x(1.0).with_nx(2.0);
    // SAFETY: it points to a value.
    let raw = unsafe { Vertex::nget_x(&vertex) };
    assert_eq!((vertex.x(), vertex.nx(), raw), (1.0, 2.0, 1.0));
    assert_eq!((Upper::zeroed().with_Y(3).Y(), Upper::Y_OFFSET), (3, 2));

    let mut renamed = Renamed::zeroed().having(1).with_ready(1);
    *renamed.put(2).borrow() += 1;
    assert_eq!((renamed.get(), renamed.is_ready()), (3, 1));
    assert_eq!(
        format!("{:?}", renamed.set(4, 0)),
        "Renamed { value: 4, ready: 0 }"
    );
}

macro_rules! forward {
    ($(#[$on_type:meta])* $name:ident { $($(#[$on_member:meta])* $member:ident: $ty:ty),* }) => {
        native_struct! { $(#[$on_type])* struct $name { $($(#[$on_member])* $member: $ty),* } }
    };
}

forward! { #[cfg(any())] Forwarded { absent: u64 } }
forward! {
    /// Documented.
    #[repr(packed)]
    #[layout(size = 5)]
    Forwarded {
        /// Documented too.
        #[default(2 * (1 + 2))]
        byte: u8,
        #[cfg(any())]
        absent: String,
        #[cfg_attr(all(), c_name = "self")]
        word: u32
    }
}

#[test]
fn attributes_may_be_forwarded_as_meta() {
    assert_eq!((Forwarded::DEFAULT.byte(), Forwarded::WORD), (6, 1));
    assert_eq!(Forwarded::LAYOUT.field("word").unwrap().c_name, "self");
}
