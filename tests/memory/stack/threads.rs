//! The life of a thread's stack.

use std::cell::OnceCell;
use std::sync::mpsc;
use std::thread;

use native_struct::prelude::*;

use crate::stack::heap;

static_assertions::assert_not_impl_any!(StackFrame: Send, Sync, Clone);
static_assertions::assert_not_impl_any!(MemoryStack: Sync, Clone);

#[test]
fn each_thread_has_64_kib_of_its_own() {
    let fill = |frame: &StackFrame| {
        assert_eq!((frame.depth(), frame.capacity()), (1, 65536));
        frame.calloc_buffer::<u8>(65536)[65535] = 1;
        assert_eq!((frame.used(), frame.spilled()), (65536, 0));
    };
    MemoryStack::with(|frame| {
        fill(frame);
        thread::spawn(move || MemoryStack::with(fill))
            .join()
            .unwrap();
    });
}

#[test]
fn a_value_goes_to_a_scoped_thread() {
    MemoryStack::with(|frame| {
        let value = frame.calloc::<u32>();
        thread::scope(|scope| _ = scope.spawn(|| *value = 3));
        assert_eq!(*value, 3);
    });
}

#[test]
fn a_stack_of_a_chosen_size_moves_to_another_thread() {
    let stack = MemoryStack::with_capacity(128);
    let value = thread::spawn(move || stack.with_frame(|frame| *frame.copy(&7_u8)));
    assert_eq!(value.join().unwrap(), 7);
}

#[test]
fn a_thread_that_could_not_get_its_stack_tries_again() {
    let capacities = thread::spawn(|| {
        let capacity = || MemoryStack::with(StackFrame::capacity);
        (heap::exhausted(capacity), capacity())
    });
    assert_eq!(capacities.join().unwrap(), (0, 65536));
}

/// Opens a frame as its thread ends, and sends the sum of the values that it put there.
struct FrameOnDrop(mpsc::Sender<u32>);

impl Drop for FrameOnDrop {
    fn drop(&mut self) {
        let sum = MemoryStack::with(|frame| frame.copy_buffer(&[1, 2, 3]).iter().sum());
        self.0.send(sum).unwrap();
    }
}

#[test]
fn destructors_of_thread_locals_get_a_frame_in_any_order() {
    thread_local! {
        static EARLY: OnceCell<FrameOnDrop> = const { OnceCell::new() };
        static LATE: OnceCell<FrameOnDrop> = const { OnceCell::new() };
    }
    for used_before_the_end in [true, false] {
        let (sender, sums) = mpsc::channel();
        let thread = thread::spawn(move || {
            EARLY.with(|cell| _ = cell.set(FrameOnDrop(sender.clone())));
            if used_before_the_end {
                MemoryStack::with(|frame| *frame.calloc::<u8>() = 1);
            }
            LATE.with(|cell| _ = cell.set(FrameOnDrop(sender)));
        });
        thread.join().unwrap();
        assert_eq!(sums.try_iter().collect::<Vec<_>>(), [6, 6]);
    }
}

/// glibc's `exit` runs the destructors of the calling thread, while other threads still run.
#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn exiting_inside_a_frame_does_not_free_its_values() {
    use crate::common::{child, output};

    /// Made before the stack, so dropped after it.
    struct ReportOnDrop;
    impl Drop for ReportOnDrop {
        fn drop(&mut self) {
            eprintln!("capacity {}", MemoryStack::with(StackFrame::capacity));
        }
    }
    thread_local!(static REPORT: ReportOnDrop = const { ReportOnDrop });

    if child::is_child() {
        REPORT.with(|_| ());
        MemoryStack::with(|frame| std::process::exit(*frame.calloc()));
    }
    let output = output(&mut child::command());
    assert_eq!(String::from_utf8_lossy(&output.stderr), "capacity 65536\n");
}
