use native_struct::prelude::*;

native_struct! {
    #[repr(packed)]
    pub struct Event { tag: u8, data: u64 }
}
native_struct! {
    #[repr(packed)]
    pub struct Contradiction { #[align(8)] data: u8 }
}

fn main() {
    *Event::zeroed().data_mut() = 1;
}
