use native_struct::prelude::*;

fn returned() {
    let _value = MemoryStack::with(|frame| frame.calloc::<u32>());
}

fn buffer_stored_outside() {
    let mut kept = None;
    MemoryStack::with(|frame| kept = Some(frame.calloc_buffer::<u32>(1)));
}

fn inner_value_stored_in_outer_frame(outer: &StackFrame) {
    let mut kept = outer.calloc::<u32>();
    outer.with_frame(|inner| kept = inner.calloc());
}

fn main() {}
