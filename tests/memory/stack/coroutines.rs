//! Frames that close out of order, which stackful coroutines allow in safe code.

use std::hint::black_box;
use std::rc::Rc;

use corosensei::Coroutine;
use native_struct::prelude::*;

#[test]
fn a_frame_that_closes_early_frees_nothing_of_a_later_one() {
    let mut task = Coroutine::<(), (), ()>::new(|yielder, ()| {
        MemoryStack::with(|_| yielder.suspend(()));
    });
    task.resume(());
    MemoryStack::with(|frame| {
        let first = frame.copy(&1_u64);
        task.resume(());
        MemoryStack::with(|inner| {
            let second = inner.copy(&2_u64);
            assert_eq!((*black_box(first), *second, inner.depth()), (1, 2, 2));
        });
    });
    MemoryStack::with(|frame| assert_eq!((frame.depth(), frame.used()), (1, 0)));
}

/// Holds a frame open. Each `true` takes another value, and `false` closes it.
fn holder(stack: Rc<MemoryStack<'static>>, mark: u64) -> Coroutine<bool, (), ()> {
    let mut task = Coroutine::new(move |yielder, _| {
        stack.with_frame(|frame| {
            let mut values = Vec::new();
            while yielder.suspend(()) {
                values.push(frame.copy(&mark));
            }
            assert!(black_box(values).iter().all(|value| **value == mark));
        });
    });
    task.resume(true);
    task
}

#[test]
fn no_order_of_frames_shares_memory_or_loses_it() {
    let stack = Rc::new(MemoryStack::with_capacity(256));
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut open, mut times_idle) = (Vec::new(), 0);
    for mark in 0..3000 {
        match rng.u8(..7) {
            _ if open.is_empty() => {
                stack.with_frame(|frame| {
                    let value = *frame.copy(&7_u8);
                    assert_eq!((value, frame.depth(), frame.used()), (7, 1, 1));
                });
                times_idle += 1;
                open.push(holder(stack.clone(), mark));
            }
            0 | 1 if open.len() < 6 => open.push(holder(stack.clone(), mark)),
            0..=3 => drop(open.remove(rng.usize(..open.len())).resume(false)),
            _ => {
                let index = rng.usize(..open.len());
                open[index].resume(true);
            }
        }
    }
    assert!(times_idle > 50, "{times_idle}");
    // Dropping a coroutine unwinds it, here oldest first.
    drop(open);
    assert_eq!(stack.used(), 0);
}
