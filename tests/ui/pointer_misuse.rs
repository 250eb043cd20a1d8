use native_struct::prelude::*;

native_struct! {
    pub struct Transfer {
        #[pointer]
        from: *const u8,
        size: usize,
    }
}

fn main() {
    // This would copy the struct out of the borrow.
    let _ = Transfer::zeroed().with_from_slice(&[1]).with_size(1);
    let _ = unsafe { Transfer::zeroed().from_slice_mut(1) };
}
