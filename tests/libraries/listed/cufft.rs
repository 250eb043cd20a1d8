// Written by .ci/generate-libraries.
listed! {
    types [
        cudaXtCopyType_t libFormat_t cudaXtDesc_t cudaLibXtDesc_t cufftResult_t cufftType_t cufftCompatibility_t
        cufftProperty_t cufftXtSubFormat_t cufftXtCopyType_t cufftXtQueryType_t cufftXt1dFactors_t
        cufftXtWorkAreaPolicy_t cufftXtCallbackType_t
    ]
    constants [
        CUDA_XT_DESCRIPTOR_VERSION MAX_CUDA_DESCRIPTOR_GPUS CUFFT_FORWARD CUFFT_INVERSE CUFFT_COMPATIBILITY_DEFAULT
        MAX_SHIM_RANK CUFFT_PLAN_NULL
    ]
    by_release [
    ]
}
