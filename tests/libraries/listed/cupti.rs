// Written by .ci/generate-libraries.
listed! {
    types [
        CUptiResult CUpti_ApiCallbackSite CUpti_CallbackDomain CUpti_CallbackIdResource CUpti_CallbackIdSync
        CUpti_CallbackIdState CUpti_CallbackData CUpti_ResourceData CUpti_ModuleResourceData CUpti_GraphData
        CUpti_LogicalEndpointType CUpti_LogicalEndpointResourceData CUpti_SynchronizeData CUpti_NvtxData
        CUpti_StreamAttrData CUpti_StateData CUpti_SubscriberHandle CUpti_SubscriberParams
        CUpti_DeviceAttributeDeviceClass CUpti_DeviceAttribute CUpti_EventDomainAttribute CUpti_EventCollectionMethod
        CUpti_EventGroupAttribute CUpti_EventProfilingScope CUpti_EventAttribute CUpti_EventCollectionMode
        CUpti_EventCategory CUpti_ReadEventFlags CUpti_EventGroupSet CUpti_EventGroupSets CUpti_MetricCategory
        CUpti_MetricEvaluationMode CUpti_MetricValueKind CUpti_MetricValueUtilizationLevel CUpti_MetricAttribute
        CUpti_MetricValue CUpti_MetricPropertyDeviceClass CUpti_MetricPropertyID CUpti_ActivityKind
        CUpti_ActivityObjectKind CUpti_ActivityObjectKindId CUpti_ActivityOverheadCommandBufferFullData
        CUpti_ActivityOverheadKind CUpti_ActivityComputeApiKind CUpti_ActivityFlag CUpti_ActivityPCSamplingStallReason
        CUpti_ActivityPCSamplingPeriod CUpti_ActivityMemcpyKind CUpti_ActivityMemoryKind CUpti_ActivityPreemptionKind
        CUpti_ActivityEnvironmentKind CUpti_EnvironmentClocksThrottleReason CUpti_ActivityUnifiedMemoryCounterScope
        CUpti_ActivityUnifiedMemoryCounterKind CUpti_ActivityUnifiedMemoryAccessType
        CUpti_ActivityUnifiedMemoryMigrationCause CUpti_ActivityUnifiedMemoryRemoteMapCause
        CUpti_ActivityInstructionClass CUpti_ActivityPartitionedGlobalCacheConfig CUpti_ActivitySynchronizationType
        CUpti_ActivityStreamFlag CUpti_LinkFlag CUpti_ActivityMemoryOperationType CUpti_ActivityMemoryPoolType
        CUpti_ActivityMemoryPoolOperationType CUpti_ChannelType CUpti_ContextCigMode CUpti_NvtxExtPayloadType
        CUpti_NvtxExtPayloadAttr CUpti_ActivityUnifiedMemoryCounterConfig CUpti_ActivityAutoBoostState
        CUpti_ActivityPCSamplingConfig CUpti_ActivityFieldLayoutEntry CUpti_ActivityRecordLayout
        CUpti_ActivityFieldSelection CUpti_Activity CUpti_ActivityMemcpy7 CUpti_ActivityMemcpyFieldIds
        CUpti_ActivityMemcpyPtoP5 CUpti_ActivityMemcpy2FieldIds CUpti_ActivityMemset5 CUpti_ActivityMemsetFieldIds
        CUpti_ActivityMemory CUpti_ActivityMemory4 CUpti_ActivityMemoryFieldIds CUpti_ActivityMemoryPool3
        CUpti_ActivityMemoryPoolFieldIds CUpti_ActivityLaunchType CUpti_FuncShmemLimitConfig CUpti_FuncExecutionModel
        CUpti_ActivityKernel13 CUpti_ActivityKernelFieldIds CUpti_ActivityCdpKernel CUpti_ActivityPreemption
        CUpti_ActivityAPI CUpti_ActivityApiFieldIds CUpti_ActivityApiCbidOptions CUpti_ActivityApiOptions
        CUpti_ActivityEvent CUpti_ActivityEventInstance CUpti_ActivityMetric CUpti_ActivityMetricInstance
        CUpti_ActivitySourceLocator CUpti_ActivityGlobalAccess3 CUpti_ActivityBranch2 CUpti_ActivityDevice6
        CUpti_ActivityDeviceFieldIds CUpti_ActivityDeviceAttribute CUpti_ActivityContext4 CUpti_ActivityContextFieldIds
        CUpti_ActivityName CUpti_ActivityNameFieldIds CUpti_ActivityMarker2 CUpti_ActivityMarkerFieldIds
        CUpti_ActivityMarkerData2 CUpti_ActivityMarkerDataFieldIds CUpti_ActivityOverhead3
        CUpti_ActivityOverheadFieldIds CUpti_ActivityEnvironmentSpeed CUpti_ActivityEnvironmentTemperature
        CUpti_ActivityEnvironmentPower CUpti_ActivityEnvironmentCooling CUpti_ActivityEnvironment
        CUpti_ActivityEnvironmentFieldIds CUpti_ActivityInstructionExecution CUpti_ActivityPCSampling3
        CUpti_ActivityPCSamplingRecordInfo CUpti_ActivityUnifiedMemoryCounter3 CUpti_ActivityUvmCounterFieldIds
        CUpti_ActivityFunction CUpti_ActivityModule CUpti_ActivitySharedAccess CUpti_ActivityCudaEvent3
        CUpti_ActivityCudaEventFieldIds CUpti_ActivityStream CUpti_ActivityStreamFieldIds
        CUpti_ActivitySynchronization2 CUpti_ActivitySynchronizationFieldIds CUpti_ActivityInstructionCorrelation
        CUpti_OpenAccEventKind CUpti_OpenAccConstructKind CUpti_OpenMpEventKind CUpti_ActivityOpenAcc
        CUpti_ActivityOpenAccData CUpti_ActivityOpenAccDataFieldIds CUpti_ActivityOpenAccLaunch
        CUpti_ActivityOpenAccLaunchFieldIds CUpti_ActivityOpenAccOther CUpti_ActivityOpenAccOtherFieldIds
        CUpti_ActivityOpenMp CUpti_ActivityOpenMpFieldIds CUpti_ExternalCorrelationKind
        CUpti_ActivityExternalCorrelation CUpti_ActivityExternalCorrelationFieldIds CUpti_DevType
        CUpti_ActivityNvLinkNpu CUpti_ActivityNvLink5 CUpti_ActivityNvLinkFieldIds CUpti_PcieDeviceType
        CUpti_ActivityPcieGpuAttr CUpti_ActivityPcieBridgeAttr CUpti_ActivityPcie CUpti_ActivityPcieFieldIds
        CUpti_PcieGen CUpti_ConfidentialComputeRotationEventType CUpti_ActivityConfidentialComputeRotation
        CUpti_ActivityConfidentialComputeRotationFieldIds CUpti_ActivityInstantaneousEvent
        CUpti_ActivityInstantaneousEventInstance CUpti_ActivityInstantaneousMetric
        CUpti_ActivityInstantaneousMetricInstance CUpti_ActivityJitEntryType CUpti_ActivityJitOperationType
        CUpti_ActivityJit2 CUpti_ActivityJitFieldIds CUpti_ActivityGraphTrace2 CUpti_ActivityGraphTraceFieldIds
        CUpti_DeviceGraphLaunchMode CUpti_ActivityDeviceGraphTrace CUpti_ActivityDeviceGraphTraceFieldIds
        CUpti_ActivityMemDecompress CUpti_ActivityMemDecompressFieldIds CUpti_ActivityGraphHostNode
        CUpti_ActivityGraphHostNodeFieldIds CUpti_ComputeEngineCtxSwitchOperationType
        CUpti_ActivityComputeEngineCtxSwitch CUpti_ActivityComputeEngineCtxSwitchFieldIds CUpti_ActivityHostLaunch
        CUpti_ActivityHostLaunchFieldIds CUpti_ActivityGreenContext3 CUpti_ActivityGreenContextFieldIds
        CUpti_ActivityAttribute CUpti_ActivityThreadIdType CUpti_ActivityConfig CUpti_BufferCallbackRequestInfo
        CUpti_BufferCallbackCompleteInfo CUpti_DeviceVirtualizationMode CUpti_ActivityOverhead CUpti_ActivityOverhead2
        CUpti_ActivityDevice CUpti_ActivityDevice2 CUpti_ActivityDevice3 CUpti_ActivityDevice4 CUpti_ActivityDevice5
        CUpti_ActivityKernel CUpti_ActivityKernel2 CUpti_ActivityKernel3 CUpti_ActivityKernel4 CUpti_ActivityKernel5
        CUpti_ActivityKernel6 CUpti_ActivityKernel7 CUpti_ActivityKernel8 CUpti_ActivityKernel9 CUpti_ActivityKernel10
        CUpti_ActivityKernel11 CUpti_ActivityKernel12 CUpti_ActivityMemcpy CUpti_ActivityMemcpy3 CUpti_ActivityMemcpy4
        CUpti_ActivityMemcpyPtoP CUpti_ActivityMemcpyPtoP2 CUpti_ActivityMemcpyPtoP3 CUpti_ActivityMemcpyPtoP4
        CUpti_ActivityMemset CUpti_ActivityMemset2 CUpti_ActivityMemset3 CUpti_ActivityMemset4 CUpti_ActivityMemory2
        CUpti_ActivityMemory3 CUpti_ActivityMemoryPool CUpti_ActivityMemoryPool2 CUpti_ActivityMarker
        CUpti_ActivityGlobalAccess CUpti_ActivityGlobalAccess2 CUpti_ActivityBranch CUpti_ActivityPCSampling
        CUpti_ActivityPCSampling2 CUpti_ActivityUnifiedMemoryCounter CUpti_ActivityUnifiedMemoryCounter2
        CUpti_ActivityNvLink CUpti_ActivityNvLink2 CUpti_ActivityNvLink3 CUpti_ActivityNvLink4 CUpti_ActivityGraphTrace
        CUpti_ActivityContext CUpti_ActivityContext2 CUpti_ActivityContext3 CUpti_ActivityJit CUpti_ActivityCudaEvent
        CUpti_ActivityCudaEvent2 CUpti_ActivitySynchronization CUpti_ActivityMemcpy5 CUpti_ActivityMemcpy6
        CUpti_ActivityMarkerData CUpti_ActivityGreenContext CUpti_ActivityGreenContext2
        CUpti_driver_api_trace_cbid_enum CUpti_runtime_api_trace_cbid_enum CUpti_nvtx_api_trace_cbid
        CUpti_ActivityEnvironment_v12_0 CUpti_ActivityPcie_v12_0 CUpti_ActivityNvLink2_v12_0
        CUpti_ActivityNvLink3_v12_0
    ]
    constants [
        CUPTI_SUBSCRIBER_NAME_MAX_LEN CUPTI_OLD_SUBSCRIBER_NAME_MIN_LEN CUPTI_EVENT_OVERFLOW CUPTI_EVENT_INVALID
        CUPTILP64 ACTIVITY_RECORD_ALIGNMENT CUPTI_MAX_DEVICES CUPTI_UNIFIED_MEMORY_CPU_DEVICE_ID
        CUPTI_INVALID_DEVICE_ID CUPTI_INVALID_CHANNEL_ID invalidNumaId CUPTI_SOURCE_LOCATOR_ID_UNKNOWN
        CUPTI_FUNCTION_INDEX_ID_INVALID CUPTI_CORRELATION_ID_UNKNOWN CUPTI_GRID_ID_UNKNOWN CUPTI_TIMESTAMP_UNKNOWN
        CUPTI_AUTO_BOOST_INVALID_CLIENT_PID CUPTI_DECOMPRESSED_BYTES_UNKNOWN CUPTI_MAX_GPUS
    ]
    by_release [
    ]
}
