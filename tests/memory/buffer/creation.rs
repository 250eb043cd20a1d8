//! Each way to make a buffer.

use std::hint::black_box;
use std::ptr;

use native_struct::BufferError;
use native_struct::prelude::*;

use crate::buffer::{Aligned, Item, cursor, item, items, panic_message, values};

#[test]
fn calloc_and_malloc_start_zeroed_padding_included() {
    for allocate in [StructBuffer::<Item>::calloc, StructBuffer::malloc] {
        drop(black_box(vec![0xff_u8; 32]));
        let buffer = allocate(4);
        assert_eq!(cursor(&buffer), (0, 4, 4));
        assert_eq!(buffer.as_bytes(), [0; 32]);
    }
}

#[test]
fn every_owned_form_is_aligned() {
    let mut buffers = Vec::new();
    for capacity in 0..25 {
        buffers.push(StructBuffer::<Aligned>::calloc(capacity));
        buffers.push(StructBuffer::malloc(capacity));
        buffers.push((0..capacity).map(|_| Aligned::zeroed()).collect());
        buffers.push(buffers[buffers.len() - 1].clone());
    }
    for buffer in &buffers {
        assert_eq!(black_box(buffer.as_ptr()).addr() % 128, 0);
    }
}

#[test]
fn a_size_that_overflows_is_refused() {
    for capacity in [usize::MAX, usize::MAX / 8 + 2, isize::MAX as usize / 8 + 1] {
        let refusal = BufferError::TooLarge {
            capacity,
            element_bytes: 8,
        };
        assert_eq!(StructBuffer::<Item>::try_calloc(capacity), Err(refusal));
        assert_eq!(
            panic_message(|| StructBuffer::<Item>::malloc(capacity)),
            format!("capacity overflow: {capacity} elements of 8 bytes")
        );
    }
}

#[test]
#[cfg(target_pointer_width = "64")]
fn a_size_that_the_heap_cannot_give_is_an_error() {
    let refusal = black_box(StructBuffer::<u8>::try_calloc(1 << 60)).err();
    assert_eq!(refusal, Some(BufferError::OutOfMemory { bytes: 1 << 60 }));
}

#[test]
fn elements_of_size_zero_are_counted() {
    let mut buffer = StructBuffer::<[Aligned; 0]>::calloc(usize::MAX);
    buffer.put(&[]).put_slice(&[[], []]).flip();
    assert_eq!((buffer.iter().count(), buffer.as_bytes().len()), (3, 0));
    assert_eq!(buffer.as_ptr().addr() % 128, 0);

    buffer.clear().set_position(usize::MAX);
    assert!(buffer.try_get().is_err());
    assert_eq!(
        StructBuffer::<[u8; 0]>::from_bytes(&mut [0; 4])
            .unwrap()
            .capacity(),
        0
    );
}

#[test]
fn a_box_keeps_its_allocation() {
    let boxed: Box<[Item]> = Box::new([item(4), item(5)]);
    let address = boxed.as_ptr();
    let buffer = StructBuffer::from(boxed);
    assert_eq!((buffer.as_ptr(), values(&buffer)), (address, vec![4, 5]));
}

#[test]
fn a_vector_gives_its_length_not_its_spare_room() {
    let mut vector = Vec::with_capacity(100);
    vector.push(item(9));
    assert_eq!(cursor(&StructBuffer::from(vector)), (0, 1, 1));
}

#[test]
fn a_clone_has_the_cursor_and_its_own_elements() {
    let mut original = items(4);
    original.set_position(1).mark().set_position(2).set_limit(3);
    let mut clone = original.clone();
    original.set_value(99);
    drop(original);
    assert_eq!(cursor(&clone), (2, 3, 4));
    assert_eq!(clone.reset().position(), 1);
    assert_eq!(values(clone.clear()), [0, 1, 2, 3]);
}

#[test]
fn a_borrow_ends_at_the_last_use_of_the_buffer() {
    let mut array = [item(0); 2];
    let mut buffer = StructBuffer::from_slice(&mut array);
    buffer.set_position(1).set_value(7);
    assert_eq!(array, [item(0), item(7)]);
}

#[test]
fn bytes_are_shared_and_a_partial_last_element_is_left_out() {
    let mut storage = Aligned::zeroed();
    let bytes = &mut storage.as_bytes_mut()[..23];
    bytes[4..8].copy_from_slice(&5_u32.to_ne_bytes());

    let mut buffer = StructBuffer::<Item>::from_bytes(bytes).unwrap();
    assert_eq!(values(&buffer), [5, 0]);
    buffer[1].set_tag(3);
    assert_eq!(bytes[8], 3);
}

#[test]
fn short_or_misaligned_bytes_give_the_error_that_one_struct_gives() {
    let mut storage = Aligned::zeroed();
    for range in [0..7, 1..17, 2..18] {
        let bytes = &mut storage.as_bytes_mut()[range];
        let expected = Item::from_bytes(bytes).unwrap_err();
        assert_eq!(StructBuffer::<Item>::from_bytes(bytes), Err(expected));
    }
}

#[test]
fn no_bytes_give_an_empty_buffer() {
    let buffer = StructBuffer::<Aligned>::from_bytes(&mut []).unwrap();
    assert_eq!(cursor(&buffer), (0, 0, 0));
}

#[test]
fn a_raw_address_is_shared_and_not_freed() {
    let mut owner = vec![item(1), item(2)];
    // SAFETY: `owner` has two elements and is not used until the buffer is dropped.
    let mut buffer = unsafe { StructBuffer::from_raw(owner.as_mut_ptr(), 2) };
    buffer.put(&item(8));
    drop(buffer);
    assert_eq!(owner, [item(8), item(2)]);
}

#[test]
fn a_bad_raw_address_is_refused() {
    let mut owner = [item(1), item(2)];
    let address = owner.as_mut_ptr();
    // SAFETY: Each call is refused before there is a buffer.
    unsafe {
        assert!(StructBuffer::<Item>::from_raw_safe(ptr::null_mut(), 3).is_none());
        assert!(
            panic_message(|| StructBuffer::<Item>::from_raw(ptr::null_mut(), 3)).contains("null")
        );
        assert!(
            panic_message(|| StructBuffer::from_raw(address.byte_add(1), 1))
                .contains("not aligned to 4")
        );
        assert!(panic_message(|| StructBuffer::from_raw(address, usize::MAX)).contains("overflow"));
    }
}
