// Written by .ci/generate-libraries.
listed! {
    types [
        nvtxDomainRegistration_st nvtxStringRegistration_st nvtxColorType_t nvtxMessageType_t nvtxMessageValue_t
        nvtxPayloadType_t payload_t nvtxEventAttributes_v2 nvtxResourceGenericType_t identifier_t
        nvtxResourceAttributes_v0 nvtxResourceHandle_t nvtxResourceCUDAType_t nvtxResourceCUDARTType_t
        nvtxResourceSyncPosixThreadType_t nvtxResourceSyncWindowsType_t nvtxResourceSyncLinuxType_t nvtxSyncUser_t
        nvtxSyncUserAttributes_v0
    ]
    constants [
        NVTX_VERSION NVTX_NULLPTR NVTX_SUCCESS NVTX_FAIL NVTX_ERR_INIT_LOAD_PROPERTY NVTX_ERR_INIT_ACCESS_LIBRARY
        NVTX_ERR_INIT_LOAD_LIBRARY NVTX_ERR_INIT_MISSING_LIBRARY_ENTRY_POINT NVTX_ERR_INIT_FAILED_LIBRARY_ENTRY_POINT
        NVTX_ERR_NO_INJECTION_LIBRARY_AVAILABLE NVTX_EVENT_ATTRIB_STRUCT_SIZE NVTX_NO_PUSH_POP_TRACKING
        NVTX_RESOURCE_CLASS_GENERIC NVTX_RESOURCE_ATTRIB_STRUCT_SIZE NVTX_RESOURCE_CLASS_CUDA
        NVTX_RESOURCE_CLASS_CUDART NVTX_SYNCUSER_ATTRIB_STRUCT_SIZE NVTX_RESOURCE_CLASS_SYNC_OS
        NVTX_RESOURCE_CLASS_SYNC_PTHREAD
    ]
    by_release [
    ]
}
