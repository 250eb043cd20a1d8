//! Types whose C declaration needs care.

use core::ffi::{c_char, c_int, c_void};

use native_struct::CBool;
use native_struct::prelude::*;
use native_struct::reflect::Layout;

native_enum! { pub enum Color: u8 { NONE = 0, RED = 1 } }
native_enum! { pub enum Depth: i64 { NONE = -1, DEEP = -5_000_000_000 } }
native_flags! { pub struct Access: u32 { READ = 1, TOP = 1 << 31 } }
native_enum! { #[c_name = "mode_c"] pub enum Mode: u16 { #[c_name = "default"] DEFAULT = 3 } }
native_handle! { pub struct Window; }

native_struct! {
    pub struct Scalars { flag: CBool, size: usize, step: isize, color: Color, depth: Depth, access: Access, window: Window }
    #[repr(packed)]
    pub struct Packed { a: u8, b: u64, inner: struct { c: u8, d: u32 }, aligned: Aligned }
    #[repr(align(64))]
    pub struct Aligned { a: u8 }
    #[repr(packed(2))]
    #[repr(align(16))]
    pub struct Both { a: u8, b: u64, c: u8, _: u32 as { d: 5 } }
    pub struct AlignedMembers {
        a: u8,
        #[align(16)]
        b: *const c_char,
        #[align(32)]
        #[repr(packed)]
        c: struct { d: u8, e: u32 },
        #[align(8)]
        _: union { f: u8, g: u16 },
        #[align(2)]
        h: u32,
    }
    pub struct Bitfields {
        a: u8,
        _: u32 as { b: 1 as CBool, _: 3, c: 7 as i32, d: 2 as Color },
        _: u32 as { e: 3 },
        f: u8,
        _: [u8; 11] as { _: 1, g: 20 as u32, h: 60 as i64 },
        _: u16 as { _: 16 },
        _: [u8; 3],
        i: u8,
    }
    pub struct Message { count: u8, #[flexible] items: [[u32; 2]; 0] }
    pub struct Hollow { a: u8, marker: [u64; 0], b: u8, empty: Empty, message: Message, c: u8 }
    #[repr(packed)]
    pub struct Straddling { _: [u8; 5] as { a: 3 as u8, b: 32 as u32 }, c: u8 }
    pub struct Empty {}
    #[repr(align(8))]
    pub struct float2 { x: f32, y: f32 }
    pub struct Particle { position: float2 }
    pub struct Parent { next: *mut Parent, child: *const Child, twins: *mut [Parent; 2], pair: *mut [Aligned; 2] }
    pub struct Child { parent: Parent, visit: Option<unsafe extern "C" fn(Child, *mut c_void, ...) -> *mut Parent> }
    pub struct Keywords {
        class: c_int, class_: c_int, int: u8, new: u8, restrict: u8, linux: u8, size_t: usize, after: usize,
        #[c_name = "Color"]
        first: Color,
        second: Color,
        #[c_name = "Window"]
        window: Window,
        #[c_name = "Aligned"]
        aligned: Aligned,
        template: struct { this: u8, _: u8 as { default_: 1, signed: 1 } },
        _: union { #[c_name = "Keywords"] own: u8, _pad1: u8 },
        _: [u8; 2],
    }
    #[c_name = "struct tagged"]
    pub struct Tagged { a: u8 }
    pub struct namespace { tagged: Tagged, mode: Mode }
    pub struct Anonymous {
        a: u8,
        _: union { _: struct { b: u8, c: u32 }, _: u16 as { d: 3, e: 9 } },
        #[repr(packed(4))]
        f: struct { g: u8, _: [u8; 5] as { h: 33 as u64 } },
    }
}

/// Those whose members keep their names, and that need no anonymous struct.
pub const PLAIN: [Layout; 11] = [
    Scalars::LAYOUT,
    Packed::LAYOUT,
    Both::LAYOUT,
    AlignedMembers::LAYOUT,
    Bitfields::LAYOUT,
    Message::LAYOUT,
    Hollow::LAYOUT,
    Tagged::LAYOUT,
    Straddling::LAYOUT,
    Empty::LAYOUT,
    Particle::LAYOUT,
];

/// Those that C cannot say word for word.
pub const REWORDED: [Layout; 3] = [Parent::LAYOUT, Keywords::LAYOUT, namespace::LAYOUT];
