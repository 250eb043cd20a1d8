//! Compresses text with zlib, which is linked, and gets it back.

mod sys;

use sys::*;

fn main() {
    let text = "a whole library in one command, ".repeat(100).into_bytes();
    let (mut packed, mut unpacked) = (vec![0_u8; 200], vec![0_u8; text.len()]);

    let mut stream = z_stream::zeroed()
        .with_next_in_slice(&text)
        .and(|stream| stream.with_next_out_slice(&mut packed));
    // SAFETY: the stream stays in place from start to end, and borrows both of its buffers.
    unsafe {
        assert_eq!(deflateInit(stream.as_mut_ptr(), Z_BEST_COMPRESSION), Z_OK);
        assert_eq!(deflate(stream.as_mut_ptr(), Z_FINISH), Z_STREAM_END);
        assert_eq!(deflateEnd(stream.as_mut_ptr()), Z_OK);
    }

    let (size, mut length) = (stream.get().total_out(), unpacked.len() as uLong);
    // SAFETY: each pointer comes with the length of its buffer.
    let status = unsafe { uncompress(unpacked.as_mut_ptr(), &mut length, packed.as_ptr(), size) };
    assert_eq!((status, unpacked), (Z_OK, text));
    println!("{length} bytes came back from {size}");
}
