//! Nesting, spilling and unwinding.

use std::panic::catch_unwind;

use native_struct::BufferError;
use native_struct::prelude::*;

use crate::stack::{heap, unwind};

#[test]
fn a_closed_frame_gives_its_room_to_the_next() {
    MemoryStack::with(|outer| {
        let kept = outer.copy(&1_u64);
        let address = |frame: &StackFrame| {
            assert_eq!((frame.depth(), frame.used()), (2, 8));
            (&raw const *frame.copy(&2_u64)).addr()
        };
        assert_eq!(MemoryStack::with(address), outer.with_frame(address));
        assert_eq!((*kept, outer.depth(), outer.used()), (1, 1, 8));
    });
}

#[test]
fn a_value_of_an_outer_frame_outlives_the_inner_frame_it_was_made_in() {
    MemoryStack::with(|outer| {
        let made_inside = MemoryStack::with(|inner| {
            let (before, value, after) =
                (inner.copy(&1_u64), outer.copy(&2_u64), inner.copy(&3_u64));
            assert_eq!((*before, *after, inner.spilled()), (1, 3, 0));
            value
        });
        outer.calloc_buffer::<u64>(100).as_mut_slice().fill(9);
        assert_eq!((*made_inside, outer.spilled(), outer.used()), (2, 8, 800));
    });
}

#[test]
fn what_does_not_fit_goes_to_the_heap_until_its_frame_closes() {
    let stack = MemoryStack::with_capacity(16);
    let before = heap::live_bytes();
    stack.with_frame(|frame| {
        let fits = frame.copy(&[1_u8; 10]);
        assert_eq!(heap::live_bytes(), before);
        let spilled = [frame.copy(&[2_u8; 7]), frame.copy(&[3_u8; 7])];
        assert!(heap::live_bytes() >= before + 14);
        let still_fits = frame.copy(&[4_u8; 6]);
        assert_eq!((frame.used(), frame.spilled()), (16, 14));
        assert_eq!(
            (fits[9], spilled[0][6], spilled[1][6], still_fits[5]),
            (1, 2, 3, 4)
        );
    });
    assert_eq!((stack.used(), heap::live_bytes()), (0, before));
}

#[test]
fn forgetting_a_buffer_does_not_leak_it() {
    let before = heap::live_bytes();
    MemoryStack::with_capacity(8)
        .with_frame(|frame| std::mem::forget(frame.calloc_buffer::<u8>(100)));
    assert_eq!(heap::live_bytes(), before);
}

#[test]
fn a_panic_closes_every_frame_that_it_leaves() {
    // The first panic of a thread may allocate for good.
    assert!(catch_unwind(|| unwind()).is_err());
    MemoryStack::with(|outer| {
        let kept = outer.copy(&5_u32);
        let before = heap::live_bytes();
        let outcome = catch_unwind(|| {
            MemoryStack::with(|middle| {
                middle.calloc_buffer::<u8>(100)[0] = 1;
                middle.with_frame(|inner| {
                    inner.calloc_buffer::<u8>(100_000)[0] = 1;
                    unwind()
                })
            })
        });
        assert!(outcome.is_err());
        drop(outcome);
        assert_eq!((*kept, outer.used(), heap::live_bytes()), (5, 4, before));
        assert_eq!(
            (*outer.copy(&6_u32), outer.used(), outer.spilled()),
            (6, 8, 0)
        );
    });
}

#[test]
fn a_full_heap_is_an_error_that_leaves_the_frame_usable() {
    MemoryStack::with_capacity(8).with_frame(|frame| {
        let refusal = heap::exhausted(|| frame.try_calloc_buffer::<u32>(3));
        assert_eq!(refusal, Err(BufferError::OutOfMemory { bytes: 12 }));
        assert_eq!(frame.calloc_buffer::<u32>(3).as_slice(), [0; 3]);
    });
}

#[test]
fn two_stacks_do_not_share_frames() {
    let (first, second) = (
        MemoryStack::with_capacity(32),
        MemoryStack::with_capacity(64),
    );
    first.with_frame(|outer| {
        second.with_frame(|inner| {
            assert_eq!((*outer.copy(&1_u32), *inner.copy(&2_u64)), (1, 2));
            assert_eq!(
                format!("{outer:?}"),
                "StackFrame { depth: 1, used: 4, capacity: 32, spilled: 0 }"
            );
            assert_eq!(
                format!("{second:?}"),
                "MemoryStack { used: 8, capacity: 64 }"
            );
        });
    });
}
