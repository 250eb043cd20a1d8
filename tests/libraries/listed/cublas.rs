// Written by .ci/generate-libraries.
listed! {
    types [
        cublasStatus_t cublasFillMode_t cublasDiagType_t cublasSideMode_t cublasOperation_t cublasPointerMode_t
        cublasAtomicsMode_t cublasGemmAlgo_t cublasMath_t cublasComputeType_t cublasEmulationStrategy_t cublasHandle_t
        cublasXtHandle_t cublasXtPinnedMemMode_t cublasXtOpType_t cublasXtBlasOp_t
    ]
    constants [
    ]
    by_release [
    ]
}
