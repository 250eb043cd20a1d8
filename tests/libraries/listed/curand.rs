// Written by .ci/generate-libraries.
listed! {
    types [
        curandStatus curandRngType curandOrdering curandDirectionVectorSet curandGenerator_t curandDistributionShift_t
        curandDistributionM2Shift_t curandHistogramM2_t curandDiscreteDistribution_t curandMethod
    ]
    constants [
    ]
    by_release [
    ]
}
