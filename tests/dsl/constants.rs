use native_struct::prelude::*;
use native_struct::reflect::{CType, Type};

native_enum! {
    enum Policy: i32 {
        AUTO = 1,
        /// Another name for `AUTO`.
        DEFAULT = Self::AUTO.0,
        INVALID = -2,
        #[cfg(any())]
        ABSENT = 7,
    }
}
native_enum! {
    #[c_name = "enum self"]
    enum Renamed: u8 { r#type = 0, #[c_name = "name"] name_ = 1 }
}
native_flags! {
    struct Wait: u32 { GEQ = 0, EQ = 1, AND = 2, NOR = 3, FLUSH = 1 << 30 }
    struct Signed: i32 { LOW = 1, TOP = i32::MIN }
}
native_handle! { struct Stream; }
native_struct! { struct Job { policy: Policy, wait: [Wait; 2], signed: Signed, stream: Stream } }

#[test]
fn an_enum_prints_its_name_or_its_number() {
    let values = [Policy::DEFAULT, Policy::INVALID, Policy(7), Policy(-1)];
    assert_eq!(format!("{values:?}"), "[AUTO, INVALID, 7, -1]");
    assert_eq!(
        values.map(Policy::name),
        [Some("AUTO"), Some("INVALID"), None, None]
    );
}

#[test]
fn constants_keep_their_c_names() {
    assert_eq!(
        format!("{:?}", [Renamed::r#type, Renamed::name_]),
        "[type, name]"
    );
    let Type::Enum(enumeration) = Renamed::TYPE else {
        panic!("not an enum")
    };
    assert_eq!(enumeration.c_name, Some("enum self"));
}

#[test]
fn flags_print_as_a_union_of_names() {
    let values = [
        Wait::empty(),
        Wait::AND | Wait::FLUSH,
        Wait::NOR | Wait::FLUSH,
        Wait(0x11),
        Wait(0x10),
    ];
    assert_eq!(
        format!("{values:?}"),
        "[GEQ, AND | FLUSH, NOR | FLUSH, EQ | 0x10, 0x10]"
    );
    assert_eq!(
        format!("{:?}", [Signed(0), Signed(-1)]),
        "[0, LOW | TOP | 0x7ffffffe]"
    );
}

#[test]
fn flags_have_the_bit_operators() {
    let mut flags = Wait::EQ;
    flags |= Wait::FLUSH;
    assert!(
        flags.contains(Wait::FLUSH) && !flags.contains(Wait::NOR) && flags.intersects(Wait::NOR)
    );
    flags ^= Wait::NOR;
    flags &= !Wait::FLUSH;
    assert_eq!(flags, Wait::AND);
    assert!((flags & Wait::EQ).is_empty() && (flags ^ flags).is_empty());
}

#[test]
fn members_print_as_their_types_do() {
    let job = *Job::zeroed().set(
        Policy::INVALID,
        [Wait::EQ, Wait(6)],
        Signed::TOP,
        Stream(std::ptr::without_provenance_mut(2)),
    );
    assert_eq!(
        format!("{job:?}"),
        "Job { policy: INVALID, wait: [EQ, AND | 0x4], signed: TOP, stream: Stream(0x2) }"
    );
    assert!(!job.stream().is_null() && Job::zeroed().stream().is_null());
}
