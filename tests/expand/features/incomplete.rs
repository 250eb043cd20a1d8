native_struct::native_incomplete! { pub struct Database; }
