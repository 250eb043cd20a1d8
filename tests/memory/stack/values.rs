//! What a frame gives.

use std::alloc::Layout;
use std::hint::black_box;
use std::mem::MaybeUninit;

use native_struct::BufferError;
use native_struct::TextError::InteriorNul;
use native_struct::prelude::*;

use crate::stack::{Aligned, Item};

/// Runs `body` on a stack full of ones, and again on one with no room.
fn on_dirty_stack_and_on_heap(body: impl Fn(&StackFrame)) {
    MemoryStack::from_slice(&mut [MaybeUninit::new(0xff); 8192]).with_frame(|frame| {
        body(frame);
        assert_eq!(frame.spilled(), 0);
    });
    MemoryStack::with_capacity(0).with_frame(body);
}

#[test]
fn values_of_every_kind_are_in_use_at_once() {
    on_dirty_stack_and_on_heap(|frame| {
        let first = frame.calloc::<Item>();
        let second = frame.malloc::<Item>().write(Item::zeroed());
        let third = frame.copy(&Item::zeroed().with_value(3));
        let count = frame.calloc::<i32>();
        let mut buffer = frame.calloc_buffer::<Item>(2);
        let mut copies = frame.copy_buffer(&[6_u16, 7]);
        first.set_value(1);
        second.set_value(2);
        *count = 4;
        buffer.set_value(5);
        copies[1] += 1;
        assert_eq!(
            (first.value(), second.value(), third.value(), *count),
            (1, 2, 3, 4)
        );
        assert_eq!((buffer[0].value(), buffer[1].value()), (5, 0));
        assert_eq!(copies.as_slice(), [6, 8]);
    });
}

#[test]
fn no_old_byte_shows_through_padding() {
    on_dirty_stack_and_on_heap(|frame| {
        assert_eq!(frame.calloc::<Item>().as_bytes(), [0; 8]);
        assert_eq!(frame.malloc().write(Item::zeroed()).as_bytes(), [0; 8]);
        assert_eq!(frame.copy(&Aligned::zeroed()).as_bytes(), [0; 128]);
        assert_eq!(frame.calloc_buffer::<Item>(3).as_bytes(), [0; 24]);
        assert_eq!(frame.malloc_buffer::<Item>(3).as_bytes(), [0; 24]);
    });
}

#[test]
fn every_value_is_aligned() {
    on_dirty_stack_and_on_heap(|frame| {
        let after_one_byte = || {
            *frame.calloc::<u8>() = 1;
            frame
        };
        let addresses: [*const Aligned; 7] = [
            after_one_byte().calloc::<Aligned>(),
            after_one_byte().malloc().as_ptr(),
            after_one_byte().copy(&Aligned::zeroed()),
            after_one_byte().calloc_buffer::<Aligned>(2).as_ptr(),
            after_one_byte().malloc_buffer::<Aligned>(0).as_ptr(),
            after_one_byte().copy_buffer(&[Aligned::zeroed()]).as_ptr(),
            after_one_byte().calloc::<[Aligned; 0]>().as_ptr(),
        ];
        assert_eq!(
            black_box(addresses).map(|address| address.addr() % 128),
            [0; 7]
        );

        let page = frame.malloc_bytes(Layout::from_size_align(10, 4096).unwrap());
        assert_eq!(
            (black_box(page.as_ptr()).addr() % 4096, page.len()),
            (0, 10)
        );
    });
}

#[test]
fn values_of_size_zero_take_no_room() {
    MemoryStack::with_capacity(0).with_frame(|frame| {
        assert_eq!(
            frame.calloc_buffer::<[u64; 0]>(usize::MAX).capacity(),
            usize::MAX
        );
        assert_eq!(frame.copy_buffer::<Item>(&[]).capacity(), 0);
        assert_eq!((frame.used(), frame.spilled()), (0, 0));
    });
}

#[test]
fn a_size_that_overflows_is_refused_and_takes_nothing() {
    on_dirty_stack_and_on_heap(|frame| {
        for capacity in [usize::MAX, usize::MAX / 8 + 2] {
            let refusal = BufferError::TooLarge {
                capacity,
                element_bytes: 8,
            };
            assert_eq!(frame.try_calloc_buffer::<Item>(capacity), Err(refusal));
            assert!(
                std::panic::catch_unwind(|| frame.malloc_buffer::<Item>(capacity).capacity())
                    .is_err()
            );
        }
        let bytes = isize::MAX as usize;
        assert_eq!(
            frame.try_calloc_buffer::<u8>(bytes),
            Err(BufferError::OutOfMemory { bytes })
        );
        assert_eq!((frame.used(), frame.spilled()), (0, 0));
    });
    assert!(matches!(
        MemoryStack::try_with_capacity(usize::MAX),
        Err(BufferError::TooLarge { .. })
    ));
}

#[test]
fn strings_are_terminated() {
    on_dirty_stack_and_on_heap(|frame| {
        assert_eq!(frame.c_str("größe"), Ok(c"größe"));
        assert_eq!(frame.c_str(b"\xff"), Ok(c"\xff"));
        assert_eq!(frame.c_str(String::new()), Ok(c""));
        assert_eq!(frame.c_str_utf16("a𝄞").unwrap(), [0x61, 0xd834, 0xdd1e, 0]);
        assert_eq!(frame.c_str_utf16("").unwrap(), [0]);
    });
}

#[test]
fn a_string_with_a_nul_is_refused_and_takes_nothing() {
    on_dirty_stack_and_on_heap(|frame| {
        assert_eq!(frame.c_str("ab\0c"), Err(InteriorNul { position: 2 }));
        assert_eq!(frame.c_str("abc\0"), Err(InteriorNul { position: 3 }));
        assert_eq!(frame.c_str_utf16("\0"), Err(InteriorNul { position: 0 }));
        assert_eq!((frame.used(), frame.spilled()), (0, 0));
    });
}
