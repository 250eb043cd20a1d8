//! Textures and surfaces.

use super::*;

native_library! {
    #[status(cudaError_t)]
    #[error(Error)]
    #[reflect(feature = "verify")]
    impl Runtime as texture;

    /// Makes a handle through which kernels sample memory.
    fn cudaCreateTextureObject(pTexObject: *mut cudaTextureObject_t, pResDesc: *const cudaResourceDesc, pTexDesc: *const cudaTextureDesc, pResViewDesc: *const cudaResourceViewDesc) -> cudaError_t;
    /// Frees a texture's handle, but not its memory.
    fn cudaDestroyTextureObject(texObject: cudaTextureObject_t) -> cudaError_t;
    /// The memory behind a texture.
    fn cudaGetTextureObjectResourceDesc(pResDesc: *mut cudaResourceDesc, texObject: cudaTextureObject_t) -> cudaError_t;
    /// How a texture is sampled.
    fn cudaGetTextureObjectTextureDesc(pTexDesc: *mut cudaTextureDesc, texObject: cudaTextureObject_t) -> cudaError_t;
    /// The view that a texture was made with.
    fn cudaGetTextureObjectResourceViewDesc(pResViewDesc: *mut cudaResourceViewDesc, texObject: cudaTextureObject_t) -> cudaError_t;
    /// Makes a handle through which kernels read and write an array.
    fn cudaCreateSurfaceObject(pSurfObject: *mut cudaSurfaceObject_t, pResDesc: *const cudaResourceDesc) -> cudaError_t;
    /// Frees a surface's handle, but not its array.
    fn cudaDestroySurfaceObject(surfObject: cudaSurfaceObject_t) -> cudaError_t;
    /// The array behind a surface.
    fn cudaGetSurfaceObjectResourceDesc(pResDesc: *mut cudaResourceDesc, surfObject: cudaSurfaceObject_t) -> cudaError_t;
}
