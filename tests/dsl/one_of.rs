//! Flags that hold a small enum.

use native_struct::prelude::*;
use native_struct::reflect::{Version, check};

native_flags! {
    #[one_of(READ, WRITE, BOTH, SEARCH)]
    struct Open: i16 {
        READ = 0,
        WRITE = 1,
        BOTH = 2,
        #[since(2.0)]
        SEARCH = 3,
        CREATE = 0x40,
        SYNC = i16::MIN,
    }
}

native_flags! {
    /// No alternative is zero, and they are not the lowest bits.
    #[one_of(LOW, MIDDLE)]
    struct Level: u8 { LOUD = 1, LOW = 0x10, MIDDLE = 0x20, MASK = 0x30 }
}

#[test]
fn an_alternative_counts_only_as_a_whole() {
    let modes = [Open::READ, Open::WRITE, Open::BOTH, Open::SEARCH];
    for own in modes {
        let flags = own | Open::SYNC;
        for other in modes {
            assert_eq!(flags.contains(other), own == other, "{own:?}, {other:?}");
            assert_eq!(flags.intersects(other), own == other, "{own:?}, {other:?}");
            assert_eq!(other.intersects(flags), own == other, "{own:?}, {other:?}");
        }
        assert!(flags.contains(Open::SYNC) && flags.intersects(Open::SYNC));
        assert!(!flags.contains(Open::CREATE) && !flags.intersects(Open::CREATE));
    }
    const { assert!(!Open::SEARCH.contains(Open::WRITE)) };
}

#[test]
fn a_value_that_is_no_alternative_is_plain_bits() {
    assert!(Level::MASK.contains(Level::LOW) && Level::LOW.intersects(Level::MASK));
    assert!(Level::LOW.contains(Level::empty()) && !Level::LOUD.intersects(Level::empty()));
    assert_eq!(format!("{:?}", Level::MASK | Level::LOUD), "LOUD | MASK");
}

#[test]
fn debug_names_the_alternative_first() {
    assert_eq!(format!("{:?}", Open::CREATE), "READ | CREATE");
    assert_eq!(format!("{:?}", Open::SEARCH | Open::SYNC), "SEARCH | SYNC");
    assert_eq!(format!("{:?}", Level(0x23)), "MIDDLE | LOUD | 0x2");
}

#[test]
fn older_alternatives_do_not_add_up_to_a_newer_one() {
    native_struct! { struct File { flags: Open } }
    let needs = |flags| {
        let fault = check(&File::zeroed().with_flags(flags), Version::new(1, 0)).err();
        fault.map(|fault| fault.needs())
    };
    assert_eq!(needs(Open::BOTH | Open::CREATE), None);
    assert_eq!(needs(Open::SEARCH), Some(Some(Version::new(2, 0))));
}
