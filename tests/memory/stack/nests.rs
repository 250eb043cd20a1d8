//! Random nests of frames, in which no value may overwrite another.

use std::alloc::Layout;
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use native_struct::prelude::*;

use crate::stack::{Aligned, Item, heap, unwind};

/// Bytes from a frame, all set to `fill`.
struct Value<'a> {
    bytes: &'a [u8],
    fill: u8,
}

impl<'a> Value<'a> {
    fn new(rng: &mut Rng, frame: &'a StackFrame) -> Self {
        let (bytes, align) = match rng.u8(..4) {
            0 => (frame.calloc::<Item>().as_bytes_mut(), Item::ALIGNOF),
            1 => (frame.calloc::<Aligned>().as_bytes_mut(), 128),
            _ => {
                let size = if rng.u8(..50) == 0 {
                    rng.usize(..40_000)
                } else {
                    rng.usize(..100)
                };
                let align = 1 << rng.u8(..9);
                let room = frame.malloc_bytes(Layout::from_size_align(size, align).unwrap());
                let start = room.as_mut_ptr().cast::<u8>();
                // SAFETY: `room` has `size` bytes, which are initialised before they are viewed.
                unsafe {
                    start.write_bytes(0, size);
                    (std::slice::from_raw_parts_mut(start, size), align)
                }
            }
        };
        assert_eq!(bytes.as_ptr().addr() % align, 0);
        assert!(*bytes == *vec![0; bytes.len()], "new bytes are not zero");
        let fill = rng.u8(1..);
        bytes.fill(fill);
        Self { bytes, fill }
    }

    fn assert_intact(&self) {
        assert!(
            *self.bytes == *vec![self.fill; self.bytes.len()],
            "a value was overwritten"
        );
    }
}

/// Works in a frame inside the last of `outer`. Its values of outer frames go to `kept`, so that
/// they are checked again after it has closed.
fn nest<'a>(rng: &mut Rng, outer: &[&'a StackFrame], kept: &mut Vec<Value<'a>>) {
    outer[outer.len() - 1].with_frame(|frame| {
        assert_eq!(frame.depth(), outer.len() + 1);
        let frames = [outer, &[frame]].concat();
        let mut own = Vec::new();
        for _ in 0..rng.u8(..10) {
            match rng.u8(..20) {
                0..10 => own.push(Value::new(rng, frame)),
                10..14 => {
                    let older = outer[rng.usize(..outer.len())];
                    kept.push(Value::new(rng, older));
                }
                14..19 if frames.len() < 7 => nest_and_recover(rng, &frames, &mut own),
                19 => unwind(),
                _ => {}
            }
        }
        assert!(frame.used() <= frame.capacity());
        own.iter().for_each(Value::assert_intact);
    });
}

/// Runs [`nest`], which must leave the stack as it was whether it returns or unwinds.
fn nest_and_recover<'a>(rng: &mut Rng, frames: &[&'a StackFrame], kept: &mut Vec<Value<'a>>) {
    let used = frames[0].used();
    if let Err(payload) = catch_unwind(AssertUnwindSafe(|| nest(rng, frames, kept))) {
        assert!(payload.is::<()>(), "an assertion failed in an inner frame");
    }
    assert_eq!(frames[0].used(), used);
    kept.iter().for_each(Value::assert_intact);
}

fn run(rng: &mut Rng, root: &StackFrame) {
    let mut kept = Vec::new();
    for _ in 0..4 {
        kept.push(Value::new(rng, root));
        nest_and_recover(rng, &[root], &mut kept);
    }
}

#[test]
fn random_nests_keep_every_value_and_free_every_byte() {
    // The thread's stack and its first panic allocate for good.
    assert!(catch_unwind(|| MemoryStack::with(|_| unwind())).is_err());
    for seed in 0..150 {
        println!("seed {seed}");
        let rng = &mut Rng::with_seed(seed);
        let before = heap::live_bytes();
        match seed % 3 {
            0 => MemoryStack::with(|root| run(rng, root)),
            1 => MemoryStack::with_capacity(rng.usize(..2000)).with_frame(|root| run(rng, root)),
            _ => {
                let mut memory = vec![MaybeUninit::new(0xff); 8 + rng.usize(..2000)];
                let misaligned = &mut memory[rng.usize(..8)..];
                MemoryStack::from_slice(misaligned).with_frame(|root| run(rng, root));
            }
        }
        assert_eq!(heap::live_bytes(), before);
    }
}
