// Written by `native-struct bind`. Edits are lost when it runs again.

native_struct::native_library! {
    /// The library, loaded when the program runs.
    #[env = "NATIVE_STRUCT_LIBNVTX"]
    #[candidates(cfg(unix), "libnvtx3interop.so.1", "libnvToolsExt.so.1")]
    #[candidates(cfg(windows), "nvtx3interop.dll", "nvToolsExt64_1.dll")]
    #[title = "NVTX"]
    #[install = "pip install nvidia-nvtx for CUDA 13, or nvidia-nvtx-cu12 for 12"]
    #[search(crate::cuda::TOOLKIT.wheels(&["nvidia/cu13", "nvidia/nvtx"]))]
    // SAFETY: the TOML file vouches for what the search finds.
    #[trusted(unsafe)]
    #[error(crate::cuda::Error)]
    pub struct Nvtx;

}
