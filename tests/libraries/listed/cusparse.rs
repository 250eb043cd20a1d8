// Written by .ci/generate-libraries.
listed! {
    types [
        cusparseHandle_t cusparseMatDescr_t bsrsv2Info_t bsrsm2Info_t csric02Info_t bsric02Info_t csrilu02Info_t
        bsrilu02Info_t csru2csrInfo_t cusparseColorInfo_t pruneInfo_t cusparseStatus_t cusparsePointerMode_t
        cusparseAction_t cusparseMatrixType_t cusparseFillMode_t cusparseDiagType_t cusparseIndexBase_t
        cusparseOperation_t cusparseDirection_t cusparseSolvePolicy_t cusparseColorAlg_t cusparseCsr2CscAlg_t
        cusparseFormat_t cusparseOrder_t cusparseIndexType_t cusparseSpVecDescr_t cusparseDnVecDescr_t
        cusparseSpMatDescr_t cusparseDnMatDescr_t cusparseSpMatAttribute_t cusparseSparseToDenseAlg_t
        cusparseDenseToSparseAlg_t cusparseSpMVAlg_t cusparseSpSVAlg_t cusparseSpSVUpdate_t cusparseSpSVDescr_t
        cusparseSpSMAlg_t cusparseSpSMUpdate_t cusparseSpSMDescr_t cusparseSpMMAlg_t cusparseSpGEMMAlg_t
        cusparseSpGEMMDescr_t cusparseSDDMMAlg_t cusparseSpMMOpPlan_t cusparseSpMMOpAlg_t
    ]
    constants [
    ]
    by_release [
    ]
}
