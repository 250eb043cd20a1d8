native_struct::native_struct! {
    #[repr(packed)]
    pub struct Contradiction { #[align(8)] data: u8 }
}

fn main() {}
