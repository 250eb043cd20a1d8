// Written by .ci/generate-libraries.
listed! {
    types [
        timespec CUfileOpError CUfileError CUfileDriverStatusFlags CUfileDriverControlFlags CUfileFeatureFlags
        CUfileP2PFlags CUfileOpcode CUfileDrvProps cufileRDMAInfo CUfileFSOps CUfileFileHandleType CUfileDescr_t
        CUFILEStatus_enum cufileBatchMode CUfileIOParams CUfileIOEvents CUfileIOVec CUFileSizeTConfigParameter_t
        CUFileBoolConfigParameter_t CUFileStringConfigParameter_t CUFileArrayConfigParameter_t CUfileOpCounter
        CUfileStatsLevel1 CUfileStatsLevel2 CUfilePerGpuStats CUfileStatsLevel3 CUfileStatsLevel1_v1_15
        CUfileStatsLevel2_v1_15 CUfileStatsLevel3_v1_15
    ]
    constants [
        CUFILEOP_BASE_ERR CU_FILE_P2P_FLAG_PCI_P2PDMA CU_FILE_P2P_FLAG_NVFS CU_FILE_P2P_FLAG_DMABUF
        CU_FILE_P2P_FLAG_C2C CU_FILE_RDMA_REGISTER CU_FILE_RDMA_RELAXED_ORDERING CU_FILE_RDMA_ERR_BASE
        CU_FILE_RDMA_SUCCESS CU_FILE_RDMA_RESET_TOKEN CU_FILE_RDMA_RESET_TOKEN_FAILED CU_FILE_STREAM_FIXED_BUF_OFFSET
        CU_FILE_STREAM_FIXED_FILE_OFFSET CU_FILE_STREAM_FIXED_FILE_SIZE CU_FILE_STREAM_PAGE_ALIGNED_INPUTS
        CUFILE_GPU_UUID_LEN
    ]
    by_release [
    ]
}
