//! Methods that take a whole value cover the remaining elements, and not the one that `Deref` gives.

use std::hash::{DefaultHasher, Hash, Hasher};

use native_struct::BufferError;
use native_struct::prelude::*;

use crate::buffer::{Item, item};

native_struct! { struct Job { #[pointer(required)] data: *const u8 } }

fn values(buffer: &StructBuffer<Item>) -> Vec<u32> {
    buffer[..].iter().map(Item::value).collect()
}

#[test]
fn zero_padding_clears_each_remaining_element() {
    let mut items = StructBuffer::<Item>::calloc(4);
    items.as_bytes_mut().fill(1);
    items.set_position(1).set_limit(3).zero_padding().clear();
    let padding: Vec<u8> = items.iter().map(|item| item.as_bytes()[1]).collect();
    assert_eq!(padding, [1, 0, 0, 1]);
}

#[test]
fn validate_names_the_first_bad_element() {
    let mut jobs = StructBuffer::<Job>::calloc(3);
    jobs.set_position(1).set_data(b"x".as_ptr());
    let null = jobs.validate().unwrap_err();
    assert_eq!(
        null.to_string(),
        "`Job[2].data` is null, but it is required"
    );
    assert_eq!((null.index(), null.member()), (Some(2), "data"));
    jobs.set_limit(2).validate().unwrap();
    jobs.set_position(2).validate().unwrap();
}

#[test]
fn another_buffer_is_copied_from_its_position_to_its_limit() {
    let mut source: StructBuffer<Item> = (1..=3).map(item).collect();
    source.set_position(1);
    let mut target = StructBuffer::<Item>::calloc(7);
    target.put(&source).copy_from(&source).put_at(5, &&source);
    assert_eq!(values(&target), [2, 3, 2, 3, 0, 2, 3]);
    assert_eq!((target.position(), source.position()), (2, 1));
}

#[test]
fn a_buffer_that_does_not_fit_changes_nothing() {
    let source: StructBuffer<Item> = (1..=3).map(item).collect();
    let mut target = StructBuffer::<Item>::calloc(4);
    target.set_position(2);
    let error = Some(BufferError::Remaining {
        needed: 3,
        position: 2,
        limit: 4,
    });
    assert_eq!(target.try_put(&source).err(), error);
    assert_eq!(target.try_copy_from(&source).err(), error);
    assert_eq!(target.try_put_at(2, &source).err(), error);
    assert_eq!((values(&target), target.position()), (vec![0; 4], 2));
}

#[test]
fn one_value_is_one_element() {
    let mut target = StructBuffer::<Item>::calloc(4);
    target
        .put(&Box::new(item(1)))
        .put(&&item(2))
        .copy_from(&item(3));
    assert_eq!(values(&target), [1, 2, 3, 0]);
}

#[test]
fn order_and_hash_see_every_remaining_element() {
    let [low, high]: [StructBuffer<u32>; 2] = [vec![1, 2], vec![1, 3]].map(StructBuffer::from);
    assert!(low.lt(&high) && low.cmp(&high).is_lt());

    let [mut by_method, mut of_slice] = [DefaultHasher::new(), DefaultHasher::new()];
    low.hash(&mut by_method);
    low.as_slice().hash(&mut of_slice);
    assert_eq!(by_method.finish(), of_slice.finish());
}
