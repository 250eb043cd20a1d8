native_struct::native_flags! { #[one_of(READ, WRITE)] pub struct Access: u32 { READ = 1, WRITE = 2 } }
