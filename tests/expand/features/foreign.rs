native_struct::native_foreign! { pub unsafe struct Wrapped(u64); }
