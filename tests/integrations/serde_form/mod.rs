//! `serde`'s derives.

mod other_formats;
mod refusals;
mod round_trips;
mod stored;
mod unions;

use core::ffi::{c_char, c_void};

use half::{bf16, f16};
use native_struct::CBool;
use native_struct::ctypes::Blob;
use native_struct::prelude::*;
use serde::{Deserialize, Serialize};

native_enum! { pub enum Kind: i32 { NONE = 0, CIRCLE = 1, BOX = 2, BEHIND = -1 } }
native_flags! { pub struct Access: u16 { READ = 1, WRITE = 2 } }
native_handle! { pub struct Window; }

native_union! {
    #[derive(Serialize, Deserialize)]
    pub union Untagged { small: u8, real: f32, bytes: [u8; 6] }

    #[tag(Kind)]
    pub union Payload {
        #[when(Kind::CIRCLE)]
        radius: f32,
        #[when(Kind::BOX, Kind::BEHIND)]
        area: u64,
    }
}

native_struct! {
    #[derive(Serialize, Deserialize)]
    pub struct Shape {
        kind: Kind,
        _: union {
            #[when(kind = Kind::CIRCLE)]
            radius: f32,
            #[when(kind = Kind::BOX)]
            sides: struct { width: u16, height: u32 },
        },
    }

    #[derive(serde::Serialize, serde::Deserialize)]
    pub struct Message {
        #[tagged_by(id)]
        value: Payload,
        id: Kind,
    }

    #[derive(Serialize, Deserialize)]
    #[store_raw]
    pub struct Everything {
        r#type: u8,
        step: isize,
        huge: i128,
        _: u16 as { ready: 1 as CBool, _: 2, delta: 5 as i8, kind: 3 as Kind },
        on: CBool,
        access: Access,
        reals: [f32; 4],
        exact: f64,
        half: f16,
        brain: bf16,
        name: [c_char; 8],
        raw: [[c_char; 2]; 2],
        digest: [u8; 3],
        data: *mut c_void,
        window: Window,
        blob: Blob<2, 2>,
        shapes: [Shape; 2],
        message: Message,
        untagged: Untagged,
        reserved: [u32; 2],
    }
}

static_assertions::assert_not_impl_any!(Payload: Serialize, serde::de::DeserializeOwned);

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

fn cbor(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).unwrap();
    bytes
}
