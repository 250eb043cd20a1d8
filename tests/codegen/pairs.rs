//! Each job twice: on a declared type, and on a plain one.

#![allow(unused_unsafe, clippy::undocumented_unsafe_blocks)]

use native_struct::prelude::*;

native_struct! {
    pub struct Point { x: f32, y: f32 }

    pub struct Padded {
        tag: u8,
        size: u64,
        point: Point,
        inner: struct { words: [u32; 4], small: u16 },
        _: union { int: u32, float: f32 },
        _: u32 as { low: 3, mode: 5 },
    }

    #[repr(packed)]
    pub struct Packed { tag: u8, size: u64 }

    pub struct Shape {
        #[default(24)]
        size: u32,
        kind: u32,
        _: union {
            #[when(kind = 1)]
            radius: f32,
            #[when(kind = 2, 3)]
            corner: struct { x: u64, y: u64 },
        },
    }
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct PlainPoint {
    x: f32,
    y: f32,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct PlainInner {
    words: [u32; 4],
    small: u16,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub union PlainUnion {
    int: u32,
    float: f32,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct PlainPadded {
    tag: u8,
    size: u64,
    point: PlainPoint,
    inner: PlainInner,
    either: PlainUnion,
    bits: u32,
}

#[repr(C, packed)]
pub struct PlainPacked {
    tag: u8,
    size: u64,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct PlainShape {
    size: u32,
    kind: u32,
    radius: f32,
    rest: [u32; 3],
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct PlainCorner {
    size: u32,
    kind: u32,
    x: u64,
    y: u64,
}

macro_rules! pairs {
    ($($name:ident: $ours:tt $(-> $ours_result:ty)? $ours_body:block vs $plain:tt $(-> $plain_result:ty)? $plain_body:block)*) => {
        pub const NAMES: &[&str] = &[$(stringify!($name)),*];
        $(const _: () = {
            #[unsafe(export_name = concat!("ours_", stringify!($name)))]
            unsafe fn ours $ours $(-> $ours_result)? { unsafe { $ours_body } }
            #[unsafe(export_name = concat!("plain_", stringify!($name)))]
            unsafe fn plain $plain $(-> $plain_result)? { unsafe { $plain_body } }
        };)*
    };
}

pairs! {
    get: (p: &Padded) -> u64 { p.size() }
        vs (p: &PlainPadded) -> u64 { p.size }
    get_inline: (p: &Padded) -> u16 { p.inner_small() }
        vs (p: &PlainPadded) -> u16 { p.inner.small }
    get_union: (p: &Padded) -> f32 { p.float() }
        vs (p: &PlainPadded) -> f32 { p.either.float }
    get_packed: (p: &Packed) -> u64 { p.size() }
        vs (p: &PlainPacked) -> u64 { p.size }
    get_bits: (p: &Padded) -> u32 { p.mode() }
        vs (p: &PlainPadded) -> u32 { (p.bits >> 3) & 31 }
    view: (p: &Padded) -> f32 { p.point().y() }
        vs (p: &PlainPadded) -> f32 { p.point.y }
    view_array: (p: &Padded, i: usize) -> u32 { p.inner_words()[i % 4] }
        vs (p: &PlainPadded, i: usize) -> u32 { p.inner.words[i % 4] }
    view_mut: (p: &mut Padded, v: f32) { p.point_mut().set_y(v); }
        vs (p: &mut PlainPadded, v: f32) { p.point.y = v; }
    set: (p: &mut Padded, a: u8, b: u64) { p.set_tag(a).set_size(b); }
        vs (p: &mut PlainPadded, a: u8, b: u64) { (p.tag, p.size) = (a, b); }
    set_packed: (p: &mut Packed, v: u64) { p.set_size(v); }
        vs (p: &mut PlainPacked, v: u64) { p.size = v; }
    set_bits: (p: &mut Padded, v: u32) { p.set_mode(v & 31); }
        vs (p: &mut PlainPadded, v: u32) { p.bits = (p.bits & !(31 << 3)) | ((v & 31) << 3); }
    set_all: (p: &mut Point, x: f32, y: f32) { p.set(x, y); }
        vs (p: &mut PlainPoint, x: f32, y: f32) { *p = PlainPoint { x, y }; }
    n_get: (p: *const Padded) -> u64 { Padded::nsize(p) }
        vs (p: *const PlainPadded) -> u64 { (*p).size }
    n_set: (p: *mut Padded, v: u64) { Padded::nset_size(p, v) }
        vs (p: *mut PlainPadded, v: u64) { (*p).size = v }
    build: (x: f32, y: f32) -> Point { Point::zeroed().with_x(x).with_y(y) }
        vs (x: f32, y: f32) -> PlainPoint { PlainPoint { x, y } }
    build_padded: (a: u8, b: u64) -> Padded { Padded::zeroed().with_tag(a).with_size(b) }
        vs (a: u8, b: u64) -> PlainPadded { let mut p: PlainPadded = std::mem::zeroed(); (p.tag, p.size) = (a, b); p }
    rebuild: (p: &Padded, v: u64) -> Padded { p.with_size(v) }
        vs (p: &PlainPadded, v: u64) -> PlainPadded { let mut p = *p; p.size = v; p }
    bytes: (p: &Padded) -> &[u8] { p.as_bytes() }
        vs (p: &PlainPadded) -> &[u8] { std::slice::from_raw_parts((&raw const *p).cast(), size_of_val(p)) }
    select: (r: f32) -> Shape { Shape::DEFAULT.select_radius(r) }
        vs (r: f32) -> PlainShape { PlainShape { size: 24, kind: 1, radius: r, rest: [0; 3] } }
    select_inline: (x: u64, y: u64) -> Shape { Shape::DEFAULT.select_corner(x, y) }
        vs (x: u64, y: u64) -> PlainCorner { PlainCorner { size: 24, kind: 2, x, y } }
    reselect: (p: &mut Shape, r: f32) { *p = p.select_radius(r) }
        vs (p: &mut PlainShape, r: f32) { (p.kind, p.radius, p.rest) = (1, r, [0; 3]) }
    selected: (p: &Shape) -> Option<f32> { p.selected_radius() }
        vs (p: &PlainShape) -> Option<f32> { (p.kind == 1).then_some(p.radius) }
    equal: (a: &Shape, b: &Shape) -> bool { a == b }
        vs (a: &[u8; 24], b: &[u8; 24]) -> bool { a == b }
    control: (p: &Padded) -> u64 { p.size() * p.size() }
        vs (p: &PlainPadded) -> u64 { p.size }
}
