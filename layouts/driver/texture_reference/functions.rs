use crate::cuda::layouts::{
    CUDA_ARRAY_DESCRIPTOR, CUaddress_mode, CUarray, CUarray_format, CUdeviceptr, CUfilter_mode,
    CUmipmappedArray, CUresult, CUsurfref, CUtexref, Driver, Error, c_int, c_uint, native_library,
};

native_library! {
    #[status(CUresult)]
    #[error(Error)]
    #[symbol_aliases]
    #[reflect(feature = "verify")]
    impl Driver as texture_reference;

    /// Deprecated. Makes a texture reference outside any module.
    fn cuTexRefCreate(pTexRef: *mut CUtexref) -> CUresult;
    /// Deprecated. Frees what `cuTexRefCreate` made.
    fn cuTexRefDestroy(hTexRef: CUtexref) -> CUresult;
    /// Deprecated. Points a reference at an array.
    fn cuTexRefSetArray(hTexRef: CUtexref, hArray: CUarray, Flags: c_uint) -> CUresult;
    /// Deprecated. Points a reference at a chain of levels.
    fn cuTexRefSetMipmappedArray(hTexRef: CUtexref, hMipmappedArray: CUmipmappedArray, Flags: c_uint) -> CUresult;
    /// Deprecated. Points a reference at linear memory.
    #[link_name = "cuTexRefSetAddress_v2"]
    fn cuTexRefSetAddress(ByteOffset: *mut usize, hTexRef: CUtexref, dptr: CUdeviceptr, bytes: usize) -> CUresult;
    /// Deprecated. Points a reference at pitched memory.
    #[link_name = "cuTexRefSetAddress2D_v3"]
    fn cuTexRefSetAddress2D(hTexRef: CUtexref, desc: *const CUDA_ARRAY_DESCRIPTOR, dptr: CUdeviceptr, Pitch: usize) -> CUresult;
    /// Deprecated. Chooses a texel's type and number of channels.
    fn cuTexRefSetFormat(hTexRef: CUtexref, fmt: CUarray_format, NumPackedComponents: c_int) -> CUresult;
    /// Deprecated. Chooses what lies beyond the edge in one dimension.
    fn cuTexRefSetAddressMode(hTexRef: CUtexref, dim: c_int, am: CUaddress_mode) -> CUresult;
    /// Deprecated. Chooses how neighbouring texels blend.
    fn cuTexRefSetFilterMode(hTexRef: CUtexref, fm: CUfilter_mode) -> CUresult;
    /// Deprecated. Chooses how neighbouring levels blend.
    fn cuTexRefSetMipmapFilterMode(hTexRef: CUtexref, fm: CUfilter_mode) -> CUresult;
    /// Deprecated. Chooses an offset to the level sampled.
    fn cuTexRefSetMipmapLevelBias(hTexRef: CUtexref, bias: f32) -> CUresult;
    /// Deprecated. Chooses bounds on the level sampled.
    fn cuTexRefSetMipmapLevelClamp(hTexRef: CUtexref, minMipmapLevelClamp: f32, maxMipmapLevelClamp: f32) -> CUresult;
    /// Deprecated. Chooses the cap on anisotropic filtering.
    fn cuTexRefSetMaxAnisotropy(hTexRef: CUtexref, maxAniso: c_uint) -> CUresult;
    /// Deprecated. Chooses the four floats seen beyond the edge.
    fn cuTexRefSetBorderColor(hTexRef: CUtexref, pBorderColor: *mut f32) -> CUresult;
    /// Deprecated. Chooses the `CU_TRSF_*` options.
    fn cuTexRefSetFlags(hTexRef: CUtexref, Flags: c_uint) -> CUresult;
    /// Deprecated. The linear memory behind a reference.
    #[link_name = "cuTexRefGetAddress_v2"]
    fn cuTexRefGetAddress(pdptr: *mut CUdeviceptr, hTexRef: CUtexref) -> CUresult;
    /// Deprecated. The array behind a reference.
    fn cuTexRefGetArray(phArray: *mut CUarray, hTexRef: CUtexref) -> CUresult;
    /// Deprecated. The chain of levels behind a reference.
    fn cuTexRefGetMipmappedArray(phMipmappedArray: *mut CUmipmappedArray, hTexRef: CUtexref) -> CUresult;
    /// Deprecated. What lies beyond the edge in one dimension.
    fn cuTexRefGetAddressMode(pam: *mut CUaddress_mode, hTexRef: CUtexref, dim: c_int) -> CUresult;
    /// Deprecated. How neighbouring texels blend.
    fn cuTexRefGetFilterMode(pfm: *mut CUfilter_mode, hTexRef: CUtexref) -> CUresult;
    /// Deprecated. A texel's type and number of channels.
    fn cuTexRefGetFormat(pFormat: *mut CUarray_format, pNumChannels: *mut c_int, hTexRef: CUtexref) -> CUresult;
    /// Deprecated. How neighbouring levels blend.
    fn cuTexRefGetMipmapFilterMode(pfm: *mut CUfilter_mode, hTexRef: CUtexref) -> CUresult;
    /// Deprecated. The offset to the level sampled.
    fn cuTexRefGetMipmapLevelBias(pbias: *mut f32, hTexRef: CUtexref) -> CUresult;
    /// Deprecated. The bounds on the level sampled.
    fn cuTexRefGetMipmapLevelClamp(pminMipmapLevelClamp: *mut f32, pmaxMipmapLevelClamp: *mut f32, hTexRef: CUtexref) -> CUresult;
    /// Deprecated. The cap on anisotropic filtering.
    fn cuTexRefGetMaxAnisotropy(pmaxAniso: *mut c_int, hTexRef: CUtexref) -> CUresult;
    /// Deprecated. The four floats seen beyond the edge.
    fn cuTexRefGetBorderColor(pBorderColor: *mut f32, hTexRef: CUtexref) -> CUresult;
    /// Deprecated. The `CU_TRSF_*` options in force.
    fn cuTexRefGetFlags(pFlags: *mut c_uint, hTexRef: CUtexref) -> CUresult;
    /// Deprecated. Points a surface reference at an array.
    fn cuSurfRefSetArray(hSurfRef: CUsurfref, hArray: CUarray, Flags: c_uint) -> CUresult;
    /// Deprecated. The array behind a surface reference.
    fn cuSurfRefGetArray(phArray: *mut CUarray, hSurfRef: CUsurfref) -> CUresult;
}
