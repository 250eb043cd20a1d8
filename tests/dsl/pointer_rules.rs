//! The options of `#[pointer]` beyond a plain count.

use core::ffi::c_void;

use native_struct::prelude::*;

use crate::panic_message;

native_struct! {
    struct Shader {
        #[pointer(len = size / 4)]
        code: *const u32,
        size: usize,
        #[pointer(len = pairs * 2)]
        points: *const f32,
        pairs: u32,
        #[pointer(len = 3)]
        colour: *const u8,
        #[pointer(len = filled, out)]
        results: *mut u16,
        filled: u32,
    }

    struct Link { id: u32, #[pointer(any_struct)] next: *const c_void }
    struct Output { id: u32, #[pointer(any_struct)] next: *mut c_void }
}

#[test]
fn a_count_may_be_in_other_units() {
    let (code, points) = ([1, 2, 3], [0.5; 4]);
    let shader = Shader::zeroed()
        .with_code_slice(&code)
        .and(|shader| shader.with_points_slice(&points));
    let shader = shader.get();
    assert_eq!((shader.size(), shader.pairs()), (12, 2));
    // SAFETY: both arrays are alive.
    let slices = unsafe { (shader.code_slice(), shader.points_slice()) };
    assert_eq!(slices, (Some(&code[..]), Some(&points[..])));
    assert!(panic_message(|| Shader::zeroed().with_points_slice(&[0.0; 3])).contains("pairs"));
}

#[test]
fn a_length_may_be_fixed() {
    let shader = Shader::zeroed().with_colour_slice(&[1, 2, 3]);
    // SAFETY: the array is alive.
    assert_eq!(unsafe { shader.get().colour_slice() }, Some(&[1, 2, 3][..]));
    assert!(panic_message(|| Shader::zeroed().with_colour_slice(&[1, 2])).contains("colour"));
}

#[test]
fn a_pointer_that_c_fills_in_is_only_viewed() {
    let mut owned_by_c = [4, 5];
    let shader = Shader::zeroed()
        .with_results(owned_by_c.as_mut_ptr())
        .with_filled(2);
    // SAFETY: the array is alive.
    assert_eq!(unsafe { shader.results_slice() }, Some(&[4, 5][..]));
    assert!(
        Shader::LAYOUT
            .field("results")
            .unwrap()
            .pointer
            .unwrap()
            .out
    );
}

#[test]
fn structs_chain_through_a_void_pointer() {
    let last = Link::zeroed().with_id(3);
    let middle = Link::zeroed().with_id(2).with_next_struct(&last);
    let first = Link::zeroed().with_id(1).with_next_struct(&middle);
    let (mut link, mut ids) = (first.as_ptr(), Vec::new());
    // SAFETY: each link is null or one of the three.
    while let Some(current) = unsafe { link.as_ref() } {
        ids.push(current.id());
        link = current.next().cast();
    }
    assert_eq!(ids, [1, 2, 3]);

    let mut filled = Output::zeroed();
    let head = Output::zeroed().with_next_struct(&mut filled);
    // SAFETY: it points to `filled`, which it borrows.
    unsafe { Output::nset_id(head.get().next().cast(), 9) };
    assert_eq!(filled.id(), 9);
}
