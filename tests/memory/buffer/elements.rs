//! Reaching elements through accessors, iterators, indices and pointers.

use native_struct::prelude::*;
use rayon::prelude::*;

use crate::buffer::{Item, Queue, cursor, item, items, values};

static_assertions::assert_impl_all!(StructBuffer<Item>: Send, Sync);
static_assertions::assert_not_impl_any!(StructBuffer<*mut u8>: Send, Sync);

#[test]
fn accessors_act_at_the_position_and_do_not_advance() {
    let mut buffer = items(3);
    buffer.set_position(1).set_value(10).set_tag(2);
    *buffer.value_mut() += 1;
    assert_eq!(
        (buffer.tag(), buffer.value(), buffer.position()),
        (2, 11, 1)
    );
    assert_eq!(values(buffer.rewind()), [0, 11, 2]);
}

#[test]
fn current_reaches_a_member_that_the_buffer_hides() {
    let mut queues = StructBuffer::<Queue>::calloc(2);
    queues.current_mut().set_limit(40);
    assert_eq!((queues.limit(), queues.current().limit()), (2, 40));
    queues.clear();
    assert_eq!(queues.current().limit(), 40);
    queues.current_mut().clear();
    assert_eq!(queues.current().limit(), 0);
}

#[test]
fn a_pointer_member_is_set_and_viewed_at_the_position() {
    let data = [1_u8, 2, 3];
    let mut queues = StructBuffer::<Queue>::calloc(2);
    queues
        .set_position(1)
        .set_data(data.as_ptr().cast())
        .set_count(3);
    // SAFETY: One pointer is null and the other is to `data`, which has `count` bytes.
    unsafe {
        assert_eq!(queues.data_slice(), Some(&data[..]));
        assert_eq!(queues.rewind().data_slice(), None);
    }
}

#[test]
fn iterators_cover_the_remaining_elements_and_leave_the_cursor() {
    let mut buffer = items(5);
    buffer.set_position(1).set_limit(4);
    for element in &mut buffer {
        *element.value_mut() *= 10;
    }
    let backward: Vec<_> = (&buffer).into_iter().rev().map(Item::value).collect();
    assert_eq!((backward, cursor(&buffer)), (vec![30, 20, 10], (1, 4, 5)));
    assert_eq!(values(buffer.clear()), [0, 10, 20, 30, 4]);
}

#[test]
fn indices_and_ranges_count_from_the_first_element() {
    let mut buffer = items(5);
    buffer.set_position(2).set_limit(4);
    buffer[0].set_value(7);
    assert_eq!(buffer[..], [item(7), item(1), item(2), item(3)]);
    assert_eq!(buffer[1..3], [item(1), item(2)]);
}

#[test]
fn pointers_and_bytes_follow_the_position() {
    let mut buffer: StructBuffer<u16> = [1, 2, 3, 4].into_iter().collect();
    buffer.set_position(1).set_limit(3);
    assert_eq!(
        buffer.as_ptr().addr() - buffer.base_ptr().addr(),
        buffer.sizeof()
    );
    buffer.as_bytes_mut().fill(0xff);
    // SAFETY: The first element and the one at the position exist.
    unsafe {
        buffer.as_mut_ptr().write(20);
        buffer.base_mut_ptr().write(10);
    }
    assert_eq!(buffer.clear().as_slice(), [10, 20, 0xffff, 4]);
}

#[test]
fn a_pointer_survives_a_move_of_the_buffer() {
    let mut buffer = items(1);
    let address = buffer.as_mut_ptr();
    let moved = Box::new(buffer);
    // SAFETY: The element is alive and not borrowed.
    unsafe { Item::nset_value(address, 6) };
    assert_eq!(moved.value(), 6);
}

#[test]
fn equality_and_debug_show_the_remaining_elements() {
    let (mut long, mut short) = ([1_u8, 2, 3], [2, 3]);
    let (mut long, short) = (
        StructBuffer::from_slice(&mut long),
        StructBuffer::from_slice(&mut short),
    );
    assert_ne!(long, short);
    assert_eq!(*long.mark().set_position(1), short);
    assert_eq!(
        format!("{long:?}"),
        "StructBuffer { mark: Some(0), position: 1, limit: 3, capacity: 3, remaining: [2, 3] }"
    );
}

#[test]
fn a_buffer_moves_to_another_thread_and_works_with_rayon() {
    let mut buffer = items(1000);
    buffer.set_position(500);
    let buffer = std::thread::spawn(move || {
        buffer
            .as_mut_slice()
            .par_iter_mut()
            .for_each(|item| *item.value_mut() *= 2);
        buffer
    })
    .join()
    .unwrap();
    assert_eq!(
        (
            buffer[499].value(),
            buffer[500].value(),
            buffer[999].value()
        ),
        (499, 1000, 1998)
    );
}

/// Every accessor of LWJGL's `CUDA_MEMCPY3D.Buffer`.
#[test]
#[cfg(all(feature = "cuda", target_pointer_width = "64"))]
fn every_accessor_of_a_cuda_type_works_on_its_buffer() {
    use native_struct::cuda::{CUDA_MEMCPY3D, CUarray, CUmemorytype};

    let mut host = [7_u8; 4];
    let pointer = host.as_mut_ptr().cast();
    let mut copies = StructBuffer::<CUDA_MEMCPY3D>::calloc(3);
    copies.set_position(1);
    macro_rules! check {
        ($($get:ident, $set:ident, $value:expr;)*) => {
            $(copies.$set($value);)*
            $(assert_eq!((copies.$get(), copies[1].$get()), ($value, $value));)*
        };
    }
    check! {
        srcXInBytes, set_srcXInBytes, 1;
        srcY, set_srcY, 2;
        srcZ, set_srcZ, 3;
        srcLOD, set_srcLOD, 4;
        srcMemoryType, set_srcMemoryType, CUmemorytype::CU_MEMORYTYPE_HOST;
        srcHost, set_srcHost, pointer as *const _;
        srcDevice, set_srcDevice, 5;
        srcArray, set_srcArray, CUarray(pointer);
        reserved0, set_reserved0, pointer;
        srcPitch, set_srcPitch, 6;
        srcHeight, set_srcHeight, 7;
        dstXInBytes, set_dstXInBytes, 8;
        dstY, set_dstY, 9;
        dstZ, set_dstZ, 10;
        dstLOD, set_dstLOD, 11;
        dstMemoryType, set_dstMemoryType, CUmemorytype::CU_MEMORYTYPE_DEVICE;
        dstHost, set_dstHost, pointer;
        dstDevice, set_dstDevice, 12;
        dstArray, set_dstArray, CUarray(pointer);
        reserved1, set_reserved1, pointer;
        dstPitch, set_dstPitch, 13;
        dstHeight, set_dstHeight, 14;
        WidthInBytes, set_WidthInBytes, 15;
        Height, set_Height, 16;
        Depth, set_Depth, 17;
    }
    // SAFETY: Both members point at `host`, and the first view is gone before the second is made.
    unsafe {
        copies.dstHost_slice_mut(4).unwrap()[0] = 9;
        assert_eq!(copies.srcHost_slice(2), Some(&[9, 7][..]));
    }
    assert_eq!([copies[0], copies[2]], [CUDA_MEMCPY3D::zeroed(); 2]);
}
