//! `cuda.h`, `cudaGL.h` and `cudaProfiler.h`. A subject's folder has its types and its functions.

use super::{Error, listed_modules, native_library};

pub mod legacy;

// These subjects have no types of their own.
mod fill;
mod graph_exec;
mod library;
mod opengl;
mod texture_reference;
mod unified_memory;

listed_modules!(
    array,
    checkpoint,
    context,
    copy,
    device,
    diagnostics,
    event,
    fabric,
    general,
    graph,
    graph_node,
    green_context,
    interop,
    launch,
    memory,
    memory_pool,
    module,
    stream,
    texture,
    virtual_memory,
);

native_library! {
    /// The CUDA driver, with a method for each function of `cuda.h`, `cudaGL.h` and `cudaProfiler.h`.
    ///
    /// A method has the name that a C programmer writes, takes the header's arguments, and calls the
    /// symbol that the [newest header](CUDA_VERSION) binds to that name. Where CUDA 12 meant
    /// another signature, that form is a method too, such as
    /// [`cuCtxCreate_v2`](Self::cuCtxCreate_v2). A function that the driver lacks fails only its own
    /// call. Each is `unsafe` because the call must be valid in C, as [NVIDIA's reference] describes it.
    ///
    /// [`load`](Self::load) takes the system's driver, or the file that `NATIVE_STRUCT_LIBCUDA` names.
    /// It does not call [`cuInit`](Self::cuInit). [`version`](Self::version) is the newest CUDA
    /// release that the driver supports.
    ///
    /// Any number of threads may share a `Driver`, and clones are cheap. The library stays loaded
    /// until the process ends.
    ///
    /// ```no_run
    /// use native_struct::cuda::*;
    ///
    /// let cu = Driver::load()?;
    /// let (mut device, mut bytes) = (0, 0);
    /// // SAFETY: each pointer is to a live local.
    /// unsafe {
    ///     cu.cuInit(0)?;
    ///     cu.cuDeviceGet(&mut device, 0)?;
    ///     cu.cuDeviceTotalMem(&mut bytes, device)?;
    /// }
    /// println!("CUDA {}, {bytes} bytes", cu.version());
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// [NVIDIA's reference]: https://docs.nvidia.com/cuda/cuda-driver-api/
    #[title = "the CUDA driver"]
    #[env = "NATIVE_STRUCT_LIBCUDA"]
    // The bare `libcuda.so` comes last because it is often the stub.
    #[candidates(cfg(not(windows)), "libcuda.so.1", "/usr/lib/wsl/lib/libcuda.so.1", "libcuda.so")]
    #[candidates(cfg(windows), "nvcuda.dll")]
    // SAFETY: those are the names under which NVIDIA installs its driver.
    #[trusted(unsafe)]
    #[release(Self::reported_release, product = "CUDA")]
    #[prepare(Self::listen_to_log)]
    #[status(CUresult, name = status_name, message = status_text, mark = Self::log_position, failure = Self::failure)]
    #[error(Error)]
    #[parts(
        array, checkpoint, context, copy, device, diagnostics, event, fabric, fill, general, graph,
        graph_exec, graph_node, green_context, interop, launch, library, memory, memory_pool,
        module, opengl, stream, texture, texture_reference, unified_memory, virtual_memory,
        #[cfg(feature = "cuda-interop")] direct3d,
        #[cfg(feature = "cuda-interop")] egl,
        #[cfg(feature = "cuda-interop")] vdpau,
    )]
    pub struct Driver;
}
