// Written by .ci/generate-libraries.
listed! {
    types [
        cusolverDnHandle_t syevjInfo_t gesvdjInfo_t cusolverDnIRSParams_t cusolverDnIRSInfos_t cusolverDnParams_t
        cusolverDnFunction_t cusolverStatus_t cusolverEigType_t cusolverEigMode_t cusolverEigRange_t cusolverNorm_t
        cusolverIRSRefinement_t cusolverPrecType_t cusolverAlgMode_t cusolverStorevMode_t cusolverDirectMode_t
        cusolverDeterministicMode_t cusolverMathMode_t cusolverSpHandle_t csrqrInfo_t cusolverRfResetValuesFastMode_t
        cusolverRfMatrixFormat_t cusolverRfUnitDiagonal_t cusolverRfFactorization_t cusolverRfTriangularSolve_t
        cusolverRfNumericBoostReport_t cusolverRfHandle_t
    ]
    constants [
    ]
    by_release [
    ]
}
