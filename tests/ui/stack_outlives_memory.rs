use std::mem::MaybeUninit;

use native_struct::prelude::*;

fn main() {
    let stack = {
        let mut memory = [MaybeUninit::uninit(); 64];
        MemoryStack::from_slice(&mut memory)
    };
    stack.with_frame(|frame| *frame.calloc::<u32>() = 1);
}
