//! Writes to a pipe and reads it back through io_uring. In C, all but three of these calls are inline
//! functions, which the library has no symbols for.

mod sys;

use std::os::fd::AsRawFd;
use std::{io, ptr};
use sys::*;

fn main() -> io::Result<()> {
    let (reader, writer) = io::pipe()?;
    let (text, mut read) = (*b"through the ring", [0_u8; 16]);
    let mut ring = io_uring::zeroed();
    // SAFETY: the ring and both buffers stay in place until both requests are complete.
    unsafe {
        let status = io_uring_queue_init(4, &mut ring, 0);
        if status < 0 {
            let error = io::Error::from_raw_os_error(-status);
            println!("the kernel refuses io_uring: {error}");
            return Ok(());
        }
        let request = io_uring_get_sqe(&mut ring);
        io_uring_prep_write(request, writer.as_raw_fd(), text.as_ptr().cast(), 16, 0);
        io_uring_sqe_set_flags(request, IOSQE_IO_LINK);
        let request = io_uring_get_sqe(&mut ring);
        io_uring_prep_read(request, reader.as_raw_fd(), read.as_mut_ptr().cast(), 16, 0);
        assert_eq!(io_uring_submit(&mut ring), 2);

        for _ in 0..2 {
            let mut completion = ptr::null_mut();
            assert_eq!(io_uring_wait_cqe(&mut ring, &mut completion), 0);
            assert_eq!((*completion).res(), 16);
            io_uring_cqe_seen(&mut ring, completion);
        }
        io_uring_queue_exit(&mut ring);
    }
    println!("read back: {}", String::from_utf8_lossy(&read));
    Ok(())
}
