//! Behaviour only: `tests/random_types` compares the bits' places with a C compiler's.

use native_struct::prelude::*;

use crate::panic_message;

native_enum! { enum Level: u32 { LOW = 0, HIGH = 3, HUGE = 4 } }

native_struct! {
    struct Status {
        before: u8,
        _: i16 as { delta: 4, r#type: 3 as u8, _: 1, on: 1 as CBool, level: 2 as Level },
        inner: struct { _: u64 as { whole: 64 } },
        _: [u8; 3] as { length: 24 as u32 },
    }
}

#[test]
fn fields_keep_their_values_and_leave_their_neighbours() {
    let mut status = Status::zeroed();
    status.set(9, -8, 7, CBool::TRUE, Level::HIGH, u64::MAX, 0xff_ffff);
    status.set_type(2);
    assert_eq!(
        format!("{status:?}"),
        "Status { before: 9, delta: -8, type: 2, on: true, level: HIGH, \
         inner_whole: 18446744073709551615, length: 16777215 }"
    );
    assert_eq!(
        (status.delta(), status.r#type(), status.level()),
        (-8, 2, Level::HIGH)
    );
}

#[test]
fn a_value_that_does_not_fit_changes_nothing() {
    let mut status = Status::zeroed().with_delta(7);
    let before = status;
    assert_eq!(
        status.try_set_delta(-9).unwrap_err().to_string(),
        "-9 does not fit the 4 bits of `delta`"
    );
    assert_eq!(status.try_set_delta(8).unwrap_err().member(), "delta");
    assert_eq!(status.try_set_level(Level::HUGE).unwrap_err().width(), 2);
    assert_eq!(
        panic_message(|| *status.set_type(8)),
        "8 does not fit the 3 bits of `type`"
    );
    assert_eq!(
        panic_message(|| status.with_delta(-9)),
        "-9 does not fit the 4 bits of `delta`"
    );
    panic_message(|| *status.set(1, 1, 1, CBool::TRUE, Level::LOW, 1, 1 << 24));
    assert_eq!(status, before);
}

#[test]
fn any_true_byte_fits_one_bit() {
    native_struct! { struct Holder { flag: CBool } }
    let flag = Holder::read_from(&[0x80]).unwrap().flag();
    assert!(Status::zeroed().with_on(flag).on().get());
}

#[test]
fn n_forms_and_constants() {
    const STATUS: Status = Status::zeroed().with_delta(-1);
    let mut bytes = [0u8; Status::SIZEOF + 1];
    let address = bytes[1..].as_mut_ptr().cast::<Status>();
    // SAFETY: a whole `Status` lies there.
    unsafe {
        Status::nset_delta(address, STATUS.delta());
        assert_eq!(Status::ndelta(address), -1);
    }
    assert_eq!(&bytes[1..], STATUS.as_bytes());
}
