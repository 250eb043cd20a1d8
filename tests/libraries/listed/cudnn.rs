// Written by .ci/generate-libraries.
listed! {
    types [
        cudnnHandle_t cudnnStatus_t cudnnRuntimeTag_t cudnnErrQueryMode_t cudnnDataType_t cudnnMathType_t
        cudnnNanPropagation_t cudnnCTCGradMode_t cudnnTensorFormat_t cudnnReduceTensorOp_t cudnnActivationMode_t
        cudnnSeverity_t cudnnDebugStruct cudnnConvolutionMode_t cudnnReorderType_t cudnnFractionStruct
        cudnnPointwiseMode_t cudnnResampleMode_t cudnnSignalMode_t cudnnGenStatsMode_t cudnnBnFinalizeStatsMode_t
        cudnnRngDistribution_t cudnnMoeGroupedMatmulMode_t cudnnBackendAttributeName_t cudnnBackendAttributeType_t
        cudnnBackendDescriptorType_t cudnnBackendNumericalNote_t cudnnBackendBehaviorNote_t cudnnBackendKnobType_t
        cudnnBackendLayoutType_t cudnnBackendHeurMode_t cudnnBackendTensorReordering_t cudnnPaddingMode_t
        cudnnBackendNormMode_t cudnnBackendNormFwdPhase_t cudnnTensorDescriptor_t cudnnPoolingDescriptor_t
        cudnnFilterDescriptor_t cudnnLRNDescriptor_t cudnnActivationDescriptor_t cudnnSpatialTransformerDescriptor_t
        cudnnOpTensorDescriptor_t cudnnReduceTensorDescriptor_t cudnnCTCLossDescriptor_t
        cudnnTensorTransformDescriptor_t cudnnDeterminism_t cudnnFoldingDirection_t cudnnOpTensorOp_t
        cudnnReduceTensorIndices_t cudnnIndicesType_t cudnnSoftmaxAlgorithm_t cudnnSoftmaxMode_t cudnnPoolingMode_t
        cudnnLRNMode_t cudnnDivNormMode_t cudnnBatchNormMode_t cudnnBatchNormOps_t cudnnNormMode_t cudnnNormAlgo_t
        cudnnNormOps_t cudnnSamplerType_t cudnnDropoutDescriptor_t cudnnConvolutionFwdAlgo_t
        cudnnConvolutionBwdFilterAlgo_t cudnnConvolutionBwdDataAlgo_t cudnnCTCLossAlgo_t cudnnRNNAlgo_t
        cudnnForwardMode_t cudnnRNNMode_t cudnnRNNBiasMode_t cudnnDirectionMode_t cudnnRNNInputMode_t
        cudnnRNNClipMode_t cudnnRNNDataLayout_t cudnnRNNDescriptor_t cudnnRNNDataDescriptor_t cudnnSeqDataAxis_t
        cudnnSeqDataDescriptor_t cudnnAttnDescriptor_t cudnnMultiHeadAttnWeightKind_t cudnnWgradMode_t
        cudnnLossNormalizationMode_t cudnnConvolutionDescriptor_t cudnnConvolutionFwdAlgoPerfStruct
        cudnnConvolutionBwdDataAlgoPerfStruct cudnnFusedOpsConstParamPack_t cudnnFusedOpsVariantParamPack_t
        cudnnFusedOpsPlan_t cudnnFusedOps_t cudnnFusedOpsConstParamLabel_t cudnnFusedOpsPointerPlaceHolder_t
        cudnnFusedOpsVariantParamLabel_t cudnnConvolutionBwdFilterAlgoPerfStruct
    ]
    constants [
        CUDNN_SEV_ERROR_EN CUDNN_SEV_WARNING_EN CUDNN_SEV_INFO_EN CUDNN_DIM_MAX CUDNN_LRN_MIN_N CUDNN_LRN_MAX_N
        CUDNN_LRN_MIN_K CUDNN_LRN_MIN_BETA CUDNN_BN_MIN_EPSILON CUDNN_RNN_PADDED_IO_DISABLED
        CUDNN_RNN_PADDED_IO_ENABLED CUDNN_SEQDATA_DIM_COUNT CUDNN_ATTN_QUERYMAP_ALL_TO_ONE
        CUDNN_ATTN_QUERYMAP_ONE_TO_ONE CUDNN_ATTN_DISABLE_PROJ_BIASES CUDNN_ATTN_ENABLE_PROJ_BIASES
        CUDNN_ATTN_WKIND_COUNT
    ]
    by_release [
    ]
}
