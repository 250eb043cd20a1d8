// Written by .ci/generate-libraries.
listed! {
    types [
        cublasLtHandle_t cublasLtMatrixLayoutOpaque_t cublasLtMatmulAlgo_t cublasLtMatmulDescOpaque_t
        cublasLtMatrixTransformDescOpaque_t cublasLtMatmulPreferenceOpaque_t cublasLtEmulationDescOpaque_t
        cublasLtMatmulTile_t cublasLtMatmulStages_t cublasLtClusterShape_t cublasLtMatmulInnerShape_t
        cublasLtMatmulMatrixScale_t cublasLtPointerMode_t cublasLtPointerModeMask_t cublasLtOrder_t cublasLtBatchMode_t
        cublasLtIntegerWidth_t cublasLtMatrixLayoutAttribute_t cublasLtMatmulDescAttributes_t
        cublasLtMatrixTransformDescAttributes_t cublasLtEmulationDescAttributes_t cublasLtReductionScheme_t
        cublasLtEpilogue_t cublasLtMatmulSearch_t cublasLtMatmulPreferenceAttributes_t cublasLtMatmulHeuristicResult_t
        cublasLtMatmulAlgoCapAttributes_t cublasLtMatmulAlgoConfigAttributes_t
    ]
    constants [
        CUBLASLT_NUMERICAL_IMPL_FLAGS_FMA CUBLASLT_NUMERICAL_IMPL_FLAGS_HMMA CUBLASLT_NUMERICAL_IMPL_FLAGS_IMMA
        CUBLASLT_NUMERICAL_IMPL_FLAGS_DMMA CUBLASLT_NUMERICAL_IMPL_FLAGS_TENSOR_OP_MASK
        CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_TYPE_MASK CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_16F
        CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32F CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_64F
        CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32I CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_TYPE_MASK
        CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16F CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16BF
        CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_TF32 CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_32F
        CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_64F CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8I
        CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E4M3 CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E5M2
        CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_INPUT_TYPE_MASK CUBLASLT_NUMERICAL_IMPL_FLAGS_GAUSSIAN
    ]
    by_release [
    ]
}
