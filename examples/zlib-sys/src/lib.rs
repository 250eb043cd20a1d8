//! zlib's types, constants and functions, under their C names.

include!(concat!(env!("OUT_DIR"), "/sys.rs"));

#[cfg(test)]
mod tests {
    use super::*;
    use native_struct::verify::Header;

    #[test]
    fn it_is_linked() {
        let text = b"hello";
        // SAFETY: the pointer comes with the length of its text.
        assert_eq!(unsafe { crc32(0, text.as_ptr(), 5) }, 0x3610_a686);
    }

    #[test]
    fn it_is_what_the_c_compiler_sees() {
        Header::new("zlib.h")
            .check_library::<Linked>()
            .run()
            .unwrap();
    }
}
