// Written by `native-struct bind`. Edits are lost when it runs again.

native_struct::native_library! {
    /// The library, loaded when the program runs.
    #[env = "NATIVE_STRUCT_LIBCUFILE"]
    #[candidates(cfg(unix), "libcufile.so.0")]
    #[title = "cuFile"]
    #[install = "pip install nvidia-cufile for CUDA 13, or nvidia-cufile-cu12 for 12"]
    #[search(crate::cuda::TOOLKIT.wheels(&["nvidia/cu13", "nvidia/cufile"]))]
    // SAFETY: the TOML file vouches for what the search finds.
    #[trusted(unsafe)]
    #[error(crate::cuda::Error)]
    pub struct Cufile;

}
