use std::ffi::c_void;
use std::ptr;

use native_struct::prelude::*;

use crate::panic_message;

native_struct! {
    struct Item { weight: u16 }

    struct List {
        #[pointer(len = count, required)]
        items: *mut Item,
        #[pointer(len = count, read_only)]
        ranks: *mut u32,
        count: i8,
    }

    struct Transfer {
        #[pointer(required)]
        source: *const c_void,
        target: struct {
            #[pointer(len = target_size)]
            data: *mut c_void,
            _: u32 as { size: 12 },
        },
    }

    struct Batch {
        either: union { #[pointer(required)] unchecked: *const u8 },
        group: struct { lists: [[List; 2]; 2] },
    }
}

#[test]
fn a_slice_sets_the_pointer_and_its_count() {
    let mut items = vec![Item::zeroed(); 3];
    let mut list = List::zeroed().with_items_slice(&mut items);
    assert_eq!(list.get().count(), 3);
    // SAFETY: `list` borrows the three items.
    unsafe { list.get_mut().items_slice_mut() }.unwrap()[2].set_weight(9);
    assert_eq!(items[2].weight(), 9);
}

#[test]
fn two_pointers_borrow_at_once_and_void_counts_bytes() {
    let (source, mut target) = ([1.5f32, 2.5], [0f32; 2]);
    let mut transfer = Transfer::zeroed()
        .with_source_slice(&source)
        .and(|transfer| transfer.with_target_data_slice(&mut target));
    assert_eq!(transfer.get().target_size(), 8);
    // SAFETY: `transfer` borrows both arrays, of 8 bytes each.
    unsafe {
        let bytes = transfer.get().source_slice(8).unwrap().to_vec();
        transfer
            .get_mut()
            .target_data_slice_mut()
            .unwrap()
            .copy_from_slice(&bytes);
    }
    assert_eq!(target, source);
}

#[test]
fn null_reads_as_none_and_empty_as_empty() {
    let empty = List::zeroed().with_ranks_slice(&[]);
    // SAFETY: each pointer is null or has no elements; a bad count panics before any is read.
    unsafe {
        assert_eq!(List::zeroed().with_count(-4).items_slice(), None);
        assert_eq!(empty.get().ranks_slice(), Some(&[][..]));
        let negative = empty.map(|list| list.with_count(-1));
        assert_eq!(
            panic_message(|| negative.get().ranks_slice()),
            "`count` is -1, which is no length"
        );
    }
}

#[test]
fn a_length_must_fit_its_count() {
    assert_eq!(
        panic_message(|| List::zeroed().with_ranks_slice(&[0; 128])),
        "a length of 128 does not fit `count`, of type `i8`"
    );
}

#[test]
fn pointers_that_share_a_count_must_agree() {
    let mut items = [Item::zeroed(); 2];
    let ranked = || List::zeroed().with_ranks_slice(&[1, 2, 3]);
    assert_eq!(
        ranked()
            .and(|list| list.with_ranks_slice(&[1]))
            .get()
            .count(),
        1
    );
    assert_eq!(
        panic_message(|| ranked()
            .and(|list| list.with_items_slice(&mut items))
            .get()
            .count()),
        "the slice has 2 elements, but `ranks` has 3, and `count` counts both"
    );
}

#[test]
fn validate_names_a_required_null() {
    assert_eq!(
        Transfer::zeroed().validate().unwrap_err().member(),
        "source"
    );
    assert!(
        Transfer::zeroed()
            .with_source(ptr::dangling())
            .validate()
            .is_ok()
    );

    let mut batch = Batch::zeroed();
    assert!(batch.validate().is_ok());
    batch.group_lists_mut()[1][0].set_count(1);
    let error = batch.validate().unwrap_err();
    assert_eq!(
        error.to_string(),
        "`Batch.group_lists[1][0].items` is null, but it is required"
    );
    assert_eq!(error.offset(), Batch::GROUP + 2 * List::SIZEOF);
}
