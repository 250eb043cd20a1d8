//! One invocation binds `struct tm`.

use std::ffi::{c_char, c_int, c_long};

use native_struct::prelude::*;

native_struct! {
    /// A date and a time of day.
    pub struct tm {
        tm_sec: c_int,
        tm_min: c_int,
        tm_hour: c_int,
        tm_mday: c_int,
        tm_mon: c_int,
        tm_year: c_int,
        tm_wday: c_int,
        tm_yday: c_int,
        tm_isdst: c_int,
        tm_gmtoff: c_long,
        tm_zone: *const c_char,
    }
}

unsafe extern "C" {
    fn gmtime_r(seconds: &c_long, date: &mut tm) -> *mut tm;
}

pub fn show() -> std::io::Result<()> {
    println!("{}", tm::LAYOUT);

    let mut date = tm::zeroed();
    // SAFETY: libc reads the first argument and fills the second.
    if unsafe { gmtime_r(&1_000_000_000, &mut date) }.is_null() {
        return Err(std::io::Error::last_os_error());
    }
    let (year, month, day) = (1900 + date.tm_year(), 1 + date.tm_mon(), date.tm_mday());
    let (hour, minute, second) = (date.tm_hour(), date.tm_min(), date.tm_sec());
    println!(
        "libc: Unix time 1000000000 was {year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02} UTC"
    );
    Ok(())
}
