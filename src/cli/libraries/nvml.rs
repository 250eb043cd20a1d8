// Written by `native-struct bind`. Edits are lost when it runs again.
//
// Of NVML's interface, copyright 1993-2026 NVIDIA Corporation:
//
// NVIDIA MAKES NO REPRESENTATION ABOUT THE SUITABILITY OF THIS SOURCE
// CODE FOR ANY PURPOSE.  IT IS PROVIDED "AS IS" WITHOUT EXPRESS OR
// IMPLIED WARRANTY OF ANY KIND.  NVIDIA DISCLAIMS ALL WARRANTIES WITH
// REGARD TO THIS SOURCE CODE, INCLUDING ALL IMPLIED WARRANTIES OF
// MERCHANTABILITY, NONINFRINGEMENT, AND FITNESS FOR A PARTICULAR PURPOSE.
// IN NO EVENT SHALL NVIDIA BE LIABLE FOR ANY SPECIAL, INDIRECT, INCIDENTAL,
// OR CONSEQUENTIAL DAMAGES, OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
// OF USE, DATA OR PROFITS,  WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE
// OR OTHER TORTIOUS ACTION,  ARISING OUT OF OR IN CONNECTION WITH THE USE
// OR PERFORMANCE OF THIS SOURCE CODE.
//
// U.S. Government End Users.   This source code is a "commercial item" as
// that term is defined at  48 C.F.R. 2.101 (OCT 1995), consisting  of
// "commercial computer  software"  and "commercial computer software
// documentation" as such terms are  used in 48 C.F.R. 12.212 (SEPT 1995)
// and is provided to the U.S. Government only as a commercial end item.
// Consistent with 48 C.F.R.12.212 and 48 C.F.R. 227.7202-1 through
// 227.7202-4 (JUNE 1995), all U.S. Government End Users acquire the
// source code with only those rights set forth herein.

native_struct::native_library! {
    /// The library, loaded when the program runs.
    #[env = "NATIVE_STRUCT_LIBNVML"]
    #[candidates(cfg(unix), "libnvidia-ml.so.1")]
    #[candidates(cfg(windows), "nvml.dll")]
    #[title = "NVML"]
    #[install = "it comes with NVIDIA's driver"]
    // SAFETY: the TOML file vouches for what the search finds.
    #[trusted(unsafe)]
    #[release(crate::cuda::libraries::nvml_release, product = "CUDA")]
    #[error(crate::cuda::Error)]
    pub struct Nvml;

}
