native_struct::native_handle! { pub struct Window; }
