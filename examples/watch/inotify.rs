use core::ffi::{c_char, c_int};
use native_struct::prelude::*;

native_struct! {
    #[layout(size = 16, align = 4)]
    pub struct inotify_event {
        wd: c_int => 0,
        mask: u32 => 4,
        cookie: u32 => 8,
        len: u32 => 12,
        #[flexible]
        name: [c_char; 0] => 16,
    }
}
