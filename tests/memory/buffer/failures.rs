//! What a bad index or cursor says, and that it changes nothing.

use native_struct::prelude::*;

use crate::buffer::{Item, cursor, item, items, panic_message, values};

/// Checks a call on a buffer of capacity 5 and limit 4, at `position`.
#[track_caller]
fn panics(position: usize, message: &str, call: impl FnOnce(&mut StructBuffer<Item>)) {
    let mut buffer = items(5);
    buffer.set_limit(4).set_position(position);
    assert_eq!(panic_message(|| call(&mut buffer)), message);
    assert_eq!(cursor(&buffer), (position, 4, 5));
    assert_eq!(values(buffer.clear()), [0, 1, 2, 3, 4]);
}

#[test]
fn a_bad_cursor_panics_with_the_figures() {
    let message = "position out of bounds: the limit is 4 but the position is 5";
    panics(1, message, |b| _ = b.set_position(5));
    let message = "limit out of bounds: the capacity is 5 but the limit is 6";
    panics(1, message, |b| _ = b.set_limit(6));
    panics(1, "the buffer has no mark to reset to", |b| _ = b.reset());
}

#[test]
fn an_index_at_the_limit_panics_with_the_figures() {
    let message = "index out of bounds: the limit is 4 but the index is 4";
    panics(1, message, |b| _ = b.get_at(4));
    panics(1, message, |b| _ = b.get_at_mut(4));
    panics(1, message, |b| _ = b.put_at(4, &item(9)));
    panics(1, message, |b| {
        _ = b.apply_at(4, |item| _ = item.set_value(9))
    });

    let message = "index out of bounds: the len is 4 but the index is 4";
    panics(1, message, |b| _ = b[4].value());
    panics(1, message, |b| b[4] = item(9));
}

#[test]
fn nothing_is_reached_at_the_limit_though_the_capacity_is_larger() {
    let message = "too few elements remain: 1 needed at position 4 but the limit is 4";
    panics(4, message, |b| _ = b.value());
    panics(4, message, |b| _ = b.set_value(9));
    panics(4, message, |b| _ = b.get());
    panics(4, message, |b| _ = b.put(&item(9)));
    panics(4, message, |b| _ = b.apply(|item| _ = item.set_value(9)));
}

#[test]
fn a_bulk_put_that_does_not_fit_copies_nothing() {
    let message = "too few elements remain: 3 needed at position 2 but the limit is 4";
    panics(2, message, |b| _ = b.put_slice(&[item(9); 3]));
}

#[test]
fn a_slice_cannot_reach_past_the_limit() {
    let message = "slice out of bounds: 3 needed at offset 1 but 3 remain";
    panics(1, message, |b| _ = b.slice_at(1, 3));
}

#[test]
fn a_callback_that_panics_leaves_the_position() {
    panics(1, "stopped at 1", |b| {
        _ = b.apply(|item| panic!("stopped at {}", item.value()))
    });
}
