// Written by `native-struct bind`. Edits are lost when it runs again.

native_struct::native_library! {
    /// The library, loaded when the program runs.
    #[env = "NATIVE_STRUCT_LIBCUPTI"]
    #[candidates(cfg(unix), "libcupti.so.13", "libcupti.so.12")]
    #[title = "CUPTI"]
    #[install = "pip install nvidia-cuda-cupti for CUDA 13, or nvidia-cuda-cupti-cu12 for 12"]
    #[search(crate::cuda::TOOLKIT.wheels(&["nvidia/cu13", "nvidia/cuda_cupti"]))]
    // SAFETY: the TOML file vouches for what the search finds.
    #[trusted(unsafe)]
    #[suits(crate::cuda::libraries::is_named_for_its_cuda)]
    #[error(crate::cuda::Error)]
    pub struct Cupti;

}
