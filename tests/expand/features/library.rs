native_struct::native_library! {
    #[status(i32)]
    pub struct Libc;

    fn close(file: i32) -> i32;
    static mut optind: i32;
}
