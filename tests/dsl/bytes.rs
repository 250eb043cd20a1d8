use native_struct::BytesError::{Misaligned, TooShort};
use native_struct::prelude::*;

native_struct! {
    struct Pair { low: u32, high: u64 }

    #[repr(align(16))]
    struct Block { bytes: [u8; 32] }
}

#[test]
fn views_share_the_bytes() {
    let mut block = Block::zeroed();
    Pair::from_bytes_mut(block.bytes_mut())
        .unwrap()
        .set_high(u64::MAX);
    assert_eq!(
        block.bytes()[Pair::HIGH..][..9],
        [255, 255, 255, 255, 255, 255, 255, 255, 0]
    );
    let view = Pair::from_bytes(block.bytes()).unwrap();
    assert_eq!(
        (view.high(), view.as_bytes().as_ptr()),
        (u64::MAX, block.bytes().as_ptr())
    );
}

#[test]
fn errors_give_both_figures() {
    let mut block = Block::zeroed();
    let (size, align) = (Pair::SIZEOF, Pair::ALIGNOF);
    assert_eq!(
        Pair::from_bytes(&block.bytes()[..5]),
        Err(TooShort {
            needed: size,
            actual: 5
        })
    );
    assert_eq!(
        Pair::read_from(&[]),
        Err(TooShort {
            needed: size,
            actual: 0
        })
    );
    let error = Pair::from_bytes_mut(&mut block.bytes_mut()[2..]).unwrap_err();
    assert_eq!(
        error,
        Misaligned {
            needed: align,
            actual: 2
        }
    );
    assert_eq!(
        error.to_string(),
        format!("the bytes must be aligned to {align}, but are aligned to 2")
    );
}

#[test]
fn read_from_copies_at_any_alignment() {
    let pair = Pair::zeroed().with_low(1).with_high(2);
    let mut block = Block::zeroed();
    block.bytes_mut()[3..][..Pair::SIZEOF].copy_from_slice(pair.as_bytes());
    assert_eq!(Pair::read_from(&block.bytes()[3..]), Ok(pair));
}
