// Written by .ci/generate-libraries.
listed! {
    types [
        ncclComm_t ncclWindow_t ncclUniqueId ncclResult_t ncclHostCftMode_t ncclNvlsHostMode_t ncclConfig_v23100
        ncclConfigExt ncclCollConfig_v23200 ncclSimInfo_v22200 ncclCommMemStat_t ncclRedOp_dummy_t ncclRedOp_t
        ncclDataType_t ncclScalarResidence_t ncclWaitSignalDesc_t ncclEncryptionMode_t ncclEncryptionConfig_v23200
        ncclParamHandle_t ncclWindow_t_v2_27 ncclConfig_v22700 ncclConfig_v21400
    ]
    constants [
        NCCL_COMM_NULL NCCL_UNIQUE_ID_BYTES NCCL_CONFIG_UNDEF_INT NCCL_CONFIG_UNDEF_PTR NCCL_SPLIT_NOCOLOR
        NCCL_UNDEF_FLOAT NCCL_API_MAGIC NCCL_WIN_DEFAULT NCCL_WIN_COLL_SYMMETRIC NCCL_WIN_STRICT_ORDERING
        NCCL_WIN_GIN_ONLY NCCL_WIN_CFT_COUNTED NCCL_WIN_REQUIRED_ALIGNMENT NCCL_CTA_POLICY_DEFAULT
        NCCL_CTA_POLICY_EFFICIENCY NCCL_CTA_POLICY_ZERO NCCL_SHRINK_DEFAULT NCCL_SHRINK_ABORT NCCL_REVOKE_DEFAULT
        NCCL_SUSPEND_MEM
    ]
    by_release [
    ]
}
