use core::ffi::{c_int, c_void};
use native_struct::prelude::*;

native_union! {
    #[layout(size = 8, align = 8)]
    pub union epoll_data {
        ptr: *mut c_void => 0,
        fd: c_int => 0,
        u32: u32 => 0,
        u64: u64 => 0,
    }
}

#[allow(dead_code, missing_docs, non_camel_case_types)]
pub type epoll_data_t = epoll_data;

native_struct! {
    #[repr(packed)]
    #[layout(size = 12, align = 1)]
    pub struct epoll_event {
        events: u32 => 0,
        data: epoll_data_t => 4,
    }
}
