use native_struct::prelude::*;
use native_struct::{BytesError, FlexibleArray};

use crate::panic_message;

native_struct! {
    /// The elements start inside the header's last padding.
    #[repr(align(32))]
    struct Record { id: u64, count: i8, #[flexible(len = count)] items: [u16; 0] }

    #[repr(packed)]
    struct Unaligned { tag: u8, #[flexible] values: [u64; 0] }
}

#[test]
fn calloc_sets_the_count_and_aligns() {
    let mut record = Flexible::<Record>::calloc(20);
    record.tail_mut()[19] = 7;
    record.header_mut().set_id(1);
    let copy = record.clone();
    assert_eq!(
        (copy.header().count(), copy.tail().len(), copy.tail()[19]),
        (20, 20, 7)
    );
    assert_eq!(
        (copy.as_ptr().addr() % 32, copy.as_bytes().len()),
        (0, Record::TAIL_OFFSET + 40)
    );
    assert_eq!(
        Flexible::<Record>::calloc(0).as_bytes().len(),
        Record::SIZEOF
    );
}

#[test]
fn a_changed_count_does_not_widen_the_view() {
    let mut record = Flexible::<Record>::calloc(1);
    record.header_mut().set_count(100);
    assert_eq!(record.tail().len(), 1);
    let error = Flexible::<Record, _>::split_counted(record.as_bytes()).unwrap_err();
    assert_eq!(
        error,
        BytesError::TooShort {
            needed: Record::TAIL_OFFSET + 200,
            actual: 32
        }
    );
    record.header_mut().set_count(-1);
    assert!(Flexible::<Record, _>::split_counted(record.as_bytes()).is_err());
}

#[test]
fn impossible_lengths_are_refused() {
    assert!(panic_message(|| Flexible::<Record>::calloc(usize::MAX / 2)).contains("overflows"));
    assert_eq!(
        panic_message(|| Flexible::<Record>::calloc(128)),
        "a length of 128 does not fit `count`, of type `i8`"
    );
}

#[test]
fn packed_elements_are_copied_and_records_split() {
    let mut bytes = [0u8; 19];
    let mut first = Flexible::<Unaligned, _>::from_bytes(&mut bytes[..], 2).unwrap();
    first.header_mut().set_tag(2);
    first.set(1, u64::MAX);
    assert_eq!(
        panic_message(|| first.set(2, 0)),
        "index out of bounds: the len is 2 but the index is 2"
    );

    let (first, rest) = Flexible::split(&bytes, |header: &Unaligned| header.tag().into()).unwrap();
    assert_eq!(
        [0, 1, 2].map(|index| first.get(index)),
        [Some(0), Some(u64::MAX), None]
    );
    assert_eq!(rest, [0, 0]);
}

#[test]
fn raw_views_reach_the_elements() {
    let mut owned = Flexible::<Record>::calloc(30);
    // SAFETY: each pointer is null, or has 30 elements that nothing else uses meanwhile.
    unsafe {
        Flexible::from_raw_mut(owned.as_mut_ptr(), 30)
            .unwrap()
            .tail_mut()[29] = 5;
        assert_eq!(
            Flexible::from_raw(owned.as_ptr(), 30).unwrap().tail()[29],
            5
        );
        assert!(Flexible::<Record, _>::from_raw(std::ptr::null(), 30).is_none());
    }
}

native_struct! {
    // The first five letters lie in the header's padding.
    struct Entry { inode: u64, length: u16, kind: u8, #[flexible] name: [u8; 0] }
    struct Shared { kind: u64, _: union { first: u8, #[flexible] bytes: [u8; 0] } }
}

#[test]
fn no_call_on_the_header_changes_the_elements() {
    let other = Entry::read_from(&[0xff; 16]).unwrap();
    let mut entry = Flexible::<Entry>::calloc(9);
    entry.tail_mut().copy_from_slice(b"hello.txt");

    entry.header_mut().zero_padding();
    entry.header_mut().clear();
    entry.header_mut().as_bytes_mut().fill(1);
    entry.header_mut().copy_from(&other);
    core::mem::take(&mut *entry.header_mut());
    *entry.header_mut() = other.with_inode(7);
    assert_eq!((entry.header().inode(), entry.header().kind()), (7, 0xff));
    assert_eq!(entry.tail(), b"hello.txt");
}

#[test]
fn a_member_in_a_union_with_the_elements_is_still_written() {
    let mut shared = Flexible::<Shared>::calloc(3);
    shared.tail_mut().fill(5);
    shared.header_mut().clear().set_first(1);
    assert_eq!(shared.tail(), [1, 5, 5]);
}
