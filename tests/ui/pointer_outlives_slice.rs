use native_struct::prelude::*;

native_struct! {
    pub struct Transfer {
        #[pointer]
        from: *const u8,
        #[pointer]
        to: *mut u8,
        size: usize,
    }
}

fn temporary() {
    let transfer = Transfer::zeroed().with_from_slice(&vec![1, 2, 3]);
    println!("{transfer:?}");
}

fn first_of_two_after_map(to: &mut [u8]) {
    let from = vec![1, 2, 3];
    let transfer = Transfer::zeroed()
        .with_from_slice(&from)
        .and(|transfer| transfer.with_to_slice(to))
        .map(|transfer| transfer.with_size(3));
    drop(from);
    println!("{transfer:?}");
}

fn second_of_two(from: &[u8]) {
    let mut to = vec![0; 3];
    let transfer = Transfer::zeroed()
        .with_from_slice(from)
        .and(|transfer| transfer.with_to_slice(&mut to));
    drop(to);
    println!("{transfer:?}");
}

fn main() {}
