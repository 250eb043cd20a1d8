//! Each member's type would be one byte in the storage and 64 somewhere else in the output.

#![forbid(unsafe_code)]

use native_struct::native_struct;

pub trait Pick {
    type Ty;
}
pub trait Never {}
impl<X: Unpin> Pick for X {
    type Ty = u8;
}

native_struct! { pub struct BySelf { a: <Self as Pick>::Ty } }
impl Unpin for BySelf where for<'a> &'a BySelf: Never {}
impl Pick for BySelf {
    type Ty = [u8; 64];
}

native_struct! { pub struct InUnion { _: union { a: [<Self as Pick>::Ty; 1] } } }
impl Unpin for InUnion where for<'a> &'a InUnion: Never {}
impl Pick for InUnion {
    type Ty = [u8; 64];
}

pub trait PickBySize {
    type Ty;
}
impl<X> PickBySize for X {
    type Ty = [u8; 64];
}
pub struct __Later([u8]);
impl PickBySize for __Later {
    type Ty = u8;
}

native_struct! { pub struct ByParameter { a: <__Later as PickBySize>::Ty } }

fn main() {}
