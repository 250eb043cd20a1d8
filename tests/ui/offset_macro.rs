// If this were taken for the library's macro, the setter would write out of bounds.
macro_rules! __native_offset_of {
    ($($ignored:tt)*) => {
        4096
    };
}

native_struct::native_struct! { pub struct Byte { value: u8 } }

fn main() {
    Byte::zeroed().set_value(1);
}
