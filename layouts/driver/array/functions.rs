//! Arrays: storage in the GPU's own texture layout.

functions! {
    impl Driver, first slot offset_of!(Slots, array);

    /// Makes texture storage of one or two dimensions.
    fn cuArrayCreate(pHandle: *mut CUarray, pAllocateArray: *const CUDA_ARRAY_DESCRIPTOR) = "cuArrayCreate_v2";
    /// The shape and format of an array of one or two dimensions.
    fn cuArrayGetDescriptor(pArrayDescriptor: *mut CUDA_ARRAY_DESCRIPTOR, hArray: CUarray) = "cuArrayGetDescriptor_v2";
    /// Makes texture storage of any shape, layers and cube maps included.
    fn cuArray3DCreate(pHandle: *mut CUarray, pAllocateArray: *const CUDA_ARRAY3D_DESCRIPTOR) = "cuArray3DCreate_v2";
    /// The shape, format and flags of any array.
    fn cuArray3DGetDescriptor(pArrayDescriptor: *mut CUDA_ARRAY3D_DESCRIPTOR, hArray: CUarray) = "cuArray3DGetDescriptor_v2";
    /// How a sparse array is tiled.
    fn cuArrayGetSparseProperties(sparseProperties: *mut CUDA_ARRAY_SPARSE_PROPERTIES, array: CUarray);
    /// How much memory an array with deferred mapping needs, and how aligned.
    fn cuArrayGetMemoryRequirements(memoryRequirements: *mut CUDA_ARRAY_MEMORY_REQUIREMENTS, array: CUarray, device: CUdevice);
    /// One plane of a format such as NV12, as an array.
    fn cuArrayGetPlane(pPlaneArray: *mut CUarray, hArray: CUarray, planeIdx: c_uint);
    /// Frees an array.
    fn cuArrayDestroy(hArray: CUarray);
    /// Makes texture storage with a chain of ever smaller levels.
    fn cuMipmappedArrayCreate(pHandle: *mut CUmipmappedArray, pMipmappedArrayDesc: *const CUDA_ARRAY3D_DESCRIPTOR, numMipmapLevels: c_uint);
    /// One level of the chain, as an array.
    fn cuMipmappedArrayGetLevel(pLevelArray: *mut CUarray, hMipmappedArray: CUmipmappedArray, level: c_uint);
    /// How a sparse chain of levels is tiled.
    fn cuMipmappedArrayGetSparseProperties(sparseProperties: *mut CUDA_ARRAY_SPARSE_PROPERTIES, mipmap: CUmipmappedArray);
    /// How much memory a chain with deferred mapping needs, and how aligned.
    fn cuMipmappedArrayGetMemoryRequirements(memoryRequirements: *mut CUDA_ARRAY_MEMORY_REQUIREMENTS, mipmap: CUmipmappedArray, device: CUdevice);
    /// Frees a chain and all its levels.
    fn cuMipmappedArrayDestroy(hMipmappedArray: CUmipmappedArray);
}
