// Written by `native-struct bind`. Edits are lost when it runs again.
//
// Of NVML's interface, copyright 1993-2026 NVIDIA Corporation:
//
// NVIDIA MAKES NO REPRESENTATION ABOUT THE SUITABILITY OF THIS SOURCE
// CODE FOR ANY PURPOSE.  IT IS PROVIDED "AS IS" WITHOUT EXPRESS OR
// IMPLIED WARRANTY OF ANY KIND.  NVIDIA DISCLAIMS ALL WARRANTIES WITH
// REGARD TO THIS SOURCE CODE, INCLUDING ALL IMPLIED WARRANTIES OF
// MERCHANTABILITY, NONINFRINGEMENT, AND FITNESS FOR A PARTICULAR PURPOSE.
// IN NO EVENT SHALL NVIDIA BE LIABLE FOR ANY SPECIAL, INDIRECT, INCIDENTAL,
// OR CONSEQUENTIAL DAMAGES, OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
// OF USE, DATA OR PROFITS,  WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE
// OR OTHER TORTIOUS ACTION,  ARISING OUT OF OR IN CONNECTION WITH THE USE
// OR PERFORMANCE OF THIS SOURCE CODE.
//
// U.S. Government End Users.   This source code is a "commercial item" as
// that term is defined at  48 C.F.R. 2.101 (OCT 1995), consisting  of
// "commercial computer  software"  and "commercial computer software
// documentation" as such terms are  used in 48 C.F.R. 12.212 (SEPT 1995)
// and is provided to the U.S. Government only as a commercial end item.
// Consistent with 48 C.F.R.12.212 and 48 C.F.R. 227.7202-1 through
// 227.7202-4 (JUNE 1995), all U.S. Government End Users acquire the
// source code with only those rights set forth herein.

#[allow(unused_imports)]
use core::ffi::{c_char, c_int, c_longlong, c_uchar, c_uint};
#[allow(unused_imports)]
use core::ffi::{c_ulong, c_ulonglong, c_ushort, c_void};
#[allow(unused_imports)]
use native_struct::prelude::*;

native_handle! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub struct nvmlDevice_t;
}

native_handle! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub struct nvmlGpuInstance_t;
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 64, align = 4)]
    pub struct nvmlPciInfoExt_v1_t {
        #[default(0x1000040 /* nvmlPciInfoExt_v1 */)]
        version: c_uint => 0,
        domain: c_uint => 4,
        bus: c_uint => 8,
        device: c_uint => 12,
        pciDeviceId: c_uint => 16,
        pciSubSystemId: c_uint => 20,
        baseClass: c_uint => 24,
        subClass: c_uint => 28,
        busId: [c_char; 32] => 32,
    }
}

/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlPciInfoExt_t = nvmlPciInfoExt_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 68, align = 4)]
    pub struct nvmlPciInfo_st {
        busIdLegacy: [c_char; 16] => 0,
        domain: c_uint => 16,
        bus: c_uint => 20,
        device: c_uint => 24,
        pciDeviceId: c_uint => 28,
        pciSubSystemId: c_uint => 32,
        busId: [c_char; 32] => 36,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlPciInfo_t = nvmlPciInfo_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 32, align = 8)]
    pub struct nvmlEccErrorCounts_st {
        l1Cache: c_ulonglong => 0,
        l2Cache: c_ulonglong => 8,
        deviceMemory: c_ulonglong => 16,
        registerFile: c_ulonglong => 24,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlEccErrorCounts_t = nvmlEccErrorCounts_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlUtilization_st {
        gpu: c_uint => 0,
        memory: c_uint => 4,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlUtilization_t = nvmlUtilization_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 24, align = 8)]
    pub struct nvmlMemory_st {
        total: c_ulonglong => 0,
        free: c_ulonglong => 8,
        used: c_ulonglong => 16,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlMemory_t = nvmlMemory_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 40, align = 8)]
    pub struct nvmlMemory_v2_st {
        #[default(0x2000028 /* nvmlMemory_v2 */)]
        version: c_uint => 0,
        total: c_ulonglong => 8,
        reserved: c_ulonglong => 16,
        free: c_ulonglong => 24,
        used: c_ulonglong => 32,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlMemory_v2_t = nvmlMemory_v2_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 24, align = 8)]
    pub struct nvmlSetMemoryLimits_v1_t {
        nameSpace: *const c_char => 0,
        softLimit: c_ulonglong => 8,
        hardLimit: c_ulonglong => 16,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 32, align = 8)]
    pub struct nvmlGetMemoryLimits_v1_t {
        nameSpace: *const c_char => 0,
        softLimit: c_ulonglong => 8,
        hardLimit: c_ulonglong => 16,
        currentUsed: c_ulonglong => 24,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 24, align = 8)]
    pub struct nvmlBAR1Memory_st {
        bar1Total: c_ulonglong => 0,
        bar1Free: c_ulonglong => 8,
        bar1Used: c_ulonglong => 16,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlBAR1Memory_t = nvmlBAR1Memory_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 8)]
    pub struct nvmlProcessInfo_v1_st {
        pid: c_uint => 0,
        usedGpuMemory: c_ulonglong => 8,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlProcessInfo_v1_t = nvmlProcessInfo_v1_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 24, align = 8)]
    pub struct nvmlProcessInfo_v2_st {
        pid: c_uint => 0,
        usedGpuMemory: c_ulonglong => 8,
        gpuInstanceId: c_uint => 16,
        computeInstanceId: c_uint => 20,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlProcessInfo_v2_t = nvmlProcessInfo_v2_st;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlProcessInfo_t = nvmlProcessInfo_v2_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 32, align = 8)]
    pub struct nvmlProcessDetail_v1_t {
        pid: c_uint => 0,
        usedGpuMemory: c_ulonglong => 8,
        gpuInstanceId: c_uint => 16,
        computeInstanceId: c_uint => 20,
        usedGpuCcProtectedMemory: c_ulonglong => 24,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.3)]
    pub enum nvmlProcessMode_enum: u32 {
        NVML_PROCESS_MODE_COMPUTE = 0,
        NVML_PROCESS_MODE_GRAPHICS = 1,
        NVML_PROCESS_MODE_MPS = 2,
        NVML_PROCESS_MODE_ALL = 3,
        NVML_PROCESS_MODE_MAX = 4,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PROCESS_MODE_COMPUTE: nvmlProcessMode_enum = nvmlProcessMode_enum::NVML_PROCESS_MODE_COMPUTE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PROCESS_MODE_GRAPHICS: nvmlProcessMode_enum = nvmlProcessMode_enum::NVML_PROCESS_MODE_GRAPHICS;
#[allow(dead_code, missing_docs)]
pub const NVML_PROCESS_MODE_MPS: nvmlProcessMode_enum = nvmlProcessMode_enum::NVML_PROCESS_MODE_MPS;
#[allow(dead_code, missing_docs)]
pub const NVML_PROCESS_MODE_ALL: nvmlProcessMode_enum = nvmlProcessMode_enum::NVML_PROCESS_MODE_ALL;
#[allow(dead_code, missing_docs)]
pub const NVML_PROCESS_MODE_MAX: nvmlProcessMode_enum = nvmlProcessMode_enum::NVML_PROCESS_MODE_MAX;

/// Since 13.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlProcessMode_t = nvmlProcessMode_enum;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 24, align = 8)]
    pub struct nvmlProcessDetailList_v1_t {
        #[default(0x1000018 /* nvmlProcessDetailList_v1 */)]
        version: c_uint => 0,
        mode: c_uint => 4,
        numProcArrayEntries: c_uint => 8,
        #[pointer(len = numProcArrayEntries)]
        procArray: *mut nvmlProcessDetail_v1_t => 16,
    }
}

/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlProcessDetailList_t = nvmlProcessDetailList_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 40, align = 8)]
    pub struct nvmlDeviceAttributes_st {
        multiprocessorCount: c_uint => 0,
        sharedCopyEngineCount: c_uint => 4,
        sharedDecoderCount: c_uint => 8,
        sharedEncoderCount: c_uint => 12,
        sharedJpegCount: c_uint => 16,
        sharedOfaCount: c_uint => 20,
        gpuInstanceSliceCount: c_uint => 24,
        computeInstanceSliceCount: c_uint => 28,
        memorySizeMB: c_ulonglong => 32,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlDeviceAttributes_t = nvmlDeviceAttributes_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.3)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 4, align = 4)]
    pub struct nvmlC2cModeInfo_v1_t {
        isC2cEnabled: c_uint => 0,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    pub enum nvmlDeviceAddressingModeType_t: u32 {
        NVML_DEVICE_ADDRESSING_MODE_NONE = 0,
        NVML_DEVICE_ADDRESSING_MODE_HMM = 1,
        NVML_DEVICE_ADDRESSING_MODE_ATS = 2,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_DEVICE_ADDRESSING_MODE_NONE: nvmlDeviceAddressingModeType_t = nvmlDeviceAddressingModeType_t::NVML_DEVICE_ADDRESSING_MODE_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_DEVICE_ADDRESSING_MODE_HMM: nvmlDeviceAddressingModeType_t = nvmlDeviceAddressingModeType_t::NVML_DEVICE_ADDRESSING_MODE_HMM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_DEVICE_ADDRESSING_MODE_ATS: nvmlDeviceAddressingModeType_t = nvmlDeviceAddressingModeType_t::NVML_DEVICE_ADDRESSING_MODE_ATS;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlDeviceAddressingMode_v1_t {
        #[default(0x1000008 /* nvmlDeviceAddressingMode_v1 */)]
        version: c_uint => 0,
        value: c_uint => 4,
    }
}

/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlDeviceAddressingMode_t = nvmlDeviceAddressingMode_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 12, align = 4)]
    pub struct nvmlRepairStatus_v1_t {
        #[default(0x100000c /* nvmlRepairStatus_v1 */)]
        version: c_uint => 0,
        bChannelRepairPending: c_uint => 4,
        bTpcRepairPending: c_uint => 8,
    }
}

/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlRepairStatus_t = nvmlRepairStatus_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.1)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 4, align = 4)]
    pub struct nvmlUnrepairableMemoryStatus_v1_t {
        bUnrepairableMemory: c_uint => 0,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 20, align = 4)]
    pub struct nvmlRowRemapperHistogramValues_st {
        max: c_uint => 0,
        high: c_uint => 4,
        partial: c_uint => 8,
        low: c_uint => 12,
        none: c_uint => 16,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlRowRemapperHistogramValues_t = nvmlRowRemapperHistogramValues_st;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlBridgeChipType_enum: u32 {
        NVML_BRIDGE_CHIP_PLX = 0,
        NVML_BRIDGE_CHIP_BRO4 = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_BRIDGE_CHIP_PLX: nvmlBridgeChipType_enum = nvmlBridgeChipType_enum::NVML_BRIDGE_CHIP_PLX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_BRIDGE_CHIP_BRO4: nvmlBridgeChipType_enum = nvmlBridgeChipType_enum::NVML_BRIDGE_CHIP_BRO4;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlBridgeChipType_t = nvmlBridgeChipType_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlNvLinkUtilizationCountUnits_enum: u32 {
        NVML_NVLINK_COUNTER_UNIT_CYCLES = 0,
        NVML_NVLINK_COUNTER_UNIT_PACKETS = 1,
        NVML_NVLINK_COUNTER_UNIT_BYTES = 2,
        NVML_NVLINK_COUNTER_UNIT_RESERVED = 3,
        NVML_NVLINK_COUNTER_UNIT_COUNT = 4,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_COUNTER_UNIT_CYCLES: nvmlNvLinkUtilizationCountUnits_enum = nvmlNvLinkUtilizationCountUnits_enum::NVML_NVLINK_COUNTER_UNIT_CYCLES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_COUNTER_UNIT_PACKETS: nvmlNvLinkUtilizationCountUnits_enum = nvmlNvLinkUtilizationCountUnits_enum::NVML_NVLINK_COUNTER_UNIT_PACKETS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_COUNTER_UNIT_BYTES: nvmlNvLinkUtilizationCountUnits_enum = nvmlNvLinkUtilizationCountUnits_enum::NVML_NVLINK_COUNTER_UNIT_BYTES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_COUNTER_UNIT_RESERVED: nvmlNvLinkUtilizationCountUnits_enum = nvmlNvLinkUtilizationCountUnits_enum::NVML_NVLINK_COUNTER_UNIT_RESERVED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_COUNTER_UNIT_COUNT: nvmlNvLinkUtilizationCountUnits_enum = nvmlNvLinkUtilizationCountUnits_enum::NVML_NVLINK_COUNTER_UNIT_COUNT;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlNvLinkUtilizationCountUnits_t = nvmlNvLinkUtilizationCountUnits_enum;

native_flags! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub struct nvmlNvLinkUtilizationCountPktTypes_enum: u32 {
        NVML_NVLINK_COUNTER_PKTFILTER_NOP = 0x1,
        NVML_NVLINK_COUNTER_PKTFILTER_READ = 0x2,
        NVML_NVLINK_COUNTER_PKTFILTER_WRITE = 0x4,
        NVML_NVLINK_COUNTER_PKTFILTER_RATOM = 0x8,
        NVML_NVLINK_COUNTER_PKTFILTER_NRATOM = 0x10,
        NVML_NVLINK_COUNTER_PKTFILTER_FLUSH = 0x20,
        NVML_NVLINK_COUNTER_PKTFILTER_RESPDATA = 0x40,
        NVML_NVLINK_COUNTER_PKTFILTER_RESPNODATA = 0x80,
        NVML_NVLINK_COUNTER_PKTFILTER_ALL = 0xff,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_COUNTER_PKTFILTER_NOP: nvmlNvLinkUtilizationCountPktTypes_enum = nvmlNvLinkUtilizationCountPktTypes_enum::NVML_NVLINK_COUNTER_PKTFILTER_NOP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_COUNTER_PKTFILTER_READ: nvmlNvLinkUtilizationCountPktTypes_enum = nvmlNvLinkUtilizationCountPktTypes_enum::NVML_NVLINK_COUNTER_PKTFILTER_READ;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_COUNTER_PKTFILTER_WRITE: nvmlNvLinkUtilizationCountPktTypes_enum = nvmlNvLinkUtilizationCountPktTypes_enum::NVML_NVLINK_COUNTER_PKTFILTER_WRITE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_COUNTER_PKTFILTER_RATOM: nvmlNvLinkUtilizationCountPktTypes_enum = nvmlNvLinkUtilizationCountPktTypes_enum::NVML_NVLINK_COUNTER_PKTFILTER_RATOM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_COUNTER_PKTFILTER_NRATOM: nvmlNvLinkUtilizationCountPktTypes_enum = nvmlNvLinkUtilizationCountPktTypes_enum::NVML_NVLINK_COUNTER_PKTFILTER_NRATOM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_COUNTER_PKTFILTER_FLUSH: nvmlNvLinkUtilizationCountPktTypes_enum = nvmlNvLinkUtilizationCountPktTypes_enum::NVML_NVLINK_COUNTER_PKTFILTER_FLUSH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_COUNTER_PKTFILTER_RESPDATA: nvmlNvLinkUtilizationCountPktTypes_enum = nvmlNvLinkUtilizationCountPktTypes_enum::NVML_NVLINK_COUNTER_PKTFILTER_RESPDATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_COUNTER_PKTFILTER_RESPNODATA: nvmlNvLinkUtilizationCountPktTypes_enum = nvmlNvLinkUtilizationCountPktTypes_enum::NVML_NVLINK_COUNTER_PKTFILTER_RESPNODATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_COUNTER_PKTFILTER_ALL: nvmlNvLinkUtilizationCountPktTypes_enum = nvmlNvLinkUtilizationCountPktTypes_enum::NVML_NVLINK_COUNTER_PKTFILTER_ALL;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlNvLinkUtilizationCountPktTypes_t = nvmlNvLinkUtilizationCountPktTypes_enum;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlNvLinkUtilizationControl_st {
        units: nvmlNvLinkUtilizationCountUnits_t => 0,
        pktfilter: nvmlNvLinkUtilizationCountPktTypes_t => 4,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlNvLinkUtilizationControl_t = nvmlNvLinkUtilizationControl_st;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlNvLinkCapability_enum: u32 {
        NVML_NVLINK_CAP_P2P_SUPPORTED = 0,
        NVML_NVLINK_CAP_SYSMEM_ACCESS = 1,
        NVML_NVLINK_CAP_P2P_ATOMICS = 2,
        NVML_NVLINK_CAP_SYSMEM_ATOMICS = 3,
        NVML_NVLINK_CAP_SLI_BRIDGE = 4,
        NVML_NVLINK_CAP_VALID = 5,
        NVML_NVLINK_CAP_COUNT = 6,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_CAP_P2P_SUPPORTED: nvmlNvLinkCapability_enum = nvmlNvLinkCapability_enum::NVML_NVLINK_CAP_P2P_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_CAP_SYSMEM_ACCESS: nvmlNvLinkCapability_enum = nvmlNvLinkCapability_enum::NVML_NVLINK_CAP_SYSMEM_ACCESS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_CAP_P2P_ATOMICS: nvmlNvLinkCapability_enum = nvmlNvLinkCapability_enum::NVML_NVLINK_CAP_P2P_ATOMICS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_CAP_SYSMEM_ATOMICS: nvmlNvLinkCapability_enum = nvmlNvLinkCapability_enum::NVML_NVLINK_CAP_SYSMEM_ATOMICS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_CAP_SLI_BRIDGE: nvmlNvLinkCapability_enum = nvmlNvLinkCapability_enum::NVML_NVLINK_CAP_SLI_BRIDGE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_CAP_VALID: nvmlNvLinkCapability_enum = nvmlNvLinkCapability_enum::NVML_NVLINK_CAP_VALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_CAP_COUNT: nvmlNvLinkCapability_enum = nvmlNvLinkCapability_enum::NVML_NVLINK_CAP_COUNT;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlNvLinkCapability_t = nvmlNvLinkCapability_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlNvLinkErrorCounter_enum: u32 {
        NVML_NVLINK_ERROR_DL_REPLAY = 0,
        NVML_NVLINK_ERROR_DL_RECOVERY = 1,
        NVML_NVLINK_ERROR_DL_CRC_FLIT = 2,
        NVML_NVLINK_ERROR_DL_CRC_DATA = 3,
        NVML_NVLINK_ERROR_DL_ECC_DATA = 4,
        NVML_NVLINK_ERROR_COUNT = 5,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_ERROR_DL_REPLAY: nvmlNvLinkErrorCounter_enum = nvmlNvLinkErrorCounter_enum::NVML_NVLINK_ERROR_DL_REPLAY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_ERROR_DL_RECOVERY: nvmlNvLinkErrorCounter_enum = nvmlNvLinkErrorCounter_enum::NVML_NVLINK_ERROR_DL_RECOVERY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_ERROR_DL_CRC_FLIT: nvmlNvLinkErrorCounter_enum = nvmlNvLinkErrorCounter_enum::NVML_NVLINK_ERROR_DL_CRC_FLIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_ERROR_DL_CRC_DATA: nvmlNvLinkErrorCounter_enum = nvmlNvLinkErrorCounter_enum::NVML_NVLINK_ERROR_DL_CRC_DATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_ERROR_DL_ECC_DATA: nvmlNvLinkErrorCounter_enum = nvmlNvLinkErrorCounter_enum::NVML_NVLINK_ERROR_DL_ECC_DATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_ERROR_COUNT: nvmlNvLinkErrorCounter_enum = nvmlNvLinkErrorCounter_enum::NVML_NVLINK_ERROR_COUNT;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlNvLinkErrorCounter_t = nvmlNvLinkErrorCounter_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlIntNvLinkDeviceType_enum: u32 {
        NVML_NVLINK_DEVICE_TYPE_GPU = 0,
        NVML_NVLINK_DEVICE_TYPE_IBMNPU = 1,
        NVML_NVLINK_DEVICE_TYPE_SWITCH = 2,
        NVML_NVLINK_DEVICE_TYPE_UNKNOWN = 255,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_DEVICE_TYPE_GPU: nvmlIntNvLinkDeviceType_enum = nvmlIntNvLinkDeviceType_enum::NVML_NVLINK_DEVICE_TYPE_GPU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_DEVICE_TYPE_IBMNPU: nvmlIntNvLinkDeviceType_enum = nvmlIntNvLinkDeviceType_enum::NVML_NVLINK_DEVICE_TYPE_IBMNPU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_DEVICE_TYPE_SWITCH: nvmlIntNvLinkDeviceType_enum = nvmlIntNvLinkDeviceType_enum::NVML_NVLINK_DEVICE_TYPE_SWITCH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_DEVICE_TYPE_UNKNOWN: nvmlIntNvLinkDeviceType_enum = nvmlIntNvLinkDeviceType_enum::NVML_NVLINK_DEVICE_TYPE_UNKNOWN;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlIntNvLinkDeviceType_t = nvmlIntNvLinkDeviceType_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlGpuLevel_enum: u32 {
        NVML_TOPOLOGY_INTERNAL = 0,
        NVML_TOPOLOGY_SINGLE = 10,
        NVML_TOPOLOGY_MULTIPLE = 20,
        NVML_TOPOLOGY_HOSTBRIDGE = 30,
        NVML_TOPOLOGY_NODE = 40,
        NVML_TOPOLOGY_SYSTEM = 50,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVML_TOPOLOGY_INTERNAL: nvmlGpuLevel_enum = nvmlGpuLevel_enum::NVML_TOPOLOGY_INTERNAL;
#[allow(dead_code, missing_docs)]
pub const NVML_TOPOLOGY_SINGLE: nvmlGpuLevel_enum = nvmlGpuLevel_enum::NVML_TOPOLOGY_SINGLE;
#[allow(dead_code, missing_docs)]
pub const NVML_TOPOLOGY_MULTIPLE: nvmlGpuLevel_enum = nvmlGpuLevel_enum::NVML_TOPOLOGY_MULTIPLE;
#[allow(dead_code, missing_docs)]
pub const NVML_TOPOLOGY_HOSTBRIDGE: nvmlGpuLevel_enum = nvmlGpuLevel_enum::NVML_TOPOLOGY_HOSTBRIDGE;
#[allow(dead_code, missing_docs)]
pub const NVML_TOPOLOGY_NODE: nvmlGpuLevel_enum = nvmlGpuLevel_enum::NVML_TOPOLOGY_NODE;
#[allow(dead_code, missing_docs)]
pub const NVML_TOPOLOGY_SYSTEM: nvmlGpuLevel_enum = nvmlGpuLevel_enum::NVML_TOPOLOGY_SYSTEM;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlGpuTopologyLevel_t = nvmlGpuLevel_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlGpuP2PStatus_enum: u32 {
        NVML_P2P_STATUS_OK = 0,
        NVML_P2P_STATUS_CHIPSET_NOT_SUPPORED = 1,
        #[since(12.1)]
        NVML_P2P_STATUS_CHIPSET_NOT_SUPPORTED = 1,
        NVML_P2P_STATUS_GPU_NOT_SUPPORTED = 2,
        NVML_P2P_STATUS_IOH_TOPOLOGY_NOT_SUPPORTED = 3,
        NVML_P2P_STATUS_DISABLED_BY_REGKEY = 4,
        NVML_P2P_STATUS_NOT_SUPPORTED = 5,
        NVML_P2P_STATUS_UNKNOWN = 6,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVML_P2P_STATUS_OK: nvmlGpuP2PStatus_enum = nvmlGpuP2PStatus_enum::NVML_P2P_STATUS_OK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_P2P_STATUS_CHIPSET_NOT_SUPPORED: nvmlGpuP2PStatus_enum = nvmlGpuP2PStatus_enum::NVML_P2P_STATUS_CHIPSET_NOT_SUPPORED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_P2P_STATUS_CHIPSET_NOT_SUPPORTED: nvmlGpuP2PStatus_enum = nvmlGpuP2PStatus_enum::NVML_P2P_STATUS_CHIPSET_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_P2P_STATUS_GPU_NOT_SUPPORTED: nvmlGpuP2PStatus_enum = nvmlGpuP2PStatus_enum::NVML_P2P_STATUS_GPU_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_P2P_STATUS_IOH_TOPOLOGY_NOT_SUPPORTED: nvmlGpuP2PStatus_enum = nvmlGpuP2PStatus_enum::NVML_P2P_STATUS_IOH_TOPOLOGY_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_P2P_STATUS_DISABLED_BY_REGKEY: nvmlGpuP2PStatus_enum = nvmlGpuP2PStatus_enum::NVML_P2P_STATUS_DISABLED_BY_REGKEY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_P2P_STATUS_NOT_SUPPORTED: nvmlGpuP2PStatus_enum = nvmlGpuP2PStatus_enum::NVML_P2P_STATUS_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_P2P_STATUS_UNKNOWN: nvmlGpuP2PStatus_enum = nvmlGpuP2PStatus_enum::NVML_P2P_STATUS_UNKNOWN;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlGpuP2PStatus_t = nvmlGpuP2PStatus_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlGpuP2PCapsIndex_enum: u32 {
        NVML_P2P_CAPS_INDEX_READ = 0,
        NVML_P2P_CAPS_INDEX_WRITE = 1,
        NVML_P2P_CAPS_INDEX_NVLINK = 2,
        NVML_P2P_CAPS_INDEX_ATOMICS = 3,
        #[since(12.4)]
        NVML_P2P_CAPS_INDEX_PCI = 4,
        NVML_P2P_CAPS_INDEX_PROP = 4,
        NVML_P2P_CAPS_INDEX_UNKNOWN = 5,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_P2P_CAPS_INDEX_READ: nvmlGpuP2PCapsIndex_enum = nvmlGpuP2PCapsIndex_enum::NVML_P2P_CAPS_INDEX_READ;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_P2P_CAPS_INDEX_WRITE: nvmlGpuP2PCapsIndex_enum = nvmlGpuP2PCapsIndex_enum::NVML_P2P_CAPS_INDEX_WRITE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_P2P_CAPS_INDEX_NVLINK: nvmlGpuP2PCapsIndex_enum = nvmlGpuP2PCapsIndex_enum::NVML_P2P_CAPS_INDEX_NVLINK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_P2P_CAPS_INDEX_ATOMICS: nvmlGpuP2PCapsIndex_enum = nvmlGpuP2PCapsIndex_enum::NVML_P2P_CAPS_INDEX_ATOMICS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_P2P_CAPS_INDEX_PCI: nvmlGpuP2PCapsIndex_enum = nvmlGpuP2PCapsIndex_enum::NVML_P2P_CAPS_INDEX_PCI;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_P2P_CAPS_INDEX_PROP: nvmlGpuP2PCapsIndex_enum = nvmlGpuP2PCapsIndex_enum::NVML_P2P_CAPS_INDEX_PROP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_P2P_CAPS_INDEX_UNKNOWN: nvmlGpuP2PCapsIndex_enum = nvmlGpuP2PCapsIndex_enum::NVML_P2P_CAPS_INDEX_UNKNOWN;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlGpuP2PCapsIndex_t = nvmlGpuP2PCapsIndex_enum;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlBridgeChipInfo_st {
        r#type: nvmlBridgeChipType_t => 0,
        fwVersion: c_uint => 4,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlBridgeChipInfo_t = nvmlBridgeChipInfo_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 1028, align = 4)]
    pub struct nvmlBridgeChipHierarchy_st {
        bridgeCount: c_uchar => 0,
        bridgeChipInfo: [nvmlBridgeChipInfo_t; 128] => 4,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlBridgeChipHierarchy_t = nvmlBridgeChipHierarchy_st;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlSamplingType_enum: u32 {
        NVML_TOTAL_POWER_SAMPLES = 0,
        NVML_GPU_UTILIZATION_SAMPLES = 1,
        NVML_MEMORY_UTILIZATION_SAMPLES = 2,
        NVML_ENC_UTILIZATION_SAMPLES = 3,
        NVML_DEC_UTILIZATION_SAMPLES = 4,
        NVML_PROCESSOR_CLK_SAMPLES = 5,
        NVML_MEMORY_CLK_SAMPLES = 6,
        #[since(12.2)]
        NVML_MODULE_POWER_SAMPLES = 7,
        #[since(12.4)]
        NVML_JPG_UTILIZATION_SAMPLES = 8,
        #[since(12.4)]
        NVML_OFA_UTILIZATION_SAMPLES = 9,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_TOTAL_POWER_SAMPLES: nvmlSamplingType_enum = nvmlSamplingType_enum::NVML_TOTAL_POWER_SAMPLES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_UTILIZATION_SAMPLES: nvmlSamplingType_enum = nvmlSamplingType_enum::NVML_GPU_UTILIZATION_SAMPLES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_MEMORY_UTILIZATION_SAMPLES: nvmlSamplingType_enum = nvmlSamplingType_enum::NVML_MEMORY_UTILIZATION_SAMPLES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_ENC_UTILIZATION_SAMPLES: nvmlSamplingType_enum = nvmlSamplingType_enum::NVML_ENC_UTILIZATION_SAMPLES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_DEC_UTILIZATION_SAMPLES: nvmlSamplingType_enum = nvmlSamplingType_enum::NVML_DEC_UTILIZATION_SAMPLES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PROCESSOR_CLK_SAMPLES: nvmlSamplingType_enum = nvmlSamplingType_enum::NVML_PROCESSOR_CLK_SAMPLES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_MEMORY_CLK_SAMPLES: nvmlSamplingType_enum = nvmlSamplingType_enum::NVML_MEMORY_CLK_SAMPLES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_MODULE_POWER_SAMPLES: nvmlSamplingType_enum = nvmlSamplingType_enum::NVML_MODULE_POWER_SAMPLES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_JPG_UTILIZATION_SAMPLES: nvmlSamplingType_enum = nvmlSamplingType_enum::NVML_JPG_UTILIZATION_SAMPLES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_OFA_UTILIZATION_SAMPLES: nvmlSamplingType_enum = nvmlSamplingType_enum::NVML_OFA_UTILIZATION_SAMPLES;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlSamplingType_t = nvmlSamplingType_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlPcieUtilCounter_enum: u32 {
        NVML_PCIE_UTIL_TX_BYTES = 0,
        NVML_PCIE_UTIL_RX_BYTES = 1,
        NVML_PCIE_UTIL_COUNT = 2,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PCIE_UTIL_TX_BYTES: nvmlPcieUtilCounter_enum = nvmlPcieUtilCounter_enum::NVML_PCIE_UTIL_TX_BYTES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PCIE_UTIL_RX_BYTES: nvmlPcieUtilCounter_enum = nvmlPcieUtilCounter_enum::NVML_PCIE_UTIL_RX_BYTES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PCIE_UTIL_COUNT: nvmlPcieUtilCounter_enum = nvmlPcieUtilCounter_enum::NVML_PCIE_UTIL_COUNT;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlPcieUtilCounter_t = nvmlPcieUtilCounter_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlValueType_enum: u32 {
        NVML_VALUE_TYPE_DOUBLE = 0,
        NVML_VALUE_TYPE_UNSIGNED_INT = 1,
        NVML_VALUE_TYPE_UNSIGNED_LONG = 2,
        NVML_VALUE_TYPE_UNSIGNED_LONG_LONG = 3,
        NVML_VALUE_TYPE_SIGNED_LONG_LONG = 4,
        #[since(12.2)]
        NVML_VALUE_TYPE_SIGNED_INT = 5,
        #[since(12.6)]
        NVML_VALUE_TYPE_UNSIGNED_SHORT = 6,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVML_VALUE_TYPE_DOUBLE: nvmlValueType_enum = nvmlValueType_enum::NVML_VALUE_TYPE_DOUBLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VALUE_TYPE_UNSIGNED_INT: nvmlValueType_enum = nvmlValueType_enum::NVML_VALUE_TYPE_UNSIGNED_INT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VALUE_TYPE_UNSIGNED_LONG: nvmlValueType_enum = nvmlValueType_enum::NVML_VALUE_TYPE_UNSIGNED_LONG;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VALUE_TYPE_UNSIGNED_LONG_LONG: nvmlValueType_enum = nvmlValueType_enum::NVML_VALUE_TYPE_UNSIGNED_LONG_LONG;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VALUE_TYPE_SIGNED_LONG_LONG: nvmlValueType_enum = nvmlValueType_enum::NVML_VALUE_TYPE_SIGNED_LONG_LONG;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VALUE_TYPE_SIGNED_INT: nvmlValueType_enum = nvmlValueType_enum::NVML_VALUE_TYPE_SIGNED_INT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VALUE_TYPE_UNSIGNED_SHORT: nvmlValueType_enum = nvmlValueType_enum::NVML_VALUE_TYPE_UNSIGNED_SHORT;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlValueType_t = nvmlValueType_enum;

native_union! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[tag(nvmlValueType_t)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 8)]
    pub union nvmlValue_st {
        #[when(NVML_VALUE_TYPE_DOUBLE)]
        dVal: f64 => 0,
        #[since(12.2)]
        #[when(NVML_VALUE_TYPE_SIGNED_INT)]
        siVal: c_int => 0,
        #[when(NVML_VALUE_TYPE_UNSIGNED_INT)]
        uiVal: c_uint => 0,
        #[when(NVML_VALUE_TYPE_UNSIGNED_LONG)]
        ulVal: c_ulong => 0,
        #[when(NVML_VALUE_TYPE_UNSIGNED_LONG_LONG)]
        ullVal: c_ulonglong => 0,
        #[when(NVML_VALUE_TYPE_SIGNED_LONG_LONG)]
        sllVal: c_longlong => 0,
        #[since(12.6)]
        #[when(NVML_VALUE_TYPE_UNSIGNED_SHORT)]
        usVal: c_ushort => 0,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlValue_t = nvmlValue_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 8)]
    pub struct nvmlSample_st {
        timeStamp: c_ulonglong => 0,
        sampleValue: nvmlValue_t => 8,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlSample_t = nvmlSample_st;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlPerfPolicyType_enum: u32 {
        NVML_PERF_POLICY_POWER = 0,
        NVML_PERF_POLICY_THERMAL = 1,
        NVML_PERF_POLICY_SYNC_BOOST = 2,
        NVML_PERF_POLICY_BOARD_LIMIT = 3,
        NVML_PERF_POLICY_LOW_UTILIZATION = 4,
        NVML_PERF_POLICY_RELIABILITY = 5,
        NVML_PERF_POLICY_TOTAL_APP_CLOCKS = 10,
        NVML_PERF_POLICY_TOTAL_BASE_CLOCKS = 11,
        NVML_PERF_POLICY_COUNT = 12,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PERF_POLICY_POWER: nvmlPerfPolicyType_enum = nvmlPerfPolicyType_enum::NVML_PERF_POLICY_POWER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PERF_POLICY_THERMAL: nvmlPerfPolicyType_enum = nvmlPerfPolicyType_enum::NVML_PERF_POLICY_THERMAL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PERF_POLICY_SYNC_BOOST: nvmlPerfPolicyType_enum = nvmlPerfPolicyType_enum::NVML_PERF_POLICY_SYNC_BOOST;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PERF_POLICY_BOARD_LIMIT: nvmlPerfPolicyType_enum = nvmlPerfPolicyType_enum::NVML_PERF_POLICY_BOARD_LIMIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PERF_POLICY_LOW_UTILIZATION: nvmlPerfPolicyType_enum = nvmlPerfPolicyType_enum::NVML_PERF_POLICY_LOW_UTILIZATION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PERF_POLICY_RELIABILITY: nvmlPerfPolicyType_enum = nvmlPerfPolicyType_enum::NVML_PERF_POLICY_RELIABILITY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PERF_POLICY_TOTAL_APP_CLOCKS: nvmlPerfPolicyType_enum = nvmlPerfPolicyType_enum::NVML_PERF_POLICY_TOTAL_APP_CLOCKS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PERF_POLICY_TOTAL_BASE_CLOCKS: nvmlPerfPolicyType_enum = nvmlPerfPolicyType_enum::NVML_PERF_POLICY_TOTAL_BASE_CLOCKS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PERF_POLICY_COUNT: nvmlPerfPolicyType_enum = nvmlPerfPolicyType_enum::NVML_PERF_POLICY_COUNT;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlPerfPolicyType_t = nvmlPerfPolicyType_enum;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 8)]
    pub struct nvmlViolationTime_st {
        referenceTime: c_ulonglong => 0,
        violationTime: c_ulonglong => 8,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlViolationTime_t = nvmlViolationTime_st;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlThermalTarget_t: i32 {
        NVML_THERMAL_TARGET_NONE = 0,
        NVML_THERMAL_TARGET_GPU = 1,
        NVML_THERMAL_TARGET_MEMORY = 2,
        NVML_THERMAL_TARGET_POWER_SUPPLY = 4,
        NVML_THERMAL_TARGET_BOARD = 8,
        NVML_THERMAL_TARGET_VCD_BOARD = 9,
        NVML_THERMAL_TARGET_VCD_INLET = 10,
        NVML_THERMAL_TARGET_VCD_OUTLET = 11,
        NVML_THERMAL_TARGET_ALL = 15,
        NVML_THERMAL_TARGET_UNKNOWN = -1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_TARGET_NONE: nvmlThermalTarget_t = nvmlThermalTarget_t::NVML_THERMAL_TARGET_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_TARGET_GPU: nvmlThermalTarget_t = nvmlThermalTarget_t::NVML_THERMAL_TARGET_GPU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_TARGET_MEMORY: nvmlThermalTarget_t = nvmlThermalTarget_t::NVML_THERMAL_TARGET_MEMORY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_TARGET_POWER_SUPPLY: nvmlThermalTarget_t = nvmlThermalTarget_t::NVML_THERMAL_TARGET_POWER_SUPPLY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_TARGET_BOARD: nvmlThermalTarget_t = nvmlThermalTarget_t::NVML_THERMAL_TARGET_BOARD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_TARGET_VCD_BOARD: nvmlThermalTarget_t = nvmlThermalTarget_t::NVML_THERMAL_TARGET_VCD_BOARD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_TARGET_VCD_INLET: nvmlThermalTarget_t = nvmlThermalTarget_t::NVML_THERMAL_TARGET_VCD_INLET;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_TARGET_VCD_OUTLET: nvmlThermalTarget_t = nvmlThermalTarget_t::NVML_THERMAL_TARGET_VCD_OUTLET;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_TARGET_ALL: nvmlThermalTarget_t = nvmlThermalTarget_t::NVML_THERMAL_TARGET_ALL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_TARGET_UNKNOWN: nvmlThermalTarget_t = nvmlThermalTarget_t::NVML_THERMAL_TARGET_UNKNOWN;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlThermalController_t: i32 {
        NVML_THERMAL_CONTROLLER_NONE = 0,
        NVML_THERMAL_CONTROLLER_GPU_INTERNAL = 1,
        NVML_THERMAL_CONTROLLER_ADM1032 = 2,
        NVML_THERMAL_CONTROLLER_ADT7461 = 3,
        NVML_THERMAL_CONTROLLER_MAX6649 = 4,
        NVML_THERMAL_CONTROLLER_MAX1617 = 5,
        NVML_THERMAL_CONTROLLER_LM99 = 6,
        NVML_THERMAL_CONTROLLER_LM89 = 7,
        NVML_THERMAL_CONTROLLER_LM64 = 8,
        NVML_THERMAL_CONTROLLER_G781 = 9,
        NVML_THERMAL_CONTROLLER_ADT7473 = 10,
        NVML_THERMAL_CONTROLLER_SBMAX6649 = 11,
        NVML_THERMAL_CONTROLLER_VBIOSEVT = 12,
        NVML_THERMAL_CONTROLLER_OS = 13,
        NVML_THERMAL_CONTROLLER_NVSYSCON_CANOAS = 14,
        NVML_THERMAL_CONTROLLER_NVSYSCON_E551 = 15,
        NVML_THERMAL_CONTROLLER_MAX6649R = 16,
        NVML_THERMAL_CONTROLLER_ADT7473S = 17,
        NVML_THERMAL_CONTROLLER_UNKNOWN = -1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_CONTROLLER_NONE: nvmlThermalController_t = nvmlThermalController_t::NVML_THERMAL_CONTROLLER_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_CONTROLLER_GPU_INTERNAL: nvmlThermalController_t = nvmlThermalController_t::NVML_THERMAL_CONTROLLER_GPU_INTERNAL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_CONTROLLER_ADM1032: nvmlThermalController_t = nvmlThermalController_t::NVML_THERMAL_CONTROLLER_ADM1032;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_CONTROLLER_ADT7461: nvmlThermalController_t = nvmlThermalController_t::NVML_THERMAL_CONTROLLER_ADT7461;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_CONTROLLER_MAX6649: nvmlThermalController_t = nvmlThermalController_t::NVML_THERMAL_CONTROLLER_MAX6649;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_CONTROLLER_MAX1617: nvmlThermalController_t = nvmlThermalController_t::NVML_THERMAL_CONTROLLER_MAX1617;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_CONTROLLER_LM99: nvmlThermalController_t = nvmlThermalController_t::NVML_THERMAL_CONTROLLER_LM99;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_CONTROLLER_LM89: nvmlThermalController_t = nvmlThermalController_t::NVML_THERMAL_CONTROLLER_LM89;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_CONTROLLER_LM64: nvmlThermalController_t = nvmlThermalController_t::NVML_THERMAL_CONTROLLER_LM64;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_CONTROLLER_G781: nvmlThermalController_t = nvmlThermalController_t::NVML_THERMAL_CONTROLLER_G781;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_CONTROLLER_ADT7473: nvmlThermalController_t = nvmlThermalController_t::NVML_THERMAL_CONTROLLER_ADT7473;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_CONTROLLER_SBMAX6649: nvmlThermalController_t = nvmlThermalController_t::NVML_THERMAL_CONTROLLER_SBMAX6649;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_CONTROLLER_VBIOSEVT: nvmlThermalController_t = nvmlThermalController_t::NVML_THERMAL_CONTROLLER_VBIOSEVT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_CONTROLLER_OS: nvmlThermalController_t = nvmlThermalController_t::NVML_THERMAL_CONTROLLER_OS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_CONTROLLER_NVSYSCON_CANOAS: nvmlThermalController_t = nvmlThermalController_t::NVML_THERMAL_CONTROLLER_NVSYSCON_CANOAS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_CONTROLLER_NVSYSCON_E551: nvmlThermalController_t = nvmlThermalController_t::NVML_THERMAL_CONTROLLER_NVSYSCON_E551;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_CONTROLLER_MAX6649R: nvmlThermalController_t = nvmlThermalController_t::NVML_THERMAL_CONTROLLER_MAX6649R;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_CONTROLLER_ADT7473S: nvmlThermalController_t = nvmlThermalController_t::NVML_THERMAL_CONTROLLER_ADT7473S;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_CONTROLLER_UNKNOWN: nvmlThermalController_t = nvmlThermalController_t::NVML_THERMAL_CONTROLLER_UNKNOWN;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[c_name = "__typeof__(((nvmlGpuThermalSettings_t *)0)->sensor[0])"]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 20, align = 4)]
    pub struct nvmlGpuThermalSettings_t_sensor {
        controller: nvmlThermalController_t => 0,
        defaultMinTemp: c_int => 4,
        defaultMaxTemp: c_int => 8,
        currentTemp: c_int => 12,
        target: nvmlThermalTarget_t => 16,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 64, align = 4)]
    pub struct nvmlGpuThermalSettings_t {
        count: c_uint => 0,
        sensor: [nvmlGpuThermalSettings_t_sensor; 3] => 4,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    pub enum nvmlCoolerControl_enum: u32 {
        NVML_THERMAL_COOLER_SIGNAL_NONE = 0,
        NVML_THERMAL_COOLER_SIGNAL_TOGGLE = 1,
        NVML_THERMAL_COOLER_SIGNAL_VARIABLE = 2,
        NVML_THERMAL_COOLER_SIGNAL_COUNT = 3,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_COOLER_SIGNAL_NONE: nvmlCoolerControl_enum = nvmlCoolerControl_enum::NVML_THERMAL_COOLER_SIGNAL_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_COOLER_SIGNAL_TOGGLE: nvmlCoolerControl_enum = nvmlCoolerControl_enum::NVML_THERMAL_COOLER_SIGNAL_TOGGLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_COOLER_SIGNAL_VARIABLE: nvmlCoolerControl_enum = nvmlCoolerControl_enum::NVML_THERMAL_COOLER_SIGNAL_VARIABLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_COOLER_SIGNAL_COUNT: nvmlCoolerControl_enum = nvmlCoolerControl_enum::NVML_THERMAL_COOLER_SIGNAL_COUNT;

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlCoolerControl_t = nvmlCoolerControl_enum;

native_flags! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    pub struct nvmlCoolerTarget_enum: u32 {
        NVML_THERMAL_COOLER_TARGET_NONE = 0x1,
        NVML_THERMAL_COOLER_TARGET_GPU = 0x2,
        NVML_THERMAL_COOLER_TARGET_MEMORY = 0x4,
        NVML_THERMAL_COOLER_TARGET_POWER_SUPPLY = 0x8,
        NVML_THERMAL_COOLER_TARGET_GPU_RELATED = 0xe,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_COOLER_TARGET_NONE: nvmlCoolerTarget_enum = nvmlCoolerTarget_enum::NVML_THERMAL_COOLER_TARGET_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_COOLER_TARGET_GPU: nvmlCoolerTarget_enum = nvmlCoolerTarget_enum::NVML_THERMAL_COOLER_TARGET_GPU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_COOLER_TARGET_MEMORY: nvmlCoolerTarget_enum = nvmlCoolerTarget_enum::NVML_THERMAL_COOLER_TARGET_MEMORY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_COOLER_TARGET_POWER_SUPPLY: nvmlCoolerTarget_enum = nvmlCoolerTarget_enum::NVML_THERMAL_COOLER_TARGET_POWER_SUPPLY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_THERMAL_COOLER_TARGET_GPU_RELATED: nvmlCoolerTarget_enum = nvmlCoolerTarget_enum::NVML_THERMAL_COOLER_TARGET_GPU_RELATED;

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlCoolerTarget_t = nvmlCoolerTarget_enum;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 4)]
    pub struct nvmlCoolerInfo_v1_t {
        #[default(0x1000010 /* nvmlCoolerInfo_v1 */)]
        version: c_uint => 0,
        index: c_uint => 4,
        signalType: nvmlCoolerControl_t => 8,
        target: nvmlCoolerTarget_t => 12,
    }
}

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlCoolerInfo_t = nvmlCoolerInfo_v1_t;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    pub enum nvmlUUIDType_t: u32 {
        NVML_UUID_TYPE_NONE = 0,
        NVML_UUID_TYPE_ASCII = 1,
        NVML_UUID_TYPE_BINARY = 2,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVML_UUID_TYPE_NONE: nvmlUUIDType_t = nvmlUUIDType_t::NVML_UUID_TYPE_NONE;
#[allow(dead_code, missing_docs)]
pub const NVML_UUID_TYPE_ASCII: nvmlUUIDType_t = nvmlUUIDType_t::NVML_UUID_TYPE_ASCII;
#[allow(dead_code, missing_docs)]
pub const NVML_UUID_TYPE_BINARY: nvmlUUIDType_t = nvmlUUIDType_t::NVML_UUID_TYPE_BINARY;

native_union! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 41, align = 1)]
    pub union nvmlUUIDValue_t {
        str: [c_char; 41] => 0,
        bytes: [c_uchar; 16] => 0,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 52, align = 4)]
    pub struct nvmlUUID_v1_t {
        #[default(0x1000034 /* nvmlUUID_v1 */)]
        version: c_uint => 0,
        r#type: c_uint => 4,
        value: nvmlUUIDValue_t => 8,
    }
}

/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlUUID_t = nvmlUUID_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 8)]
    pub struct nvmlPdi_v1_t {
        #[default(0x1000010 /* nvmlPdi_v1 */)]
        version: c_uint => 0,
        value: c_ulonglong => 8,
    }
}

/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlPdi_t = nvmlPdi_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 4, align = 4)]
    pub struct nvmlPmgrPwrTuple_t {
        pwrmW: c_uint => 0,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 8)]
    pub struct nvmlRailMetrics_t {
        freqkHz: c_uint => 0,
        utilPct: c_ulonglong => 8,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 32, align = 8)]
    pub struct nvmlCoreRailMetrics_t {
        rails: [nvmlRailMetrics_t; 2] => 0,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 4, align = 4)]
    pub struct nvmlPwrModelMetricsDlppm1xPerf_t {
        perfms: c_uint => 0,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 64, align = 8)]
    pub struct nvmlPwrModelMetricsDlppm1x_t {
        bValid: c_uchar => 0,
        coreRail: nvmlCoreRailMetrics_t => 8,
        fbRail: nvmlRailMetrics_t => 40,
        tgpPwrTuple: nvmlPmgrPwrTuple_t => 56,
        perfMetrics: nvmlPwrModelMetricsDlppm1xPerf_t => 60,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 520, align = 8)]
    pub struct nvmlPwrModelMetricsDlppm1xDramclkEstimates_t {
        estimatedMetrics: [nvmlPwrModelMetricsDlppm1x_t; 8] => 0,
        numEstimatedMetrics: c_uchar => 512,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 1624, align = 8)]
    pub struct nvmlObservedMetrics_t {
        initialDramclkEst: [nvmlPwrModelMetricsDlppm1xDramclkEstimates_t; 3] => 0,
        bValid: c_uchar => 1560,
        coreRail: nvmlCoreRailMetrics_t => 1568,
        fbRail: nvmlRailMetrics_t => 1600,
        tgpPwrTuple: nvmlPmgrPwrTuple_t => 1616,
        perfMetrics: nvmlPwrModelMetricsDlppm1xPerf_t => 1620,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 1624, align = 8)]
    pub struct nvmlPerfMetricsDlppc2xSample_t {
        observedMetrics: nvmlObservedMetrics_t => 0,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 68, align = 4)]
    pub struct nvmlPwrModelMetricsSamplePfpp1x_t {
        freqkHz: [c_uint; 16] => 0,
        estTgpPwrmW: c_uint => 64,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlPwrModelOperatingPointPfpp1x_t {
        freqkHz: c_uint => 0,
        pwrmW: c_uint => 4,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 2204, align = 4)]
    pub struct nvmlPwrModelMetricsPfpp1x_t {
        numVfPoints: c_uchar => 0,
        estimatedMetrics: [nvmlPwrModelMetricsSamplePfpp1x_t; 32] => 4,
        bValid: c_uchar => 2180,
        maxPerfPerWattPoint: nvmlPwrModelOperatingPointPfpp1x_t => 2184,
        fmaxAtVmaxPoint: nvmlPwrModelOperatingPointPfpp1x_t => 2192,
        tgpHeadroommW: c_uint => 2200,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 2204, align = 4)]
    pub struct nvmlPerfMetricsPfpp1xSample_t {
        estimatedMetrics: nvmlPwrModelMetricsPfpp1x_t => 0,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 2216, align = 8)]
    pub struct nvmlPerfMetricControllerSample_t {
        controllerType: c_uint => 0,
        data: union {
            dlppc2x: nvmlPerfMetricsDlppc2xSample_t => 8,
            pfpp1x: nvmlPerfMetricsPfpp1xSample_t => 8,
        },
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8872, align = 8)]
    pub struct nvmlPerfMetricsSample_t {
        numControllerData: c_uchar => 0,
        controllerData: [nvmlPerfMetricControllerSample_t; 4] => 8,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 115344, align = 8)]
    pub struct nvmlPerfMetricsSamples_v1_t {
        numSamples: c_uint => 0,
        samples: [nvmlPerfMetricsSample_t; 13] => 8,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.3)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 4, align = 4)]
    pub struct nvmlBBXTimeData_v1_t {
        timeRun: c_uint => 0,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 4, align = 4)]
    pub struct nvmlGpuUptime_v1_t {
        uptime: c_uint => 0,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlEnableState_enum: u32 {
        NVML_FEATURE_DISABLED = 0,
        NVML_FEATURE_ENABLED = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVML_FEATURE_DISABLED: nvmlEnableState_enum = nvmlEnableState_enum::NVML_FEATURE_DISABLED;
#[allow(dead_code, missing_docs)]
pub const NVML_FEATURE_ENABLED: nvmlEnableState_enum = nvmlEnableState_enum::NVML_FEATURE_ENABLED;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlEnableState_t = nvmlEnableState_enum;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlDramEncryptionInfo_v1_t {
        #[default(0x1000008 /* nvmlDramEncryptionInfo_v1 */)]
        version: c_uint => 0,
        encryptionState: nvmlEnableState_t => 4,
    }
}

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlDramEncryptionInfo_t = nvmlDramEncryptionInfo_v1_t;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlBrandType_enum: u32 {
        NVML_BRAND_UNKNOWN = 0,
        NVML_BRAND_QUADRO = 1,
        NVML_BRAND_TESLA = 2,
        NVML_BRAND_NVS = 3,
        NVML_BRAND_GRID = 4,
        NVML_BRAND_GEFORCE = 5,
        NVML_BRAND_TITAN = 6,
        NVML_BRAND_NVIDIA_VAPPS = 7,
        NVML_BRAND_NVIDIA_VPC = 8,
        NVML_BRAND_NVIDIA_VCS = 9,
        NVML_BRAND_NVIDIA_VWS = 10,
        NVML_BRAND_NVIDIA_CLOUD_GAMING = 11,
        NVML_BRAND_NVIDIA_VGAMING = 11,
        NVML_BRAND_QUADRO_RTX = 12,
        NVML_BRAND_NVIDIA_RTX = 13,
        NVML_BRAND_NVIDIA = 14,
        NVML_BRAND_GEFORCE_RTX = 15,
        NVML_BRAND_TITAN_RTX = 16,
        #[since(13.4)]
        NVML_BRAND_NVIDIA_DLA = 17,
        #[since(13.4)]
        NVML_BRAND_NVIDIA_NPU = 19,
        #[since(13.4)]
        NVML_BRAND_NVIDIA_VGAMEDEV = 18,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVML_BRAND_UNKNOWN: nvmlBrandType_enum = nvmlBrandType_enum::NVML_BRAND_UNKNOWN;
#[allow(dead_code, missing_docs)]
pub const NVML_BRAND_QUADRO: nvmlBrandType_enum = nvmlBrandType_enum::NVML_BRAND_QUADRO;
#[allow(dead_code, missing_docs)]
pub const NVML_BRAND_TESLA: nvmlBrandType_enum = nvmlBrandType_enum::NVML_BRAND_TESLA;
#[allow(dead_code, missing_docs)]
pub const NVML_BRAND_NVS: nvmlBrandType_enum = nvmlBrandType_enum::NVML_BRAND_NVS;
#[allow(dead_code, missing_docs)]
pub const NVML_BRAND_GRID: nvmlBrandType_enum = nvmlBrandType_enum::NVML_BRAND_GRID;
#[allow(dead_code, missing_docs)]
pub const NVML_BRAND_GEFORCE: nvmlBrandType_enum = nvmlBrandType_enum::NVML_BRAND_GEFORCE;
#[allow(dead_code, missing_docs)]
pub const NVML_BRAND_TITAN: nvmlBrandType_enum = nvmlBrandType_enum::NVML_BRAND_TITAN;
#[allow(dead_code, missing_docs)]
pub const NVML_BRAND_NVIDIA_VAPPS: nvmlBrandType_enum = nvmlBrandType_enum::NVML_BRAND_NVIDIA_VAPPS;
#[allow(dead_code, missing_docs)]
pub const NVML_BRAND_NVIDIA_VPC: nvmlBrandType_enum = nvmlBrandType_enum::NVML_BRAND_NVIDIA_VPC;
#[allow(dead_code, missing_docs)]
pub const NVML_BRAND_NVIDIA_VCS: nvmlBrandType_enum = nvmlBrandType_enum::NVML_BRAND_NVIDIA_VCS;
#[allow(dead_code, missing_docs)]
pub const NVML_BRAND_NVIDIA_VWS: nvmlBrandType_enum = nvmlBrandType_enum::NVML_BRAND_NVIDIA_VWS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_BRAND_NVIDIA_CLOUD_GAMING: nvmlBrandType_enum = nvmlBrandType_enum::NVML_BRAND_NVIDIA_CLOUD_GAMING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_BRAND_NVIDIA_VGAMING: nvmlBrandType_enum = nvmlBrandType_enum::NVML_BRAND_NVIDIA_VGAMING;
#[allow(dead_code, missing_docs)]
pub const NVML_BRAND_QUADRO_RTX: nvmlBrandType_enum = nvmlBrandType_enum::NVML_BRAND_QUADRO_RTX;
#[allow(dead_code, missing_docs)]
pub const NVML_BRAND_NVIDIA_RTX: nvmlBrandType_enum = nvmlBrandType_enum::NVML_BRAND_NVIDIA_RTX;
#[allow(dead_code, missing_docs)]
pub const NVML_BRAND_NVIDIA: nvmlBrandType_enum = nvmlBrandType_enum::NVML_BRAND_NVIDIA;
#[allow(dead_code, missing_docs)]
pub const NVML_BRAND_GEFORCE_RTX: nvmlBrandType_enum = nvmlBrandType_enum::NVML_BRAND_GEFORCE_RTX;
#[allow(dead_code, missing_docs)]
pub const NVML_BRAND_TITAN_RTX: nvmlBrandType_enum = nvmlBrandType_enum::NVML_BRAND_TITAN_RTX;
#[allow(dead_code, missing_docs)]
pub const NVML_BRAND_NVIDIA_DLA: nvmlBrandType_enum = nvmlBrandType_enum::NVML_BRAND_NVIDIA_DLA;
#[allow(dead_code, missing_docs)]
pub const NVML_BRAND_NVIDIA_NPU: nvmlBrandType_enum = nvmlBrandType_enum::NVML_BRAND_NVIDIA_NPU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_BRAND_NVIDIA_VGAMEDEV: nvmlBrandType_enum = nvmlBrandType_enum::NVML_BRAND_NVIDIA_VGAMEDEV;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlBrandType_t = nvmlBrandType_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlTemperatureThresholds_enum: u32 {
        NVML_TEMPERATURE_THRESHOLD_SHUTDOWN = 0,
        NVML_TEMPERATURE_THRESHOLD_SLOWDOWN = 1,
        NVML_TEMPERATURE_THRESHOLD_MEM_MAX = 2,
        NVML_TEMPERATURE_THRESHOLD_GPU_MAX = 3,
        NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MIN = 4,
        NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_CURR = 5,
        NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MAX = 6,
        #[since(12.5)]
        NVML_TEMPERATURE_THRESHOLD_GPS_CURR = 7,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_TEMPERATURE_THRESHOLD_SHUTDOWN: nvmlTemperatureThresholds_enum = nvmlTemperatureThresholds_enum::NVML_TEMPERATURE_THRESHOLD_SHUTDOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_TEMPERATURE_THRESHOLD_SLOWDOWN: nvmlTemperatureThresholds_enum = nvmlTemperatureThresholds_enum::NVML_TEMPERATURE_THRESHOLD_SLOWDOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_TEMPERATURE_THRESHOLD_MEM_MAX: nvmlTemperatureThresholds_enum = nvmlTemperatureThresholds_enum::NVML_TEMPERATURE_THRESHOLD_MEM_MAX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_TEMPERATURE_THRESHOLD_GPU_MAX: nvmlTemperatureThresholds_enum = nvmlTemperatureThresholds_enum::NVML_TEMPERATURE_THRESHOLD_GPU_MAX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MIN: nvmlTemperatureThresholds_enum = nvmlTemperatureThresholds_enum::NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MIN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_CURR: nvmlTemperatureThresholds_enum = nvmlTemperatureThresholds_enum::NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_CURR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MAX: nvmlTemperatureThresholds_enum = nvmlTemperatureThresholds_enum::NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MAX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_TEMPERATURE_THRESHOLD_GPS_CURR: nvmlTemperatureThresholds_enum = nvmlTemperatureThresholds_enum::NVML_TEMPERATURE_THRESHOLD_GPS_CURR;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlTemperatureThresholds_t = nvmlTemperatureThresholds_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlTemperatureSensors_enum: u32 {
        NVML_TEMPERATURE_GPU = 0,
        #[since(13.4)]
        NVML_TEMPERATURE_GPU_MAX = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_TEMPERATURE_GPU: nvmlTemperatureSensors_enum = nvmlTemperatureSensors_enum::NVML_TEMPERATURE_GPU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_TEMPERATURE_GPU_MAX: nvmlTemperatureSensors_enum = nvmlTemperatureSensors_enum::NVML_TEMPERATURE_GPU_MAX;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlTemperatureSensors_t = nvmlTemperatureSensors_enum;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlMarginTemperature_v1_t {
        #[default(0x1000008 /* nvmlMarginTemperature_v1 */)]
        version: c_uint => 0,
        marginTemperature: c_int => 4,
    }
}

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlMarginTemperature_t = nvmlMarginTemperature_v1_t;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlComputeMode_enum: u32 {
        NVML_COMPUTEMODE_DEFAULT = 0,
        NVML_COMPUTEMODE_EXCLUSIVE_THREAD = 1,
        NVML_COMPUTEMODE_PROHIBITED = 2,
        NVML_COMPUTEMODE_EXCLUSIVE_PROCESS = 3,
        NVML_COMPUTEMODE_COUNT = 4,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_COMPUTEMODE_DEFAULT: nvmlComputeMode_enum = nvmlComputeMode_enum::NVML_COMPUTEMODE_DEFAULT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_COMPUTEMODE_EXCLUSIVE_THREAD: nvmlComputeMode_enum = nvmlComputeMode_enum::NVML_COMPUTEMODE_EXCLUSIVE_THREAD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_COMPUTEMODE_PROHIBITED: nvmlComputeMode_enum = nvmlComputeMode_enum::NVML_COMPUTEMODE_PROHIBITED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_COMPUTEMODE_EXCLUSIVE_PROCESS: nvmlComputeMode_enum = nvmlComputeMode_enum::NVML_COMPUTEMODE_EXCLUSIVE_PROCESS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_COMPUTEMODE_COUNT: nvmlComputeMode_enum = nvmlComputeMode_enum::NVML_COMPUTEMODE_COUNT;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlComputeMode_t = nvmlComputeMode_enum;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlClkMonFaultInfo_struct {
        clkApiDomain: c_uint => 0,
        clkDomainFaultMask: c_uint => 4,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlClkMonFaultInfo_t = nvmlClkMonFaultInfo_struct;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 264, align = 4)]
    pub struct nvmlClkMonStatus_status {
        bGlobalStatus: c_uint => 0,
        clkMonListSize: c_uint => 4,
        clkMonList: [nvmlClkMonFaultInfo_t; 32] => 8,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlClkMonStatus_t = nvmlClkMonStatus_status;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlMemoryErrorType_enum: u32 {
        NVML_MEMORY_ERROR_TYPE_CORRECTED = 0,
        NVML_MEMORY_ERROR_TYPE_UNCORRECTED = 1,
        NVML_MEMORY_ERROR_TYPE_COUNT = 2,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_MEMORY_ERROR_TYPE_CORRECTED: nvmlMemoryErrorType_enum = nvmlMemoryErrorType_enum::NVML_MEMORY_ERROR_TYPE_CORRECTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_MEMORY_ERROR_TYPE_UNCORRECTED: nvmlMemoryErrorType_enum = nvmlMemoryErrorType_enum::NVML_MEMORY_ERROR_TYPE_UNCORRECTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_MEMORY_ERROR_TYPE_COUNT: nvmlMemoryErrorType_enum = nvmlMemoryErrorType_enum::NVML_MEMORY_ERROR_TYPE_COUNT;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlMemoryErrorType_t = nvmlMemoryErrorType_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlEccCounterType_enum: u32 {
        NVML_VOLATILE_ECC = 0,
        NVML_AGGREGATE_ECC = 1,
        NVML_ECC_COUNTER_TYPE_COUNT = 2,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVML_VOLATILE_ECC: nvmlEccCounterType_enum = nvmlEccCounterType_enum::NVML_VOLATILE_ECC;
#[allow(dead_code, missing_docs)]
pub const NVML_AGGREGATE_ECC: nvmlEccCounterType_enum = nvmlEccCounterType_enum::NVML_AGGREGATE_ECC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_ECC_COUNTER_TYPE_COUNT: nvmlEccCounterType_enum = nvmlEccCounterType_enum::NVML_ECC_COUNTER_TYPE_COUNT;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlEccCounterType_t = nvmlEccCounterType_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlClockType_enum: u32 {
        NVML_CLOCK_GRAPHICS = 0,
        NVML_CLOCK_SM = 1,
        NVML_CLOCK_MEM = 2,
        NVML_CLOCK_VIDEO = 3,
        NVML_CLOCK_COUNT = 4,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVML_CLOCK_GRAPHICS: nvmlClockType_enum = nvmlClockType_enum::NVML_CLOCK_GRAPHICS;
#[allow(dead_code, missing_docs)]
pub const NVML_CLOCK_SM: nvmlClockType_enum = nvmlClockType_enum::NVML_CLOCK_SM;
#[allow(dead_code, missing_docs)]
pub const NVML_CLOCK_MEM: nvmlClockType_enum = nvmlClockType_enum::NVML_CLOCK_MEM;
#[allow(dead_code, missing_docs)]
pub const NVML_CLOCK_VIDEO: nvmlClockType_enum = nvmlClockType_enum::NVML_CLOCK_VIDEO;
#[allow(dead_code, missing_docs)]
pub const NVML_CLOCK_COUNT: nvmlClockType_enum = nvmlClockType_enum::NVML_CLOCK_COUNT;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlClockType_t = nvmlClockType_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlClockId_enum: u32 {
        NVML_CLOCK_ID_CURRENT = 0,
        NVML_CLOCK_ID_APP_CLOCK_TARGET = 1,
        NVML_CLOCK_ID_APP_CLOCK_DEFAULT = 2,
        NVML_CLOCK_ID_CUSTOMER_BOOST_MAX = 3,
        NVML_CLOCK_ID_COUNT = 4,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVML_CLOCK_ID_CURRENT: nvmlClockId_enum = nvmlClockId_enum::NVML_CLOCK_ID_CURRENT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_CLOCK_ID_APP_CLOCK_TARGET: nvmlClockId_enum = nvmlClockId_enum::NVML_CLOCK_ID_APP_CLOCK_TARGET;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_CLOCK_ID_APP_CLOCK_DEFAULT: nvmlClockId_enum = nvmlClockId_enum::NVML_CLOCK_ID_APP_CLOCK_DEFAULT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_CLOCK_ID_CUSTOMER_BOOST_MAX: nvmlClockId_enum = nvmlClockId_enum::NVML_CLOCK_ID_CUSTOMER_BOOST_MAX;
#[allow(dead_code, missing_docs)]
pub const NVML_CLOCK_ID_COUNT: nvmlClockId_enum = nvmlClockId_enum::NVML_CLOCK_ID_COUNT;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlClockId_t = nvmlClockId_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlDriverModel_enum: u32 {
        NVML_DRIVER_WDDM = 0,
        NVML_DRIVER_WDM = 1,
        #[since(12.5)]
        NVML_DRIVER_MCDM = 2,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVML_DRIVER_WDDM: nvmlDriverModel_enum = nvmlDriverModel_enum::NVML_DRIVER_WDDM;
#[allow(dead_code, missing_docs)]
pub const NVML_DRIVER_WDM: nvmlDriverModel_enum = nvmlDriverModel_enum::NVML_DRIVER_WDM;
#[allow(dead_code, missing_docs)]
pub const NVML_DRIVER_MCDM: nvmlDriverModel_enum = nvmlDriverModel_enum::NVML_DRIVER_MCDM;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlDriverModel_t = nvmlDriverModel_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlPStates_enum: u32 {
        NVML_PSTATE_0 = 0,
        NVML_PSTATE_1 = 1,
        NVML_PSTATE_2 = 2,
        NVML_PSTATE_3 = 3,
        NVML_PSTATE_4 = 4,
        NVML_PSTATE_5 = 5,
        NVML_PSTATE_6 = 6,
        NVML_PSTATE_7 = 7,
        NVML_PSTATE_8 = 8,
        NVML_PSTATE_9 = 9,
        NVML_PSTATE_10 = 10,
        NVML_PSTATE_11 = 11,
        NVML_PSTATE_12 = 12,
        NVML_PSTATE_13 = 13,
        NVML_PSTATE_14 = 14,
        NVML_PSTATE_15 = 15,
        NVML_PSTATE_UNKNOWN = 32,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVML_PSTATE_0: nvmlPStates_enum = nvmlPStates_enum::NVML_PSTATE_0;
#[allow(dead_code, missing_docs)]
pub const NVML_PSTATE_1: nvmlPStates_enum = nvmlPStates_enum::NVML_PSTATE_1;
#[allow(dead_code, missing_docs)]
pub const NVML_PSTATE_2: nvmlPStates_enum = nvmlPStates_enum::NVML_PSTATE_2;
#[allow(dead_code, missing_docs)]
pub const NVML_PSTATE_3: nvmlPStates_enum = nvmlPStates_enum::NVML_PSTATE_3;
#[allow(dead_code, missing_docs)]
pub const NVML_PSTATE_4: nvmlPStates_enum = nvmlPStates_enum::NVML_PSTATE_4;
#[allow(dead_code, missing_docs)]
pub const NVML_PSTATE_5: nvmlPStates_enum = nvmlPStates_enum::NVML_PSTATE_5;
#[allow(dead_code, missing_docs)]
pub const NVML_PSTATE_6: nvmlPStates_enum = nvmlPStates_enum::NVML_PSTATE_6;
#[allow(dead_code, missing_docs)]
pub const NVML_PSTATE_7: nvmlPStates_enum = nvmlPStates_enum::NVML_PSTATE_7;
#[allow(dead_code, missing_docs)]
pub const NVML_PSTATE_8: nvmlPStates_enum = nvmlPStates_enum::NVML_PSTATE_8;
#[allow(dead_code, missing_docs)]
pub const NVML_PSTATE_9: nvmlPStates_enum = nvmlPStates_enum::NVML_PSTATE_9;
#[allow(dead_code, missing_docs)]
pub const NVML_PSTATE_10: nvmlPStates_enum = nvmlPStates_enum::NVML_PSTATE_10;
#[allow(dead_code, missing_docs)]
pub const NVML_PSTATE_11: nvmlPStates_enum = nvmlPStates_enum::NVML_PSTATE_11;
#[allow(dead_code, missing_docs)]
pub const NVML_PSTATE_12: nvmlPStates_enum = nvmlPStates_enum::NVML_PSTATE_12;
#[allow(dead_code, missing_docs)]
pub const NVML_PSTATE_13: nvmlPStates_enum = nvmlPStates_enum::NVML_PSTATE_13;
#[allow(dead_code, missing_docs)]
pub const NVML_PSTATE_14: nvmlPStates_enum = nvmlPStates_enum::NVML_PSTATE_14;
#[allow(dead_code, missing_docs)]
pub const NVML_PSTATE_15: nvmlPStates_enum = nvmlPStates_enum::NVML_PSTATE_15;
#[allow(dead_code, missing_docs)]
pub const NVML_PSTATE_UNKNOWN: nvmlPStates_enum = nvmlPStates_enum::NVML_PSTATE_UNKNOWN;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlPstates_t = nvmlPStates_enum;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.5)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 24, align = 4)]
    pub struct nvmlClockOffset_v1_t {
        #[default(0x1000018 /* nvmlClockOffset_v1 */)]
        version: c_uint => 0,
        r#type: nvmlClockType_t => 4,
        pstate: nvmlPstates_t => 8,
        clockOffsetMHz: c_int => 12,
        minClockOffsetMHz: c_int => 16,
        maxClockOffsetMHz: c_int => 20,
    }
}

/// Since 12.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlClockOffset_t = nvmlClockOffset_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 12, align = 4)]
    pub struct nvmlFanSpeedInfo_v1_t {
        #[default(0x100000c /* nvmlFanSpeedInfo_v1 */)]
        version: c_uint => 0,
        fan: c_uint => 4,
        speed: c_uint => 8,
    }
}

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlFanSpeedInfo_t = nvmlFanSpeedInfo_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 2052, align = 4)]
    pub struct nvmlDevicePerfModes_v1_t {
        #[default(0x1000804 /* nvmlDevicePerfModes_v1 */)]
        version: c_uint => 0,
        str: [c_char; 2048] => 4,
    }
}

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlDevicePerfModes_t = nvmlDevicePerfModes_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 2052, align = 4)]
    pub struct nvmlDeviceCurrentClockFreqs_v1_t {
        #[default(0x1000804 /* nvmlDeviceCurrentClockFreqs_v1 */)]
        version: c_uint => 0,
        str: [c_char; 2048] => 4,
    }
}

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlDeviceCurrentClockFreqs_t = nvmlDeviceCurrentClockFreqs_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 12, align = 4)]
    pub struct nvmlDevicePowerMizerModes_v1_t {
        currentMode: c_uint => 0,
        mode: c_uint => 4,
        supportedPowerMizerModes: c_uint => 8,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlGom_enum: u32 {
        NVML_GOM_ALL_ON = 0,
        NVML_GOM_COMPUTE = 1,
        NVML_GOM_LOW_DP = 2,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVML_GOM_ALL_ON: nvmlGom_enum = nvmlGom_enum::NVML_GOM_ALL_ON;
#[allow(dead_code, missing_docs)]
pub const NVML_GOM_COMPUTE: nvmlGom_enum = nvmlGom_enum::NVML_GOM_COMPUTE;
#[allow(dead_code, missing_docs)]
pub const NVML_GOM_LOW_DP: nvmlGom_enum = nvmlGom_enum::NVML_GOM_LOW_DP;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlGpuOperationMode_t = nvmlGom_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlInforomObject_enum: u32 {
        NVML_INFOROM_OEM = 0,
        NVML_INFOROM_ECC = 1,
        NVML_INFOROM_POWER = 2,
        #[since(12.8)]
        NVML_INFOROM_DEN = 3,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVML_INFOROM_OEM: nvmlInforomObject_enum = nvmlInforomObject_enum::NVML_INFOROM_OEM;
#[allow(dead_code, missing_docs)]
pub const NVML_INFOROM_ECC: nvmlInforomObject_enum = nvmlInforomObject_enum::NVML_INFOROM_ECC;
#[allow(dead_code, missing_docs)]
pub const NVML_INFOROM_POWER: nvmlInforomObject_enum = nvmlInforomObject_enum::NVML_INFOROM_POWER;
#[allow(dead_code, missing_docs)]
pub const NVML_INFOROM_DEN: nvmlInforomObject_enum = nvmlInforomObject_enum::NVML_INFOROM_DEN;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlInforomObject_t = nvmlInforomObject_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlReturn_enum: u32 {
        NVML_SUCCESS = 0,
        NVML_ERROR_UNINITIALIZED = 1,
        NVML_ERROR_INVALID_ARGUMENT = 2,
        NVML_ERROR_NOT_SUPPORTED = 3,
        NVML_ERROR_NO_PERMISSION = 4,
        NVML_ERROR_ALREADY_INITIALIZED = 5,
        NVML_ERROR_NOT_FOUND = 6,
        NVML_ERROR_INSUFFICIENT_SIZE = 7,
        NVML_ERROR_INSUFFICIENT_POWER = 8,
        NVML_ERROR_DRIVER_NOT_LOADED = 9,
        NVML_ERROR_TIMEOUT = 10,
        NVML_ERROR_IRQ_ISSUE = 11,
        NVML_ERROR_LIBRARY_NOT_FOUND = 12,
        NVML_ERROR_FUNCTION_NOT_FOUND = 13,
        NVML_ERROR_CORRUPTED_INFOROM = 14,
        NVML_ERROR_GPU_IS_LOST = 15,
        NVML_ERROR_RESET_REQUIRED = 16,
        NVML_ERROR_OPERATING_SYSTEM = 17,
        NVML_ERROR_LIB_RM_VERSION_MISMATCH = 18,
        NVML_ERROR_IN_USE = 19,
        NVML_ERROR_MEMORY = 20,
        NVML_ERROR_NO_DATA = 21,
        NVML_ERROR_VGPU_ECC_NOT_SUPPORTED = 22,
        NVML_ERROR_INSUFFICIENT_RESOURCES = 23,
        NVML_ERROR_FREQ_NOT_SUPPORTED = 24,
        NVML_ERROR_ARGUMENT_VERSION_MISMATCH = 25,
        NVML_ERROR_DEPRECATED = 26,
        #[since(12.2)]
        NVML_ERROR_NOT_READY = 27,
        #[since(12.3)]
        NVML_ERROR_GPU_NOT_FOUND = 28,
        #[since(12.4)]
        NVML_ERROR_INVALID_STATE = 29,
        #[since(13.0)]
        NVML_ERROR_RESET_TYPE_NOT_SUPPORTED = 30,
        NVML_ERROR_UNKNOWN = 999,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVML_SUCCESS: nvmlReturn_enum = nvmlReturn_enum::NVML_SUCCESS;
#[allow(dead_code, missing_docs)]
pub const NVML_ERROR_UNINITIALIZED: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_UNINITIALIZED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_ERROR_INVALID_ARGUMENT: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_INVALID_ARGUMENT;
#[allow(dead_code, missing_docs)]
pub const NVML_ERROR_NOT_SUPPORTED: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
pub const NVML_ERROR_NO_PERMISSION: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_NO_PERMISSION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_ERROR_ALREADY_INITIALIZED: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_ALREADY_INITIALIZED;
#[allow(dead_code, missing_docs)]
pub const NVML_ERROR_NOT_FOUND: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_NOT_FOUND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_ERROR_INSUFFICIENT_SIZE: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_INSUFFICIENT_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_ERROR_INSUFFICIENT_POWER: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_INSUFFICIENT_POWER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_ERROR_DRIVER_NOT_LOADED: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_DRIVER_NOT_LOADED;
#[allow(dead_code, missing_docs)]
pub const NVML_ERROR_TIMEOUT: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_TIMEOUT;
#[allow(dead_code, missing_docs)]
pub const NVML_ERROR_IRQ_ISSUE: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_IRQ_ISSUE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_ERROR_LIBRARY_NOT_FOUND: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_LIBRARY_NOT_FOUND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_ERROR_FUNCTION_NOT_FOUND: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_FUNCTION_NOT_FOUND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_ERROR_CORRUPTED_INFOROM: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_CORRUPTED_INFOROM;
#[allow(dead_code, missing_docs)]
pub const NVML_ERROR_GPU_IS_LOST: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_GPU_IS_LOST;
#[allow(dead_code, missing_docs)]
pub const NVML_ERROR_RESET_REQUIRED: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_RESET_REQUIRED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_ERROR_OPERATING_SYSTEM: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_OPERATING_SYSTEM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_ERROR_LIB_RM_VERSION_MISMATCH: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_LIB_RM_VERSION_MISMATCH;
#[allow(dead_code, missing_docs)]
pub const NVML_ERROR_IN_USE: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_IN_USE;
#[allow(dead_code, missing_docs)]
pub const NVML_ERROR_MEMORY: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_MEMORY;
#[allow(dead_code, missing_docs)]
pub const NVML_ERROR_NO_DATA: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_NO_DATA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_ERROR_VGPU_ECC_NOT_SUPPORTED: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_VGPU_ECC_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_ERROR_INSUFFICIENT_RESOURCES: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_INSUFFICIENT_RESOURCES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_ERROR_FREQ_NOT_SUPPORTED: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_FREQ_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_ERROR_ARGUMENT_VERSION_MISMATCH: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_ARGUMENT_VERSION_MISMATCH;
#[allow(dead_code, missing_docs)]
pub const NVML_ERROR_DEPRECATED: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_DEPRECATED;
#[allow(dead_code, missing_docs)]
pub const NVML_ERROR_NOT_READY: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_NOT_READY;
#[allow(dead_code, missing_docs)]
pub const NVML_ERROR_GPU_NOT_FOUND: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_GPU_NOT_FOUND;
#[allow(dead_code, missing_docs)]
pub const NVML_ERROR_INVALID_STATE: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_INVALID_STATE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_ERROR_RESET_TYPE_NOT_SUPPORTED: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_RESET_TYPE_NOT_SUPPORTED;
#[allow(dead_code, missing_docs)]
pub const NVML_ERROR_UNKNOWN: nvmlReturn_enum = nvmlReturn_enum::NVML_ERROR_UNKNOWN;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlReturn_t = nvmlReturn_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlMemoryLocation_enum: u32 {
        NVML_MEMORY_LOCATION_L1_CACHE = 0,
        NVML_MEMORY_LOCATION_L2_CACHE = 1,
        NVML_MEMORY_LOCATION_DRAM = 2,
        NVML_MEMORY_LOCATION_DEVICE_MEMORY = 2,
        NVML_MEMORY_LOCATION_REGISTER_FILE = 3,
        NVML_MEMORY_LOCATION_TEXTURE_MEMORY = 4,
        NVML_MEMORY_LOCATION_TEXTURE_SHM = 5,
        NVML_MEMORY_LOCATION_CBU = 6,
        NVML_MEMORY_LOCATION_SRAM = 7,
        NVML_MEMORY_LOCATION_COUNT = 8,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_MEMORY_LOCATION_L1_CACHE: nvmlMemoryLocation_enum = nvmlMemoryLocation_enum::NVML_MEMORY_LOCATION_L1_CACHE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_MEMORY_LOCATION_L2_CACHE: nvmlMemoryLocation_enum = nvmlMemoryLocation_enum::NVML_MEMORY_LOCATION_L2_CACHE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_MEMORY_LOCATION_DRAM: nvmlMemoryLocation_enum = nvmlMemoryLocation_enum::NVML_MEMORY_LOCATION_DRAM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_MEMORY_LOCATION_DEVICE_MEMORY: nvmlMemoryLocation_enum = nvmlMemoryLocation_enum::NVML_MEMORY_LOCATION_DEVICE_MEMORY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_MEMORY_LOCATION_REGISTER_FILE: nvmlMemoryLocation_enum = nvmlMemoryLocation_enum::NVML_MEMORY_LOCATION_REGISTER_FILE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_MEMORY_LOCATION_TEXTURE_MEMORY: nvmlMemoryLocation_enum = nvmlMemoryLocation_enum::NVML_MEMORY_LOCATION_TEXTURE_MEMORY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_MEMORY_LOCATION_TEXTURE_SHM: nvmlMemoryLocation_enum = nvmlMemoryLocation_enum::NVML_MEMORY_LOCATION_TEXTURE_SHM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_MEMORY_LOCATION_CBU: nvmlMemoryLocation_enum = nvmlMemoryLocation_enum::NVML_MEMORY_LOCATION_CBU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_MEMORY_LOCATION_SRAM: nvmlMemoryLocation_enum = nvmlMemoryLocation_enum::NVML_MEMORY_LOCATION_SRAM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_MEMORY_LOCATION_COUNT: nvmlMemoryLocation_enum = nvmlMemoryLocation_enum::NVML_MEMORY_LOCATION_COUNT;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlMemoryLocation_t = nvmlMemoryLocation_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlPageRetirementCause_enum: u32 {
        NVML_PAGE_RETIREMENT_CAUSE_MULTIPLE_SINGLE_BIT_ECC_ERRORS = 0,
        NVML_PAGE_RETIREMENT_CAUSE_DOUBLE_BIT_ECC_ERROR = 1,
        NVML_PAGE_RETIREMENT_CAUSE_COUNT = 2,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PAGE_RETIREMENT_CAUSE_MULTIPLE_SINGLE_BIT_ECC_ERRORS: nvmlPageRetirementCause_enum = nvmlPageRetirementCause_enum::NVML_PAGE_RETIREMENT_CAUSE_MULTIPLE_SINGLE_BIT_ECC_ERRORS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PAGE_RETIREMENT_CAUSE_DOUBLE_BIT_ECC_ERROR: nvmlPageRetirementCause_enum = nvmlPageRetirementCause_enum::NVML_PAGE_RETIREMENT_CAUSE_DOUBLE_BIT_ECC_ERROR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PAGE_RETIREMENT_CAUSE_COUNT: nvmlPageRetirementCause_enum = nvmlPageRetirementCause_enum::NVML_PAGE_RETIREMENT_CAUSE_COUNT;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlPageRetirementCause_t = nvmlPageRetirementCause_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlRestrictedAPI_enum: u32 {
        NVML_RESTRICTED_API_SET_APPLICATION_CLOCKS = 0,
        NVML_RESTRICTED_API_SET_AUTO_BOOSTED_CLOCKS = 1,
        NVML_RESTRICTED_API_COUNT = 2,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_RESTRICTED_API_SET_APPLICATION_CLOCKS: nvmlRestrictedAPI_enum = nvmlRestrictedAPI_enum::NVML_RESTRICTED_API_SET_APPLICATION_CLOCKS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_RESTRICTED_API_SET_AUTO_BOOSTED_CLOCKS: nvmlRestrictedAPI_enum = nvmlRestrictedAPI_enum::NVML_RESTRICTED_API_SET_AUTO_BOOSTED_CLOCKS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_RESTRICTED_API_COUNT: nvmlRestrictedAPI_enum = nvmlRestrictedAPI_enum::NVML_RESTRICTED_API_COUNT;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlRestrictedAPI_t = nvmlRestrictedAPI_enum;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 32, align = 8)]
    pub struct nvmlProcessUtilizationSample_st {
        pid: c_uint => 0,
        timeStamp: c_ulonglong => 8,
        smUtil: c_uint => 16,
        memUtil: c_uint => 20,
        encUtil: c_uint => 24,
        decUtil: c_uint => 28,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlProcessUtilizationSample_t = nvmlProcessUtilizationSample_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 40, align = 8)]
    pub struct nvmlProcessUtilizationInfo_v1_t {
        timeStamp: c_ulonglong => 0,
        pid: c_uint => 8,
        smUtil: c_uint => 12,
        memUtil: c_uint => 16,
        encUtil: c_uint => 20,
        decUtil: c_uint => 24,
        jpgUtil: c_uint => 28,
        ofaUtil: c_uint => 32,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 24, align = 8)]
    pub struct nvmlProcessesUtilizationInfo_v1_t {
        #[default(0x1000018 /* nvmlProcessesUtilizationInfo_v1 */)]
        version: c_uint => 0,
        processSamplesCount: c_uint => 4,
        lastSeenTimeStamp: c_ulonglong => 8,
        #[pointer(len = processSamplesCount)]
        procUtilArray: *mut nvmlProcessUtilizationInfo_v1_t => 16,
    }
}

/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlProcessesUtilizationInfo_t = nvmlProcessesUtilizationInfo_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 104, align = 8)]
    pub struct nvmlEccSramErrorStatus_v1_t {
        #[default(0x1000068 /* nvmlEccSramErrorStatus_v1 */)]
        version: c_uint => 0,
        aggregateUncParity: c_ulonglong => 8,
        aggregateUncSecDed: c_ulonglong => 16,
        aggregateCor: c_ulonglong => 24,
        volatileUncParity: c_ulonglong => 32,
        volatileUncSecDed: c_ulonglong => 40,
        volatileCor: c_ulonglong => 48,
        aggregateUncBucketL2: c_ulonglong => 56,
        aggregateUncBucketSm: c_ulonglong => 64,
        aggregateUncBucketPcie: c_ulonglong => 72,
        aggregateUncBucketMcu: c_ulonglong => 80,
        aggregateUncBucketOther: c_ulonglong => 88,
        bThresholdExceeded: c_uint => 96,
    }
}

/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlEccSramErrorStatus_t = nvmlEccSramErrorStatus_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 44, align = 4)]
    pub struct nvmlPlatformInfo_v1_t {
        #[default(0x100002c /* nvmlPlatformInfo_v1 */)]
        version: c_uint => 0,
        ibGuid: [c_uchar; 16] => 4,
        rackGuid: [c_uchar; 16] => 20,
        chassisPhysicalSlotNumber: c_uchar => 36,
        computeSlotIndex: c_uchar => 37,
        nodeIndex: c_uchar => 38,
        peerType: c_uchar => 39,
        moduleId: c_uchar => 40,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 44, align = 4)]
    pub struct nvmlPlatformInfo_v2_t {
        #[default(0x200002c /* nvmlPlatformInfo_v2 */)]
        version: c_uint => 0,
        ibGuid: [c_uchar; 16] => 4,
        chassisSerialNumber: [c_uchar; 16] => 20,
        slotNumber: c_uchar => 36,
        trayIndex: c_uchar => 37,
        hostId: c_uchar => 38,
        peerType: c_uchar => 39,
        moduleId: c_uchar => 40,
    }
}

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlPlatformInfo_t = nvmlPlatformInfo_v2_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 64, align = 1)]
    pub struct nvmlHostname_v1_t {
        value: [c_char; 64] => 0,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 28, align = 4)]
    pub struct nvmlEccSramUniqueUncorrectedErrorEntry_v1_t {
        unit: c_uint => 0,
        location: c_uint => 4,
        sublocation: c_uint => 8,
        extlocation: c_uint => 12,
        address: c_uint => 16,
        isParity: c_uint => 20,
        count: c_uint => 24,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 8)]
    pub struct nvmlEccSramUniqueUncorrectedErrorCounts_v1_t {
        #[default(0x1000010 /* nvmlEccSramUniqueUncorrectedErrorCounts_v1 */)]
        version: c_uint => 0,
        entryCount: c_uint => 4,
        #[pointer(len = entryCount)]
        entries: *mut nvmlEccSramUniqueUncorrectedErrorEntry_v1_t => 8,
    }
}

/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlEccSramUniqueUncorrectedErrorCounts_t = nvmlEccSramUniqueUncorrectedErrorCounts_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.2)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 24, align = 4)]
    pub struct nvmlRemappedRowsInfo_v2_t {
        corrActiveRemaps: c_uint => 0,
        corrInactiveRemaps: c_uint => 4,
        uncActiveRemaps: c_uint => 8,
        uncInactiveRemaps: c_uint => 12,
        bPending: c_uint => 16,
        bFailureOccurred: c_uint => 20,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.1)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 8)]
    pub struct nvmlRusdSettings_v1_t {
        #[default(0x1000010 /* nvmlRusdSettings_v1 */)]
        version: c_uint => 0,
        pollMask: c_ulonglong => 8,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlDeviceArchitecture_t = c_uint;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlBusType_t = c_uint;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlFanControlPolicy_t = c_uint;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlPowerSource_t = c_uint;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlGpuUtilizationDomainId_t: u32 {
        NVML_GPU_UTILIZATION_DOMAIN_GPU = 0,
        NVML_GPU_UTILIZATION_DOMAIN_FB = 1,
        NVML_GPU_UTILIZATION_DOMAIN_VID = 2,
        NVML_GPU_UTILIZATION_DOMAIN_BUS = 3,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_UTILIZATION_DOMAIN_GPU: nvmlGpuUtilizationDomainId_t = nvmlGpuUtilizationDomainId_t::NVML_GPU_UTILIZATION_DOMAIN_GPU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_UTILIZATION_DOMAIN_FB: nvmlGpuUtilizationDomainId_t = nvmlGpuUtilizationDomainId_t::NVML_GPU_UTILIZATION_DOMAIN_FB;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_UTILIZATION_DOMAIN_VID: nvmlGpuUtilizationDomainId_t = nvmlGpuUtilizationDomainId_t::NVML_GPU_UTILIZATION_DOMAIN_VID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_UTILIZATION_DOMAIN_BUS: nvmlGpuUtilizationDomainId_t = nvmlGpuUtilizationDomainId_t::NVML_GPU_UTILIZATION_DOMAIN_BUS;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[c_name = "__typeof__(((struct nvmlGpuDynamicPstatesInfo_st *)0)->utilization[0])"]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 4)]
    pub struct nvmlGpuDynamicPstatesInfo_st_utilization {
        bIsPresent: c_uint => 0,
        percentage: c_uint => 4,
        incThreshold: c_uint => 8,
        decThreshold: c_uint => 12,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 132, align = 4)]
    pub struct nvmlGpuDynamicPstatesInfo_st {
        flags: c_uint => 0,
        utilization: [nvmlGpuDynamicPstatesInfo_st_utilization; 8] => 4,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlGpuDynamicPstatesInfo_t = nvmlGpuDynamicPstatesInfo_st;

/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlPowerScopeType_t = c_uchar;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 12, align = 4)]
    pub struct nvmlPowerValue_v2_t {
        #[default(0x200000c /* nvmlPowerValue_v2 */)]
        version: c_uint => 0,
        powerScope: nvmlPowerScopeType_t => 4,
        powerValueMw: c_uint => 8,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 20, align = 4)]
    pub struct nvmlAdaptiveTgpModeInfo_v1_t {
        inBandEnableRequest: nvmlEnableState_t => 0,
        featureAllowedByAdmin: nvmlEnableState_t => 4,
        adminOverrideEnabled: nvmlEnableState_t => 8,
        enablementStatus: nvmlEnableState_t => 12,
        adjustedLimitMw: c_uint => 16,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlGpuVirtualizationMode: u32 {
        NVML_GPU_VIRTUALIZATION_MODE_NONE = 0,
        NVML_GPU_VIRTUALIZATION_MODE_PASSTHROUGH = 1,
        NVML_GPU_VIRTUALIZATION_MODE_VGPU = 2,
        NVML_GPU_VIRTUALIZATION_MODE_HOST_VGPU = 3,
        NVML_GPU_VIRTUALIZATION_MODE_HOST_VSGA = 4,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_VIRTUALIZATION_MODE_NONE: nvmlGpuVirtualizationMode = nvmlGpuVirtualizationMode::NVML_GPU_VIRTUALIZATION_MODE_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_VIRTUALIZATION_MODE_PASSTHROUGH: nvmlGpuVirtualizationMode = nvmlGpuVirtualizationMode::NVML_GPU_VIRTUALIZATION_MODE_PASSTHROUGH;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_VIRTUALIZATION_MODE_VGPU: nvmlGpuVirtualizationMode = nvmlGpuVirtualizationMode::NVML_GPU_VIRTUALIZATION_MODE_VGPU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_VIRTUALIZATION_MODE_HOST_VGPU: nvmlGpuVirtualizationMode = nvmlGpuVirtualizationMode::NVML_GPU_VIRTUALIZATION_MODE_HOST_VGPU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_VIRTUALIZATION_MODE_HOST_VSGA: nvmlGpuVirtualizationMode = nvmlGpuVirtualizationMode::NVML_GPU_VIRTUALIZATION_MODE_HOST_VSGA;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlGpuVirtualizationMode_t = nvmlGpuVirtualizationMode;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlHostVgpuMode_enum: u32 {
        NVML_HOST_VGPU_MODE_NON_SRIOV = 0,
        NVML_HOST_VGPU_MODE_SRIOV = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_HOST_VGPU_MODE_NON_SRIOV: nvmlHostVgpuMode_enum = nvmlHostVgpuMode_enum::NVML_HOST_VGPU_MODE_NON_SRIOV;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_HOST_VGPU_MODE_SRIOV: nvmlHostVgpuMode_enum = nvmlHostVgpuMode_enum::NVML_HOST_VGPU_MODE_SRIOV;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlHostVgpuMode_t = nvmlHostVgpuMode_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlVgpuVmIdType: u32 {
        NVML_VGPU_VM_ID_DOMAIN_ID = 0,
        NVML_VGPU_VM_ID_UUID = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVML_VGPU_VM_ID_DOMAIN_ID: nvmlVgpuVmIdType = nvmlVgpuVmIdType::NVML_VGPU_VM_ID_DOMAIN_ID;
#[allow(dead_code, missing_docs)]
pub const NVML_VGPU_VM_ID_UUID: nvmlVgpuVmIdType = nvmlVgpuVmIdType::NVML_VGPU_VM_ID_UUID;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuVmIdType_t = nvmlVgpuVmIdType;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlVgpuGuestInfoState_enum: u32 {
        NVML_VGPU_INSTANCE_GUEST_INFO_STATE_UNINITIALIZED = 0,
        NVML_VGPU_INSTANCE_GUEST_INFO_STATE_INITIALIZED = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VGPU_INSTANCE_GUEST_INFO_STATE_UNINITIALIZED: nvmlVgpuGuestInfoState_enum = nvmlVgpuGuestInfoState_enum::NVML_VGPU_INSTANCE_GUEST_INFO_STATE_UNINITIALIZED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VGPU_INSTANCE_GUEST_INFO_STATE_INITIALIZED: nvmlVgpuGuestInfoState_enum = nvmlVgpuGuestInfoState_enum::NVML_VGPU_INSTANCE_GUEST_INFO_STATE_INITIALIZED;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuGuestInfoState_t = nvmlVgpuGuestInfoState_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlGridLicenseFeatureCode_t: u32 {
        NVML_GRID_LICENSE_FEATURE_CODE_UNKNOWN = 0,
        NVML_GRID_LICENSE_FEATURE_CODE_VGPU = 1,
        NVML_GRID_LICENSE_FEATURE_CODE_NVIDIA_RTX = 2,
        NVML_GRID_LICENSE_FEATURE_CODE_VWORKSTATION = 2,
        NVML_GRID_LICENSE_FEATURE_CODE_GAMING = 3,
        NVML_GRID_LICENSE_FEATURE_CODE_COMPUTE = 4,
        #[since(13.4)]
        NVML_GRID_LICENSE_FEATURE_CODE_VGAMEDEV = 5,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GRID_LICENSE_FEATURE_CODE_UNKNOWN: nvmlGridLicenseFeatureCode_t = nvmlGridLicenseFeatureCode_t::NVML_GRID_LICENSE_FEATURE_CODE_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GRID_LICENSE_FEATURE_CODE_VGPU: nvmlGridLicenseFeatureCode_t = nvmlGridLicenseFeatureCode_t::NVML_GRID_LICENSE_FEATURE_CODE_VGPU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GRID_LICENSE_FEATURE_CODE_NVIDIA_RTX: nvmlGridLicenseFeatureCode_t = nvmlGridLicenseFeatureCode_t::NVML_GRID_LICENSE_FEATURE_CODE_NVIDIA_RTX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GRID_LICENSE_FEATURE_CODE_VWORKSTATION: nvmlGridLicenseFeatureCode_t = nvmlGridLicenseFeatureCode_t::NVML_GRID_LICENSE_FEATURE_CODE_VWORKSTATION;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GRID_LICENSE_FEATURE_CODE_GAMING: nvmlGridLicenseFeatureCode_t = nvmlGridLicenseFeatureCode_t::NVML_GRID_LICENSE_FEATURE_CODE_GAMING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GRID_LICENSE_FEATURE_CODE_COMPUTE: nvmlGridLicenseFeatureCode_t = nvmlGridLicenseFeatureCode_t::NVML_GRID_LICENSE_FEATURE_CODE_COMPUTE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GRID_LICENSE_FEATURE_CODE_VGAMEDEV: nvmlGridLicenseFeatureCode_t = nvmlGridLicenseFeatureCode_t::NVML_GRID_LICENSE_FEATURE_CODE_VGAMEDEV;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlVgpuCapability_enum: u32 {
        NVML_VGPU_CAP_NVLINK_P2P = 0,
        NVML_VGPU_CAP_GPUDIRECT = 1,
        NVML_VGPU_CAP_MULTI_VGPU_EXCLUSIVE = 2,
        NVML_VGPU_CAP_EXCLUSIVE_TYPE = 3,
        NVML_VGPU_CAP_EXCLUSIVE_SIZE = 4,
        NVML_VGPU_CAP_COUNT = 5,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VGPU_CAP_NVLINK_P2P: nvmlVgpuCapability_enum = nvmlVgpuCapability_enum::NVML_VGPU_CAP_NVLINK_P2P;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VGPU_CAP_GPUDIRECT: nvmlVgpuCapability_enum = nvmlVgpuCapability_enum::NVML_VGPU_CAP_GPUDIRECT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VGPU_CAP_MULTI_VGPU_EXCLUSIVE: nvmlVgpuCapability_enum = nvmlVgpuCapability_enum::NVML_VGPU_CAP_MULTI_VGPU_EXCLUSIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VGPU_CAP_EXCLUSIVE_TYPE: nvmlVgpuCapability_enum = nvmlVgpuCapability_enum::NVML_VGPU_CAP_EXCLUSIVE_TYPE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VGPU_CAP_EXCLUSIVE_SIZE: nvmlVgpuCapability_enum = nvmlVgpuCapability_enum::NVML_VGPU_CAP_EXCLUSIVE_SIZE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VGPU_CAP_COUNT: nvmlVgpuCapability_enum = nvmlVgpuCapability_enum::NVML_VGPU_CAP_COUNT;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuCapability_t = nvmlVgpuCapability_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlVgpuDriverCapability_enum: u32 {
        NVML_VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU = 0,
        #[since(12.6)]
        NVML_VGPU_DRIVER_CAP_WARM_UPDATE = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU: nvmlVgpuDriverCapability_enum = nvmlVgpuDriverCapability_enum::NVML_VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VGPU_DRIVER_CAP_WARM_UPDATE: nvmlVgpuDriverCapability_enum = nvmlVgpuDriverCapability_enum::NVML_VGPU_DRIVER_CAP_WARM_UPDATE;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuDriverCapability_t = nvmlVgpuDriverCapability_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlDeviceVgpuCapability_enum: u32 {
        NVML_DEVICE_VGPU_CAP_FRACTIONAL_MULTI_VGPU = 0,
        NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_PROFILES = 1,
        NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_SIZES = 2,
        NVML_DEVICE_VGPU_CAP_READ_DEVICE_BUFFER_BW = 3,
        NVML_DEVICE_VGPU_CAP_WRITE_DEVICE_BUFFER_BW = 4,
        #[since(12.4)]
        NVML_DEVICE_VGPU_CAP_DEVICE_STREAMING = 5,
        #[since(12.4)]
        NVML_DEVICE_VGPU_CAP_MINI_QUARTER_GPU = 6,
        #[since(12.4)]
        NVML_DEVICE_VGPU_CAP_COMPUTE_MEDIA_ENGINE_GPU = 7,
        #[since(12.6)]
        NVML_DEVICE_VGPU_CAP_WARM_UPDATE = 8,
        #[since(12.8)]
        NVML_DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS = 9,
        #[since(12.9)]
        NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_SUPPORTED = 10,
        #[since(12.9)]
        NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_ENABLED = 11,
        #[since(13.5)]
        NVML_DEVICE_VGPU_CAP_UVM_STUN = 12,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_DEVICE_VGPU_CAP_FRACTIONAL_MULTI_VGPU: nvmlDeviceVgpuCapability_enum = nvmlDeviceVgpuCapability_enum::NVML_DEVICE_VGPU_CAP_FRACTIONAL_MULTI_VGPU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_PROFILES: nvmlDeviceVgpuCapability_enum = nvmlDeviceVgpuCapability_enum::NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_PROFILES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_SIZES: nvmlDeviceVgpuCapability_enum = nvmlDeviceVgpuCapability_enum::NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_SIZES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_DEVICE_VGPU_CAP_READ_DEVICE_BUFFER_BW: nvmlDeviceVgpuCapability_enum = nvmlDeviceVgpuCapability_enum::NVML_DEVICE_VGPU_CAP_READ_DEVICE_BUFFER_BW;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_DEVICE_VGPU_CAP_WRITE_DEVICE_BUFFER_BW: nvmlDeviceVgpuCapability_enum = nvmlDeviceVgpuCapability_enum::NVML_DEVICE_VGPU_CAP_WRITE_DEVICE_BUFFER_BW;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_DEVICE_VGPU_CAP_DEVICE_STREAMING: nvmlDeviceVgpuCapability_enum = nvmlDeviceVgpuCapability_enum::NVML_DEVICE_VGPU_CAP_DEVICE_STREAMING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_DEVICE_VGPU_CAP_MINI_QUARTER_GPU: nvmlDeviceVgpuCapability_enum = nvmlDeviceVgpuCapability_enum::NVML_DEVICE_VGPU_CAP_MINI_QUARTER_GPU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_DEVICE_VGPU_CAP_COMPUTE_MEDIA_ENGINE_GPU: nvmlDeviceVgpuCapability_enum = nvmlDeviceVgpuCapability_enum::NVML_DEVICE_VGPU_CAP_COMPUTE_MEDIA_ENGINE_GPU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_DEVICE_VGPU_CAP_WARM_UPDATE: nvmlDeviceVgpuCapability_enum = nvmlDeviceVgpuCapability_enum::NVML_DEVICE_VGPU_CAP_WARM_UPDATE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS: nvmlDeviceVgpuCapability_enum = nvmlDeviceVgpuCapability_enum::NVML_DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_SUPPORTED: nvmlDeviceVgpuCapability_enum = nvmlDeviceVgpuCapability_enum::NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_SUPPORTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_ENABLED: nvmlDeviceVgpuCapability_enum = nvmlDeviceVgpuCapability_enum::NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_ENABLED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_DEVICE_VGPU_CAP_UVM_STUN: nvmlDeviceVgpuCapability_enum = nvmlDeviceVgpuCapability_enum::NVML_DEVICE_VGPU_CAP_UVM_STUN;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlDeviceVgpuCapability_t = nvmlDeviceVgpuCapability_enum;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuTypeId_t = c_uint;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuInstance_t = c_uint;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlVgpuHeterogeneousMode_v1_t {
        #[default(0x1000008 /* nvmlVgpuHeterogeneousMode_v1 */)]
        version: c_uint => 0,
        mode: c_uint => 4,
    }
}

/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuHeterogeneousMode_t = nvmlVgpuHeterogeneousMode_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlVgpuPlacementId_v1_t {
        #[default(0x1000008 /* nvmlVgpuPlacementId_v1 */)]
        version: c_uint => 0,
        placementId: c_uint => 4,
    }
}

/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuPlacementId_t = nvmlVgpuPlacementId_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 24, align = 8)]
    pub struct nvmlVgpuPlacementList_v1_t {
        #[default(0x1000018 /* nvmlVgpuPlacementList_v1 */)]
        version: c_uint => 0,
        placementSize: c_uint => 4,
        count: c_uint => 8,
        #[pointer(len = count)]
        placementIds: *mut c_uint => 16,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 32, align = 8)]
    pub struct nvmlVgpuPlacementList_v2_t {
        #[default(0x2000020 /* nvmlVgpuPlacementList_v2 */)]
        version: c_uint => 0,
        placementSize: c_uint => 4,
        count: c_uint => 8,
        #[pointer(len = count)]
        placementIds: *mut c_uint => 16,
        #[since(12.8)]
        mode: c_uint => 24,
    }
}

/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuPlacementList_t = nvmlVgpuPlacementList_v2_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.6)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 8)]
    pub struct nvmlVgpuTypeBar1Info_v1_t {
        #[default(0x1000010 /* nvmlVgpuTypeBar1Info_v1 */)]
        version: c_uint => 0,
        bar1Size: c_ulonglong => 8,
    }
}

/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuTypeBar1Info_t = nvmlVgpuTypeBar1Info_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 48, align = 8)]
    pub struct nvmlVgpuInstanceUtilizationSample_st {
        vgpuInstance: nvmlVgpuInstance_t => 0,
        timeStamp: c_ulonglong => 8,
        smUtil: nvmlValue_t => 16,
        memUtil: nvmlValue_t => 24,
        encUtil: nvmlValue_t => 32,
        decUtil: nvmlValue_t => 40,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuInstanceUtilizationSample_t = nvmlVgpuInstanceUtilizationSample_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 64, align = 8)]
    pub struct nvmlVgpuInstanceUtilizationInfo_v1_t {
        timeStamp: c_ulonglong => 0,
        vgpuInstance: nvmlVgpuInstance_t => 8,
        smUtil: nvmlValue_t => 16,
        memUtil: nvmlValue_t => 24,
        encUtil: nvmlValue_t => 32,
        decUtil: nvmlValue_t => 40,
        jpgUtil: nvmlValue_t => 48,
        ofaUtil: nvmlValue_t => 56,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 32, align = 8)]
    pub struct nvmlVgpuInstancesUtilizationInfo_v1_t {
        #[default(0x1000020 /* nvmlVgpuInstancesUtilizationInfo_v1 */)]
        version: c_uint => 0,
        sampleValType: nvmlValueType_t => 4,
        vgpuInstanceCount: c_uint => 8,
        lastSeenTimeStamp: c_ulonglong => 16,
        #[pointer(len = vgpuInstanceCount)]
        vgpuUtilArray: *mut nvmlVgpuInstanceUtilizationInfo_v1_t => 24,
    }
}

/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuInstancesUtilizationInfo_t = nvmlVgpuInstancesUtilizationInfo_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 96, align = 8)]
    pub struct nvmlVgpuProcessUtilizationSample_st {
        vgpuInstance: nvmlVgpuInstance_t => 0,
        pid: c_uint => 4,
        processName: [c_char; 64] => 8,
        timeStamp: c_ulonglong => 72,
        smUtil: c_uint => 80,
        memUtil: c_uint => 84,
        encUtil: c_uint => 88,
        decUtil: c_uint => 92,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuProcessUtilizationSample_t = nvmlVgpuProcessUtilizationSample_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 104, align = 8)]
    pub struct nvmlVgpuProcessUtilizationInfo_v1_t {
        processName: [c_char; 64] => 0,
        timeStamp: c_ulonglong => 64,
        vgpuInstance: nvmlVgpuInstance_t => 72,
        pid: c_uint => 76,
        smUtil: c_uint => 80,
        memUtil: c_uint => 84,
        encUtil: c_uint => 88,
        decUtil: c_uint => 92,
        jpgUtil: c_uint => 96,
        ofaUtil: c_uint => 100,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 24, align = 8)]
    pub struct nvmlVgpuProcessesUtilizationInfo_v1_t {
        #[default(0x1000018 /* nvmlVgpuProcessesUtilizationInfo_v1 */)]
        version: c_uint => 0,
        vgpuProcessCount: c_uint => 4,
        lastSeenTimeStamp: c_ulonglong => 8,
        #[pointer(len = vgpuProcessCount)]
        vgpuProcUtilArray: *mut nvmlVgpuProcessUtilizationInfo_v1_t => 16,
    }
}

/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuProcessesUtilizationInfo_t = nvmlVgpuProcessesUtilizationInfo_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 8)]
    pub struct nvmlVgpuRuntimeState_v1_t {
        #[default(0x1000010 /* nvmlVgpuRuntimeState_v1 */)]
        version: c_uint => 0,
        size: c_ulonglong => 8,
    }
}

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuRuntimeState_t = nvmlVgpuRuntimeState_v1_t;

native_union! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub union nvmlVgpuSchedulerParams_t {
        vgpuSchedDataWithARR: struct {
            avgFactor: c_uint => 0,
            timeslice: c_uint => 4,
        },
        vgpuSchedData: struct {
            timeslice: c_uint => 0,
        },
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 48, align = 8)]
    pub struct nvmlVgpuSchedulerLogEntries_st {
        timestamp: c_ulonglong => 0,
        timeRunTotal: c_ulonglong => 8,
        timeRun: c_ulonglong => 16,
        swRunlistId: c_uint => 24,
        targetTimeSlice: c_ulonglong => 32,
        cumulativePreemptionTime: c_ulonglong => 40,
    }
}

/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuSchedulerLogEntry_t = nvmlVgpuSchedulerLogEntries_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 9624, align = 8)]
    pub struct nvmlVgpuSchedulerLog_st {
        engineId: c_uint => 0,
        schedulerPolicy: c_uint => 4,
        arrMode: c_uint => 8,
        schedulerParams: nvmlVgpuSchedulerParams_t => 12,
        entriesCount: c_uint => 20,
        logEntries: [nvmlVgpuSchedulerLogEntry_t; 200] => 24,
    }
}

/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuSchedulerLog_t = nvmlVgpuSchedulerLog_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 4)]
    pub struct nvmlVgpuSchedulerGetState_st {
        schedulerPolicy: c_uint => 0,
        arrMode: c_uint => 4,
        schedulerParams: nvmlVgpuSchedulerParams_t => 8,
    }
}

/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuSchedulerGetState_t = nvmlVgpuSchedulerGetState_st;

native_union! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub union nvmlVgpuSchedulerSetParams_t {
        vgpuSchedDataWithARR: struct {
            avgFactor: c_uint => 0,
            frequency: c_uint => 4,
        },
        vgpuSchedData: struct {
            timeslice: c_uint => 0,
        },
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 4)]
    pub struct nvmlVgpuSchedulerSetState_st {
        schedulerPolicy: c_uint => 0,
        enableARRMode: c_uint => 4,
        schedulerParams: nvmlVgpuSchedulerSetParams_t => 8,
    }
}

/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuSchedulerSetState_t = nvmlVgpuSchedulerSetState_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 40, align = 4)]
    pub struct nvmlVgpuSchedulerCapabilities_st {
        supportedSchedulers: [c_uint; 3] => 0,
        maxTimeslice: c_uint => 12,
        minTimeslice: c_uint => 16,
        isArrModeSupported: c_uint => 20,
        maxFrequencyForARR: c_uint => 24,
        minFrequencyForARR: c_uint => 28,
        maxAvgFactorForARR: c_uint => 32,
        minAvgFactorForARR: c_uint => 36,
    }
}

/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuSchedulerCapabilities_t = nvmlVgpuSchedulerCapabilities_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 4)]
    pub struct nvmlVgpuLicenseExpiry_st {
        year: c_uint => 0,
        month: c_ushort => 4,
        day: c_ushort => 6,
        hour: c_ushort => 8,
        min: c_ushort => 10,
        sec: c_ushort => 12,
        status: c_uchar => 14,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuLicenseExpiry_t = nvmlVgpuLicenseExpiry_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 24, align = 4)]
    pub struct nvmlVgpuLicenseInfo_st {
        isLicensed: c_uchar => 0,
        licenseExpiry: nvmlVgpuLicenseExpiry_t => 4,
        currentState: c_uint => 20,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuLicenseInfo_t = nvmlVgpuLicenseInfo_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 4)]
    pub struct nvmlGridLicenseExpiry_st {
        year: c_uint => 0,
        month: c_ushort => 4,
        day: c_ushort => 6,
        hour: c_ushort => 8,
        min: c_ushort => 10,
        sec: c_ushort => 12,
        status: c_uchar => 14,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlGridLicenseExpiry_t = nvmlGridLicenseExpiry_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 284, align = 4)]
    pub struct nvmlGridLicensableFeature_st {
        featureCode: nvmlGridLicenseFeatureCode_t => 0,
        featureState: c_uint => 4,
        licenseInfo: [c_char; 128] => 8,
        productName: [c_char; 128] => 136,
        featureEnabled: c_uint => 264,
        licenseExpiry: nvmlGridLicenseExpiry_t => 268,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlGridLicensableFeature_t = nvmlGridLicensableFeature_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 860, align = 4)]
    pub struct nvmlGridLicensableFeatures_st {
        isGridLicenseSupported: c_int => 0,
        licensableFeaturesCount: c_uint => 4,
        gridLicensableFeatures: [nvmlGridLicensableFeature_t; 3] => 8,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlGridLicensableFeatures_t = nvmlGridLicensableFeatures_st;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    pub enum nvmlDeviceGpuRecoveryAction_s: u32 {
        NVML_GPU_RECOVERY_ACTION_NONE = 0,
        NVML_GPU_RECOVERY_ACTION_GPU_RESET = 1,
        NVML_GPU_RECOVERY_ACTION_NODE_REBOOT = 2,
        NVML_GPU_RECOVERY_ACTION_DRAIN_P2P = 3,
        NVML_GPU_RECOVERY_ACTION_DRAIN_AND_RESET = 4,
        #[since(13.3)]
        NVML_GPU_RECOVERY_ACTION_RECOVER_IMEX_DOMAIN = 5,
        #[since(13.4)]
        NVML_GPU_RECOVERY_ACTION_BUS_RESET = 6,
        #[since(13.4)]
        NVML_GPU_RECOVERY_ACTION_SYSTEM_REBOOT = 7,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_RECOVERY_ACTION_NONE: nvmlDeviceGpuRecoveryAction_s = nvmlDeviceGpuRecoveryAction_s::NVML_GPU_RECOVERY_ACTION_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_RECOVERY_ACTION_GPU_RESET: nvmlDeviceGpuRecoveryAction_s = nvmlDeviceGpuRecoveryAction_s::NVML_GPU_RECOVERY_ACTION_GPU_RESET;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_RECOVERY_ACTION_NODE_REBOOT: nvmlDeviceGpuRecoveryAction_s = nvmlDeviceGpuRecoveryAction_s::NVML_GPU_RECOVERY_ACTION_NODE_REBOOT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_RECOVERY_ACTION_DRAIN_P2P: nvmlDeviceGpuRecoveryAction_s = nvmlDeviceGpuRecoveryAction_s::NVML_GPU_RECOVERY_ACTION_DRAIN_P2P;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_RECOVERY_ACTION_DRAIN_AND_RESET: nvmlDeviceGpuRecoveryAction_s = nvmlDeviceGpuRecoveryAction_s::NVML_GPU_RECOVERY_ACTION_DRAIN_AND_RESET;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_RECOVERY_ACTION_RECOVER_IMEX_DOMAIN: nvmlDeviceGpuRecoveryAction_s = nvmlDeviceGpuRecoveryAction_s::NVML_GPU_RECOVERY_ACTION_RECOVER_IMEX_DOMAIN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_RECOVERY_ACTION_BUS_RESET: nvmlDeviceGpuRecoveryAction_s = nvmlDeviceGpuRecoveryAction_s::NVML_GPU_RECOVERY_ACTION_BUS_RESET;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_RECOVERY_ACTION_SYSTEM_REBOOT: nvmlDeviceGpuRecoveryAction_s = nvmlDeviceGpuRecoveryAction_s::NVML_GPU_RECOVERY_ACTION_SYSTEM_REBOOT;

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlDeviceGpuRecoveryAction_t = nvmlDeviceGpuRecoveryAction_s;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 8)]
    pub struct nvmlVgpuTypeIdInfo_v1_t {
        #[default(0x1000010 /* nvmlVgpuTypeIdInfo_v1 */)]
        version: c_uint => 0,
        vgpuCount: c_uint => 4,
        #[pointer(len = vgpuCount)]
        vgpuTypeIds: *mut nvmlVgpuTypeId_t => 8,
    }
}

/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuTypeIdInfo_t = nvmlVgpuTypeIdInfo_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 12, align = 4)]
    pub struct nvmlVgpuTypeMaxInstance_v1_t {
        #[default(0x100000c /* nvmlVgpuTypeMaxInstance_v1 */)]
        version: c_uint => 0,
        vgpuTypeId: nvmlVgpuTypeId_t => 4,
        maxInstancePerGI: c_uint => 8,
    }
}

/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuTypeMaxInstance_t = nvmlVgpuTypeMaxInstance_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 8)]
    pub struct nvmlActiveVgpuInstanceInfo_v1_t {
        #[default(0x1000010 /* nvmlActiveVgpuInstanceInfo_v1 */)]
        version: c_uint => 0,
        vgpuCount: c_uint => 4,
        #[pointer(len = vgpuCount)]
        vgpuInstances: *mut nvmlVgpuInstance_t => 8,
    }
}

/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlActiveVgpuInstanceInfo_t = nvmlActiveVgpuInstanceInfo_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 24, align = 4)]
    pub struct nvmlVgpuSchedulerState_v1_t {
        #[default(0x1000018 /* nvmlVgpuSchedulerState_v1 */)]
        version: c_uint => 0,
        engineId: c_uint => 4,
        schedulerPolicy: c_uint => 8,
        enableARRMode: c_uint => 12,
        schedulerParams: nvmlVgpuSchedulerSetParams_t => 16,
    }
}

/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuSchedulerState_t = nvmlVgpuSchedulerState_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 24, align = 4)]
    pub struct nvmlVgpuSchedulerStateInfo_v1_t {
        #[default(0x1000018 /* nvmlVgpuSchedulerStateInfo_v1 */)]
        version: c_uint => 0,
        engineId: c_uint => 4,
        schedulerPolicy: c_uint => 8,
        arrMode: c_uint => 12,
        schedulerParams: nvmlVgpuSchedulerParams_t => 16,
    }
}

/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuSchedulerStateInfo_t = nvmlVgpuSchedulerStateInfo_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 9632, align = 8)]
    pub struct nvmlVgpuSchedulerLogInfo_v1_t {
        #[default(0x10025a0 /* nvmlVgpuSchedulerLogInfo_v1 */)]
        version: c_uint => 0,
        engineId: c_uint => 4,
        schedulerPolicy: c_uint => 8,
        arrMode: c_uint => 12,
        schedulerParams: nvmlVgpuSchedulerParams_t => 16,
        entriesCount: c_uint => 24,
        logEntries: [nvmlVgpuSchedulerLogEntry_t; 200] => 32,
    }
}

/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuSchedulerLogInfo_t = nvmlVgpuSchedulerLogInfo_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 32, align = 8)]
    pub struct nvmlVgpuCreatablePlacementInfo_v1_t {
        #[default(0x1000020 /* nvmlVgpuCreatablePlacementInfo_v1 */)]
        version: c_uint => 0,
        vgpuTypeId: nvmlVgpuTypeId_t => 4,
        count: c_uint => 8,
        #[pointer(len = count)]
        placementIds: *mut c_uint => 16,
        placementSize: c_uint => 24,
    }
}

/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuCreatablePlacementInfo_t = nvmlVgpuCreatablePlacementInfo_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.2)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 4)]
    pub struct nvmlVgpuSchedulerStateInfo_v2_t {
        engineId: c_uint => 0,
        schedulerPolicy: c_uint => 4,
        avgFactor: c_uint => 8,
        timeslice: c_uint => 12,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.2)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 56, align = 8)]
    pub struct nvmlVgpuSchedulerLogEntry_v2_t {
        timestamp: c_ulonglong => 0,
        timeRunTotal: c_ulonglong => 8,
        timeRun: c_ulonglong => 16,
        swRunlistId: c_uint => 24,
        targetTimeSlice: c_ulonglong => 32,
        cumulativePreemptionTime: c_ulonglong => 40,
        weight: c_uint => 48,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.2)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 11224, align = 8)]
    pub struct nvmlVgpuSchedulerLogInfo_v2_t {
        engineId: c_uint => 0,
        schedulerPolicy: c_uint => 4,
        avgFactor: c_uint => 8,
        timeslice: c_uint => 12,
        entriesCount: c_uint => 16,
        logEntries: [nvmlVgpuSchedulerLogEntry_v2_t; 200] => 24,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.2)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 4)]
    pub struct nvmlVgpuSchedulerState_v2_t {
        engineId: c_uint => 0,
        schedulerPolicy: c_uint => 4,
        avgFactor: c_uint => 8,
        frequency: c_uint => 12,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 4, align = 4)]
    pub struct nvmlNvLinkPowerThres_st {
        lowPwrThreshold: c_uint => 0,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlNvLinkPowerThres_t = nvmlNvLinkPowerThres_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 40, align = 8)]
    pub struct nvmlFieldValue_st {
        fieldId: c_uint => 0,
        scopeId: c_uint => 4,
        timestamp: c_longlong => 8,
        latencyUsec: c_longlong => 16,
        valueType: nvmlValueType_t => 24,
        nvmlReturn: nvmlReturn_t => 28,
        #[tagged_by(valueType)]
        value: nvmlValue_t => 32,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlFieldValue_t = nvmlFieldValue_st;

native_handle! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub struct nvmlUnit_t;
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 36, align = 4)]
    pub struct nvmlHwbcEntry_st {
        hwbcId: c_uint => 0,
        firmwareVersion: [c_char; 32] => 4,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlHwbcEntry_t = nvmlHwbcEntry_st;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlFanState_enum: u32 {
        NVML_FAN_NORMAL = 0,
        NVML_FAN_FAILED = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVML_FAN_NORMAL: nvmlFanState_enum = nvmlFanState_enum::NVML_FAN_NORMAL;
#[allow(dead_code, missing_docs)]
pub const NVML_FAN_FAILED: nvmlFanState_enum = nvmlFanState_enum::NVML_FAN_FAILED;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlFanState_t = nvmlFanState_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlLedColor_enum: u32 {
        NVML_LED_COLOR_GREEN = 0,
        NVML_LED_COLOR_AMBER = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVML_LED_COLOR_GREEN: nvmlLedColor_enum = nvmlLedColor_enum::NVML_LED_COLOR_GREEN;
#[allow(dead_code, missing_docs)]
pub const NVML_LED_COLOR_AMBER: nvmlLedColor_enum = nvmlLedColor_enum::NVML_LED_COLOR_AMBER;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlLedColor_t = nvmlLedColor_enum;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 260, align = 4)]
    pub struct nvmlLedState_st {
        cause: [c_char; 256] => 0,
        color: nvmlLedColor_t => 256,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlLedState_t = nvmlLedState_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 384, align = 1)]
    pub struct nvmlUnitInfo_st {
        name: [c_char; 96] => 0,
        id: [c_char; 96] => 96,
        serial: [c_char; 96] => 192,
        firmwareVersion: [c_char; 96] => 288,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlUnitInfo_t = nvmlUnitInfo_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 268, align = 4)]
    pub struct nvmlPSUInfo_st {
        state: [c_char; 256] => 0,
        current: c_uint => 256,
        voltage: c_uint => 260,
        power: c_uint => 264,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlPSUInfo_t = nvmlPSUInfo_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlUnitFanInfo_st {
        speed: c_uint => 0,
        state: nvmlFanState_t => 4,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlUnitFanInfo_t = nvmlUnitFanInfo_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 196, align = 4)]
    pub struct nvmlUnitFanSpeeds_st {
        fans: [nvmlUnitFanInfo_t; 24] => 0,
        count: c_uint => 192,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlUnitFanSpeeds_t = nvmlUnitFanSpeeds_st;

native_handle! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub struct nvmlEventSet_t;
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 32, align = 8)]
    pub struct nvmlEventData_st {
        device: nvmlDevice_t => 0,
        eventType: c_ulonglong => 8,
        eventData: c_ulonglong => 16,
        gpuInstanceId: c_uint => 24,
        computeInstanceId: c_uint => 28,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlEventData_t = nvmlEventData_st;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    pub enum nvmlGpuOperationalEventLogLevel_t: u32 {
        NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_ALL = 0,
        NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_TELEMETRY = 10,
        NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_DIAG = 20,
        NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_NOTICE = 30,
        NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_WARNING = 40,
        NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_ERROR = 50,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_ALL: nvmlGpuOperationalEventLogLevel_t = nvmlGpuOperationalEventLogLevel_t::NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_ALL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_TELEMETRY: nvmlGpuOperationalEventLogLevel_t = nvmlGpuOperationalEventLogLevel_t::NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_TELEMETRY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_DIAG: nvmlGpuOperationalEventLogLevel_t = nvmlGpuOperationalEventLogLevel_t::NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_DIAG;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_NOTICE: nvmlGpuOperationalEventLogLevel_t = nvmlGpuOperationalEventLogLevel_t::NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_NOTICE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_WARNING: nvmlGpuOperationalEventLogLevel_t = nvmlGpuOperationalEventLogLevel_t::NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_WARNING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_ERROR: nvmlGpuOperationalEventLogLevel_t = nvmlGpuOperationalEventLogLevel_t::NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_ERROR;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    pub enum nvmlOperationalEventSeverity_t: u32 {
        NVML_OPERATIONAL_EVENT_SEVERITY_ALL = 0,
        NVML_OPERATIONAL_EVENT_SEVERITY_INFORMATIONAL = 10,
        NVML_OPERATIONAL_EVENT_SEVERITY_CORRECTED = 20,
        NVML_OPERATIONAL_EVENT_SEVERITY_RECOVERABLE = 30,
        NVML_OPERATIONAL_EVENT_SEVERITY_FATAL = 40,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_OPERATIONAL_EVENT_SEVERITY_ALL: nvmlOperationalEventSeverity_t = nvmlOperationalEventSeverity_t::NVML_OPERATIONAL_EVENT_SEVERITY_ALL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_OPERATIONAL_EVENT_SEVERITY_INFORMATIONAL: nvmlOperationalEventSeverity_t = nvmlOperationalEventSeverity_t::NVML_OPERATIONAL_EVENT_SEVERITY_INFORMATIONAL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_OPERATIONAL_EVENT_SEVERITY_CORRECTED: nvmlOperationalEventSeverity_t = nvmlOperationalEventSeverity_t::NVML_OPERATIONAL_EVENT_SEVERITY_CORRECTED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_OPERATIONAL_EVENT_SEVERITY_RECOVERABLE: nvmlOperationalEventSeverity_t = nvmlOperationalEventSeverity_t::NVML_OPERATIONAL_EVENT_SEVERITY_RECOVERABLE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_OPERATIONAL_EVENT_SEVERITY_FATAL: nvmlOperationalEventSeverity_t = nvmlOperationalEventSeverity_t::NVML_OPERATIONAL_EVENT_SEVERITY_FATAL;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    pub enum nvmlEventDataType_t: u32 {
        NVML_EVENT_DATA_TYPE_NVML_EVENT = 0,
        NVML_EVENT_DATA_TYPE_GPU_OPERATIONAL_EVENT = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_EVENT_DATA_TYPE_NVML_EVENT: nvmlEventDataType_t = nvmlEventDataType_t::NVML_EVENT_DATA_TYPE_NVML_EVENT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_EVENT_DATA_TYPE_GPU_OPERATIONAL_EVENT: nvmlEventDataType_t = nvmlEventDataType_t::NVML_EVENT_DATA_TYPE_GPU_OPERATIONAL_EVENT;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    pub enum nvmlGpuOperationalEventContextType_t: u32 {
        NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_UNKNOWN = 0,
        NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_LEGACY_XID = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_UNKNOWN: nvmlGpuOperationalEventContextType_t = nvmlGpuOperationalEventContextType_t::NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_LEGACY_XID: nvmlGpuOperationalEventContextType_t = nvmlGpuOperationalEventContextType_t::NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_LEGACY_XID;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 4, align = 4)]
    pub struct nvmlEventSetGetContextCount_v1_t {
        count: c_uint => 0,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 20, align = 4)]
    pub struct nvmlEventSetGetContextInfo_v1_t {
        index: c_uint => 0,
        nvmlGpuOperationalEventContextType: c_uint => 4,
        sourceEventContextType: c_uint => 8,
        dataSize: c_uint => 12,
        dataFormatVersion: c_ushort => 16,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 8)]
    pub struct nvmlEventSetGetContextData_v1_t {
        data: *mut c_void => 0,
        index: c_uint => 8,
        dataSize: c_uint => 12,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1_t {
        index: c_uint => 0,
        xidCode: c_uint => 4,
    }
}

native_handle! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    pub struct nvmlSystemEventSet_t;
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 8)]
    pub struct nvmlSystemEventSetCreateRequest_v1_t {
        #[default(0x1000010 /* nvmlSystemEventSetCreateRequest_v1 */)]
        version: c_uint => 0,
        #[c_name = "set"]
        set_: nvmlSystemEventSet_t => 8,
    }
}

/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlSystemEventSetCreateRequest_t = nvmlSystemEventSetCreateRequest_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 8)]
    pub struct nvmlSystemEventSetFreeRequest_v1_t {
        #[default(0x1000010 /* nvmlSystemEventSetFreeRequest_v1 */)]
        version: c_uint => 0,
        #[c_name = "set"]
        set_: nvmlSystemEventSet_t => 8,
    }
}

/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlSystemEventSetFreeRequest_t = nvmlSystemEventSetFreeRequest_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 24, align = 8)]
    pub struct nvmlSystemRegisterEventRequest_v1_t {
        #[default(0x1000018 /* nvmlSystemRegisterEventRequest_v1 */)]
        version: c_uint => 0,
        eventTypes: c_ulonglong => 8,
        #[c_name = "set"]
        set_: nvmlSystemEventSet_t => 16,
    }
}

/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlSystemRegisterEventRequest_t = nvmlSystemRegisterEventRequest_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 8)]
    pub struct nvmlSystemEventData_v1_t {
        eventType: c_ulonglong => 0,
        gpuId: c_uint => 8,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 32, align = 8)]
    pub struct nvmlSystemEventSetWaitRequest_v1_t {
        #[default(0x1000020 /* nvmlSystemEventSetWaitRequest_v1 */)]
        version: c_uint => 0,
        timeoutms: c_uint => 4,
        #[c_name = "set"]
        set_: nvmlSystemEventSet_t => 8,
        #[pointer(len = dataSize)]
        data: *mut nvmlSystemEventData_v1_t => 16,
        dataSize: c_uint => 24,
        numEvent: c_uint => 28,
    }
}

/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlSystemEventSetWaitRequest_t = nvmlSystemEventSetWaitRequest_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 56, align = 8)]
    pub struct nvmlAccountingStats_st {
        gpuUtilization: c_uint => 0,
        memoryUtilization: c_uint => 4,
        maxMemoryUsage: c_ulonglong => 8,
        time: c_ulonglong => 16,
        startTime: c_ulonglong => 24,
        isRunning: c_uint => 32,
        reserved: [c_uint; 5] => 36,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlAccountingStats_t = nvmlAccountingStats_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.3)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 64, align = 8)]
    pub struct nvmlAccountingStats_v2_t {
        pid: c_uint => 0,
        isRunning: c_uint => 4,
        gpuUtilization: c_uint => 8,
        memoryUtilization: c_uint => 12,
        maxMemoryUsage: c_ulonglong => 16,
        sampleCount: c_uint => 24,
        sumGpuUtil: c_ulonglong => 32,
        sumFbUtil: c_ulonglong => 40,
        time: c_ulonglong => 48,
        startTime: c_ulonglong => 56,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlEncoderQueryType_enum: u32 {
        NVML_ENCODER_QUERY_H264 = 0,
        NVML_ENCODER_QUERY_HEVC = 1,
        #[since(12.3)]
        NVML_ENCODER_QUERY_AV1 = 2,
        #[since(12.4)]
        NVML_ENCODER_QUERY_UNKNOWN = 255,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_ENCODER_QUERY_H264: nvmlEncoderQueryType_enum = nvmlEncoderQueryType_enum::NVML_ENCODER_QUERY_H264;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_ENCODER_QUERY_HEVC: nvmlEncoderQueryType_enum = nvmlEncoderQueryType_enum::NVML_ENCODER_QUERY_HEVC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_ENCODER_QUERY_AV1: nvmlEncoderQueryType_enum = nvmlEncoderQueryType_enum::NVML_ENCODER_QUERY_AV1;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_ENCODER_QUERY_UNKNOWN: nvmlEncoderQueryType_enum = nvmlEncoderQueryType_enum::NVML_ENCODER_QUERY_UNKNOWN;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlEncoderType_t = nvmlEncoderQueryType_enum;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 32, align = 4)]
    pub struct nvmlEncoderSessionInfo_st {
        sessionId: c_uint => 0,
        pid: c_uint => 4,
        vgpuInstance: nvmlVgpuInstance_t => 8,
        codecType: nvmlEncoderType_t => 12,
        hResolution: c_uint => 16,
        vResolution: c_uint => 20,
        averageFps: c_uint => 24,
        averageLatency: c_uint => 28,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlEncoderSessionInfo_t = nvmlEncoderSessionInfo_st;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlFBCSessionType_enum: u32 {
        NVML_FBC_SESSION_TYPE_UNKNOWN = 0,
        NVML_FBC_SESSION_TYPE_TOSYS = 1,
        NVML_FBC_SESSION_TYPE_CUDA = 2,
        NVML_FBC_SESSION_TYPE_VID = 3,
        NVML_FBC_SESSION_TYPE_HWENC = 4,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_FBC_SESSION_TYPE_UNKNOWN: nvmlFBCSessionType_enum = nvmlFBCSessionType_enum::NVML_FBC_SESSION_TYPE_UNKNOWN;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_FBC_SESSION_TYPE_TOSYS: nvmlFBCSessionType_enum = nvmlFBCSessionType_enum::NVML_FBC_SESSION_TYPE_TOSYS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_FBC_SESSION_TYPE_CUDA: nvmlFBCSessionType_enum = nvmlFBCSessionType_enum::NVML_FBC_SESSION_TYPE_CUDA;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_FBC_SESSION_TYPE_VID: nvmlFBCSessionType_enum = nvmlFBCSessionType_enum::NVML_FBC_SESSION_TYPE_VID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_FBC_SESSION_TYPE_HWENC: nvmlFBCSessionType_enum = nvmlFBCSessionType_enum::NVML_FBC_SESSION_TYPE_HWENC;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlFBCSessionType_t = nvmlFBCSessionType_enum;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 12, align = 4)]
    pub struct nvmlFBCStats_st {
        sessionsCount: c_uint => 0,
        averageFPS: c_uint => 4,
        averageLatency: c_uint => 8,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlFBCStats_t = nvmlFBCStats_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 48, align = 4)]
    pub struct nvmlFBCSessionInfo_st {
        sessionId: c_uint => 0,
        pid: c_uint => 4,
        vgpuInstance: nvmlVgpuInstance_t => 8,
        displayOrdinal: c_uint => 12,
        sessionType: nvmlFBCSessionType_t => 16,
        sessionFlags: c_uint => 20,
        hMaxResolution: c_uint => 24,
        vMaxResolution: c_uint => 28,
        hResolution: c_uint => 32,
        vResolution: c_uint => 36,
        averageFPS: c_uint => 40,
        averageLatency: c_uint => 44,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlFBCSessionInfo_t = nvmlFBCSessionInfo_st;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlDetachGpuState_enum: u32 {
        NVML_DETACH_GPU_KEEP = 0,
        NVML_DETACH_GPU_REMOVE = 1,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_DETACH_GPU_KEEP: nvmlDetachGpuState_enum = nvmlDetachGpuState_enum::NVML_DETACH_GPU_KEEP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_DETACH_GPU_REMOVE: nvmlDetachGpuState_enum = nvmlDetachGpuState_enum::NVML_DETACH_GPU_REMOVE;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlDetachGpuState_t = nvmlDetachGpuState_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlPcieLinkState_enum: u32 {
        NVML_PCIE_LINK_KEEP = 0,
        NVML_PCIE_LINK_SHUT_DOWN = 1,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVML_PCIE_LINK_KEEP: nvmlPcieLinkState_enum = nvmlPcieLinkState_enum::NVML_PCIE_LINK_KEEP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PCIE_LINK_SHUT_DOWN: nvmlPcieLinkState_enum = nvmlPcieLinkState_enum::NVML_PCIE_LINK_SHUT_DOWN;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlPcieLinkState_t = nvmlPcieLinkState_enum;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlConfComputeSystemCaps_st {
        cpuCaps: c_uint => 0,
        gpusCaps: c_uint => 4,
    }
}

/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlConfComputeSystemCaps_t = nvmlConfComputeSystemCaps_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 12, align = 4)]
    pub struct nvmlConfComputeSystemState_st {
        environment: c_uint => 0,
        ccFeature: c_uint => 4,
        devToolsMode: c_uint => 8,
    }
}

/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlConfComputeSystemState_t = nvmlConfComputeSystemState_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 20, align = 4)]
    pub struct nvmlSystemConfComputeSettings_v1_t {
        #[default(0x1000014 /* nvmlSystemConfComputeSettings_v1 */)]
        version: c_uint => 0,
        environment: c_uint => 4,
        ccFeature: c_uint => 8,
        devToolsMode: c_uint => 12,
        multiGpuMode: c_uint => 16,
    }
}

/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlSystemConfComputeSettings_t = nvmlSystemConfComputeSettings_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 24, align = 4)]
    pub struct nvmlSystemConfComputeSettings_v2_t {
        #[default(0x2000018 /* nvmlSystemConfComputeSettings_v2 */)]
        version: c_uint => 0,
        environment: c_uint => 4,
        ccFeature: c_uint => 8,
        devToolsMode: c_uint => 12,
        multiGpuMode: c_uint => 16,
        tdispState: c_uint => 20,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 8)]
    pub struct nvmlConfComputeMemSizeInfo_st {
        protectedMemSizeKib: c_ulonglong => 0,
        unprotectedMemSizeKib: c_ulonglong => 8,
    }
}

/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlConfComputeMemSizeInfo_t = nvmlConfComputeMemSizeInfo_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 9224, align = 4)]
    pub struct nvmlConfComputeGpuCertificate_st {
        certChainSize: c_uint => 0,
        attestationCertChainSize: c_uint => 4,
        certChain: [c_uchar; 4096] => 8,
        attestationCertChain: [c_uchar; 5120] => 4104,
    }
}

/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlConfComputeGpuCertificate_t = nvmlConfComputeGpuCertificate_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 12332, align = 4)]
    pub struct nvmlConfComputeGpuAttestationReport_st {
        isCecAttestationReportPresent: c_uint => 0,
        attestationReportSize: c_uint => 4,
        cecAttestationReportSize: c_uint => 8,
        nonce: [c_uchar; 32] => 12,
        attestationReport: [c_uchar; 8192] => 44,
        cecAttestationReport: [c_uchar; 4096] => 8236,
    }
}

/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlConfComputeGpuAttestationReport_t = nvmlConfComputeGpuAttestationReport_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 8)]
    pub struct nvmlConfComputeSetKeyRotationThresholdInfo_st {
        #[default(0x1000010 /* nvmlConfComputeSetKeyRotationThresholdInfo_v1 */)]
        version: c_uint => 0,
        maxAttackerAdvantage: c_ulonglong => 8,
    }
}

/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
#[rustfmt::skip]
pub type nvmlConfComputeSetKeyRotationThresholdInfo_v1_t = nvmlConfComputeSetKeyRotationThresholdInfo_st;

/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
#[rustfmt::skip]
pub type nvmlConfComputeSetKeyRotationThresholdInfo_t = nvmlConfComputeSetKeyRotationThresholdInfo_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 8)]
    pub struct nvmlConfComputeGetKeyRotationThresholdInfo_st {
        #[default(0x1000010 /* nvmlConfComputeGetKeyRotationThresholdInfo_v1 */)]
        version: c_uint => 0,
        attackerAdvantage: c_ulonglong => 8,
    }
}

/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
#[rustfmt::skip]
pub type nvmlConfComputeGetKeyRotationThresholdInfo_v1_t = nvmlConfComputeGetKeyRotationThresholdInfo_st;

/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
#[rustfmt::skip]
pub type nvmlConfComputeGetKeyRotationThresholdInfo_t = nvmlConfComputeGetKeyRotationThresholdInfo_v1_t;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlGpuFabricState_t = c_uchar;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 28, align = 4)]
    pub struct nvmlGpuFabricInfo_t {
        clusterUuid: [c_uchar; 16] => 0,
        status: nvmlReturn_t => 16,
        #[since(12.3)]
        cliqueId: c_uint => 20,
        state: nvmlGpuFabricState_t => 24,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 36, align = 4)]
    pub struct nvmlGpuFabricInfo_v2_t {
        #[default(0x2000024 /* nvmlGpuFabricInfo_v2 */)]
        version: c_uint => 0,
        clusterUuid: [c_uchar; 16] => 4,
        status: nvmlReturn_t => 20,
        cliqueId: c_uint => 24,
        state: nvmlGpuFabricState_t => 28,
        healthMask: c_uint => 32,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 40, align = 4)]
    pub struct nvmlGpuFabricInfo_v3_t {
        #[default(0x3000028 /* nvmlGpuFabricInfo_v3 */)]
        version: c_uint => 0,
        clusterUuid: [c_uchar; 16] => 4,
        status: nvmlReturn_t => 20,
        cliqueId: c_uint => 24,
        state: nvmlGpuFabricState_t => 28,
        healthMask: c_uint => 32,
        #[since(13.0)]
        healthSummary: c_uchar => 36,
    }
}

/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlGpuFabricInfoV_t = nvmlGpuFabricInfo_v3_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlGpuFabricClique_v1_t {
        r#type: c_uchar => 0,
        id: c_uint => 4,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 548, align = 4)]
    pub struct nvmlGpuFabricInfo_v4_t {
        clusterUuid: [c_uchar; 16] => 0,
        status: nvmlReturn_t => 16,
        cliques: [nvmlGpuFabricClique_v1_t; 64] => 20,
        numCliques: c_uint => 532,
        state: nvmlGpuFabricState_t => 536,
        healthMask: c_uint => 540,
        healthSummary: c_uchar => 544,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 560, align = 8)]
    pub struct nvmlGpuFabricInfo_v5_t {
        clusterUuid: [c_uchar; 16] => 0,
        status: nvmlReturn_t => 16,
        cliques: [nvmlGpuFabricClique_v1_t; 64] => 20,
        numCliques: c_uint => 532,
        state: nvmlGpuFabricState_t => 536,
        healthMask: c_uint => 540,
        healthSummary: c_uchar => 544,
        fabricCaps: c_ulonglong => 552,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 104, align = 4)]
    pub struct nvmlGpuOperationalEventConfig_v1_st {
        uuid: [c_char; 96] => 0,
        minLogLevel: c_uint => 96,
        minSeverity: c_uint => 100,
    }
}

/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlGpuOperationalEventConfig_v1_t = nvmlGpuOperationalEventConfig_v1_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 224, align = 8)]
    pub struct nvmlEventSetWait_v3_t {
        timeoutMs: c_uint => 0,
        dataType: c_uint => 4,
        uuid: [c_char; 96] => 8,
        sourceModule: [c_char; 16] => 104,
        eventType: c_ulonglong => 120,
        eventData: c_ulonglong => 128,
        groupCursor: c_ulonglong => 136,
        instanceId: c_ulonglong => 144,
        timestampUsec: c_ulonglong => 152,
        traceId: c_ulonglong => 160,
        gpuInstanceId: c_uint => 168,
        computeInstanceId: c_uint => 172,
        severity: c_uint => 176,
        categoryId: c_uint => 180,
        moduleEventCode: c_uint => 184,
        scope: c_uint => 188,
        originator: c_uint => 192,
        moduleInstance: c_uint => 196,
        chipletId: c_uint => 200,
        logLevel: c_uint => 204,
        attributes: c_uint => 208,
        groupCperSize: c_uint => 212,
        groupAttributes: c_uint => 216,
        groupSize: c_uchar => 220,
        groupIndex: c_uchar => 221,
    }
}

/// Since 13.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlCPERCursorHandle_t = c_ulonglong;

native_flags! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.3)]
    pub struct nvmlCPERType_t: u32 {
        NVML_CPER_ACCESS_TYPE_GPU = 0x1,
    }
}
#[allow(dead_code, missing_docs)]
pub const NVML_CPER_ACCESS_TYPE_GPU: nvmlCPERType_t = nvmlCPERType_t::NVML_CPER_ACCESS_TYPE_GPU;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.3)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 96, align = 8)]
    pub struct nvmlCPERCursor_v1_t {
        cperTypeMask: c_uint => 0,
        uuid: [c_char; 80] => 4,
        handle: nvmlCPERCursorHandle_t => 88,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.3)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 112, align = 8)]
    pub struct nvmlGetCPER_v1_t {
        cursor: nvmlCPERCursor_v1_t => 0,
        #[pointer(len = bufferSize)]
        buffer: *mut c_uchar => 96,
        bufferSize: c_uint => 104,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.6)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 84, align = 4)]
    pub struct nvmlSystemDriverBranchInfo_v1_t {
        #[default(0x1000054 /* nvmlSystemDriverBranchInfo_v1 */)]
        version: c_uint => 0,
        branch: [c_char; 80] => 4,
    }
}

/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlSystemDriverBranchInfo_t = nvmlSystemDriverBranchInfo_v1_t;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlAffinityScope_t = c_uint;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 12, align = 4)]
    pub struct nvmlTemperature_v1_t {
        #[default(0x100000c /* nvmlTemperature_v1 */)]
        version: c_uint => 0,
        sensorType: nvmlTemperatureSensors_t => 4,
        temperature: c_int => 8,
    }
}

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlTemperature_t = nvmlTemperature_v1_t;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlClockLimitId_enum: u32 {
        NVML_CLOCK_LIMIT_ID_RANGE_START = 4294967040,
        NVML_CLOCK_LIMIT_ID_TDP = 4294967041,
        NVML_CLOCK_LIMIT_ID_UNLIMITED = 4294967042,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_CLOCK_LIMIT_ID_RANGE_START: nvmlClockLimitId_enum = nvmlClockLimitId_enum::NVML_CLOCK_LIMIT_ID_RANGE_START;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_CLOCK_LIMIT_ID_TDP: nvmlClockLimitId_enum = nvmlClockLimitId_enum::NVML_CLOCK_LIMIT_ID_TDP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_CLOCK_LIMIT_ID_UNLIMITED: nvmlClockLimitId_enum = nvmlClockLimitId_enum::NVML_CLOCK_LIMIT_ID_UNLIMITED;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlClockLimitId_t = nvmlClockLimitId_enum;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    pub enum nvmlNvlinkVersion_enum: u32 {
        NVML_NVLINK_VERSION_INVALID = 0,
        NVML_NVLINK_VERSION_1_0 = 1,
        NVML_NVLINK_VERSION_2_0 = 2,
        NVML_NVLINK_VERSION_2_2 = 3,
        NVML_NVLINK_VERSION_3_0 = 4,
        NVML_NVLINK_VERSION_3_1 = 5,
        NVML_NVLINK_VERSION_4_0 = 6,
        NVML_NVLINK_VERSION_5_0 = 7,
        #[since(13.3)]
        NVML_NVLINK_VERSION_6_0 = 8,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_VERSION_INVALID: nvmlNvlinkVersion_enum = nvmlNvlinkVersion_enum::NVML_NVLINK_VERSION_INVALID;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_VERSION_1_0: nvmlNvlinkVersion_enum = nvmlNvlinkVersion_enum::NVML_NVLINK_VERSION_1_0;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_VERSION_2_0: nvmlNvlinkVersion_enum = nvmlNvlinkVersion_enum::NVML_NVLINK_VERSION_2_0;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_VERSION_2_2: nvmlNvlinkVersion_enum = nvmlNvlinkVersion_enum::NVML_NVLINK_VERSION_2_2;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_VERSION_3_0: nvmlNvlinkVersion_enum = nvmlNvlinkVersion_enum::NVML_NVLINK_VERSION_3_0;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_VERSION_3_1: nvmlNvlinkVersion_enum = nvmlNvlinkVersion_enum::NVML_NVLINK_VERSION_3_1;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_VERSION_4_0: nvmlNvlinkVersion_enum = nvmlNvlinkVersion_enum::NVML_NVLINK_VERSION_4_0;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_VERSION_5_0: nvmlNvlinkVersion_enum = nvmlNvlinkVersion_enum::NVML_NVLINK_VERSION_5_0;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_VERSION_6_0: nvmlNvlinkVersion_enum = nvmlNvlinkVersion_enum::NVML_NVLINK_VERSION_6_0;

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlNvlinkVersion_t = nvmlNvlinkVersion_enum;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 28, align = 4)]
    pub struct nvmlNvlinkSupportedBwModes_v1_t {
        #[default(0x100001c /* nvmlNvlinkSupportedBwModes_v1 */)]
        version: c_uint => 0,
        bwModes: [c_uchar; 23] => 4,
        totalBwModes: c_uchar => 27,
    }
}

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlNvlinkSupportedBwModes_t = nvmlNvlinkSupportedBwModes_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 12, align = 4)]
    pub struct nvmlNvlinkGetBwMode_v1_t {
        #[default(0x100000c /* nvmlNvlinkGetBwMode_v1 */)]
        version: c_uint => 0,
        bIsBest: c_uint => 4,
        bwMode: c_uchar => 8,
    }
}

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlNvlinkGetBwMode_t = nvmlNvlinkGetBwMode_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 12, align = 4)]
    pub struct nvmlNvlinkSetBwMode_v1_t {
        #[default(0x100000c /* nvmlNvlinkSetBwMode_v1 */)]
        version: c_uint => 0,
        bSetBest: c_uint => 4,
        bwMode: c_uchar => 8,
    }
}

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlNvlinkSetBwMode_t = nvmlNvlinkSetBwMode_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 12, align = 4)]
    pub struct nvmlNvlinkSetBwModeAsync_v1_t {
        bSetBest: c_uint => 0,
        bwMode: c_uint => 4,
        asyncPollTimeoutMs: c_uint => 8,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlNvLinkInfo_v1_t {
        #[default(0x1000008 /* nvmlNvLinkInfo_v1 */)]
        version: c_uint => 0,
        isNvleEnabled: c_uint => 4,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 4)]
    pub struct nvmlNvlinkFirmwareVersion_t {
        ucodeType: c_uchar => 0,
        major: c_uint => 4,
        minor: c_uint => 8,
        subMinor: c_uint => 12,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 1604, align = 4)]
    pub struct nvmlNvlinkFirmwareInfo_t {
        firmwareVersion: [nvmlNvlinkFirmwareVersion_t; 100] => 0,
        numValidEntries: c_uint => 1600,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 1612, align = 4)]
    pub struct nvmlNvLinkInfo_v2_t {
        #[default(0x200064c /* nvmlNvLinkInfo_v2 */)]
        version: c_uint => 0,
        isNvleEnabled: c_uint => 4,
        firmwareInfo: nvmlNvlinkFirmwareInfo_t => 8,
    }
}

/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlNvLinkInfo_t = nvmlNvLinkInfo_v2_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 1612, align = 4)]
    pub struct nvmlNvLinkInfo_v3_t {
        isNvleEnabled: c_uint => 0,
        firmwareInfo: nvmlNvlinkFirmwareInfo_t => 4,
        isNvleReady: c_uint => 1608,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    pub enum nvmlNvlinkTelemetrySampleType_t: u32 {
        NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_THROUGHPUT_RAW_TX = 0,
        NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_THROUGHPUT_RAW_RX = 1,
        NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_COUNT = 2,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_THROUGHPUT_RAW_TX: nvmlNvlinkTelemetrySampleType_t = nvmlNvlinkTelemetrySampleType_t::NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_THROUGHPUT_RAW_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_THROUGHPUT_RAW_RX: nvmlNvlinkTelemetrySampleType_t = nvmlNvlinkTelemetrySampleType_t::NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_THROUGHPUT_RAW_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_COUNT: nvmlNvlinkTelemetrySampleType_t = nvmlNvlinkTelemetrySampleType_t::NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_COUNT;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 32, align = 8)]
    pub struct nvmlNvlinkTelemetrySample_v1_t {
        linkId: c_uint => 0,
        sampleType: c_uint => 4,
        sampleCount: c_uint => 8,
        #[pointer(len = sampleCount)]
        samples: *mut c_ulonglong => 16,
        nvmlReturn: nvmlReturn_t => 24,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 8)]
    pub struct nvmlNvlinkTelemetrySamples_v1_t {
        telemetryCount: c_uint => 0,
        #[pointer(len = telemetryCount)]
        telemetrySamples: *mut nvmlNvlinkTelemetrySample_v1_t => 8,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 32776, align = 4)]
    pub struct nvmlNvlinkGetRemapTableInfo_v1_t {
        alid: c_uint => 0,
        flaRemapTabAddr: [c_uint; 4096] => 4,
        gpaRemapTabAddr: [c_uint; 4096] => 16388,
        remapTabSize: c_uint => 32772,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 1, align = 1)]
    pub struct nvmlNvlinkSetNvleReady_v1_t {
        bNvleReady: c_uchar => 0,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 2, align = 1)]
    pub struct nvmlNvlinkLockRemapTable_v1_t {
        bRemapTableLocked: c_uchar => 0,
        bRemapTableLockDisabled: c_uchar => 1,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 260, align = 4)]
    pub struct nvmlNvlinkNvlePrivateInfo_v1_t {
        data: [c_uchar; 256] => 0,
        size: c_uint => 256,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.5)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 560, align = 4)]
    pub struct nvmlNvlinkSetupNvleEncryptionKey_v1_t {
        nvleKey: [c_uchar; 32] => 0,
        localGpuAlid: c_uint => 32,
        remoteGpuAlid: c_uint => 36,
        localGpuNvlePrivateInfo: nvmlNvlinkNvlePrivateInfo_v1_t => 40,
        remoteGpuNvlePrivateInfo: nvmlNvlinkNvlePrivateInfo_v1_t => 300,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlVgpuVersion_st {
        minVersion: c_uint => 0,
        maxVersion: c_uint => 4,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuVersion_t = nvmlVgpuVersion_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 212, align = 4)]
    pub struct nvmlVgpuMetadata_st {
        version: c_uint => 0,
        revision: c_uint => 4,
        guestInfoState: nvmlVgpuGuestInfoState_t => 8,
        guestDriverVersion: [c_char; 80] => 12,
        hostDriverVersion: [c_char; 80] => 92,
        reserved: [c_uint; 6] => 172,
        vgpuVirtualizationCaps: c_uint => 196,
        guestVgpuVersion: c_uint => 200,
        opaqueDataSize: c_uint => 204,
        opaqueData: [c_char; 4] => 208,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuMetadata_t = nvmlVgpuMetadata_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 128, align = 4)]
    pub struct nvmlVgpuPgpuMetadata_st {
        version: c_uint => 0,
        revision: c_uint => 4,
        hostDriverVersion: [c_char; 80] => 8,
        pgpuVirtualizationCaps: c_uint => 88,
        reserved: [c_uint; 5] => 92,
        hostSupportedVgpuRange: nvmlVgpuVersion_t => 112,
        opaqueDataSize: c_uint => 120,
        opaqueData: [c_char; 4] => 124,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuPgpuMetadata_t = nvmlVgpuPgpuMetadata_st;

native_flags! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub struct nvmlVgpuVmCompatibility_enum: u32 {
        NVML_VGPU_VM_COMPATIBILITY_NONE = 0x0,
        NVML_VGPU_VM_COMPATIBILITY_COLD = 0x1,
        NVML_VGPU_VM_COMPATIBILITY_HIBERNATE = 0x2,
        NVML_VGPU_VM_COMPATIBILITY_SLEEP = 0x4,
        NVML_VGPU_VM_COMPATIBILITY_LIVE = 0x8,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VGPU_VM_COMPATIBILITY_NONE: nvmlVgpuVmCompatibility_enum = nvmlVgpuVmCompatibility_enum::NVML_VGPU_VM_COMPATIBILITY_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VGPU_VM_COMPATIBILITY_COLD: nvmlVgpuVmCompatibility_enum = nvmlVgpuVmCompatibility_enum::NVML_VGPU_VM_COMPATIBILITY_COLD;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VGPU_VM_COMPATIBILITY_HIBERNATE: nvmlVgpuVmCompatibility_enum = nvmlVgpuVmCompatibility_enum::NVML_VGPU_VM_COMPATIBILITY_HIBERNATE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VGPU_VM_COMPATIBILITY_SLEEP: nvmlVgpuVmCompatibility_enum = nvmlVgpuVmCompatibility_enum::NVML_VGPU_VM_COMPATIBILITY_SLEEP;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VGPU_VM_COMPATIBILITY_LIVE: nvmlVgpuVmCompatibility_enum = nvmlVgpuVmCompatibility_enum::NVML_VGPU_VM_COMPATIBILITY_LIVE;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuVmCompatibility_t = nvmlVgpuVmCompatibility_enum;

native_flags! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub struct nvmlVgpuPgpuCompatibilityLimitCode_enum: u32 {
        NVML_VGPU_COMPATIBILITY_LIMIT_NONE = 0x0,
        NVML_VGPU_COMPATIBILITY_LIMIT_HOST_DRIVER = 0x1,
        NVML_VGPU_COMPATIBILITY_LIMIT_GUEST_DRIVER = 0x2,
        NVML_VGPU_COMPATIBILITY_LIMIT_GPU = 0x4,
        NVML_VGPU_COMPATIBILITY_LIMIT_OTHER = 0x80000000,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VGPU_COMPATIBILITY_LIMIT_NONE: nvmlVgpuPgpuCompatibilityLimitCode_enum = nvmlVgpuPgpuCompatibilityLimitCode_enum::NVML_VGPU_COMPATIBILITY_LIMIT_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VGPU_COMPATIBILITY_LIMIT_HOST_DRIVER: nvmlVgpuPgpuCompatibilityLimitCode_enum = nvmlVgpuPgpuCompatibilityLimitCode_enum::NVML_VGPU_COMPATIBILITY_LIMIT_HOST_DRIVER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VGPU_COMPATIBILITY_LIMIT_GUEST_DRIVER: nvmlVgpuPgpuCompatibilityLimitCode_enum = nvmlVgpuPgpuCompatibilityLimitCode_enum::NVML_VGPU_COMPATIBILITY_LIMIT_GUEST_DRIVER;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VGPU_COMPATIBILITY_LIMIT_GPU: nvmlVgpuPgpuCompatibilityLimitCode_enum = nvmlVgpuPgpuCompatibilityLimitCode_enum::NVML_VGPU_COMPATIBILITY_LIMIT_GPU;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_VGPU_COMPATIBILITY_LIMIT_OTHER: nvmlVgpuPgpuCompatibilityLimitCode_enum = nvmlVgpuPgpuCompatibilityLimitCode_enum::NVML_VGPU_COMPATIBILITY_LIMIT_OTHER;

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuPgpuCompatibilityLimitCode_t = nvmlVgpuPgpuCompatibilityLimitCode_enum;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlVgpuPgpuCompatibility_st {
        vgpuVmCompatibility: nvmlVgpuVmCompatibility_t => 0,
        compatibilityLimitCode: nvmlVgpuPgpuCompatibilityLimitCode_t => 4,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlVgpuPgpuCompatibility_t = nvmlVgpuPgpuCompatibility_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 148, align = 4)]
    pub struct nvmlExcludedDeviceInfo_st {
        pciInfo: nvmlPciInfo_t => 0,
        uuid: [c_char; 80] => 68,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlExcludedDeviceInfo_t = nvmlExcludedDeviceInfo_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 504, align = 4)]
    pub struct nvmlPRMTLV_v1_t {
        dataSize: c_uint => 0,
        status: c_uint => 4,
        _: union {
            inData: [c_uchar; 496] => 8,
            outData: [c_uchar; 496] => 8,
        },
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.1)]
    pub enum nvmlPRMCounterId_t: u32 {
        NVML_PRM_COUNTER_ID_NONE = 0,
        NVML_PRM_COUNTER_ID_PPCNT_PHYSICAL_LAYER_CTRS_LINK_DOWN_EVENTS = 1,
        NVML_PRM_COUNTER_ID_PPCNT_PHYSICAL_LAYER_CTRS_SUCCESSFUL_RECOVERY_EVENTS = 2,
        NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_EVENTS = 101,
        NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_SINCE_LAST_RECOVERY = 102,
        NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_BETWEEN_LAST_TWO_RECOVERIES = 103,
        #[since(13.4)]
        NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_IN_LAST_HOST_SERDES_FEQ_RECOVERY = 104,
        #[since(13.4)]
        NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_TIME_IN_HOST_SERDES_FEQ_RECOVERY = 105,
        #[since(13.4)]
        NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_RECOVERY_COUNT = 106,
        #[since(13.4)]
        NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_SUCCESSFUL_RECOVERY_COUNT = 107,
        #[since(13.4)]
        NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_HOST_SERDES_FEQ_ATTEMPTS_COUNT = 108,
        #[since(13.4)]
        NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_STEP_ATTEMPTS = 109,
        #[since(13.4)]
        NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_TIME = 110,
        #[since(13.4)]
        NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_TIME = 111,
        NVML_PRM_COUNTER_ID_PPCNT_PORTCOUNTERS_PORT_XMIT_WAIT = 201,
        NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_CODES = 301,
        NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_CODE_ERR = 302,
        NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_UNCORRECTABLE_CODE = 303,
        NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_CODES = 304,
        NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_RETRY_CODES = 305,
        NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_RETRY_EVENTS = 306,
        NVML_PRM_COUNTER_ID_PPCNT_PLR_SYNC_EVENTS = 307,
        NVML_PRM_COUNTER_ID_PPRM_OPER_RECOVERY = 1001,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_NONE: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_NONE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPCNT_PHYSICAL_LAYER_CTRS_LINK_DOWN_EVENTS: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPCNT_PHYSICAL_LAYER_CTRS_LINK_DOWN_EVENTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPCNT_PHYSICAL_LAYER_CTRS_SUCCESSFUL_RECOVERY_EVENTS: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPCNT_PHYSICAL_LAYER_CTRS_SUCCESSFUL_RECOVERY_EVENTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_EVENTS: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_EVENTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_SINCE_LAST_RECOVERY: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_SINCE_LAST_RECOVERY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_BETWEEN_LAST_TWO_RECOVERIES: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_BETWEEN_LAST_TWO_RECOVERIES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_IN_LAST_HOST_SERDES_FEQ_RECOVERY: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_IN_LAST_HOST_SERDES_FEQ_RECOVERY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_TIME_IN_HOST_SERDES_FEQ_RECOVERY: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_TIME_IN_HOST_SERDES_FEQ_RECOVERY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_RECOVERY_COUNT: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_RECOVERY_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_SUCCESSFUL_RECOVERY_COUNT: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_SUCCESSFUL_RECOVERY_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_HOST_SERDES_FEQ_ATTEMPTS_COUNT: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_HOST_SERDES_FEQ_ATTEMPTS_COUNT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_STEP_ATTEMPTS: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_STEP_ATTEMPTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_TIME: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_TIME;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_TIME: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_TIME;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPCNT_PORTCOUNTERS_PORT_XMIT_WAIT: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPCNT_PORTCOUNTERS_PORT_XMIT_WAIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_CODES: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_CODES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_CODE_ERR: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_CODE_ERR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_UNCORRECTABLE_CODE: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_UNCORRECTABLE_CODE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_CODES: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_CODES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_RETRY_CODES: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_RETRY_CODES;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_RETRY_EVENTS: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_RETRY_EVENTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPCNT_PLR_SYNC_EVENTS: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPCNT_PLR_SYNC_EVENTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_PRM_COUNTER_ID_PPRM_OPER_RECOVERY: nvmlPRMCounterId_t = nvmlPRMCounterId_t::NVML_PRM_COUNTER_ID_PPRM_OPER_RECOVERY;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.1)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 4, align = 4)]
    pub struct nvmlPRMCounterInput_v1_t {
        localPort: c_uint => 0,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.1)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 8)]
    pub struct nvmlPRMCounterValue_v1_t {
        status: nvmlReturn_t => 0,
        outputType: nvmlValueType_t => 4,
        #[tagged_by(outputType)]
        outputValue: nvmlValue_t => 8,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.1)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 24, align = 8)]
    pub struct nvmlPRMCounter_v1_t {
        counterId: c_uint => 0,
        inData: nvmlPRMCounterInput_v1_t => 4,
        counterValue: nvmlPRMCounterValue_v1_t => 8,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.1)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 16, align = 8)]
    pub struct nvmlPRMCounterList_v1_t {
        numCounters: c_uint => 0,
        #[pointer(len = numCounters)]
        counters: *mut nvmlPRMCounter_v1_t => 8,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlGpuInstancePlacement_st {
        start: c_uint => 0,
        size: c_uint => 4,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlGpuInstancePlacement_t = nvmlGpuInstancePlacement_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 48, align = 8)]
    pub struct nvmlGpuInstanceProfileInfo_st {
        id: c_uint => 0,
        isP2pSupported: c_uint => 4,
        sliceCount: c_uint => 8,
        instanceCount: c_uint => 12,
        multiprocessorCount: c_uint => 16,
        copyEngineCount: c_uint => 20,
        decoderCount: c_uint => 24,
        encoderCount: c_uint => 28,
        jpegCount: c_uint => 32,
        ofaCount: c_uint => 36,
        memorySizeMB: c_ulonglong => 40,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlGpuInstanceProfileInfo_t = nvmlGpuInstanceProfileInfo_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 152, align = 8)]
    pub struct nvmlGpuInstanceProfileInfo_v2_st {
        #[default(0x2000098 /* nvmlGpuInstanceProfileInfo_v2 */)]
        version: c_uint => 0,
        id: c_uint => 4,
        isP2pSupported: c_uint => 8,
        sliceCount: c_uint => 12,
        instanceCount: c_uint => 16,
        multiprocessorCount: c_uint => 20,
        copyEngineCount: c_uint => 24,
        decoderCount: c_uint => 28,
        encoderCount: c_uint => 32,
        jpegCount: c_uint => 36,
        ofaCount: c_uint => 40,
        memorySizeMB: c_ulonglong => 48,
        name: [c_char; 96] => 56,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlGpuInstanceProfileInfo_v2_t = nvmlGpuInstanceProfileInfo_v2_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.3)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 152, align = 8)]
    pub struct nvmlGpuInstanceProfileInfo_v3_st {
        #[default(0x3000098 /* nvmlGpuInstanceProfileInfo_v3 */)]
        version: c_uint => 0,
        id: c_uint => 4,
        sliceCount: c_uint => 8,
        instanceCount: c_uint => 12,
        multiprocessorCount: c_uint => 16,
        copyEngineCount: c_uint => 20,
        decoderCount: c_uint => 24,
        encoderCount: c_uint => 28,
        jpegCount: c_uint => 32,
        ofaCount: c_uint => 36,
        memorySizeMB: c_ulonglong => 40,
        name: [c_char; 96] => 48,
        capabilities: c_uint => 144,
    }
}

/// Since 12.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlGpuInstanceProfileInfo_v3_t = nvmlGpuInstanceProfileInfo_v3_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 24, align = 8)]
    pub struct nvmlGpuInstanceInfo_st {
        device: nvmlDevice_t => 0,
        id: c_uint => 8,
        profileId: c_uint => 12,
        placement: nvmlGpuInstancePlacement_t => 16,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlGpuInstanceInfo_t = nvmlGpuInstanceInfo_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlComputeInstancePlacement_st {
        start: c_uint => 0,
        size: c_uint => 4,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlComputeInstancePlacement_t = nvmlComputeInstancePlacement_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 36, align = 4)]
    pub struct nvmlComputeInstanceProfileInfo_st {
        id: c_uint => 0,
        sliceCount: c_uint => 4,
        instanceCount: c_uint => 8,
        multiprocessorCount: c_uint => 12,
        sharedCopyEngineCount: c_uint => 16,
        sharedDecoderCount: c_uint => 20,
        sharedEncoderCount: c_uint => 24,
        sharedJpegCount: c_uint => 28,
        sharedOfaCount: c_uint => 32,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlComputeInstanceProfileInfo_t = nvmlComputeInstanceProfileInfo_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 136, align = 4)]
    pub struct nvmlComputeInstanceProfileInfo_v2_st {
        #[default(0x2000088 /* nvmlComputeInstanceProfileInfo_v2 */)]
        version: c_uint => 0,
        id: c_uint => 4,
        sliceCount: c_uint => 8,
        instanceCount: c_uint => 12,
        multiprocessorCount: c_uint => 16,
        sharedCopyEngineCount: c_uint => 20,
        sharedDecoderCount: c_uint => 24,
        sharedEncoderCount: c_uint => 28,
        sharedJpegCount: c_uint => 32,
        sharedOfaCount: c_uint => 36,
        name: [c_char; 96] => 40,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlComputeInstanceProfileInfo_v2_t = nvmlComputeInstanceProfileInfo_v2_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.3)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 140, align = 4)]
    pub struct nvmlComputeInstanceProfileInfo_v3_st {
        #[default(0x300008c /* nvmlComputeInstanceProfileInfo_v3 */)]
        version: c_uint => 0,
        id: c_uint => 4,
        sliceCount: c_uint => 8,
        instanceCount: c_uint => 12,
        multiprocessorCount: c_uint => 16,
        sharedCopyEngineCount: c_uint => 20,
        sharedDecoderCount: c_uint => 24,
        sharedEncoderCount: c_uint => 28,
        sharedJpegCount: c_uint => 32,
        sharedOfaCount: c_uint => 36,
        name: [c_char; 96] => 40,
        capabilities: c_uint => 136,
    }
}

/// Since 12.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlComputeInstanceProfileInfo_v3_t = nvmlComputeInstanceProfileInfo_v3_st;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 32, align = 8)]
    pub struct nvmlComputeInstanceInfo_st {
        device: nvmlDevice_t => 0,
        gpuInstance: nvmlGpuInstance_t => 8,
        id: c_uint => 16,
        profileId: c_uint => 20,
        placement: nvmlComputeInstancePlacement_t => 24,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlComputeInstanceInfo_t = nvmlComputeInstanceInfo_st;

native_handle! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub struct nvmlComputeInstance_t;
}

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub enum nvmlGpmMetricId_t: u32 {
        NVML_GPM_METRIC_GRAPHICS_UTIL = 1,
        NVML_GPM_METRIC_SM_UTIL = 2,
        NVML_GPM_METRIC_SM_OCCUPANCY = 3,
        NVML_GPM_METRIC_INTEGER_UTIL = 4,
        NVML_GPM_METRIC_ANY_TENSOR_UTIL = 5,
        NVML_GPM_METRIC_DFMA_TENSOR_UTIL = 6,
        NVML_GPM_METRIC_HMMA_TENSOR_UTIL = 7,
        #[since(13.2)]
        NVML_GPM_METRIC_DMMA_TENSOR_UTIL = 8,
        NVML_GPM_METRIC_IMMA_TENSOR_UTIL = 9,
        NVML_GPM_METRIC_DRAM_BW_UTIL = 10,
        NVML_GPM_METRIC_FP64_UTIL = 11,
        NVML_GPM_METRIC_FP32_UTIL = 12,
        NVML_GPM_METRIC_FP16_UTIL = 13,
        NVML_GPM_METRIC_PCIE_TX_PER_SEC = 20,
        NVML_GPM_METRIC_PCIE_RX_PER_SEC = 21,
        NVML_GPM_METRIC_NVDEC_0_UTIL = 30,
        NVML_GPM_METRIC_NVDEC_1_UTIL = 31,
        NVML_GPM_METRIC_NVDEC_2_UTIL = 32,
        NVML_GPM_METRIC_NVDEC_3_UTIL = 33,
        NVML_GPM_METRIC_NVDEC_4_UTIL = 34,
        NVML_GPM_METRIC_NVDEC_5_UTIL = 35,
        NVML_GPM_METRIC_NVDEC_6_UTIL = 36,
        NVML_GPM_METRIC_NVDEC_7_UTIL = 37,
        NVML_GPM_METRIC_NVJPG_0_UTIL = 40,
        NVML_GPM_METRIC_NVJPG_1_UTIL = 41,
        NVML_GPM_METRIC_NVJPG_2_UTIL = 42,
        NVML_GPM_METRIC_NVJPG_3_UTIL = 43,
        NVML_GPM_METRIC_NVJPG_4_UTIL = 44,
        NVML_GPM_METRIC_NVJPG_5_UTIL = 45,
        NVML_GPM_METRIC_NVJPG_6_UTIL = 46,
        NVML_GPM_METRIC_NVJPG_7_UTIL = 47,
        NVML_GPM_METRIC_NVOFA_0_UTIL = 50,
        #[since(12.6)]
        NVML_GPM_METRIC_NVOFA_1_UTIL = 51,
        NVML_GPM_METRIC_NVLINK_TOTAL_RX_PER_SEC = 60,
        NVML_GPM_METRIC_NVLINK_TOTAL_TX_PER_SEC = 61,
        NVML_GPM_METRIC_NVLINK_L0_RX_PER_SEC = 62,
        NVML_GPM_METRIC_NVLINK_L0_TX_PER_SEC = 63,
        NVML_GPM_METRIC_NVLINK_L1_RX_PER_SEC = 64,
        NVML_GPM_METRIC_NVLINK_L1_TX_PER_SEC = 65,
        NVML_GPM_METRIC_NVLINK_L2_RX_PER_SEC = 66,
        NVML_GPM_METRIC_NVLINK_L2_TX_PER_SEC = 67,
        NVML_GPM_METRIC_NVLINK_L3_RX_PER_SEC = 68,
        NVML_GPM_METRIC_NVLINK_L3_TX_PER_SEC = 69,
        NVML_GPM_METRIC_NVLINK_L4_RX_PER_SEC = 70,
        NVML_GPM_METRIC_NVLINK_L4_TX_PER_SEC = 71,
        NVML_GPM_METRIC_NVLINK_L5_RX_PER_SEC = 72,
        NVML_GPM_METRIC_NVLINK_L5_TX_PER_SEC = 73,
        NVML_GPM_METRIC_NVLINK_L6_RX_PER_SEC = 74,
        NVML_GPM_METRIC_NVLINK_L6_TX_PER_SEC = 75,
        NVML_GPM_METRIC_NVLINK_L7_RX_PER_SEC = 76,
        NVML_GPM_METRIC_NVLINK_L7_TX_PER_SEC = 77,
        NVML_GPM_METRIC_NVLINK_L8_RX_PER_SEC = 78,
        NVML_GPM_METRIC_NVLINK_L8_TX_PER_SEC = 79,
        NVML_GPM_METRIC_NVLINK_L9_RX_PER_SEC = 80,
        NVML_GPM_METRIC_NVLINK_L9_TX_PER_SEC = 81,
        NVML_GPM_METRIC_NVLINK_L10_RX_PER_SEC = 82,
        NVML_GPM_METRIC_NVLINK_L10_TX_PER_SEC = 83,
        NVML_GPM_METRIC_NVLINK_L11_RX_PER_SEC = 84,
        NVML_GPM_METRIC_NVLINK_L11_TX_PER_SEC = 85,
        NVML_GPM_METRIC_NVLINK_L12_RX_PER_SEC = 86,
        NVML_GPM_METRIC_NVLINK_L12_TX_PER_SEC = 87,
        NVML_GPM_METRIC_NVLINK_L13_RX_PER_SEC = 88,
        NVML_GPM_METRIC_NVLINK_L13_TX_PER_SEC = 89,
        NVML_GPM_METRIC_NVLINK_L14_RX_PER_SEC = 90,
        NVML_GPM_METRIC_NVLINK_L14_TX_PER_SEC = 91,
        NVML_GPM_METRIC_NVLINK_L15_RX_PER_SEC = 92,
        NVML_GPM_METRIC_NVLINK_L15_TX_PER_SEC = 93,
        NVML_GPM_METRIC_NVLINK_L16_RX_PER_SEC = 94,
        NVML_GPM_METRIC_NVLINK_L16_TX_PER_SEC = 95,
        NVML_GPM_METRIC_NVLINK_L17_RX_PER_SEC = 96,
        NVML_GPM_METRIC_NVLINK_L17_TX_PER_SEC = 97,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_TOTAL_TX_PER_SEC = 100,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_TOTAL_RX_PER_SEC = 101,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_DATA_TX_PER_SEC = 102,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_DATA_RX_PER_SEC = 103,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK0_TOTAL_TX_PER_SEC = 104,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK0_TOTAL_RX_PER_SEC = 105,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK0_DATA_TX_PER_SEC = 106,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK0_DATA_RX_PER_SEC = 107,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK1_TOTAL_TX_PER_SEC = 108,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK1_TOTAL_RX_PER_SEC = 109,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK1_DATA_TX_PER_SEC = 110,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK1_DATA_RX_PER_SEC = 111,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK2_TOTAL_TX_PER_SEC = 112,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK2_TOTAL_RX_PER_SEC = 113,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK2_DATA_TX_PER_SEC = 114,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK2_DATA_RX_PER_SEC = 115,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK3_TOTAL_TX_PER_SEC = 116,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK3_TOTAL_RX_PER_SEC = 117,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK3_DATA_TX_PER_SEC = 118,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK3_DATA_RX_PER_SEC = 119,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK4_TOTAL_TX_PER_SEC = 120,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK4_TOTAL_RX_PER_SEC = 121,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK4_DATA_TX_PER_SEC = 122,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK4_DATA_RX_PER_SEC = 123,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK5_TOTAL_TX_PER_SEC = 124,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK5_TOTAL_RX_PER_SEC = 125,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK5_DATA_TX_PER_SEC = 126,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK5_DATA_RX_PER_SEC = 127,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK6_TOTAL_TX_PER_SEC = 128,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK6_TOTAL_RX_PER_SEC = 129,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK6_DATA_TX_PER_SEC = 130,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK6_DATA_RX_PER_SEC = 131,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK7_TOTAL_TX_PER_SEC = 132,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK7_TOTAL_RX_PER_SEC = 133,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK7_DATA_TX_PER_SEC = 134,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK7_DATA_RX_PER_SEC = 135,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK8_TOTAL_TX_PER_SEC = 136,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK8_TOTAL_RX_PER_SEC = 137,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK8_DATA_TX_PER_SEC = 138,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK8_DATA_RX_PER_SEC = 139,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK9_TOTAL_TX_PER_SEC = 140,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK9_TOTAL_RX_PER_SEC = 141,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK9_DATA_TX_PER_SEC = 142,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK9_DATA_RX_PER_SEC = 143,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK10_TOTAL_TX_PER_SEC = 144,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK10_TOTAL_RX_PER_SEC = 145,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK10_DATA_TX_PER_SEC = 146,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK10_DATA_RX_PER_SEC = 147,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK11_TOTAL_TX_PER_SEC = 148,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK11_TOTAL_RX_PER_SEC = 149,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK11_DATA_TX_PER_SEC = 150,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK11_DATA_RX_PER_SEC = 151,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK12_TOTAL_TX_PER_SEC = 152,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK12_TOTAL_RX_PER_SEC = 153,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK12_DATA_TX_PER_SEC = 154,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK12_DATA_RX_PER_SEC = 155,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK13_TOTAL_TX_PER_SEC = 156,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK13_TOTAL_RX_PER_SEC = 157,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK13_DATA_TX_PER_SEC = 158,
        #[since(12.9)]
        NVML_GPM_METRIC_C2C_LINK13_DATA_RX_PER_SEC = 159,
        #[since(12.9)]
        NVML_GPM_METRIC_HOSTMEM_CACHE_HIT = 160,
        #[since(12.9)]
        NVML_GPM_METRIC_HOSTMEM_CACHE_MISS = 161,
        #[since(12.9)]
        NVML_GPM_METRIC_PEERMEM_CACHE_HIT = 162,
        #[since(12.9)]
        NVML_GPM_METRIC_PEERMEM_CACHE_MISS = 163,
        #[since(12.9)]
        NVML_GPM_METRIC_DRAM_CACHE_HIT = 164,
        #[since(12.9)]
        NVML_GPM_METRIC_DRAM_CACHE_MISS = 165,
        #[since(12.9)]
        NVML_GPM_METRIC_NVENC_0_UTIL = 166,
        #[since(12.9)]
        NVML_GPM_METRIC_NVENC_1_UTIL = 167,
        #[since(12.9)]
        NVML_GPM_METRIC_NVENC_2_UTIL = 168,
        #[since(12.9)]
        NVML_GPM_METRIC_NVENC_3_UTIL = 169,
        #[since(12.9)]
        NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ELAPSED = 170,
        #[since(12.9)]
        NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ACTIVE = 171,
        #[since(12.9)]
        NVML_GPM_METRIC_GR0_CTXSW_REQUESTS = 172,
        #[since(12.9)]
        NVML_GPM_METRIC_GR0_CTXSW_CYCLES_PER_REQ = 173,
        #[since(12.9)]
        NVML_GPM_METRIC_GR0_CTXSW_ACTIVE_PCT = 174,
        #[since(12.9)]
        NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ELAPSED = 175,
        #[since(12.9)]
        NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ACTIVE = 176,
        #[since(12.9)]
        NVML_GPM_METRIC_GR1_CTXSW_REQUESTS = 177,
        #[since(12.9)]
        NVML_GPM_METRIC_GR1_CTXSW_CYCLES_PER_REQ = 178,
        #[since(12.9)]
        NVML_GPM_METRIC_GR1_CTXSW_ACTIVE_PCT = 179,
        #[since(12.9)]
        NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ELAPSED = 180,
        #[since(12.9)]
        NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ACTIVE = 181,
        #[since(12.9)]
        NVML_GPM_METRIC_GR2_CTXSW_REQUESTS = 182,
        #[since(12.9)]
        NVML_GPM_METRIC_GR2_CTXSW_CYCLES_PER_REQ = 183,
        #[since(12.9)]
        NVML_GPM_METRIC_GR2_CTXSW_ACTIVE_PCT = 184,
        #[since(12.9)]
        NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ELAPSED = 185,
        #[since(12.9)]
        NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ACTIVE = 186,
        #[since(12.9)]
        NVML_GPM_METRIC_GR3_CTXSW_REQUESTS = 187,
        #[since(12.9)]
        NVML_GPM_METRIC_GR3_CTXSW_CYCLES_PER_REQ = 188,
        #[since(12.9)]
        NVML_GPM_METRIC_GR3_CTXSW_ACTIVE_PCT = 189,
        #[since(12.9)]
        NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ELAPSED = 190,
        #[since(12.9)]
        NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ACTIVE = 191,
        #[since(12.9)]
        NVML_GPM_METRIC_GR4_CTXSW_REQUESTS = 192,
        #[since(12.9)]
        NVML_GPM_METRIC_GR4_CTXSW_CYCLES_PER_REQ = 193,
        #[since(12.9)]
        NVML_GPM_METRIC_GR4_CTXSW_ACTIVE_PCT = 194,
        #[since(12.9)]
        NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ELAPSED = 195,
        #[since(12.9)]
        NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ACTIVE = 196,
        #[since(12.9)]
        NVML_GPM_METRIC_GR5_CTXSW_REQUESTS = 197,
        #[since(12.9)]
        NVML_GPM_METRIC_GR5_CTXSW_CYCLES_PER_REQ = 198,
        #[since(12.9)]
        NVML_GPM_METRIC_GR5_CTXSW_ACTIVE_PCT = 199,
        #[since(12.9)]
        NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ELAPSED = 200,
        #[since(12.9)]
        NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ACTIVE = 201,
        #[since(12.9)]
        NVML_GPM_METRIC_GR6_CTXSW_REQUESTS = 202,
        #[since(12.9)]
        NVML_GPM_METRIC_GR6_CTXSW_CYCLES_PER_REQ = 203,
        #[since(12.9)]
        NVML_GPM_METRIC_GR6_CTXSW_ACTIVE_PCT = 204,
        #[since(12.9)]
        NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ELAPSED = 205,
        #[since(12.9)]
        NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ACTIVE = 206,
        #[since(12.9)]
        NVML_GPM_METRIC_GR7_CTXSW_REQUESTS = 207,
        #[since(12.9)]
        NVML_GPM_METRIC_GR7_CTXSW_CYCLES_PER_REQ = 208,
        #[since(12.9)]
        NVML_GPM_METRIC_GR7_CTXSW_ACTIVE_PCT = 209,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L18_RX_PER_SEC = 212,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L18_TX_PER_SEC = 213,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L19_RX_PER_SEC = 214,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L19_TX_PER_SEC = 215,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L20_RX_PER_SEC = 216,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L20_TX_PER_SEC = 217,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L21_RX_PER_SEC = 218,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L21_TX_PER_SEC = 219,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L22_RX_PER_SEC = 220,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L22_TX_PER_SEC = 221,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L23_RX_PER_SEC = 222,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L23_TX_PER_SEC = 223,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L24_RX_PER_SEC = 224,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L24_TX_PER_SEC = 225,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L25_RX_PER_SEC = 226,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L25_TX_PER_SEC = 227,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L26_RX_PER_SEC = 228,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L26_TX_PER_SEC = 229,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L27_RX_PER_SEC = 230,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L27_TX_PER_SEC = 231,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L28_RX_PER_SEC = 232,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L28_TX_PER_SEC = 233,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L29_RX_PER_SEC = 234,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L29_TX_PER_SEC = 235,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L30_RX_PER_SEC = 236,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L30_TX_PER_SEC = 237,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L31_RX_PER_SEC = 238,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L31_TX_PER_SEC = 239,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L32_RX_PER_SEC = 240,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L32_TX_PER_SEC = 241,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L33_RX_PER_SEC = 242,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L33_TX_PER_SEC = 243,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L34_RX_PER_SEC = 244,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L34_TX_PER_SEC = 245,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L35_RX_PER_SEC = 246,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L35_TX_PER_SEC = 247,
        #[since(13.2)]
        NVML_GPM_METRIC_SM_CYCLES_ELAPSED = 248,
        #[since(13.2)]
        NVML_GPM_METRIC_SM_CYCLES_ACTIVE = 249,
        #[since(13.2)]
        NVML_GPM_METRIC_MMA_CYCLES_ACTIVE = 250,
        #[since(13.2)]
        NVML_GPM_METRIC_DMMA_CYCLES_ACTIVE = 251,
        #[since(13.2)]
        NVML_GPM_METRIC_HMMA_CYCLES_ACTIVE = 252,
        #[since(13.2)]
        NVML_GPM_METRIC_IMMA_CYCLES_ACTIVE = 253,
        #[since(13.2)]
        NVML_GPM_METRIC_DFMA_CYCLES_ACTIVE = 254,
        #[since(13.2)]
        NVML_GPM_METRIC_PCIE_TX = 255,
        #[since(13.2)]
        NVML_GPM_METRIC_PCIE_RX = 256,
        #[since(13.2)]
        NVML_GPM_METRIC_INTEGER_CYCLES_ACTIVE = 257,
        #[since(13.2)]
        NVML_GPM_METRIC_FP64_CYCLES_ACTIVE = 258,
        #[since(13.2)]
        NVML_GPM_METRIC_FP32_CYCLES_ACTIVE = 259,
        #[since(13.2)]
        NVML_GPM_METRIC_FP16_CYCLES_ACTIVE = 260,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L0_RX = 261,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L0_TX = 262,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L1_RX = 263,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L1_TX = 264,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L2_RX = 265,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L2_TX = 266,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L3_RX = 267,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L3_TX = 268,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L4_RX = 269,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L4_TX = 270,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L5_RX = 271,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L5_TX = 272,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L6_RX = 273,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L6_TX = 274,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L7_RX = 275,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L7_TX = 276,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L8_RX = 277,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L8_TX = 278,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L9_RX = 279,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L9_TX = 280,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L10_RX = 281,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L10_TX = 282,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L11_RX = 283,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L11_TX = 284,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L12_RX = 285,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L12_TX = 286,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L13_RX = 287,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L13_TX = 288,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L14_RX = 289,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L14_TX = 290,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L15_RX = 291,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L15_TX = 292,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L16_RX = 293,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L16_TX = 294,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L17_RX = 295,
        #[since(13.2)]
        NVML_GPM_METRIC_NVLINK_L17_TX = 296,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L18_RX = 297,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L18_TX = 298,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L19_RX = 299,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L19_TX = 300,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L20_RX = 301,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L20_TX = 302,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L21_RX = 303,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L21_TX = 304,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L22_RX = 305,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L22_TX = 306,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L23_RX = 307,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L23_TX = 308,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L24_RX = 309,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L24_TX = 310,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L25_RX = 311,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L25_TX = 312,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L26_RX = 313,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L26_TX = 314,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L27_RX = 315,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L27_TX = 316,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L28_RX = 317,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L28_TX = 318,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L29_RX = 319,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L29_TX = 320,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L30_RX = 321,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L30_TX = 322,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L31_RX = 323,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L31_TX = 324,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L32_RX = 325,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L32_TX = 326,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L33_RX = 327,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L33_TX = 328,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L34_RX = 329,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L34_TX = 330,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L35_RX = 331,
        #[since(13.3)]
        NVML_GPM_METRIC_NVLINK_L35_TX = 332,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L36_RX = 333,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L36_TX = 334,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L37_RX = 335,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L37_TX = 336,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L38_RX = 337,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L38_TX = 338,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L39_RX = 339,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L39_TX = 340,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L40_RX = 341,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L40_TX = 342,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L41_RX = 343,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L41_TX = 344,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L42_RX = 345,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L42_TX = 346,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L43_RX = 347,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L43_TX = 348,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L44_RX = 349,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L44_TX = 350,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L45_RX = 351,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L45_TX = 352,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L46_RX = 353,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L46_TX = 354,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L47_RX = 355,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L47_TX = 356,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L48_RX = 357,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L48_TX = 358,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L49_RX = 359,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L49_TX = 360,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L50_RX = 361,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L50_TX = 362,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L51_RX = 363,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L51_TX = 364,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L52_RX = 365,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L52_TX = 366,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L53_RX = 367,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L53_TX = 368,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L54_RX = 369,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L54_TX = 370,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L55_RX = 371,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L55_TX = 372,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L56_RX = 373,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L56_TX = 374,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L57_RX = 375,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L57_TX = 376,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L58_RX = 377,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L58_TX = 378,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L59_RX = 379,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L59_TX = 380,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L60_RX = 381,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L60_TX = 382,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L61_RX = 383,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L61_TX = 384,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L62_RX = 385,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L62_TX = 386,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L63_RX = 387,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L63_TX = 388,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L64_RX = 389,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L64_TX = 390,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L65_RX = 391,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L65_TX = 392,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L66_RX = 393,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L66_TX = 394,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L67_RX = 395,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L67_TX = 396,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L68_RX = 397,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L68_TX = 398,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L69_RX = 399,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L69_TX = 400,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L70_RX = 401,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L70_TX = 402,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L71_RX = 403,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L71_TX = 404,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L36_RX_PER_SEC = 405,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L36_TX_PER_SEC = 406,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L37_RX_PER_SEC = 407,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L37_TX_PER_SEC = 408,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L38_RX_PER_SEC = 409,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L38_TX_PER_SEC = 410,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L39_RX_PER_SEC = 411,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L39_TX_PER_SEC = 412,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L40_RX_PER_SEC = 413,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L40_TX_PER_SEC = 414,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L41_RX_PER_SEC = 415,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L41_TX_PER_SEC = 416,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L42_RX_PER_SEC = 417,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L42_TX_PER_SEC = 418,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L43_RX_PER_SEC = 419,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L43_TX_PER_SEC = 420,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L44_RX_PER_SEC = 421,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L44_TX_PER_SEC = 422,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L45_RX_PER_SEC = 423,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L45_TX_PER_SEC = 424,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L46_RX_PER_SEC = 425,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L46_TX_PER_SEC = 426,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L47_RX_PER_SEC = 427,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L47_TX_PER_SEC = 428,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L48_RX_PER_SEC = 429,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L48_TX_PER_SEC = 430,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L49_RX_PER_SEC = 431,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L49_TX_PER_SEC = 432,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L50_RX_PER_SEC = 433,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L50_TX_PER_SEC = 434,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L51_RX_PER_SEC = 435,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L51_TX_PER_SEC = 436,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L52_RX_PER_SEC = 437,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L52_TX_PER_SEC = 438,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L53_RX_PER_SEC = 439,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L53_TX_PER_SEC = 440,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L54_RX_PER_SEC = 441,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L54_TX_PER_SEC = 442,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L55_RX_PER_SEC = 443,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L55_TX_PER_SEC = 444,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L56_RX_PER_SEC = 445,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L56_TX_PER_SEC = 446,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L57_RX_PER_SEC = 447,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L57_TX_PER_SEC = 448,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L58_RX_PER_SEC = 449,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L58_TX_PER_SEC = 450,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L59_RX_PER_SEC = 451,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L59_TX_PER_SEC = 452,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L60_RX_PER_SEC = 453,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L60_TX_PER_SEC = 454,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L61_RX_PER_SEC = 455,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L61_TX_PER_SEC = 456,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L62_RX_PER_SEC = 457,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L62_TX_PER_SEC = 458,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L63_RX_PER_SEC = 459,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L63_TX_PER_SEC = 460,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L64_RX_PER_SEC = 461,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L64_TX_PER_SEC = 462,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L65_RX_PER_SEC = 463,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L65_TX_PER_SEC = 464,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L66_RX_PER_SEC = 465,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L66_TX_PER_SEC = 466,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L67_RX_PER_SEC = 467,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L67_TX_PER_SEC = 468,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L68_RX_PER_SEC = 469,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L68_TX_PER_SEC = 470,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L69_RX_PER_SEC = 471,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L69_TX_PER_SEC = 472,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L70_RX_PER_SEC = 473,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L70_TX_PER_SEC = 474,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L71_RX_PER_SEC = 475,
        #[since(13.4)]
        NVML_GPM_METRIC_NVLINK_L71_TX_PER_SEC = 476,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GRAPHICS_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GRAPHICS_UTIL;
#[allow(dead_code, missing_docs)]
pub const NVML_GPM_METRIC_SM_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_SM_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_SM_OCCUPANCY: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_SM_OCCUPANCY;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_INTEGER_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_INTEGER_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_ANY_TENSOR_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_ANY_TENSOR_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_DFMA_TENSOR_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_DFMA_TENSOR_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_HMMA_TENSOR_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_HMMA_TENSOR_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_DMMA_TENSOR_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_DMMA_TENSOR_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_IMMA_TENSOR_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_IMMA_TENSOR_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_DRAM_BW_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_DRAM_BW_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_FP64_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_FP64_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_FP32_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_FP32_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_FP16_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_FP16_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_PCIE_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_PCIE_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_PCIE_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_PCIE_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVDEC_0_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVDEC_0_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVDEC_1_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVDEC_1_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVDEC_2_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVDEC_2_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVDEC_3_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVDEC_3_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVDEC_4_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVDEC_4_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVDEC_5_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVDEC_5_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVDEC_6_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVDEC_6_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVDEC_7_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVDEC_7_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVJPG_0_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVJPG_0_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVJPG_1_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVJPG_1_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVJPG_2_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVJPG_2_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVJPG_3_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVJPG_3_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVJPG_4_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVJPG_4_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVJPG_5_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVJPG_5_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVJPG_6_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVJPG_6_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVJPG_7_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVJPG_7_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVOFA_0_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVOFA_0_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVOFA_1_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVOFA_1_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_TOTAL_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_TOTAL_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L0_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L0_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L0_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L0_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L1_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L1_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L1_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L1_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L2_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L2_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L2_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L2_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L3_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L3_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L3_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L3_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L4_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L4_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L4_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L4_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L5_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L5_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L5_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L5_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L6_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L6_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L6_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L6_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L7_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L7_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L7_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L7_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L8_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L8_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L8_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L8_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L9_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L9_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L9_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L9_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L10_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L10_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L10_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L10_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L11_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L11_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L11_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L11_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L12_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L12_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L12_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L12_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L13_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L13_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L13_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L13_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L14_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L14_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L14_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L14_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L15_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L15_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L15_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L15_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L16_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L16_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L16_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L16_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L17_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L17_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L17_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L17_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_TOTAL_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_TOTAL_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_DATA_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_DATA_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_DATA_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_DATA_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK0_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK0_TOTAL_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK0_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK0_TOTAL_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK0_DATA_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK0_DATA_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK0_DATA_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK0_DATA_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK1_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK1_TOTAL_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK1_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK1_TOTAL_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK1_DATA_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK1_DATA_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK1_DATA_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK1_DATA_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK2_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK2_TOTAL_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK2_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK2_TOTAL_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK2_DATA_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK2_DATA_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK2_DATA_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK2_DATA_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK3_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK3_TOTAL_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK3_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK3_TOTAL_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK3_DATA_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK3_DATA_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK3_DATA_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK3_DATA_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK4_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK4_TOTAL_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK4_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK4_TOTAL_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK4_DATA_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK4_DATA_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK4_DATA_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK4_DATA_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK5_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK5_TOTAL_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK5_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK5_TOTAL_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK5_DATA_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK5_DATA_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK5_DATA_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK5_DATA_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK6_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK6_TOTAL_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK6_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK6_TOTAL_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK6_DATA_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK6_DATA_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK6_DATA_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK6_DATA_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK7_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK7_TOTAL_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK7_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK7_TOTAL_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK7_DATA_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK7_DATA_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK7_DATA_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK7_DATA_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK8_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK8_TOTAL_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK8_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK8_TOTAL_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK8_DATA_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK8_DATA_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK8_DATA_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK8_DATA_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK9_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK9_TOTAL_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK9_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK9_TOTAL_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK9_DATA_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK9_DATA_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK9_DATA_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK9_DATA_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK10_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK10_TOTAL_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK10_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK10_TOTAL_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK10_DATA_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK10_DATA_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK10_DATA_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK10_DATA_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK11_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK11_TOTAL_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK11_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK11_TOTAL_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK11_DATA_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK11_DATA_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK11_DATA_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK11_DATA_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK12_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK12_TOTAL_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK12_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK12_TOTAL_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK12_DATA_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK12_DATA_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK12_DATA_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK12_DATA_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK13_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK13_TOTAL_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK13_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK13_TOTAL_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK13_DATA_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK13_DATA_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_C2C_LINK13_DATA_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_C2C_LINK13_DATA_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_HOSTMEM_CACHE_HIT: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_HOSTMEM_CACHE_HIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_HOSTMEM_CACHE_MISS: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_HOSTMEM_CACHE_MISS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_PEERMEM_CACHE_HIT: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_PEERMEM_CACHE_HIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_PEERMEM_CACHE_MISS: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_PEERMEM_CACHE_MISS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_DRAM_CACHE_HIT: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_DRAM_CACHE_HIT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_DRAM_CACHE_MISS: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_DRAM_CACHE_MISS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVENC_0_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVENC_0_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVENC_1_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVENC_1_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVENC_2_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVENC_2_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVENC_3_UTIL: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVENC_3_UTIL;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ELAPSED: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ELAPSED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ACTIVE: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ACTIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR0_CTXSW_REQUESTS: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR0_CTXSW_REQUESTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR0_CTXSW_CYCLES_PER_REQ: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR0_CTXSW_CYCLES_PER_REQ;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR0_CTXSW_ACTIVE_PCT: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR0_CTXSW_ACTIVE_PCT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ELAPSED: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ELAPSED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ACTIVE: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ACTIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR1_CTXSW_REQUESTS: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR1_CTXSW_REQUESTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR1_CTXSW_CYCLES_PER_REQ: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR1_CTXSW_CYCLES_PER_REQ;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR1_CTXSW_ACTIVE_PCT: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR1_CTXSW_ACTIVE_PCT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ELAPSED: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ELAPSED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ACTIVE: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ACTIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR2_CTXSW_REQUESTS: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR2_CTXSW_REQUESTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR2_CTXSW_CYCLES_PER_REQ: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR2_CTXSW_CYCLES_PER_REQ;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR2_CTXSW_ACTIVE_PCT: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR2_CTXSW_ACTIVE_PCT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ELAPSED: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ELAPSED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ACTIVE: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ACTIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR3_CTXSW_REQUESTS: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR3_CTXSW_REQUESTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR3_CTXSW_CYCLES_PER_REQ: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR3_CTXSW_CYCLES_PER_REQ;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR3_CTXSW_ACTIVE_PCT: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR3_CTXSW_ACTIVE_PCT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ELAPSED: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ELAPSED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ACTIVE: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ACTIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR4_CTXSW_REQUESTS: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR4_CTXSW_REQUESTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR4_CTXSW_CYCLES_PER_REQ: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR4_CTXSW_CYCLES_PER_REQ;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR4_CTXSW_ACTIVE_PCT: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR4_CTXSW_ACTIVE_PCT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ELAPSED: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ELAPSED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ACTIVE: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ACTIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR5_CTXSW_REQUESTS: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR5_CTXSW_REQUESTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR5_CTXSW_CYCLES_PER_REQ: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR5_CTXSW_CYCLES_PER_REQ;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR5_CTXSW_ACTIVE_PCT: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR5_CTXSW_ACTIVE_PCT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ELAPSED: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ELAPSED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ACTIVE: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ACTIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR6_CTXSW_REQUESTS: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR6_CTXSW_REQUESTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR6_CTXSW_CYCLES_PER_REQ: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR6_CTXSW_CYCLES_PER_REQ;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR6_CTXSW_ACTIVE_PCT: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR6_CTXSW_ACTIVE_PCT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ELAPSED: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ELAPSED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ACTIVE: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ACTIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR7_CTXSW_REQUESTS: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR7_CTXSW_REQUESTS;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR7_CTXSW_CYCLES_PER_REQ: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR7_CTXSW_CYCLES_PER_REQ;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_GR7_CTXSW_ACTIVE_PCT: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_GR7_CTXSW_ACTIVE_PCT;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L18_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L18_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L18_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L18_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L19_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L19_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L19_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L19_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L20_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L20_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L20_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L20_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L21_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L21_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L21_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L21_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L22_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L22_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L22_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L22_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L23_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L23_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L23_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L23_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L24_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L24_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L24_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L24_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L25_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L25_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L25_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L25_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L26_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L26_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L26_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L26_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L27_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L27_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L27_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L27_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L28_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L28_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L28_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L28_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L29_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L29_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L29_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L29_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L30_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L30_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L30_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L30_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L31_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L31_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L31_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L31_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L32_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L32_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L32_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L32_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L33_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L33_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L33_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L33_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L34_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L34_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L34_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L34_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L35_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L35_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L35_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L35_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_SM_CYCLES_ELAPSED: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_SM_CYCLES_ELAPSED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_SM_CYCLES_ACTIVE: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_SM_CYCLES_ACTIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_MMA_CYCLES_ACTIVE: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_MMA_CYCLES_ACTIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_DMMA_CYCLES_ACTIVE: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_DMMA_CYCLES_ACTIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_HMMA_CYCLES_ACTIVE: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_HMMA_CYCLES_ACTIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_IMMA_CYCLES_ACTIVE: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_IMMA_CYCLES_ACTIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_DFMA_CYCLES_ACTIVE: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_DFMA_CYCLES_ACTIVE;
#[allow(dead_code, missing_docs)]
pub const NVML_GPM_METRIC_PCIE_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_PCIE_TX;
#[allow(dead_code, missing_docs)]
pub const NVML_GPM_METRIC_PCIE_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_PCIE_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_INTEGER_CYCLES_ACTIVE: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_INTEGER_CYCLES_ACTIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_FP64_CYCLES_ACTIVE: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_FP64_CYCLES_ACTIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_FP32_CYCLES_ACTIVE: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_FP32_CYCLES_ACTIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_FP16_CYCLES_ACTIVE: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_FP16_CYCLES_ACTIVE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L0_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L0_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L0_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L0_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L1_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L1_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L1_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L1_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L2_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L2_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L2_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L2_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L3_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L3_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L3_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L3_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L4_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L4_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L4_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L4_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L5_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L5_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L5_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L5_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L6_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L6_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L6_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L6_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L7_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L7_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L7_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L7_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L8_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L8_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L8_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L8_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L9_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L9_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L9_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L9_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L10_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L10_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L10_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L10_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L11_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L11_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L11_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L11_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L12_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L12_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L12_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L12_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L13_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L13_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L13_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L13_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L14_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L14_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L14_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L14_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L15_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L15_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L15_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L15_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L16_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L16_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L16_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L16_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L17_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L17_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L17_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L17_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L18_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L18_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L18_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L18_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L19_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L19_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L19_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L19_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L20_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L20_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L20_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L20_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L21_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L21_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L21_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L21_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L22_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L22_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L22_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L22_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L23_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L23_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L23_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L23_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L24_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L24_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L24_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L24_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L25_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L25_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L25_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L25_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L26_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L26_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L26_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L26_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L27_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L27_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L27_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L27_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L28_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L28_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L28_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L28_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L29_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L29_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L29_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L29_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L30_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L30_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L30_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L30_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L31_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L31_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L31_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L31_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L32_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L32_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L32_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L32_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L33_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L33_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L33_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L33_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L34_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L34_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L34_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L34_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L35_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L35_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L35_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L35_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L36_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L36_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L36_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L36_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L37_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L37_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L37_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L37_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L38_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L38_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L38_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L38_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L39_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L39_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L39_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L39_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L40_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L40_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L40_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L40_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L41_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L41_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L41_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L41_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L42_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L42_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L42_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L42_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L43_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L43_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L43_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L43_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L44_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L44_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L44_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L44_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L45_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L45_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L45_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L45_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L46_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L46_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L46_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L46_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L47_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L47_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L47_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L47_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L48_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L48_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L48_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L48_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L49_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L49_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L49_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L49_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L50_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L50_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L50_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L50_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L51_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L51_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L51_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L51_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L52_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L52_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L52_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L52_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L53_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L53_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L53_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L53_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L54_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L54_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L54_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L54_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L55_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L55_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L55_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L55_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L56_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L56_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L56_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L56_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L57_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L57_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L57_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L57_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L58_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L58_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L58_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L58_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L59_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L59_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L59_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L59_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L60_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L60_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L60_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L60_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L61_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L61_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L61_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L61_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L62_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L62_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L62_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L62_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L63_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L63_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L63_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L63_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L64_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L64_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L64_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L64_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L65_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L65_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L65_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L65_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L66_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L66_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L66_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L66_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L67_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L67_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L67_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L67_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L68_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L68_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L68_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L68_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L69_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L69_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L69_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L69_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L70_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L70_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L70_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L70_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L71_RX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L71_RX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L71_TX: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L71_TX;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L36_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L36_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L36_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L36_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L37_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L37_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L37_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L37_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L38_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L38_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L38_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L38_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L39_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L39_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L39_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L39_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L40_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L40_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L40_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L40_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L41_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L41_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L41_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L41_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L42_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L42_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L42_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L42_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L43_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L43_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L43_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L43_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L44_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L44_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L44_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L44_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L45_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L45_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L45_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L45_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L46_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L46_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L46_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L46_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L47_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L47_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L47_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L47_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L48_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L48_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L48_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L48_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L49_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L49_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L49_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L49_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L50_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L50_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L50_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L50_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L51_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L51_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L51_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L51_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L52_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L52_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L52_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L52_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L53_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L53_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L53_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L53_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L54_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L54_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L54_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L54_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L55_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L55_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L55_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L55_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L56_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L56_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L56_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L56_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L57_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L57_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L57_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L57_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L58_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L58_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L58_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L58_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L59_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L59_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L59_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L59_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L60_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L60_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L60_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L60_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L61_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L61_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L61_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L61_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L62_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L62_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L62_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L62_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L63_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L63_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L63_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L63_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L64_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L64_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L64_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L64_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L65_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L65_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L65_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L65_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L66_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L66_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L66_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L66_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L67_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L67_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L67_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L67_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L68_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L68_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L68_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L68_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L69_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L69_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L69_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L69_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L70_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L70_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L70_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L70_TX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L71_RX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L71_RX_PER_SEC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_GPM_METRIC_NVLINK_L71_TX_PER_SEC: nvmlGpmMetricId_t = nvmlGpmMetricId_t::NVML_GPM_METRIC_NVLINK_L71_TX_PER_SEC;

native_handle! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    pub struct nvmlGpmSample_t;
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 40, align = 8)]
    pub struct nvmlGpmMetric_t {
        metricId: c_uint => 0,
        nvmlReturn: nvmlReturn_t => 4,
        value: f64 => 8,
        metricInfo: struct {
            shortName: *mut c_char => 16,
            longName: *mut c_char => 24,
            unit: *mut c_char => 32,
        },
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 19104, align = 8)]
    pub struct nvmlGpmMetricsGet_t {
        #[default(1 /* NVML_GPM_METRICS_GET_VERSION */)]
        version: c_uint => 0,
        numMetrics: c_uint => 4,
        sample1: nvmlGpmSample_t => 8,
        sample2: nvmlGpmSample_t => 16,
        metrics: [nvmlGpmMetric_t; 477] => 24,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlGpmSupport_t {
        #[default(1 /* NVML_GPM_SUPPORT_VERSION */)]
        version: c_uint => 0,
        isSupportedDevice: c_uint => 4,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.5)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlDeviceCapabilities_v1_t {
        #[default(0x1000008 /* nvmlDeviceCapabilities_v1 */)]
        version: c_uint => 0,
        capMask: c_uint => 4,
    }
}

/// Since 12.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlDeviceCapabilities_t = nvmlDeviceCapabilities_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 32, align = 4)]
    pub struct nvmlMask255_t {
        mask: [c_uint; 8] => 0,
    }
}

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    pub enum nvmlPowerProfileType_t: u32 {
        NVML_POWER_PROFILE_MAX_P = 0,
        NVML_POWER_PROFILE_MAX_Q = 1,
        NVML_POWER_PROFILE_COMPUTE = 2,
        NVML_POWER_PROFILE_MEMORY_BOUND = 3,
        NVML_POWER_PROFILE_NETWORK = 4,
        NVML_POWER_PROFILE_BALANCED = 5,
        NVML_POWER_PROFILE_LLM_INFERENCE = 6,
        NVML_POWER_PROFILE_LLM_TRAINING = 7,
        NVML_POWER_PROFILE_RBM = 8,
        NVML_POWER_PROFILE_DCPCIE = 9,
        NVML_POWER_PROFILE_HMMA_SPARSE = 10,
        NVML_POWER_PROFILE_HMMA_DENSE = 11,
        NVML_POWER_PROFILE_SYNC_BALANCED = 12,
        NVML_POWER_PROFILE_HPC = 13,
        NVML_POWER_PROFILE_MIG = 14,
        #[since(13.4)]
        NVML_POWER_PROFILE_MAX_Q_1 = 15,
        #[since(13.4)]
        NVML_POWER_PROFILE_NETWORK_BOUND = 16,
        #[since(13.4)]
        NVML_POWER_PROFILE_HIGH_THROUGHPUT_INFERENCE = 17,
        #[since(13.4)]
        NVML_POWER_PROFILE_MEDIUM_THROUGHPUT_INFERENCE = 18,
        #[since(13.4)]
        NVML_POWER_PROFILE_LOW_LATENCY_INFERENCE = 19,
        #[since(13.4)]
        NVML_POWER_PROFILE_TRAINING = 20,
        #[since(13.4)]
        NVML_POWER_PROFILE_INFERENCE = 21,
        #[since(13.4)]
        NVML_POWER_PROFILE_MAX_Q_2 = 22,
        #[since(13.4)]
        NVML_POWER_PROFILE_MAX_Q_3 = 23,
        #[since(13.4)]
        NVML_POWER_PROFILE_LOW_PRIORITY_BACKGROUND = 24,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_MAX_P: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_MAX_P;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_MAX_Q: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_MAX_Q;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_COMPUTE: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_COMPUTE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_MEMORY_BOUND: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_MEMORY_BOUND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_NETWORK: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_NETWORK;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_BALANCED: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_BALANCED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_LLM_INFERENCE: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_LLM_INFERENCE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_LLM_TRAINING: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_LLM_TRAINING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_RBM: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_RBM;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_DCPCIE: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_DCPCIE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_HMMA_SPARSE: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_HMMA_SPARSE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_HMMA_DENSE: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_HMMA_DENSE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_SYNC_BALANCED: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_SYNC_BALANCED;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_HPC: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_HPC;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_MIG: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_MIG;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_MAX_Q_1: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_MAX_Q_1;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_NETWORK_BOUND: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_NETWORK_BOUND;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_HIGH_THROUGHPUT_INFERENCE: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_HIGH_THROUGHPUT_INFERENCE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_MEDIUM_THROUGHPUT_INFERENCE: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_MEDIUM_THROUGHPUT_INFERENCE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_LOW_LATENCY_INFERENCE: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_LOW_LATENCY_INFERENCE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_TRAINING: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_TRAINING;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_INFERENCE: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_INFERENCE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_MAX_Q_2: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_MAX_Q_2;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_MAX_Q_3: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_MAX_Q_3;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_LOW_PRIORITY_BACKGROUND: nvmlPowerProfileType_t = nvmlPowerProfileType_t::NVML_POWER_PROFILE_LOW_PRIORITY_BACKGROUND;

native_enum! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.1)]
    pub enum nvmlPowerProfileOperation_t: u32 {
        NVML_POWER_PROFILE_OPERATION_CLEAR = 0,
        NVML_POWER_PROFILE_OPERATION_SET = 1,
        NVML_POWER_PROFILE_OPERATION_SET_AND_OVERWRITE = 2,
        NVML_POWER_PROFILE_OPERATION_MAX = 3,
    }
}
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_OPERATION_CLEAR: nvmlPowerProfileOperation_t = nvmlPowerProfileOperation_t::NVML_POWER_PROFILE_OPERATION_CLEAR;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_OPERATION_SET: nvmlPowerProfileOperation_t = nvmlPowerProfileOperation_t::NVML_POWER_PROFILE_OPERATION_SET;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_OPERATION_SET_AND_OVERWRITE: nvmlPowerProfileOperation_t = nvmlPowerProfileOperation_t::NVML_POWER_PROFILE_OPERATION_SET_AND_OVERWRITE;
#[allow(dead_code, missing_docs)]
#[rustfmt::skip]
pub const NVML_POWER_PROFILE_OPERATION_MAX: nvmlPowerProfileOperation_t = nvmlPowerProfileOperation_t::NVML_POWER_PROFILE_OPERATION_MAX;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 44, align = 4)]
    pub struct nvmlWorkloadPowerProfileInfo_v1_t {
        #[default(0x100002c /* nvmlWorkloadPowerProfileInfo_v1 */)]
        version: c_uint => 0,
        profileId: c_uint => 4,
        priority: c_uint => 8,
        conflictingMask: nvmlMask255_t => 12,
    }
}

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlWorkloadPowerProfileInfo_t = nvmlWorkloadPowerProfileInfo_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 11256, align = 4)]
    pub struct nvmlWorkloadPowerProfileProfilesInfo_v1_t {
        #[default(0x1002bf8 /* nvmlWorkloadPowerProfileProfilesInfo_v1 */)]
        version: c_uint => 0,
        perfProfilesMask: nvmlMask255_t => 4,
        perfProfile: [nvmlWorkloadPowerProfileInfo_t; 255] => 36,
    }
}

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlWorkloadPowerProfileProfilesInfo_t = nvmlWorkloadPowerProfileProfilesInfo_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 100, align = 4)]
    pub struct nvmlWorkloadPowerProfileCurrentProfiles_v1_t {
        #[default(0x1000064 /* nvmlWorkloadPowerProfileCurrentProfiles_v1 */)]
        version: c_uint => 0,
        perfProfilesMask: nvmlMask255_t => 4,
        requestedProfilesMask: nvmlMask255_t => 36,
        enforcedProfilesMask: nvmlMask255_t => 68,
    }
}

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlWorkloadPowerProfileCurrentProfiles_t = nvmlWorkloadPowerProfileCurrentProfiles_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 36, align = 4)]
    pub struct nvmlWorkloadPowerProfileRequestedProfiles_v1_t {
        #[default(0x1000024 /* nvmlWorkloadPowerProfileRequestedProfiles_v1 */)]
        version: c_uint => 0,
        requestedProfilesMask: nvmlMask255_t => 4,
    }
}

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
#[rustfmt::skip]
pub type nvmlWorkloadPowerProfileRequestedProfiles_t = nvmlWorkloadPowerProfileRequestedProfiles_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.1)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 36, align = 4)]
    pub struct nvmlWorkloadPowerProfileUpdateProfiles_v1_t {
        operation: nvmlPowerProfileOperation_t => 0,
        updateProfilesMask: nvmlMask255_t => 4,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 24, align = 8)]
    pub struct nvmlPowerSmoothingProfile_v1_t {
        #[default(0x1000018 /* nvmlPowerSmoothingProfile_v1 */)]
        version: c_uint => 0,
        profileId: c_uint => 4,
        paramId: c_uint => 8,
        value: f64 => 16,
    }
}

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlPowerSmoothingProfile_t = nvmlPowerSmoothingProfile_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlPowerSmoothingState_v1_t {
        #[default(0x1000008 /* nvmlPowerSmoothingState_v1 */)]
        version: c_uint => 0,
        state: nvmlEnableState_t => 4,
    }
}

/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_camel_case_types)]
pub type nvmlPowerSmoothingState_t = nvmlPowerSmoothingState_v1_t;

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 8, align = 4)]
    pub struct nvmlEccBankRemapperHistogram_v1_t {
        maxSpareGroupCount: c_uint => 0,
        noSpareGroupCount: c_uint => 4,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 20, align = 4)]
    pub struct nvmlEccBankRemapperStatus_v1_t {
        activeRemappings: c_uint => 0,
        inactiveRemappings: c_uint => 4,
        bPending: c_uint => 8,
        histogram: nvmlEccBankRemapperHistogram_v1_t => 12,
    }
}

native_struct! {
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[doctest(native_struct::cuda::nvml)]
    #[layout(size = 24, align = 8)]
    pub struct nvmlProcessInfo_st {
        pid: c_uint => 0,
        usedGpuMemory: c_ulonglong => 8,
        gpuInstanceId: c_uint => 16,
        computeInstanceId: c_uint => 20,
    }
}

/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_VALUE_NOT_AVAILABLE: c_int = -1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_PCI_BUS_ID_BUFFER_SIZE: c_int = 32;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_PCI_BUS_ID_BUFFER_V2_SIZE: c_int = 16;
/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlPciInfoExt_v1: c_uint = 0x1000040;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_PCI_BUS_ID_LEGACY_FMT: &core::ffi::CStr = c"%04X:%02X:%02X.0";
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_PCI_BUS_ID_FMT: &core::ffi::CStr = c"%08X:%02X:%02X.0";
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlMemory_v2: c_uint = 0x2000028;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[cfg(not(target_os = "windows"))]
#[allow(dead_code)]
pub const NVML_DEVICE_MEMORY_LIMIT_MAX: c_ulong = 0xffffffffffffffff;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[cfg(target_os = "windows")]
#[allow(dead_code)]
pub const NVML_DEVICE_MEMORY_LIMIT_MAX: c_ulonglong = 0xffffffffffffffff;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlProcessDetailList_v1: c_uint = 0x1000018;
/// Since 12.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlC2cModeInfo_v1: c_uint = 0x1000004;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlDeviceAddressingMode_v1: c_uint = 0x1000008;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlRepairStatus_v1: c_uint = 0x100000c;
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_NVLINK_MAX_LINKS(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 3..) | (14.., _) => Some(36),
        (12, 0..) | (13.., _) => Some(18),
        _ => None,
    }
}
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_TOPOLOGY_CPU: nvmlGpuLevel_enum = nvmlGpuLevel_enum(40);
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_MAX_PHYSICAL_BRIDGE: c_int = 128;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_MAX_THERMAL_SENSORS_PER_GPU: c_int = 3;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlCoolerInfo_v1: c_uint = 0x1000010;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_UUID_ASCII_LEN: c_int = 41;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_UUID_BINARY_LEN: c_int = 16;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlUUID_v1: c_uint = 0x1000034;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlPdi_v1: c_uint = 0x1000010;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PERF_METRICS_PWR_MODEL_DLPPM_1X_MAX_CORE_RAILS: c_int = 2;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PERF_METRICS_NNE_DESC_INFERENCE_LOOPS_MAX: c_int = 8;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
#[rustfmt::skip]
pub const NVML_PERF_METRICS_PWR_MODEL_METRICS_DLPPM_1X_OBESRVED_INTIAL_DRAMCLK_ESTIMATES_MAX: c_int = 3;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PERF_METRICS_CONTROLLER_DLPPC_2X_PWR_POLICY_RELATIONSHIP_SET_LIMITS_MAX: c_int = 4;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PERF_METRICS_CONTROLLER_STATUS_DLPPC_2X_DRAMCLK_NUM: c_int = 3;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PERF_METRICS_CONTROLLER_SAMPLE_CONTROLLER_MAX_NUM: c_int = 4;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PERF_METRICS_SAMPLE_COUNT: c_int = 13;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PERF_METRICS_PWR_MODEL_SCALE_LOOPS_MAX_PFPP_1X: c_int = 32;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PERF_METRICS_PWR_MODEL_SCALE_METRICS_INPUT_MAX: c_int = 16;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PERF_METRICS_CONTROLLER_TYPE_DLPPC_2X: c_int = 0;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PERF_METRICS_CONTROLLER_TYPE_PFPP_1X: c_int = 1;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PERF_METRICS_PWR_MODEL_SCALE_METRICS_PFPP_1X_GPCCLK_IDX: c_int = 0;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PERF_CF_PM_SENSOR_MAX_SIGNALS: c_int = 1024;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlFlagDefault: c_int = 0;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlFlagForce: c_int = 1;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlDramEncryptionInfo_v1: c_uint = 0x1000008;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlMarginTemperature_v1: c_uint = 0x1000008;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const MAX_CLK_DOMAINS: c_int = 32;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_SINGLE_BIT_ECC: nvmlMemoryErrorType_enum = nvmlMemoryErrorType_enum(0);
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DOUBLE_BIT_ECC: nvmlMemoryErrorType_enum = nvmlMemoryErrorType_enum(1);
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_MAX_GPU_PERF_PSTATES: c_int = 16;
/// Since 12.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlClockOffset_v1: c_uint = 0x1000018;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlFanSpeedInfo_v1: c_uint = 0x100000c;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PERF_MODES_BUFFER_SIZE: c_int = 2048;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlDevicePerfModes_v1: c_uint = 0x1000804;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlDeviceCurrentClockFreqs_v1: c_uint = 0x1000804;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_MIZER_MODE_ADAPTIVE: c_int = 0;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_MIZER_MODE_PREFER_MAXIMUM_PERFORMANCE: c_int = 1;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_MIZER_MODE_AUTO: c_int = 2;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_MIZER_MODE_PREFER_CONSISTENT_PERFORMANCE: c_int = 3;
/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlProcessesUtilizationInfo_v1: c_uint = 0x1000018;
/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlEccSramErrorStatus_v1: c_uint = 0x1000068;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlPlatformInfo_v1: c_uint = 0x100002c;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlPlatformInfo_v2: c_uint = 0x200002c;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_HOSTNAME_BUFFER_SIZE: c_int = 64;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlEccSramUniqueUncorrectedErrorCounts_v1: c_uint = 0x1000010;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_RUSD_POLL_NONE: c_int = 0;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_RUSD_POLL_CLOCK: c_int = 1;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_RUSD_POLL_PERF: c_int = 2;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_RUSD_POLL_MEMORY: c_int = 4;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_RUSD_POLL_POWER: c_int = 8;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_RUSD_POLL_THERMAL: c_int = 16;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_RUSD_POLL_PCI: c_int = 32;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_RUSD_POLL_FAN: c_int = 64;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_RUSD_POLL_PROC_UTIL: c_int = 128;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[cfg(not(target_os = "windows"))]
#[allow(dead_code)]
pub const NVML_RUSD_POLL_ALL: c_ulong = 0xffffffffffffffff;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[cfg(target_os = "windows")]
#[allow(dead_code)]
pub const NVML_RUSD_POLL_ALL: c_ulonglong = 0xffffffffffffffff;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlRusdSettings_v1: c_uint = 0x1000010;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GSP_FIRMWARE_VERSION_BUF_SIZE: c_int = 64;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_ARCH_KEPLER: c_int = 2;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_ARCH_MAXWELL: c_int = 3;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_ARCH_PASCAL: c_int = 4;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_ARCH_VOLTA: c_int = 5;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_ARCH_TURING: c_int = 6;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_ARCH_AMPERE: c_int = 7;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_ARCH_ADA: c_int = 8;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_ARCH_HOPPER: c_int = 9;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_ARCH_BLACKWELL: c_int = 10;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_ARCH_DLA: c_int = 11;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_ARCH_DLA2: c_int = 12;
/// Since 13.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_ARCH_RUBIN: c_int = 13;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_ARCH_NPU3: c_int = 15;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_ARCH_UNKNOWN: c_uint = 0xffffffff;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_BUS_TYPE_UNKNOWN: c_int = 0;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_BUS_TYPE_PCI: c_int = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_BUS_TYPE_PCIE: c_int = 2;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_BUS_TYPE_FPCI: c_int = 3;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_BUS_TYPE_AGP: c_int = 4;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FAN_POLICY_TEMPERATURE_CONTINOUS_SW: c_int = 0;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FAN_POLICY_MANUAL: c_int = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_SOURCE_AC: c_int = 0;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_SOURCE_BATTERY: c_int = 1;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_SOURCE_UNDERSIZED: c_int = 2;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PCIE_LINK_MAX_SPEED_INVALID: c_int = 0;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PCIE_LINK_MAX_SPEED_2500MBPS: c_int = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PCIE_LINK_MAX_SPEED_5000MBPS: c_int = 2;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PCIE_LINK_MAX_SPEED_8000MBPS: c_int = 3;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PCIE_LINK_MAX_SPEED_16000MBPS: c_int = 4;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PCIE_LINK_MAX_SPEED_32000MBPS: c_int = 5;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PCIE_LINK_MAX_SPEED_64000MBPS: c_int = 6;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_ADAPTIVE_CLOCKING_INFO_STATUS_DISABLED: c_int = 0;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_ADAPTIVE_CLOCKING_INFO_STATUS_ENABLED: c_int = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_MAX_GPU_UTILIZATIONS: c_int = 8;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PCIE_ATOMICS_CAP_FETCHADD32: c_int = 1;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PCIE_ATOMICS_CAP_FETCHADD64: c_int = 2;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PCIE_ATOMICS_CAP_SWAP32: c_int = 4;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PCIE_ATOMICS_CAP_SWAP64: c_int = 8;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PCIE_ATOMICS_CAP_CAS32: c_int = 16;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PCIE_ATOMICS_CAP_CAS64: c_int = 32;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PCIE_ATOMICS_CAP_CAS128: c_int = 64;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PCIE_ATOMICS_OPS_MAX: c_int = 7;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_SCOPE_GPU: c_uint = 0;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_SCOPE_MODULE: c_uint = 1;
/// Since 12.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_SCOPE_MEMORY: c_uint = 2;
/// Since 13.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_SCOPE_GPU_BASE: c_uint = 3;
/// Since 13.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_SCOPE_COUNT: c_uint = 4;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlPowerValue_v2: c_uint = 0x200000c;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GRID_LICENSE_EXPIRY_NOT_AVAILABLE: c_int = 0;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GRID_LICENSE_EXPIRY_INVALID: c_int = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GRID_LICENSE_EXPIRY_VALID: c_int = 2;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GRID_LICENSE_EXPIRY_NOT_APPLICABLE: c_int = 3;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GRID_LICENSE_EXPIRY_PERMANENT: c_int = 4;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GRID_LICENSE_BUFFER_SIZE: c_int = 128;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_VGPU_NAME_BUFFER_SIZE: c_int = 64;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GRID_LICENSE_FEATURE_MAX_COUNT: c_int = 3;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const INVALID_GPU_INSTANCE_PROFILE_ID: c_uint = 0xffffffff;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const INVALID_GPU_INSTANCE_ID: c_uint = 0xffffffff;
/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_INVALID_VGPU_PLACEMENT_ID: c_int = 65535;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_VGPU_VIRTUALIZATION_CAP_MIGRATION_NO: c_int = 0;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_VGPU_VIRTUALIZATION_CAP_MIGRATION_YES: c_int = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_VGPU_PGPU_VIRTUALIZATION_CAP_MIGRATION_NO: c_int = 0;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_VGPU_PGPU_VIRTUALIZATION_CAP_MIGRATION_YES: c_int = 1;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_VGPU_PGPU_HETEROGENEOUS_MODE: c_int = 0;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_VGPU_PGPU_HOMOGENEOUS_MODE: c_int = 1;
/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlVgpuHeterogeneousMode_v1: c_uint = 0x1000008;
/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlVgpuPlacementId_v1: c_uint = 0x1000008;
/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlVgpuPlacementList_v1: c_uint = 0x1000018;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlVgpuPlacementList_v2: c_uint = 0x2000020;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlVgpuTypeBar1Info_v1: c_uint = 0x1000010;
/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlVgpuInstancesUtilizationInfo_v1: c_uint = 0x1000020;
/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlVgpuProcessesUtilizationInfo_v1: c_uint = 0x1000018;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlVgpuRuntimeState_v1: c_uint = 0x1000010;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_VGPU_SCHEDULER_POLICY_UNKNOWN: c_int = 0;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_VGPU_SCHEDULER_POLICY_BEST_EFFORT: c_int = 1;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_VGPU_SCHEDULER_POLICY_EQUAL_SHARE: c_int = 2;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_VGPU_SCHEDULER_POLICY_FIXED_SHARE: c_int = 3;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_SUPPORTED_VGPU_SCHEDULER_POLICY_COUNT: c_int = 3;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_SCHEDULER_SW_MAX_LOG_ENTRIES: c_int = 200;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_VGPU_SCHEDULER_ARR_DEFAULT: c_int = 0;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_VGPU_SCHEDULER_ARR_DISABLE: c_int = 1;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_VGPU_SCHEDULER_ARR_ENABLE: c_int = 2;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_VGPU_SCHEDULER_ENGINE_TYPE_GRAPHICS: c_int = 1;
/// Since 13.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_VGPU_SCHEDULER_ENGINE_TYPE_NVENC1: c_int = 2;
/// Since 13.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_VGPU_SCHEDULER_ENGINE_TYPE_NVENC0: c_int = 3;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GRID_LICENSE_STATE_UNKNOWN: c_int = 0;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GRID_LICENSE_STATE_UNINITIALIZED: c_int = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GRID_LICENSE_STATE_UNLICENSED_UNRESTRICTED: c_int = 2;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GRID_LICENSE_STATE_UNLICENSED_RESTRICTED: c_int = 3;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GRID_LICENSE_STATE_UNLICENSED: c_int = 4;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GRID_LICENSE_STATE_LICENSED: c_int = 5;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlVgpuTypeIdInfo_v1: c_uint = 0x1000010;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlVgpuTypeMaxInstance_v1: c_uint = 0x100000c;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlActiveVgpuInstanceInfo_v1: c_uint = 0x1000010;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlVgpuSchedulerState_v1: c_uint = 0x1000018;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlVgpuSchedulerStateInfo_v1: c_uint = 0x1000018;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlVgpuSchedulerLogInfo_v1: c_uint = 0x10025a0;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlVgpuCreatablePlacementInfo_v1: c_uint = 0x1000020;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_CURRENT: c_int = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_PENDING: c_int = 2;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_SBE_VOL_TOTAL: c_int = 3;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_DBE_VOL_TOTAL: c_int = 4;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_SBE_AGG_TOTAL: c_int = 5;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_DBE_AGG_TOTAL: c_int = 6;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_SBE_VOL_L1: c_int = 7;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_DBE_VOL_L1: c_int = 8;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_SBE_VOL_L2: c_int = 9;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_DBE_VOL_L2: c_int = 10;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_SBE_VOL_DEV: c_int = 11;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_DBE_VOL_DEV: c_int = 12;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_SBE_VOL_REG: c_int = 13;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_DBE_VOL_REG: c_int = 14;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_SBE_VOL_TEX: c_int = 15;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_DBE_VOL_TEX: c_int = 16;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_DBE_VOL_CBU: c_int = 17;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_SBE_AGG_L1: c_int = 18;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_DBE_AGG_L1: c_int = 19;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_SBE_AGG_L2: c_int = 20;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_DBE_AGG_L2: c_int = 21;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_SBE_AGG_DEV: c_int = 22;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_DBE_AGG_DEV: c_int = 23;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_SBE_AGG_REG: c_int = 24;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_DBE_AGG_REG: c_int = 25;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_SBE_AGG_TEX: c_int = 26;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_DBE_AGG_TEX: c_int = 27;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ECC_DBE_AGG_CBU: c_int = 28;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_RETIRED_SBE: c_int = 29;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_RETIRED_DBE: c_int = 30;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_RETIRED_PENDING: c_int = 31;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L0: c_int = 32;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L1: c_int = 33;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L2: c_int = 34;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L3: c_int = 35;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L4: c_int = 36;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L5: c_int = 37;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_TOTAL: c_int = 38;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L0: c_int = 39;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L1: c_int = 40;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L2: c_int = 41;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L3: c_int = 42;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L4: c_int = 43;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L5: c_int = 44;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_TOTAL: c_int = 45;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L0: c_int = 46;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L1: c_int = 47;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L2: c_int = 48;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L3: c_int = 49;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L4: c_int = 50;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L5: c_int = 51;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_TOTAL: c_int = 52;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L0: c_int = 53;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L1: c_int = 54;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L2: c_int = 55;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L3: c_int = 56;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L4: c_int = 57;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L5: c_int = 58;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_TOTAL: c_int = 59;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L0: c_int = 60;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L1: c_int = 61;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L2: c_int = 62;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L3: c_int = 63;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L4: c_int = 64;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L5: c_int = 65;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_TOTAL: c_int = 66;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L0: c_int = 67;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L1: c_int = 68;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L2: c_int = 69;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L3: c_int = 70;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L4: c_int = 71;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L5: c_int = 72;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_TOTAL: c_int = 73;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PERF_POLICY_POWER: c_int = 74;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PERF_POLICY_THERMAL: c_int = 75;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PERF_POLICY_SYNC_BOOST: c_int = 76;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PERF_POLICY_BOARD_LIMIT: c_int = 77;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PERF_POLICY_LOW_UTILIZATION: c_int = 78;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PERF_POLICY_RELIABILITY: c_int = 79;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PERF_POLICY_TOTAL_APP_CLOCKS: c_int = 80;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PERF_POLICY_TOTAL_BASE_CLOCKS: c_int = 81;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_MEMORY_TEMP: c_int = 82;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_TOTAL_ENERGY_CONSUMPTION: c_int = 83;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L0: c_int = 84;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L1: c_int = 85;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L2: c_int = 86;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L3: c_int = 87;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L4: c_int = 88;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L5: c_int = 89;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_COMMON: c_int = 90;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_LINK_COUNT: c_int = 91;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_RETIRED_PENDING_SBE: c_int = 92;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_RETIRED_PENDING_DBE: c_int = 93;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PCIE_REPLAY_COUNTER: c_int = 94;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PCIE_REPLAY_ROLLOVER_COUNTER: c_int = 95;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L6: c_int = 96;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L7: c_int = 97;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L8: c_int = 98;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L9: c_int = 99;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L10: c_int = 100;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L11: c_int = 101;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L6: c_int = 102;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L7: c_int = 103;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L8: c_int = 104;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L9: c_int = 105;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L10: c_int = 106;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L11: c_int = 107;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L6: c_int = 108;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L7: c_int = 109;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L8: c_int = 110;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L9: c_int = 111;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L10: c_int = 112;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L11: c_int = 113;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L6: c_int = 114;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L7: c_int = 115;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L8: c_int = 116;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L9: c_int = 117;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L10: c_int = 118;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L11: c_int = 119;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L6: c_int = 120;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L7: c_int = 121;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L8: c_int = 122;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L9: c_int = 123;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L10: c_int = 124;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L11: c_int = 125;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L6: c_int = 126;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L7: c_int = 127;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L8: c_int = 128;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L9: c_int = 129;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L10: c_int = 130;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L11: c_int = 131;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L6: c_int = 132;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L7: c_int = 133;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L8: c_int = 134;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L9: c_int = 135;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L10: c_int = 136;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L11: c_int = 137;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_TX: c_int = 138;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_RX: c_int = 139;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_THROUGHPUT_RAW_TX: c_int = 140;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_THROUGHPUT_RAW_RX: c_int = 141;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_REMAPPED_COR: c_int = 142;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_REMAPPED_UNC: c_int = 143;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_REMAPPED_PENDING: c_int = 144;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_REMAPPED_FAILURE: c_int = 145;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_REMOTE_NVLINK_ID: c_int = 146;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVSWITCH_CONNECTED_LINK_COUNT: c_int = 147;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L0: c_int = 148;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L1: c_int = 149;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L2: c_int = 150;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L3: c_int = 151;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L4: c_int = 152;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L5: c_int = 153;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L6: c_int = 154;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L7: c_int = 155;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L8: c_int = 156;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L9: c_int = 157;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L10: c_int = 158;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L11: c_int = 159;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_TOTAL: c_int = 160;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_ERROR_DL_REPLAY: c_int = 161;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_ERROR_DL_RECOVERY: c_int = 162;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_ERROR_DL_CRC: c_int = 163;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_GET_SPEED: c_int = 164;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_GET_STATE: c_int = 165;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_GET_VERSION: c_int = 166;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_GET_POWER_STATE: c_int = 167;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD: c_int = 168;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PCIE_L0_TO_RECOVERY_COUNTER: c_int = 169;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_C2C_LINK_COUNT: c_int = 170;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_C2C_LINK_GET_STATUS: c_int = 171;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_C2C_LINK_GET_MAX_BW: c_int = 172;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PCIE_COUNT_CORRECTABLE_ERRORS: c_int = 173;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PCIE_COUNT_NAKS_RECEIVED: c_int = 174;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PCIE_COUNT_RECEIVER_ERROR: c_int = 175;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PCIE_COUNT_BAD_TLP: c_int = 176;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PCIE_COUNT_NAKS_SENT: c_int = 177;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PCIE_COUNT_BAD_DLLP: c_int = 178;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PCIE_COUNT_NON_FATAL_ERROR: c_int = 179;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PCIE_COUNT_FATAL_ERROR: c_int = 180;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PCIE_COUNT_UNSUPPORTED_REQ: c_int = 181;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PCIE_COUNT_LCRC_ERROR: c_int = 182;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PCIE_COUNT_LANE_ERROR: c_int = 183;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_IS_RESETLESS_MIG_SUPPORTED: c_int = 184;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_POWER_AVERAGE: c_int = 185;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_POWER_INSTANT: c_int = 186;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_POWER_MIN_LIMIT: c_int = 187;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_POWER_MAX_LIMIT: c_int = 188;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_POWER_DEFAULT_LIMIT: c_int = 189;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_POWER_CURRENT_LIMIT: c_int = 190;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ENERGY: c_int = 191;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_POWER_REQUESTED_LIMIT: c_int = 192;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_TEMPERATURE_SHUTDOWN_TLIMIT: c_int = 193;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_TEMPERATURE_SLOWDOWN_TLIMIT: c_int = 194;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_TEMPERATURE_MEM_MAX_TLIMIT: c_int = 195;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_TEMPERATURE_GPU_MAX_TLIMIT: c_int = 196;
/// Since 12.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PCIE_COUNT_TX_BYTES: c_int = 197;
/// Since 12.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PCIE_COUNT_RX_BYTES: c_int = 198;
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (12, 8..) | (13.., _) => Some(199),
        (12, 5..) | (13.., _) => Some(200),
        (12, 4..) | (13.., _) => Some(199),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_MAX(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (12, 8..) | (13.., _) => Some(200),
        (12, 5..) | (13.., _) => Some(199),
        _ => None,
    }
}
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_XMIT_PACKETS: c_int = 201;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_XMIT_BYTES: c_int = 202;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_RCV_PACKETS: c_int = 203;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_RCV_BYTES: c_int = 204;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_VL15_DROPPED: c_int = 205;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_MALFORMED_PACKET_ERRORS: c_int = 206;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_BUFFER_OVERRUN_ERRORS: c_int = 207;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_RCV_ERRORS: c_int = 208;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_RCV_REMOTE_ERRORS: c_int = 209;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_RCV_GENERAL_ERRORS: c_int = 210;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_LOCAL_LINK_INTEGRITY_ERRORS: c_int = 211;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_XMIT_DISCARDS: c_int = 212;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_SUCCESSFUL_EVENTS: c_int = 213;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_FAILED_EVENTS: c_int = 214;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_EVENTS: c_int = 215;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE0: c_int = 216;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE1: c_int = 217;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_RAW_BER: c_int = 218;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_EFFECTIVE_ERRORS: c_int = 219;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_EFFECTIVE_BER: c_int = 220;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_SYMBOL_ERRORS: c_int = 221;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_SYMBOL_BER: c_int = 222;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_MIN: c_int = 223;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_UNITS: c_int = 224;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_SUPPORTED: c_int = 225;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_RESET_STATUS: c_int = 226;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_DRAIN_AND_RESET_STATUS: c_int = 227;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PCIE_OUTBOUND_ATOMICS_MASK: c_int = 228;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PCIE_INBOUND_ATOMICS_MASK: c_int = 229;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_GET_GPU_RECOVERY_ACTION: c_int = 230;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_C2C_LINK_ERROR_INTR: c_int = 231;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_C2C_LINK_ERROR_REPLAY: c_int = 232;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_C2C_LINK_ERROR_REPLAY_B2B: c_int = 233;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_C2C_LINK_POWER_STATE: c_int = 234;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_0: c_int = 235;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_1: c_int = 236;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_2: c_int = 237;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_3: c_int = 238;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_4: c_int = 239;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_5: c_int = 240;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_6: c_int = 241;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_7: c_int = 242;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_8: c_int = 243;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_9: c_int = 244;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_10: c_int = 245;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_11: c_int = 246;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_12: c_int = 247;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_13: c_int = 248;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_14: c_int = 249;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_15: c_int = 250;
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_PWR_SMOOTHING_ENABLED(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(251),
        (12, 9..) | (13.., _) => Some(256),
        (12, 8..) | (13.., _) => Some(251),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_PWR_SMOOTHING_PRIV_LVL(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(252),
        (12, 9..) | (13.., _) => Some(257),
        (12, 8..) | (13.., _) => Some(252),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_PWR_SMOOTHING_IMM_RAMP_DOWN_ENABLED(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(253),
        (12, 9..) | (13.., _) => Some(258),
        (12, 8..) | (13.., _) => Some(253),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_PWR_SMOOTHING_APPLIED_TMP_CEIL(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(254),
        (12, 9..) | (13.., _) => Some(259),
        (12, 8..) | (13.., _) => Some(254),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_PWR_SMOOTHING_APPLIED_TMP_FLOOR(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(255),
        (12, 9..) | (13.., _) => Some(260),
        (12, 8..) | (13.., _) => Some(255),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_PWR_SMOOTHING_MAX_PERCENT_TMP_FLOOR_SETTING(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(256),
        (12, 9..) | (13.., _) => Some(261),
        (12, 8..) | (13.., _) => Some(256),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_PWR_SMOOTHING_MIN_PERCENT_TMP_FLOOR_SETTING(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(257),
        (12, 9..) | (13.., _) => Some(262),
        (12, 8..) | (13.., _) => Some(257),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_PWR_SMOOTHING_HW_CIRCUITRY_PERCENT_LIFETIME_REMAINING(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(258),
        (12, 9..) | (13.., _) => Some(263),
        (12, 8..) | (13.., _) => Some(258),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_PWR_SMOOTHING_MAX_NUM_PRESET_PROFILES(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(259),
        (12, 9..) | (13.., _) => Some(264),
        (12, 8..) | (13.., _) => Some(259),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_PWR_SMOOTHING_PROFILE_PERCENT_TMP_FLOOR(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(260),
        (12, 9..) | (13.., _) => Some(265),
        (12, 8..) | (13.., _) => Some(260),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_PWR_SMOOTHING_PROFILE_RAMP_UP_RATE(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(261),
        (12, 9..) | (13.., _) => Some(266),
        (12, 8..) | (13.., _) => Some(261),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_RATE(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(262),
        (12, 9..) | (13.., _) => Some(267),
        (12, 8..) | (13.., _) => Some(262),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_HYST_VAL(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(263),
        (12, 9..) | (13.., _) => Some(268),
        (12, 8..) | (13.., _) => Some(263),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_PWR_SMOOTHING_ACTIVE_PRESET_PROFILE(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(264),
        (12, 9..) | (13.., _) => Some(269),
        (12, 8..) | (13.., _) => Some(264),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PERCENT_TMP_FLOOR(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(265),
        (12, 9..) | (13.., _) => Some(270),
        (12, 8..) | (13.., _) => Some(265),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_UP_RATE(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(266),
        (12, 9..) | (13.., _) => Some(271),
        (12, 8..) | (13.., _) => Some(266),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_RATE(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(267),
        (12, 9..) | (13.., _) => Some(272),
        (12, 8..) | (13.., _) => Some(267),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_HYST_VAL(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(268),
        (12, 9..) | (13.., _) => Some(273),
        (12, 8..) | (13.., _) => Some(268),
        _ => None,
    }
}
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_CLOCKS_EVENT_REASON_SW_POWER_CAP: c_int = 74;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_CLOCKS_EVENT_REASON_SYNC_BOOST: c_int = 76;
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_DEV_CLOCKS_EVENT_REASON_SW_THERM_SLOWDOWN(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(269),
        (12, 9..) | (13.., _) => Some(251),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_DEV_CLOCKS_EVENT_REASON_HW_THERM_SLOWDOWN(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(270),
        (12, 9..) | (13.., _) => Some(252),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_DEV_CLOCKS_EVENT_REASON_HW_POWER_BRAKE_SLOWDOWN(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(271),
        (12, 9..) | (13.., _) => Some(253),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_DEV_POWER_SYNC_BALANCING_FREQ(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(272),
        (12, 9..) | (13.., _) => Some(254),
        _ => None,
    }
}
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_DEV_POWER_SYNC_BALANCING_AF(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 0..) | (14.., _) => Some(273),
        (12, 9..) | (13.., _) => Some(255),
        _ => None,
    }
}
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_EDPP_MULTIPLIER: c_int = 274;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_PWR_SMOOTHING_PRIMARY_POWER_FLOOR: c_int = 275;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_PWR_SMOOTHING_SECONDARY_POWER_FLOOR: c_int = 276;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_OFFSET: c_int = 277;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_POINT: c_int = 278;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_PWR_SMOOTHING_WINDOW_MULTIPLIER: c_int = 279;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_PWR_SMOOTHING_DELAYED_PWR_SMOOTHING_SUPPORTED: c_int = 280;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_PWR_SMOOTHING_PROFILE_SECONDARY_POWER_FLOOR: c_int = 281;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_WIN_MULT: c_int = 282;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_TAR_WIN_MULT: c_int = 283;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_OFFSET: c_int = 284;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_SECONDARY_POWER_FLOOR: c_int = 285;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_WIN_MULT: c_int = 286;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_TAR_WIN_MULT: c_int = 287;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_OFFSET: c_int = 288;
/// Since 13.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE0: c_int = 289;
/// Since 13.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE1: c_int = 290;
/// Since 13.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE0_V2: c_int = 291;
/// Since 13.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE1_V2: c_int = 292;
/// Since 13.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_COUNT_RAW_BER_V2: c_int = 293;
/// Since 13.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_PLR_XMIT_BLOCKS: c_int = 294;
/// Since 13.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_PLR_XMIT_RETRY_BLOCKS: c_int = 295;
/// Since 13.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_GET_DATA_RATE: c_int = 296;
/// Since 13.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_MMA_STALL_PERCENT: c_int = 297;
/// Since 13.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_MCLK_SWITCH_TYPE: c_int = 298;
/// Since 13.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_MCLK_MIN_SWITCH_INTERVAL_MILLISECONDS: c_int = 299;
/// Since 13.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_PWR_SMOOTHING_SOC_POWER_SMOOTHING_ENABLED: c_int = 300;
/// Since 13.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_REMAPPED_ROWS_COR_INACTIVE: c_int = 301;
/// Since 13.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_REMAPPED_ROWS_UNC_INACTIVE: c_int = 302;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_ACTIVE_BANK_REMAPPINGS: c_int = 303;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_INACTIVE_BANK_REMAPPINGS: c_int = 304;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_BANK_REMAPPER_HISTOGRAM_MAX: c_int = 305;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_BANK_REMAPPER_HISTOGRAM_NONE: c_int = 306;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_PENDING_BANK_REMAPPING: c_int = 307;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_GPU_TEMP: c_int = 308;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_PWR_SMOOTHING_LIMITED_TIME: c_int = 309;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_FI_DEV_NVLINK_GET_ADMIN_STATE: c_int = 310;
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_FI_MAX(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 5..) | (14.., _) => Some(311),
        (13, 4..) | (14.., _) => Some(308),
        (13, 2..) | (14.., _) => Some(303),
        (13, 1..) | (14.., _) => Some(289),
        (12, 9..) | (13.., _) => Some(274),
        (12, 8..) | (13.., _) => Some(269),
        (12, 6..) | (13.., _) => Some(230),
        (12, 5..) | (13.., _) => Some(223),
        (12, 4..) | (13.., _) => Some(200),
        (12, 2..) | (13.., _) => Some(197),
        (12, 1..) | (13.., _) => Some(173),
        (12, 0..) | (13.., _) => Some(170),
        _ => None,
    }
}
/// Since 13.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_MCLK_SWITCH_TYPE_NOT_SUPPORTED: c_int = 0;
/// Since 13.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_MCLK_SWITCH_TYPE_DEFERRED: c_int = 1;
/// Since 13.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_MCLK_SWITCH_TYPE_RUNTIME: c_int = 2;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_LOW_POWER_THRESHOLD_UNIT_100US: c_int = 0;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_LOW_POWER_THRESHOLD_UNIT_50US: c_int = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_POWER_STATE_HIGH_SPEED: c_int = 0;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_POWER_STATE_LOW: c_int = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_LOW_POWER_THRESHOLD_MIN: c_int = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_LOW_POWER_THRESHOLD_MAX: c_int = 8191;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_LOW_POWER_THRESHOLD_RESET: c_uint = 0xffffffff;
/// Since 12.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_LOW_POWER_THRESHOLD_DEFAULT: c_uint = 0xffffffff;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_C2C_POWER_STATE_FULL_POWER: c_int = 0;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_C2C_POWER_STATE_LOW_POWER: c_int = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlEventTypeNone: c_longlong = 0;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlEventTypeSingleBitEccError: c_longlong = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlEventTypeDoubleBitEccError: c_longlong = 2;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlEventTypePState: c_longlong = 4;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlEventTypeXidCriticalError: c_longlong = 8;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlEventTypeClock: c_longlong = 16;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlEventTypePowerSourceChange: c_longlong = 128;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlEventMigConfigChange: c_longlong = 256;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlEventTypeSingleBitEccErrorStorm: c_longlong = 512;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlEventTypeDramRetirementEvent: c_longlong = 1024;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlEventTypeDramRetirementFailure: c_longlong = 2048;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlEventTypeNonFatalPoisonError: c_longlong = 4096;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlEventTypeFatalPoisonError: c_longlong = 8192;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlEventTypeGpuUnavailableError: c_longlong = 16384;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlEventTypeGpuRecoveryAction: c_longlong = 32768;
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn nvmlEventTypeAll(release: native_struct::reflect::Version) -> Option<c_longlong> {
    match (release.major, release.minor) {
        (12, 8..) | (13.., _) => Some(65439),
        (12, 6..) | (13.., _) => Some(16287),
        (12, 0..) | (13.., _) => Some(415),
        _ => None,
    }
}
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INSTANCE_ID_ANY: c_uint = 0xffffffff;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_COMPUTE_INSTANCE_ID_ANY: c_uint = 0xffffffff;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_OPERATIONAL_EVENT_ATTR_UNCONTAINED: c_uint = 1;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_OPERATIONAL_EVENT_ATTR_LATENT: c_uint = 2;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_OPERATIONAL_EVENT_ATTR_PROPAGATED: c_uint = 4;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_OPERATIONAL_EVENT_ATTR_COMPONENT_RESET: c_uint = 8;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_OPERATIONAL_EVENT_ATTR_THRESHOLD_EXCEEDED: c_uint = 16;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_OPERATIONAL_EVENT_ATTR_PRIMARY: c_uint = 32;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_OPERATIONAL_EVENT_ATTR_OVERFLOW: c_uint = 64;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_OPERATIONAL_EVENT_GROUP_ATTR_RECOVERED: c_uint = 1;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_OPERATIONAL_EVENT_GROUP_ATTR_PREVERR: c_uint = 2;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_OPERATIONAL_EVENT_GROUP_ATTR_SIMULATED: c_uint = 4;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlSystemEventTypeGpuDriverUnbind: c_longlong = 1;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlSystemEventTypeGpuDriverBind: c_longlong = 2;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlSystemEventTypeCount: c_int = 2;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlSystemEventSetCreateRequest_v1: c_uint = 0x1000010;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlSystemEventSetFreeRequest_v1: c_uint = 0x1000010;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlSystemRegisterEventRequest_v1: c_uint = 0x1000018;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlSystemEventSetWaitRequest_v1: c_uint = 0x1000020;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlClocksEventReasonGpuIdle: c_longlong = 1;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlClocksEventReasonApplicationsClocksSetting: c_longlong = 2;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlClocksThrottleReasonUserDefinedClocks: c_longlong = 2;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlClocksEventReasonSwPowerCap: c_longlong = 4;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlClocksThrottleReasonHwSlowdown: c_longlong = 8;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlClocksEventReasonSyncBoost: c_longlong = 16;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlClocksEventReasonSwThermalSlowdown: c_longlong = 32;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlClocksThrottleReasonHwThermalSlowdown: c_longlong = 64;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlClocksThrottleReasonHwPowerBrakeSlowdown: c_longlong = 128;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlClocksEventReasonDisplayClockSetting: c_longlong = 256;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlClocksEventReasonBoardLimit: c_longlong = 512;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlClocksEventReasonReliability: c_longlong = 1024;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlClocksEventReasonNone: c_longlong = 0;
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn nvmlClocksEventReasonAll(release: native_struct::reflect::Version) -> Option<c_longlong> {
    match (release.major, release.minor) {
        (13, 4..) | (14.., _) => Some(2047),
        (12, 2..) | (13.., _) => Some(511),
        _ => None,
    }
}
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlClocksThrottleReasonGpuIdle: c_longlong = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlClocksThrottleReasonApplicationsClocksSetting: c_longlong = 2;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlClocksThrottleReasonSyncBoost: c_longlong = 16;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlClocksThrottleReasonSwPowerCap: c_longlong = 4;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlClocksThrottleReasonSwThermalSlowdown: c_longlong = 32;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlClocksThrottleReasonDisplayClockSetting: c_longlong = 256;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlClocksThrottleReasonNone: c_longlong = 0;
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn nvmlClocksThrottleReasonAll(release: native_struct::reflect::Version) -> Option<c_longlong> {
    match (release.major, release.minor) {
        (13, 4..) | (14.., _) => Some(2047),
        (12, 0..) | (13.., _) => Some(511),
        _ => None,
    }
}
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVFBC_SESSION_FLAG_DIFFMAP_ENABLED: c_int = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVFBC_SESSION_FLAG_CLASSIFICATIONMAP_ENABLED: c_int = 2;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVFBC_SESSION_FLAG_CAPTURE_WITH_WAIT_NO_WAIT: c_int = 4;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVFBC_SESSION_FLAG_CAPTURE_WITH_WAIT_INFINITE: c_int = 8;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVFBC_SESSION_FLAG_CAPTURE_WITH_WAIT_TIMEOUT: c_int = 16;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_CPU_CAPS_NONE: c_int = 0;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_CPU_CAPS_AMD_SEV: c_int = 1;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_CPU_CAPS_INTEL_TDX: c_int = 2;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_CPU_CAPS_AMD_SEV_SNP: c_int = 3;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_CPU_CAPS_AMD_SNP_VTOM: c_int = 4;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_CPU_CAPS_ARM_CCA: c_int = 5;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_CPU_CAPS_INTEL_TDX_CONNECT: c_int = 6;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_CPU_CAPS_AMD_SEV_TIO: c_int = 7;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_GPUS_CC_NOT_CAPABLE: c_int = 0;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_GPUS_CC_CAPABLE: c_int = 1;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_GPUS_CC_BMSAI_CAPABLE: c_int = 2;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_DEVTOOLS_MODE_OFF: c_int = 0;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_DEVTOOLS_MODE_ON: c_int = 1;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_ENVIRONMENT_UNAVAILABLE: c_int = 0;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_ENVIRONMENT_SIM: c_int = 1;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_ENVIRONMENT_PROD: c_int = 2;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_FEATURE_DISABLED: c_int = 0;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_FEATURE_ENABLED: c_int = 1;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_FEATURE_BMSAI_ENABLED: c_int = 2;
/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_MULTIGPU_NONE: c_int = 0;
/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_MULTIGPU_PROTECTED_PCIE: c_int = 1;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_MULTIGPU_NVLE: c_int = 2;
/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlSystemConfComputeSettings_v1: c_uint = 0x1000014;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_TDISP_STATE_DISABLED: c_int = 0;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_TDISP_STATE_NOT_READY: c_int = 1;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_SYSTEM_TDISP_STATE_READY: c_int = 2;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlSystemConfComputeSettings_v2: c_uint = 0x2000018;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_ACCEPTING_CLIENT_REQUESTS_FALSE: c_int = 0;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_ACCEPTING_CLIENT_REQUESTS_TRUE: c_int = 1;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_CERT_CHAIN_SIZE: c_int = 4096;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_ATTESTATION_CERT_CHAIN_SIZE: c_int = 5120;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_GPU_CEC_NONCE_SIZE: c_int = 32;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_GPU_ATTESTATION_REPORT_SIZE: c_int = 8192;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_GPU_CEC_ATTESTATION_REPORT_SIZE: c_int = 4096;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_CEC_ATTESTATION_REPORT_NOT_PRESENT: c_int = 0;
/// Since 12.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_CEC_ATTESTATION_REPORT_PRESENT: c_int = 1;
/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CC_KEY_ROTATION_THRESHOLD_ATTACKER_ADVANTAGE_MIN: c_int = 50;
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_CC_KEY_ROTATION_THRESHOLD_ATTACKER_ADVANTAGE_MAX(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (12, 8..) | (13.., _) => Some(65),
        (12, 4..) | (13.., _) => Some(75),
        _ => None,
    }
}
/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlConfComputeSetKeyRotationThresholdInfo_v1: c_uint = 0x1000010;
/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlConfComputeGetKeyRotationThresholdInfo_v1: c_uint = 0x1000010;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_UUID_LEN: c_int = 16;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_STATE_NOT_SUPPORTED: c_int = 0;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_STATE_NOT_STARTED: c_int = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_STATE_IN_PROGRESS: c_int = 2;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_STATE_COMPLETED: c_int = 3;
/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_NOT_SUPPORTED: c_int = 0;
/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_TRUE: c_int = 1;
/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_FALSE: c_int = 2;
/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_DEGRADED_BW: c_int = 0;
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_DEGRADED_BW(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (12, 8..) | (13.., _) => Some(3),
        (12, 4..) | (13.., _) => Some(17),
        _ => None,
    }
}
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_NOT_SUPPORTED: c_int = 0;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_TRUE: c_int = 1;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_FALSE: c_int = 2;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_ROUTE_RECOVERY: c_int = 2;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_ROUTE_RECOVERY: c_int = 3;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_NOT_SUPPORTED: c_int = 0;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_TRUE: c_int = 1;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_FALSE: c_int = 2;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_ROUTE_UNHEALTHY: c_int = 4;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_ROUTE_UNHEALTHY: c_int = 3;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_NOT_SUPPORTED: c_int = 0;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_TRUE: c_int = 1;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_FALSE: c_int = 2;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_ACCESS_TIMEOUT_RECOVERY: c_int = 6;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_ACCESS_TIMEOUT_RECOVERY: c_int = 3;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NOT_SUPPORTED: c_int = 0;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NONE: c_int = 1;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCORRECT_SYSGUID: c_int = 2;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCORRECT_CHASSIS_SN: c_int = 3;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NO_PARTITION: c_int = 4;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INSUFFICIENT_NVLINKS: c_int = 5;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCOMPATIBLE_GPU_FW: c_int = 6;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INVALID_LOCATION: c_int = 7;
/// Since 13.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_GPU_STATE_INVALID: c_int = 8;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_FABRIC_OUT_OF_SYNC: c_int = 9;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_INCORRECT_CONFIGURATION: c_int = 8;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_INCORRECT_CONFIGURATION: c_int = 15;
/// Since 13.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_NOT_SUPPORTED: c_int = 0;
/// Since 13.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_TRUE: c_int = 1;
/// Since 13.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_FALSE: c_int = 2;
/// Since 13.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_PARTITION_ASSIGNED: c_int = 12;
/// Since 13.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_PARTITION_ASSIGNED: c_int = 3;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_GFM_STATE_NOT_SUPPORTED: c_int = 0;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_GFM_STATE_CONNECTED: c_int = 1;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_GFM_STATE_DISCONNECTED: c_int = 2;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_GFM_STATE: c_int = 14;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_GFM_STATE: c_int = 3;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_NOT_SUPPORTED: c_int = 0;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_FULL: c_int = 1;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_LIMITED: c_int = 2;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_LIMITED_ADMIN_DISABLED_LINKS: c_int = 3;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_ACCESS_CAPACITY: c_int = 18;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_ACCESS_CAPACITY: c_int = 7;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_SUMMARY_NOT_SUPPORTED: c_int = 0;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_SUMMARY_HEALTHY: c_int = 1;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_SUMMARY_UNHEALTHY: c_int = 2;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_HEALTH_SUMMARY_LIMITED_CAPACITY: c_int = 3;
/// Since 12.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlGpuFabricInfo_v2: c_uint = 0x2000024;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlGpuFabricInfo_v3: c_uint = 0x3000028;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_CLIQUE_MAX: c_int = 64;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_CLIQUE_TYPE_UNICAST_POINTER: c_int = 0;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_CLIQUE_TYPE_MULTICAST_POINTER: c_int = 1;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_CLIQUE_TYPE_UNICAST_LOGICAL_ENDPOINT: c_int = 2;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_CLIQUE_TYPE_MULTICAST_LOGICAL_ENDPOINT: c_int = 3;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_FABRIC_CAP_UC_LOOPBACK_ENABLED: c_ulonglong = 4;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_INIT_FLAG_NO_GPUS: c_int = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_INIT_FLAG_NO_ATTACH: c_int = 2;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_INIT_FLAG_FORCE_INIT: c_int = 4;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_INFOROM_VERSION_BUFFER_SIZE: c_int = 16;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_UUID_BUFFER_SIZE: c_int = 80;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_UUID_V2_BUFFER_SIZE: c_int = 96;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_PART_NUMBER_BUFFER_SIZE: c_int = 80;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_SYSTEM_DRIVER_VERSION_BUFFER_SIZE: c_int = 80;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_SYSTEM_NVML_VERSION_BUFFER_SIZE: c_int = 80;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_NAME_BUFFER_SIZE: c_int = 64;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_NAME_V2_BUFFER_SIZE: c_int = 96;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_SERIAL_BUFFER_SIZE: c_int = 30;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_VBIOS_VERSION_BUFFER_SIZE: c_int = 32;
/// Since 13.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_CPER_CURSOR_HANDLE_INIT: nvmlCPERCursorHandle_t = 0;
/// Since 12.6.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlSystemDriverBranchInfo_v1: c_uint = 0x1000054;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_AFFINITY_SCOPE_NODE: c_int = 0;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_AFFINITY_SCOPE_SOCKET: c_int = 1;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlTemperature_v1: c_uint = 0x100000c;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_BER_MANTISSA_SHIFT: c_int = 8;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_BER_MANTISSA_WIDTH: c_int = 15;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_BER_EXP_SHIFT: c_int = 0;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_BER_EXP_WIDTH: c_int = 255;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_STATE_INACTIVE: c_int = 0;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_STATE_ACTIVE: c_int = 1;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_STATE_SLEEP: c_int = 2;
/// Since 13.4.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_STATE_ACTIVE_TRAFFIC_DISABLED: c_int = 3;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_ADMIN_STATE_NOT_SUPPORTED: c_int = 0;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_ADMIN_STATE_INVALID: c_int = 1;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_ADMIN_STATE_UP: c_int = 2;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_ADMIN_STATE_DOWN: c_int = 3;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_ADMIN_STATE_DIAG: c_int = 4;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_TOTAL_SUPPORTED_BW_MODES: c_int = 23;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlNvlinkSupportedBwModes_v1: c_uint = 0x100001c;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlNvlinkGetBwMode_v1: c_uint = 0x100000c;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlNvlinkSetBwMode_v1: c_uint = 0x100000c;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlNvLinkInfo_v1: c_uint = 0x1000008;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_FIRMWARE_UCODE_TYPE_MSE: c_int = 1;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR: c_int = 2;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR_UPHY: c_int = 3;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR_CLN: c_int = 4;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR_DLN: c_int = 5;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_FIRMWARE_VERSION_LENGTH: c_int = 100;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlNvLinkInfo_v2: c_uint = 0x200064c;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_MAX_REMAP_TABLE_ENTRIES_V2: c_int = 4096;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_REMAP_TABLE_ENTRIES_CHUNK: c_int = 128;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_NVLE_PRIVATE_INFO_SIZE: c_int = 256;
/// Since 13.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_NVLINK_NVLE_AES_256_GCM_KEY_SIZE_BYTES: c_int = 32;
/// Since 13.0.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_PRM_DATA_MAX_SIZE: c_int = 496;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_MIG_DISABLE: c_int = 0;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_MIG_ENABLE: c_int = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INSTANCE_PROFILE_1_SLICE: c_int = 0;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INSTANCE_PROFILE_2_SLICE: c_int = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INSTANCE_PROFILE_3_SLICE: c_int = 2;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INSTANCE_PROFILE_4_SLICE: c_int = 3;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INSTANCE_PROFILE_7_SLICE: c_int = 4;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INSTANCE_PROFILE_8_SLICE: c_int = 5;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INSTANCE_PROFILE_6_SLICE: c_int = 6;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INSTANCE_PROFILE_1_SLICE_REV1: c_int = 7;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INSTANCE_PROFILE_2_SLICE_REV1: c_int = 8;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INSTANCE_PROFILE_1_SLICE_REV2: c_int = 9;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INSTANCE_PROFILE_1_SLICE_GFX: c_int = 10;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INSTANCE_PROFILE_2_SLICE_GFX: c_int = 11;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INSTANCE_PROFILE_4_SLICE_GFX: c_int = 12;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INSTANCE_PROFILE_1_SLICE_NO_ME: c_int = 13;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INSTANCE_PROFILE_2_SLICE_NO_ME: c_int = 14;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INSTANCE_PROFILE_1_SLICE_ALL_ME: c_int = 15;
/// Since 12.9.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INSTANCE_PROFILE_2_SLICE_ALL_ME: c_int = 16;
/// Since 13.2.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INSTANCE_PROFILE_3_SLICE_GFX: c_int = 17;
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_GPU_INSTANCE_PROFILE_COUNT(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 2..) | (14.., _) => Some(18),
        (12, 9..) | (13.., _) => Some(17),
        (12, 8..) | (13.., _) => Some(13),
        (12, 0..) | (13.., _) => Some(10),
        _ => None,
    }
}
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INSTANCE_PROFILE_CAPS_P2P: c_int = 1;
/// Since 12.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INTSTANCE_PROFILE_CAPS_P2P: c_int = 1;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPU_INSTANCE_PROFILE_CAPS_GFX: c_int = 2;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_COMPUTE_INSTANCE_PROFILE_CAPS_GFX: c_int = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlGpuInstanceProfileInfo_v2: c_uint = 0x2000098;
/// Since 12.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlGpuInstanceProfileInfo_v3: c_uint = 0x3000098;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_COMPUTE_INSTANCE_PROFILE_1_SLICE: c_int = 0;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_COMPUTE_INSTANCE_PROFILE_2_SLICE: c_int = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_COMPUTE_INSTANCE_PROFILE_3_SLICE: c_int = 2;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_COMPUTE_INSTANCE_PROFILE_4_SLICE: c_int = 3;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_COMPUTE_INSTANCE_PROFILE_7_SLICE: c_int = 4;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_COMPUTE_INSTANCE_PROFILE_8_SLICE: c_int = 5;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_COMPUTE_INSTANCE_PROFILE_6_SLICE: c_int = 6;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_COMPUTE_INSTANCE_PROFILE_1_SLICE_REV1: c_int = 7;
/// Since 13.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_COMPUTE_INSTANCE_PROFILE_7_SLICE_NVL: c_int = 8;
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_COMPUTE_INSTANCE_PROFILE_COUNT(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 3..) | (14.., _) => Some(9),
        (12, 0..) | (13.., _) => Some(8),
        _ => None,
    }
}
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_COMPUTE_INSTANCE_ENGINE_PROFILE_SHARED: c_int = 0;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_COMPUTE_INSTANCE_ENGINE_PROFILE_COUNT: c_int = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlComputeInstanceProfileInfo_v2: c_uint = 0x2000088;
/// Since 12.3.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlComputeInstanceProfileInfo_v3: c_uint = 0x300008c;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPM_METRICS_GET_VERSION: c_int = 1;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_GPM_SUPPORT_VERSION: c_int = 1;
/// Since 12.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEV_CAP_EGM: c_int = 1;
/// Since 12.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlDeviceCapabilities_v1: c_uint = 0x1000008;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_255_MASK_BITS_PER_ELEM: c_int = 32;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_255_MASK_NUM_ELEMS: c_int = 8;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_WORKLOAD_POWER_MAX_PROFILES: c_int = 255;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlWorkloadPowerProfileInfo_v1: c_uint = 0x100002c;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlWorkloadPowerProfileProfilesInfo_v1: c_uint = 0x1002bf8;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlWorkloadPowerProfileCurrentProfiles_v1: c_uint = 0x1000064;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlWorkloadPowerProfileRequestedProfiles_v1: c_uint = 0x1000024;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlWorkloadPowerProfileUpdateProfiles_v1: c_uint = 0x1000024;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_SMOOTHING_MAX_NUM_PROFILES: c_int = 5;
/// The value that this constant has in `release`, if that has it.
#[allow(dead_code, non_snake_case, unreachable_patterns)]
#[rustfmt::skip]
pub const fn NVML_POWER_SMOOTHING_NUM_PROFILE_PARAMS(release: native_struct::reflect::Version) -> Option<c_int> {
    match (release.major, release.minor) {
        (13, 1..) | (14.., _) => Some(8),
        (12, 8..) | (13.., _) => Some(4),
        _ => None,
    }
}
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_SMOOTHING_ADMIN_OVERRIDE_NOT_SET: c_uint = 0xffffffff;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_SMOOTHING_PROFILE_PARAM_PERCENT_TMP_FLOOR: c_int = 0;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_SMOOTHING_PROFILE_PARAM_RAMP_UP_RATE: c_int = 1;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_SMOOTHING_PROFILE_PARAM_RAMP_DOWN_RATE: c_int = 2;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_SMOOTHING_PROFILE_PARAM_RAMP_DOWN_HYSTERESIS: c_int = 3;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_SMOOTHING_PROFILE_PARAM_SECONDARY_POWER_FLOOR: c_int = 4;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_ACT_WIN_MULT: c_int = 5;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_TAR_WIN_MULT: c_int = 6;
/// Since 13.1.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_ACT_OFFSET: c_int = 7;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlPowerSmoothingProfile_v1: c_uint = 0x1000018;
/// Since 12.8.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code, non_upper_case_globals)]
pub const nvmlPowerSmoothingState_v1: c_uint = 0x1000008;
/// Since 12.5.
///
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_DEVICE_ARCH_T23X: c_int = 11;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_COUNTER_COLLECTION_UNIT_STREAM_STATE_DISABLE: c_int = 0;
/// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
#[allow(dead_code)]
pub const NVML_COUNTER_COLLECTION_UNIT_STREAM_STATE_ENABLE: c_int = 1;

native_struct::native_library! {
    /// The library, loaded when the program runs.
    ///
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[env = "NATIVE_STRUCT_LIBNVML"]
    #[candidates(cfg(unix), "libnvidia-ml.so.1")]
    #[candidates(cfg(windows), "nvml.dll")]
    #[title = "NVML"]
    #[install = "it comes with NVIDIA's driver"]
    // SAFETY: the TOML file vouches for what the search finds.
    #[trusted(unsafe)]
    #[release(crate::cuda::libraries::nvml_release, product = "CUDA")]
    #[error(crate::cuda::Error)]
    #[reflect(feature = "verify")]
    #[status(nvmlReturn_t, message = nvmlErrorString)]
    pub struct Nvml;

    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlInit_v2() -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlInitWithFlags(flags: c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlShutdown() -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlErrorString(result: nvmlReturn_t) -> *const c_char;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlSystemGetDriverVersion(version: *mut c_char, length: c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlSystemGetNVMLVersion(version: *mut c_char, length: c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlSystemGetCudaDriverVersion(cudaDriverVersion: *mut c_int) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlSystemGetCudaDriverVersion_v2(cudaDriverVersion: *mut c_int) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlSystemGetProcessName(pid: c_uint, name: *mut c_char, length: c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlSystemGetHicVersion(
        hwbcCount: *mut c_uint,
        hwbcEntries: *mut nvmlHwbcEntry_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlSystemGetTopologyGpuSet(
        cpuNumber: c_uint,
        count: *mut c_uint,
        deviceArray: *mut nvmlDevice_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.6)]
    fn nvmlSystemGetDriverBranch(
        branchInfo: *mut nvmlSystemDriverBranchInfo_t,
        length: c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.3)]
    fn nvmlSystemGetCPER_v1(cper: *mut nvmlGetCPER_v1_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlUnitGetCount(unitCount: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlUnitGetHandleByIndex(index: c_uint, unit: *mut nvmlUnit_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlUnitGetUnitInfo(unit: nvmlUnit_t, info: *mut nvmlUnitInfo_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlUnitGetLedState(unit: nvmlUnit_t, state: *mut nvmlLedState_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlUnitGetPsuInfo(unit: nvmlUnit_t, psu: *mut nvmlPSUInfo_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlUnitGetTemperature(unit: nvmlUnit_t, r#type: c_uint, temp: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlUnitGetFanSpeedInfo(
        unit: nvmlUnit_t,
        fanSpeeds: *mut nvmlUnitFanSpeeds_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlUnitGetDevices(
        unit: nvmlUnit_t,
        deviceCount: *mut c_uint,
        devices: *mut nvmlDevice_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetCount_v2(deviceCount: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetAttributes_v2(
        device: nvmlDevice_t,
        attributes: *mut nvmlDeviceAttributes_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetHandleByIndex_v2(index: c_uint, device: *mut nvmlDevice_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    fn nvmlDeviceGetHandleBySerial(
        serial: *const c_char,
        device: *mut nvmlDevice_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetHandleByUUID(uuid: *const c_char, device: *mut nvmlDevice_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    fn nvmlDeviceGetHandleByUUIDV(
        uuid: *const nvmlUUID_t,
        device: *mut nvmlDevice_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetHandleByPciBusId_v2(
        pciBusId: *const c_char,
        device: *mut nvmlDevice_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetName(device: nvmlDevice_t, name: *mut c_char, length: c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetBrand(device: nvmlDevice_t, r#type: *mut nvmlBrandType_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetIndex(device: nvmlDevice_t, index: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetSerial(
        device: nvmlDevice_t,
        serial: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    fn nvmlDeviceGetModuleId(device: nvmlDevice_t, moduleId: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.3)]
    fn nvmlDeviceGetC2cModeInfoV(
        device: nvmlDevice_t,
        c2cModeInfo: *mut nvmlC2cModeInfo_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetMemoryAffinity(
        device: nvmlDevice_t,
        nodeSetSize: c_uint,
        nodeSet: *mut c_ulong,
        scope: nvmlAffinityScope_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetCpuAffinityWithinScope(
        device: nvmlDevice_t,
        cpuSetSize: c_uint,
        cpuSet: *mut c_ulong,
        scope: nvmlAffinityScope_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetCpuAffinity(
        device: nvmlDevice_t,
        cpuSetSize: c_uint,
        cpuSet: *mut c_ulong,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceSetCpuAffinity(device: nvmlDevice_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceClearCpuAffinity(device: nvmlDevice_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    fn nvmlDeviceGetNumaNodeId(device: nvmlDevice_t, node: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    fn nvmlDeviceGetAddressingMode(
        device: nvmlDevice_t,
        mode: *mut nvmlDeviceAddressingMode_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    fn nvmlDeviceGetRepairStatus(
        device: nvmlDevice_t,
        repairStatus: *mut nvmlRepairStatus_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.1)]
    fn nvmlDeviceGetUnrepairableMemoryFlag_v1(
        device: nvmlDevice_t,
        unrepairableMemoryStatus: *mut nvmlUnrepairableMemoryStatus_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetTopologyCommonAncestor(
        device1: nvmlDevice_t,
        device2: nvmlDevice_t,
        pathInfo: *mut nvmlGpuTopologyLevel_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetTopologyNearestGpus(
        device: nvmlDevice_t,
        level: nvmlGpuTopologyLevel_t,
        count: *mut c_uint,
        deviceArray: *mut nvmlDevice_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetP2PStatus(
        device1: nvmlDevice_t,
        device2: nvmlDevice_t,
        p2pIndex: nvmlGpuP2PCapsIndex_t,
        p2pStatus: *mut nvmlGpuP2PStatus_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetUUID(device: nvmlDevice_t, uuid: *mut c_char, length: c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetMinorNumber(device: nvmlDevice_t, minorNumber: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetBoardPartNumber(
        device: nvmlDevice_t,
        partNumber: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetInforomVersion(
        device: nvmlDevice_t,
        object: nvmlInforomObject_t,
        version: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetInforomImageVersion(
        device: nvmlDevice_t,
        version: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetInforomConfigurationChecksum(
        device: nvmlDevice_t,
        checksum: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceValidateInforom(device: nvmlDevice_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.3)]
    fn nvmlDeviceGetLastBBXFlushTime(
        device: nvmlDevice_t,
        timestamp: *mut c_ulonglong,
        durationUs: *mut c_ulong,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.3)]
    fn nvmlDeviceGetBBXTimeData_v1(
        device: nvmlDevice_t,
        timeData: *mut nvmlBBXTimeData_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.5)]
    fn nvmlDeviceGetGpuUptime_v1(
        device: nvmlDevice_t,
        uptime: *mut nvmlGpuUptime_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetDisplayMode(
        device: nvmlDevice_t,
        display: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetDisplayActive(
        device: nvmlDevice_t,
        isActive: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetPersistenceMode(
        device: nvmlDevice_t,
        mode: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    fn nvmlDeviceGetPciInfoExt(device: nvmlDevice_t, pci: *mut nvmlPciInfoExt_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetPciInfo_v3(device: nvmlDevice_t, pci: *mut nvmlPciInfo_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetMaxPcieLinkGeneration(
        device: nvmlDevice_t,
        maxLinkGen: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetGpuMaxPcieLinkGeneration(
        device: nvmlDevice_t,
        maxLinkGenDevice: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetMaxPcieLinkWidth(
        device: nvmlDevice_t,
        maxLinkWidth: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetCurrPcieLinkGeneration(
        device: nvmlDevice_t,
        currLinkGen: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetCurrPcieLinkWidth(
        device: nvmlDevice_t,
        currLinkWidth: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetPcieThroughput(
        device: nvmlDevice_t,
        counter: nvmlPcieUtilCounter_t,
        value: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetPcieReplayCounter(device: nvmlDevice_t, value: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetClockInfo(
        device: nvmlDevice_t,
        r#type: nvmlClockType_t,
        clock: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetMaxClockInfo(
        device: nvmlDevice_t,
        r#type: nvmlClockType_t,
        clock: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetGpcClkVfOffset(device: nvmlDevice_t, offset: *mut c_int) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    fn nvmlDeviceGetApplicationsClock(
        device: nvmlDevice_t,
        clockType: nvmlClockType_t,
        clockMHz: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    fn nvmlDeviceGetDefaultApplicationsClock(
        device: nvmlDevice_t,
        clockType: nvmlClockType_t,
        clockMHz: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetClock(
        device: nvmlDevice_t,
        clockType: nvmlClockType_t,
        clockId: nvmlClockId_t,
        clockMHz: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetMaxCustomerBoostClock(
        device: nvmlDevice_t,
        clockType: nvmlClockType_t,
        clockMHz: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetSupportedMemoryClocks(
        device: nvmlDevice_t,
        count: *mut c_uint,
        clocksMHz: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetSupportedGraphicsClocks(
        device: nvmlDevice_t,
        memoryClockMHz: c_uint,
        count: *mut c_uint,
        clocksMHz: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetAutoBoostedClocksEnabled(
        device: nvmlDevice_t,
        isEnabled: *mut nvmlEnableState_t,
        defaultIsEnabled: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetFanSpeed(device: nvmlDevice_t, speed: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetFanSpeed_v2(
        device: nvmlDevice_t,
        fan: c_uint,
        speed: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    fn nvmlDeviceGetFanSpeedRPM(
        device: nvmlDevice_t,
        fanSpeed: *mut nvmlFanSpeedInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetTargetFanSpeed(
        device: nvmlDevice_t,
        fan: c_uint,
        targetSpeed: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetMinMaxFanSpeed(
        device: nvmlDevice_t,
        minSpeed: *mut c_uint,
        maxSpeed: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetFanControlPolicy_v2(
        device: nvmlDevice_t,
        fan: c_uint,
        policy: *mut nvmlFanControlPolicy_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetNumFans(device: nvmlDevice_t, numFans: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    fn nvmlDeviceGetTemperature(
        device: nvmlDevice_t,
        sensorType: nvmlTemperatureSensors_t,
        temp: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    fn nvmlDeviceGetCoolerInfo(
        device: nvmlDevice_t,
        coolerInfo: *mut nvmlCoolerInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    fn nvmlDeviceGetTemperatureV(
        device: nvmlDevice_t,
        temperature: *mut nvmlTemperature_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetTemperatureThreshold(
        device: nvmlDevice_t,
        thresholdType: nvmlTemperatureThresholds_t,
        temp: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    fn nvmlDeviceGetMarginTemperature(
        device: nvmlDevice_t,
        marginTempInfo: *mut nvmlMarginTemperature_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetThermalSettings(
        device: nvmlDevice_t,
        sensorIndex: c_uint,
        pThermalSettings: *mut nvmlGpuThermalSettings_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetPerformanceState(
        device: nvmlDevice_t,
        pState: *mut nvmlPstates_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    fn nvmlDeviceGetCurrentClocksEventReasons(
        device: nvmlDevice_t,
        clocksEventReasons: *mut c_ulonglong,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    fn nvmlDeviceGetCurrentClocksThrottleReasons(
        device: nvmlDevice_t,
        clocksThrottleReasons: *mut c_ulonglong,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    fn nvmlDeviceGetSupportedClocksEventReasons(
        device: nvmlDevice_t,
        supportedClocksEventReasons: *mut c_ulonglong,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    fn nvmlDeviceGetSupportedClocksThrottleReasons(
        device: nvmlDevice_t,
        supportedClocksThrottleReasons: *mut c_ulonglong,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    fn nvmlDeviceGetPowerState(device: nvmlDevice_t, pState: *mut nvmlPstates_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetDynamicPstatesInfo(
        device: nvmlDevice_t,
        pDynamicPstatesInfo: *mut nvmlGpuDynamicPstatesInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetMemClkVfOffset(device: nvmlDevice_t, offset: *mut c_int) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetMinMaxClockOfPState(
        device: nvmlDevice_t,
        r#type: nvmlClockType_t,
        pstate: nvmlPstates_t,
        minClockMHz: *mut c_uint,
        maxClockMHz: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetSupportedPerformanceStates(
        device: nvmlDevice_t,
        pstates: *mut nvmlPstates_t,
        size: c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetGpcClkMinMaxVfOffset(
        device: nvmlDevice_t,
        minOffset: *mut c_int,
        maxOffset: *mut c_int,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetMemClkMinMaxVfOffset(
        device: nvmlDevice_t,
        minOffset: *mut c_int,
        maxOffset: *mut c_int,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.5)]
    fn nvmlDeviceGetClockOffsets(
        device: nvmlDevice_t,
        info: *mut nvmlClockOffset_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.5)]
    fn nvmlDeviceSetClockOffsets(
        device: nvmlDevice_t,
        info: *mut nvmlClockOffset_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    fn nvmlDeviceGetPerformanceModes(
        device: nvmlDevice_t,
        perfModes: *mut nvmlDevicePerfModes_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    fn nvmlDeviceGetCurrentClockFreqs(
        device: nvmlDevice_t,
        currentClockFreqs: *mut nvmlDeviceCurrentClockFreqs_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    fn nvmlDeviceGetPowerManagementMode(
        device: nvmlDevice_t,
        mode: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetPowerManagementLimit(device: nvmlDevice_t, limit: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetPowerManagementLimitConstraints(
        device: nvmlDevice_t,
        minLimit: *mut c_uint,
        maxLimit: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetPowerManagementDefaultLimit(
        device: nvmlDevice_t,
        defaultLimit: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetPowerUsage(device: nvmlDevice_t, power: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    fn nvmlDeviceGetPowerMizerMode_v1(
        device: nvmlDevice_t,
        powerMizerMode: *mut nvmlDevicePowerMizerModes_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    fn nvmlDeviceSetPowerMizerMode_v1(
        device: nvmlDevice_t,
        powerMizerMode: *mut nvmlDevicePowerMizerModes_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetTotalEnergyConsumption(
        device: nvmlDevice_t,
        energy: *mut c_ulonglong,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetEnforcedPowerLimit(device: nvmlDevice_t, limit: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    fn nvmlDeviceSetAdaptiveTgpMode_v1(
        device: nvmlDevice_t,
        mode: nvmlEnableState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    fn nvmlDeviceGetAdaptiveTgpModeInfo_v1(
        device: nvmlDevice_t,
        info: *mut nvmlAdaptiveTgpModeInfo_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetGpuOperationMode(
        device: nvmlDevice_t,
        current: *mut nvmlGpuOperationMode_t,
        pending: *mut nvmlGpuOperationMode_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetMemoryInfo(device: nvmlDevice_t, memory: *mut nvmlMemory_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetMemoryInfo_v2(
        device: nvmlDevice_t,
        memory: *mut nvmlMemory_v2_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    fn nvmlDeviceSetMemoryLimits_v1(
        device: nvmlDevice_t,
        limits: *mut nvmlSetMemoryLimits_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    fn nvmlDeviceGetMemoryLimits_v1(
        device: nvmlDevice_t,
        limits: *mut nvmlGetMemoryLimits_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetComputeMode(device: nvmlDevice_t, mode: *mut nvmlComputeMode_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetCudaComputeCapability(
        device: nvmlDevice_t,
        major: *mut c_int,
        minor: *mut c_int,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    fn nvmlDeviceGetDramEncryptionMode(
        device: nvmlDevice_t,
        current: *mut nvmlDramEncryptionInfo_t,
        pending: *mut nvmlDramEncryptionInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    fn nvmlDeviceSetDramEncryptionMode(
        device: nvmlDevice_t,
        dramEncryption: *const nvmlDramEncryptionInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetEccMode(
        device: nvmlDevice_t,
        current: *mut nvmlEnableState_t,
        pending: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetDefaultEccMode(
        device: nvmlDevice_t,
        defaultMode: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetBoardId(device: nvmlDevice_t, boardId: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetMultiGpuBoard(device: nvmlDevice_t, multiGpuBool: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetTotalEccErrors(
        device: nvmlDevice_t,
        errorType: nvmlMemoryErrorType_t,
        counterType: nvmlEccCounterType_t,
        eccCounts: *mut c_ulonglong,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    fn nvmlDeviceGetDetailedEccErrors(
        device: nvmlDevice_t,
        errorType: nvmlMemoryErrorType_t,
        counterType: nvmlEccCounterType_t,
        eccCounts: *mut nvmlEccErrorCounts_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetMemoryErrorCounter(
        device: nvmlDevice_t,
        errorType: nvmlMemoryErrorType_t,
        counterType: nvmlEccCounterType_t,
        locationType: nvmlMemoryLocation_t,
        count: *mut c_ulonglong,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetUtilizationRates(
        device: nvmlDevice_t,
        utilization: *mut nvmlUtilization_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetEncoderUtilization(
        device: nvmlDevice_t,
        utilization: *mut c_uint,
        samplingPeriodUs: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetEncoderCapacity(
        device: nvmlDevice_t,
        encoderQueryType: nvmlEncoderType_t,
        encoderCapacity: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetEncoderStats(
        device: nvmlDevice_t,
        sessionCount: *mut c_uint,
        averageFps: *mut c_uint,
        averageLatency: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetEncoderSessions(
        device: nvmlDevice_t,
        sessionCount: *mut c_uint,
        sessionInfos: *mut nvmlEncoderSessionInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetDecoderUtilization(
        device: nvmlDevice_t,
        utilization: *mut c_uint,
        samplingPeriodUs: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    fn nvmlDeviceGetJpgUtilization(
        device: nvmlDevice_t,
        utilization: *mut c_uint,
        samplingPeriodUs: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    fn nvmlDeviceGetOfaUtilization(
        device: nvmlDevice_t,
        utilization: *mut c_uint,
        samplingPeriodUs: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetFBCStats(device: nvmlDevice_t, fbcStats: *mut nvmlFBCStats_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetFBCSessions(
        device: nvmlDevice_t,
        sessionCount: *mut c_uint,
        sessionInfo: *mut nvmlFBCSessionInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.5)]
    fn nvmlDeviceGetDriverModel_v2(
        device: nvmlDevice_t,
        current: *mut nvmlDriverModel_t,
        pending: *mut nvmlDriverModel_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetVbiosVersion(
        device: nvmlDevice_t,
        version: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetBridgeChipInfo(
        device: nvmlDevice_t,
        bridgeHierarchy: *mut nvmlBridgeChipHierarchy_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetComputeRunningProcesses_v3(
        device: nvmlDevice_t,
        infoCount: *mut c_uint,
        infos: *mut nvmlProcessInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetGraphicsRunningProcesses_v3(
        device: nvmlDevice_t,
        infoCount: *mut c_uint,
        infos: *mut nvmlProcessInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetMPSComputeRunningProcesses_v3(
        device: nvmlDevice_t,
        infoCount: *mut c_uint,
        infos: *mut nvmlProcessInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    fn nvmlDeviceGetRunningProcessDetailList(
        device: nvmlDevice_t,
        plist: *mut nvmlProcessDetailList_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceOnSameBoard(
        device1: nvmlDevice_t,
        device2: nvmlDevice_t,
        onSameBoard: *mut c_int,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetAPIRestriction(
        device: nvmlDevice_t,
        apiType: nvmlRestrictedAPI_t,
        isRestricted: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetSamples(
        device: nvmlDevice_t,
        r#type: nvmlSamplingType_t,
        lastSeenTimeStamp: c_ulonglong,
        sampleValType: *mut nvmlValueType_t,
        sampleCount: *mut c_uint,
        samples: *mut nvmlSample_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetBAR1MemoryInfo(
        device: nvmlDevice_t,
        bar1Memory: *mut nvmlBAR1Memory_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    fn nvmlDeviceGetViolationStatus(
        device: nvmlDevice_t,
        perfPolicyType: nvmlPerfPolicyType_t,
        violTime: *mut nvmlViolationTime_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetIrqNum(device: nvmlDevice_t, irqNum: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetNumGpuCores(device: nvmlDevice_t, numCores: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetPowerSource(
        device: nvmlDevice_t,
        powerSource: *mut nvmlPowerSource_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetMemoryBusWidth(device: nvmlDevice_t, busWidth: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetPcieLinkMaxSpeed(device: nvmlDevice_t, maxSpeed: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetPcieSpeed(device: nvmlDevice_t, pcieSpeed: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetAdaptiveClockInfoStatus(
        device: nvmlDevice_t,
        adaptiveClockStatus: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetBusType(device: nvmlDevice_t, r#type: *mut nvmlBusType_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    fn nvmlDeviceGetGpuFabricInfo(
        device: nvmlDevice_t,
        gpuFabricInfo: *mut nvmlGpuFabricInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    fn nvmlDeviceGetGpuFabricInfoV(
        device: nvmlDevice_t,
        gpuFabricInfo: *mut nvmlGpuFabricInfoV_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    fn nvmlDeviceGetGpuFabricInfo_v4(
        device: nvmlDevice_t,
        gpuFabricInfo: *mut nvmlGpuFabricInfo_v4_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.5)]
    fn nvmlDeviceGetGpuFabricInfo_v5(
        device: nvmlDevice_t,
        gpuFabricInfo: *mut nvmlGpuFabricInfo_v5_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    fn nvmlSystemGetConfComputeCapabilities(
        capabilities: *mut nvmlConfComputeSystemCaps_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    fn nvmlSystemGetConfComputeState(state: *mut nvmlConfComputeSystemState_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    fn nvmlDeviceGetConfComputeMemSizeInfo(
        device: nvmlDevice_t,
        memInfo: *mut nvmlConfComputeMemSizeInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    fn nvmlSystemGetConfComputeGpusReadyState(isAcceptingWork: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    fn nvmlDeviceGetConfComputeProtectedMemoryUsage(
        device: nvmlDevice_t,
        memory: *mut nvmlMemory_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    fn nvmlDeviceGetConfComputeGpuCertificate(
        device: nvmlDevice_t,
        gpuCert: *mut nvmlConfComputeGpuCertificate_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    fn nvmlDeviceGetConfComputeGpuAttestationReport(
        device: nvmlDevice_t,
        gpuAtstReport: *mut nvmlConfComputeGpuAttestationReport_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    fn nvmlSystemGetConfComputeKeyRotationThresholdInfo(
        pKeyRotationThrInfo: *mut nvmlConfComputeGetKeyRotationThresholdInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    fn nvmlDeviceSetConfComputeUnprotectedMemSize(
        device: nvmlDevice_t,
        sizeKiB: c_ulonglong,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    fn nvmlSystemSetConfComputeGpusReadyState(isAcceptingWork: c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    fn nvmlSystemSetConfComputeKeyRotationThresholdInfo(
        pKeyRotationThrInfo: *mut nvmlConfComputeSetKeyRotationThresholdInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    fn nvmlSystemGetConfComputeSettings(
        settings: *mut nvmlSystemConfComputeSettings_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.5)]
    fn nvmlSystemGetConfComputeSettings_v2(
        settings: *mut nvmlSystemConfComputeSettings_v2_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetGspFirmwareVersion(device: nvmlDevice_t, version: *mut c_char) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetGspFirmwareMode(
        device: nvmlDevice_t,
        isEnabled: *mut c_uint,
        defaultMode: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    fn nvmlDeviceGetSramEccErrorStatus(
        device: nvmlDevice_t,
        status: *mut nvmlEccSramErrorStatus_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    fn nvmlDeviceSetPowerManagementLimit_v2(
        device: nvmlDevice_t,
        powerValue: *mut nvmlPowerValue_v2_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetAccountingMode(
        device: nvmlDevice_t,
        mode: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetAccountingStats(
        device: nvmlDevice_t,
        pid: c_uint,
        stats: *mut nvmlAccountingStats_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetAccountingPids(
        device: nvmlDevice_t,
        count: *mut c_uint,
        pids: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetAccountingBufferSize(
        device: nvmlDevice_t,
        bufferSize: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.3)]
    fn nvmlDeviceGetAccountingStats_v2(
        device: nvmlDevice_t,
        stats: *mut nvmlAccountingStats_v2_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetRetiredPages(
        device: nvmlDevice_t,
        cause: nvmlPageRetirementCause_t,
        pageCount: *mut c_uint,
        addresses: *mut c_ulonglong,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetRetiredPages_v2(
        device: nvmlDevice_t,
        cause: nvmlPageRetirementCause_t,
        pageCount: *mut c_uint,
        addresses: *mut c_ulonglong,
        timestamps: *mut c_ulonglong,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetRetiredPagesPendingStatus(
        device: nvmlDevice_t,
        isPending: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetRemappedRows(
        device: nvmlDevice_t,
        corrRows: *mut c_uint,
        uncRows: *mut c_uint,
        isPending: *mut c_uint,
        failureOccurred: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetRowRemapperHistogram(
        device: nvmlDevice_t,
        values: *mut nvmlRowRemapperHistogramValues_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetArchitecture(
        device: nvmlDevice_t,
        arch: *mut nvmlDeviceArchitecture_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetClkMonStatus(
        device: nvmlDevice_t,
        status: *mut nvmlClkMonStatus_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetProcessUtilization(
        device: nvmlDevice_t,
        utilization: *mut nvmlProcessUtilizationSample_t,
        processSamplesCount: *mut c_uint,
        lastSeenTimeStamp: c_ulonglong,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    fn nvmlDeviceGetProcessesUtilizationInfo(
        device: nvmlDevice_t,
        procesesUtilInfo: *mut nvmlProcessesUtilizationInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    fn nvmlDeviceGetPlatformInfo(
        device: nvmlDevice_t,
        platformInfo: *mut nvmlPlatformInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    fn nvmlDeviceGetPdi(device: nvmlDevice_t, pdi: *mut nvmlPdi_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    fn nvmlDeviceSetHostname_v1(
        device: nvmlDevice_t,
        hostname: *mut nvmlHostname_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    fn nvmlDeviceGetHostname_v1(
        device: nvmlDevice_t,
        hostname: *mut nvmlHostname_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    fn nvmlDevicePerfMetricsGetSamples_v1(
        device: nvmlDevice_t,
        samples: *mut nvmlPerfMetricsSamples_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlUnitSetLedState(unit: nvmlUnit_t, color: nvmlLedColor_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceSetPersistenceMode(device: nvmlDevice_t, mode: nvmlEnableState_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceSetComputeMode(device: nvmlDevice_t, mode: nvmlComputeMode_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceSetEccMode(device: nvmlDevice_t, ecc: nvmlEnableState_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceClearEccErrorCounts(
        device: nvmlDevice_t,
        counterType: nvmlEccCounterType_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceSetDriverModel(
        device: nvmlDevice_t,
        driverModel: nvmlDriverModel_t,
        flags: c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceSetGpuLockedClocks(
        device: nvmlDevice_t,
        minGpuClockMHz: c_uint,
        maxGpuClockMHz: c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceResetGpuLockedClocks(device: nvmlDevice_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceSetMemoryLockedClocks(
        device: nvmlDevice_t,
        minMemClockMHz: c_uint,
        maxMemClockMHz: c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceResetMemoryLockedClocks(device: nvmlDevice_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    fn nvmlDeviceSetApplicationsClocks(
        device: nvmlDevice_t,
        memClockMHz: c_uint,
        graphicsClockMHz: c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    fn nvmlDeviceResetApplicationsClocks(device: nvmlDevice_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceSetAutoBoostedClocksEnabled(
        device: nvmlDevice_t,
        enabled: nvmlEnableState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceSetDefaultAutoBoostedClocksEnabled(
        device: nvmlDevice_t,
        enabled: nvmlEnableState_t,
        flags: c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceSetDefaultFanSpeed_v2(device: nvmlDevice_t, fan: c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceSetFanControlPolicy(
        device: nvmlDevice_t,
        fan: c_uint,
        policy: nvmlFanControlPolicy_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceSetTemperatureThreshold(
        device: nvmlDevice_t,
        thresholdType: nvmlTemperatureThresholds_t,
        temp: *mut c_int,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceSetPowerManagementLimit(device: nvmlDevice_t, limit: c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceSetGpuOperationMode(
        device: nvmlDevice_t,
        mode: nvmlGpuOperationMode_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceSetAPIRestriction(
        device: nvmlDevice_t,
        apiType: nvmlRestrictedAPI_t,
        isRestricted: nvmlEnableState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceSetFanSpeed_v2(device: nvmlDevice_t, fan: c_uint, speed: c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    fn nvmlDeviceSetGpcClkVfOffset(device: nvmlDevice_t, offset: c_int) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    fn nvmlDeviceSetMemClkVfOffset(device: nvmlDevice_t, offset: c_int) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceSetAccountingMode(device: nvmlDevice_t, mode: nvmlEnableState_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceClearAccountingPids(device: nvmlDevice_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetNvLinkState(
        device: nvmlDevice_t,
        link: c_uint,
        isActive: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetNvLinkVersion(
        device: nvmlDevice_t,
        link: c_uint,
        version: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetNvLinkCapability(
        device: nvmlDevice_t,
        link: c_uint,
        capability: nvmlNvLinkCapability_t,
        capResult: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetNvLinkRemotePciInfo_v2(
        device: nvmlDevice_t,
        link: c_uint,
        pci: *mut nvmlPciInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetNvLinkErrorCounter(
        device: nvmlDevice_t,
        link: c_uint,
        counter: nvmlNvLinkErrorCounter_t,
        counterValue: *mut c_ulonglong,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceResetNvLinkErrorCounters(device: nvmlDevice_t, link: c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    fn nvmlDeviceSetNvLinkUtilizationControl(
        device: nvmlDevice_t,
        link: c_uint,
        counter: c_uint,
        control: *mut nvmlNvLinkUtilizationControl_t,
        reset: c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    fn nvmlDeviceGetNvLinkUtilizationControl(
        device: nvmlDevice_t,
        link: c_uint,
        counter: c_uint,
        control: *mut nvmlNvLinkUtilizationControl_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    fn nvmlDeviceGetNvLinkUtilizationCounter(
        device: nvmlDevice_t,
        link: c_uint,
        counter: c_uint,
        rxcounter: *mut c_ulonglong,
        txcounter: *mut c_ulonglong,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    fn nvmlDeviceFreezeNvLinkUtilizationCounter(
        device: nvmlDevice_t,
        link: c_uint,
        counter: c_uint,
        freeze: nvmlEnableState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    fn nvmlDeviceResetNvLinkUtilizationCounter(
        device: nvmlDevice_t,
        link: c_uint,
        counter: c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetNvLinkRemoteDeviceType(
        device: nvmlDevice_t,
        link: c_uint,
        pNvLinkDeviceType: *mut nvmlIntNvLinkDeviceType_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceSetNvLinkDeviceLowPowerThreshold(
        device: nvmlDevice_t,
        info: *mut nvmlNvLinkPowerThres_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    fn nvmlSystemSetNvlinkBwMode(nvlinkBwMode: c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    fn nvmlSystemGetNvlinkBwMode(nvlinkBwMode: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    fn nvmlDeviceGetNvlinkSupportedBwModes(
        device: nvmlDevice_t,
        supportedBwMode: *mut nvmlNvlinkSupportedBwModes_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    fn nvmlDeviceGetNvlinkBwMode(
        device: nvmlDevice_t,
        getBwMode: *mut nvmlNvlinkGetBwMode_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    fn nvmlDeviceSetNvlinkBwMode(
        device: nvmlDevice_t,
        setBwMode: *mut nvmlNvlinkSetBwMode_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    fn nvmlDeviceSetNvlinkBwModeAsync_v1(
        device: nvmlDevice_t,
        setBwModeAsync: *mut nvmlNvlinkSetBwModeAsync_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    fn nvmlDeviceGetNvLinkInfo(device: nvmlDevice_t, info: *mut nvmlNvLinkInfo_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.5)]
    fn nvmlDeviceGetNvLinkInfo_v3(
        device: nvmlDevice_t,
        info: *mut nvmlNvLinkInfo_v3_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    fn nvmlDeviceGetNvLinkTelemetrySamples_v1(
        device: nvmlDevice_t,
        samples: *mut nvmlNvlinkTelemetrySamples_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.5)]
    fn nvmlDeviceGetNvlinkRemapTableInfo_v1(
        device: nvmlDevice_t,
        remapTableInfo: *mut nvmlNvlinkGetRemapTableInfo_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.5)]
    fn nvmlDeviceSetNvlinkNvleReady_v1(
        device: nvmlDevice_t,
        setNvleReady: *mut nvmlNvlinkSetNvleReady_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.5)]
    fn nvmlDeviceLockNvlinkRemapTable_v1(
        device: nvmlDevice_t,
        remapTableLockInfo: *mut nvmlNvlinkLockRemapTable_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.5)]
    fn nvmlDeviceSetupNvlinkNvleEncryptionKey_v1(
        device: nvmlDevice_t,
        encryptionKey: *mut nvmlNvlinkSetupNvleEncryptionKey_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.5)]
    fn nvmlDeviceGetNvlinkNvlePrivateInfo_v1(
        device: nvmlDevice_t,
        privateInfo: *mut nvmlNvlinkNvlePrivateInfo_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlEventSetCreate(set: *mut nvmlEventSet_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceRegisterEvents(
        device: nvmlDevice_t,
        eventTypes: c_ulonglong,
        set: nvmlEventSet_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetSupportedEventTypes(
        device: nvmlDevice_t,
        eventTypes: *mut c_ulonglong,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlEventSetWait_v2(
        set: nvmlEventSet_t,
        data: *mut nvmlEventData_t,
        timeoutms: c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    fn nvmlEventSetRegisterGpuOperationalEvents_v1(
        eventSet: nvmlEventSet_t,
        config: *const nvmlGpuOperationalEventConfig_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    fn nvmlEventSetWait_v3(set: nvmlEventSet_t, params: *mut nvmlEventSetWait_v3_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    fn nvmlEventSetGetContextCount_v1(
        set: nvmlEventSet_t,
        params: *mut nvmlEventSetGetContextCount_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    fn nvmlEventSetGetContextInfo_v1(
        set: nvmlEventSet_t,
        params: *mut nvmlEventSetGetContextInfo_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    fn nvmlEventSetGetContextData_v1(
        set: nvmlEventSet_t,
        params: *mut nvmlEventSetGetContextData_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    fn nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1(
        set: nvmlEventSet_t,
        params: *mut nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlEventSetFree(set: nvmlEventSet_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    fn nvmlSystemEventSetCreate(request: *mut nvmlSystemEventSetCreateRequest_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    fn nvmlSystemEventSetFree(request: *mut nvmlSystemEventSetFreeRequest_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    fn nvmlSystemRegisterEvents(request: *mut nvmlSystemRegisterEventRequest_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    fn nvmlSystemEventSetWait(request: *mut nvmlSystemEventSetWaitRequest_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceModifyDrainState(
        pciInfo: *mut nvmlPciInfo_t,
        newState: nvmlEnableState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceQueryDrainState(
        pciInfo: *mut nvmlPciInfo_t,
        currentState: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceRemoveGpu_v2(
        pciInfo: *mut nvmlPciInfo_t,
        gpuState: nvmlDetachGpuState_t,
        linkState: nvmlPcieLinkState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceDiscoverGpus(pciInfo: *mut nvmlPciInfo_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetFieldValues(
        device: nvmlDevice_t,
        valuesCount: c_int,
        values: *mut nvmlFieldValue_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceClearFieldValues(
        device: nvmlDevice_t,
        valuesCount: c_int,
        values: *mut nvmlFieldValue_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetVirtualizationMode(
        device: nvmlDevice_t,
        pVirtualMode: *mut nvmlGpuVirtualizationMode_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetHostVgpuMode(
        device: nvmlDevice_t,
        pHostVgpuMode: *mut nvmlHostVgpuMode_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceSetVirtualizationMode(
        device: nvmlDevice_t,
        virtualMode: nvmlGpuVirtualizationMode_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    fn nvmlDeviceGetVgpuHeterogeneousMode(
        device: nvmlDevice_t,
        pHeterogeneousMode: *mut nvmlVgpuHeterogeneousMode_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    fn nvmlDeviceSetVgpuHeterogeneousMode(
        device: nvmlDevice_t,
        pHeterogeneousMode: *const nvmlVgpuHeterogeneousMode_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    fn nvmlVgpuInstanceGetPlacementId(
        vgpuInstance: nvmlVgpuInstance_t,
        pPlacement: *mut nvmlVgpuPlacementId_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    fn nvmlDeviceGetVgpuTypeSupportedPlacements(
        device: nvmlDevice_t,
        vgpuTypeId: nvmlVgpuTypeId_t,
        pPlacementList: *mut nvmlVgpuPlacementList_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    fn nvmlDeviceGetVgpuTypeCreatablePlacements(
        device: nvmlDevice_t,
        vgpuTypeId: nvmlVgpuTypeId_t,
        pPlacementList: *mut nvmlVgpuPlacementList_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    fn nvmlVgpuTypeGetGspHeapSize(
        vgpuTypeId: nvmlVgpuTypeId_t,
        gspHeapSize: *mut c_ulonglong,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    fn nvmlVgpuTypeGetFbReservation(
        vgpuTypeId: nvmlVgpuTypeId_t,
        fbReservation: *mut c_ulonglong,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    fn nvmlVgpuInstanceGetRuntimeStateSize(
        vgpuInstance: nvmlVgpuInstance_t,
        pState: *mut nvmlVgpuRuntimeState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    fn nvmlDeviceSetVgpuCapabilities(
        device: nvmlDevice_t,
        capability: nvmlDeviceVgpuCapability_t,
        state: nvmlEnableState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.2)]
    fn nvmlDeviceVgpuForceGspUnload(device: nvmlDevice_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetGridLicensableFeatures_v4(
        device: nvmlDevice_t,
        pGridLicensableFeatures: *mut nvmlGridLicensableFeatures_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlGetVgpuDriverCapabilities(
        capability: nvmlVgpuDriverCapability_t,
        capResult: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetVgpuCapabilities(
        device: nvmlDevice_t,
        capability: nvmlDeviceVgpuCapability_t,
        capResult: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetSupportedVgpus(
        device: nvmlDevice_t,
        vgpuCount: *mut c_uint,
        vgpuTypeIds: *mut nvmlVgpuTypeId_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetCreatableVgpus(
        device: nvmlDevice_t,
        vgpuCount: *mut c_uint,
        vgpuTypeIds: *mut nvmlVgpuTypeId_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuTypeGetClass(
        vgpuTypeId: nvmlVgpuTypeId_t,
        vgpuTypeClass: *mut c_char,
        size: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuTypeGetName(
        vgpuTypeId: nvmlVgpuTypeId_t,
        vgpuTypeName: *mut c_char,
        size: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuTypeGetGpuInstanceProfileId(
        vgpuTypeId: nvmlVgpuTypeId_t,
        gpuInstanceProfileId: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuTypeGetDeviceID(
        vgpuTypeId: nvmlVgpuTypeId_t,
        deviceID: *mut c_ulonglong,
        subsystemID: *mut c_ulonglong,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuTypeGetFramebufferSize(
        vgpuTypeId: nvmlVgpuTypeId_t,
        fbSize: *mut c_ulonglong,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuTypeGetNumDisplayHeads(
        vgpuTypeId: nvmlVgpuTypeId_t,
        numDisplayHeads: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuTypeGetResolution(
        vgpuTypeId: nvmlVgpuTypeId_t,
        displayIndex: c_uint,
        xdim: *mut c_uint,
        ydim: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuTypeGetLicense(
        vgpuTypeId: nvmlVgpuTypeId_t,
        vgpuTypeLicenseString: *mut c_char,
        size: c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuTypeGetFrameRateLimit(
        vgpuTypeId: nvmlVgpuTypeId_t,
        frameRateLimit: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuTypeGetMaxInstances(
        device: nvmlDevice_t,
        vgpuTypeId: nvmlVgpuTypeId_t,
        vgpuInstanceCount: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuTypeGetMaxInstancesPerVm(
        vgpuTypeId: nvmlVgpuTypeId_t,
        vgpuInstanceCountPerVm: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.6)]
    fn nvmlVgpuTypeGetBAR1Info(
        vgpuTypeId: nvmlVgpuTypeId_t,
        bar1Info: *mut nvmlVgpuTypeBar1Info_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetActiveVgpus(
        device: nvmlDevice_t,
        vgpuCount: *mut c_uint,
        vgpuInstances: *mut nvmlVgpuInstance_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceGetVmID(
        vgpuInstance: nvmlVgpuInstance_t,
        vmId: *mut c_char,
        size: c_uint,
        vmIdType: *mut nvmlVgpuVmIdType_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceGetUUID(
        vgpuInstance: nvmlVgpuInstance_t,
        uuid: *mut c_char,
        size: c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceGetVmDriverVersion(
        vgpuInstance: nvmlVgpuInstance_t,
        version: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceGetFbUsage(
        vgpuInstance: nvmlVgpuInstance_t,
        fbUsage: *mut c_ulonglong,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    fn nvmlVgpuInstanceGetLicenseStatus(
        vgpuInstance: nvmlVgpuInstance_t,
        licensed: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceGetType(
        vgpuInstance: nvmlVgpuInstance_t,
        vgpuTypeId: *mut nvmlVgpuTypeId_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceGetFrameRateLimit(
        vgpuInstance: nvmlVgpuInstance_t,
        frameRateLimit: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceGetEccMode(
        vgpuInstance: nvmlVgpuInstance_t,
        eccMode: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceGetEncoderCapacity(
        vgpuInstance: nvmlVgpuInstance_t,
        encoderCapacity: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceSetEncoderCapacity(
        vgpuInstance: nvmlVgpuInstance_t,
        encoderCapacity: c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceGetEncoderStats(
        vgpuInstance: nvmlVgpuInstance_t,
        sessionCount: *mut c_uint,
        averageFps: *mut c_uint,
        averageLatency: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceGetEncoderSessions(
        vgpuInstance: nvmlVgpuInstance_t,
        sessionCount: *mut c_uint,
        sessionInfo: *mut nvmlEncoderSessionInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceGetFBCStats(
        vgpuInstance: nvmlVgpuInstance_t,
        fbcStats: *mut nvmlFBCStats_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceGetFBCSessions(
        vgpuInstance: nvmlVgpuInstance_t,
        sessionCount: *mut c_uint,
        sessionInfo: *mut nvmlFBCSessionInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceGetGpuInstanceId(
        vgpuInstance: nvmlVgpuInstance_t,
        gpuInstanceId: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceGetGpuPciId(
        vgpuInstance: nvmlVgpuInstance_t,
        vgpuPciId: *mut c_char,
        length: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuTypeGetCapabilities(
        vgpuTypeId: nvmlVgpuTypeId_t,
        capability: nvmlVgpuCapability_t,
        capResult: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceGetMdevUUID(
        vgpuInstance: nvmlVgpuInstance_t,
        mdevUuid: *mut c_char,
        size: c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    fn nvmlGpuInstanceGetCreatableVgpus(
        gpuInstance: nvmlGpuInstance_t,
        pVgpus: *mut nvmlVgpuTypeIdInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    fn nvmlVgpuTypeGetMaxInstancesPerGpuInstance(
        pMaxInstance: *mut nvmlVgpuTypeMaxInstance_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    fn nvmlGpuInstanceGetActiveVgpus(
        gpuInstance: nvmlGpuInstance_t,
        pVgpuInstanceInfo: *mut nvmlActiveVgpuInstanceInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    #[since(12.9)]
    fn nvmlGpuInstanceSetVgpuSchedulerState(
        gpuInstance: nvmlGpuInstance_t,
        pScheduler: *mut nvmlVgpuSchedulerState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    #[since(12.9)]
    fn nvmlGpuInstanceGetVgpuSchedulerState(
        gpuInstance: nvmlGpuInstance_t,
        pSchedulerStateInfo: *mut nvmlVgpuSchedulerStateInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    #[since(12.9)]
    fn nvmlGpuInstanceGetVgpuSchedulerLog(
        gpuInstance: nvmlGpuInstance_t,
        pSchedulerLogInfo: *mut nvmlVgpuSchedulerLogInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    fn nvmlGpuInstanceGetVgpuTypeCreatablePlacements(
        gpuInstance: nvmlGpuInstance_t,
        pCreatablePlacementInfo: *mut nvmlVgpuCreatablePlacementInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    fn nvmlGpuInstanceGetVgpuHeterogeneousMode(
        gpuInstance: nvmlGpuInstance_t,
        pHeterogeneousMode: *mut nvmlVgpuHeterogeneousMode_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.9)]
    fn nvmlGpuInstanceSetVgpuHeterogeneousMode(
        gpuInstance: nvmlGpuInstance_t,
        pHeterogeneousMode: *const nvmlVgpuHeterogeneousMode_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.2)]
    fn nvmlDeviceGetVgpuSchedulerState_v2(
        device: nvmlDevice_t,
        pSchedulerStateInfo: *mut nvmlVgpuSchedulerStateInfo_v2_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.2)]
    fn nvmlGpuInstanceGetVgpuSchedulerState_v2(
        gpuInstance: nvmlGpuInstance_t,
        pSchedulerStateInfo: *mut nvmlVgpuSchedulerStateInfo_v2_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.2)]
    fn nvmlDeviceGetVgpuSchedulerLog_v2(
        device: nvmlDevice_t,
        pSchedulerLogInfo: *mut nvmlVgpuSchedulerLogInfo_v2_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.2)]
    fn nvmlGpuInstanceGetVgpuSchedulerLog_v2(
        gpuInstance: nvmlGpuInstance_t,
        pSchedulerLogInfo: *mut nvmlVgpuSchedulerLogInfo_v2_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.2)]
    fn nvmlDeviceSetVgpuSchedulerState_v2(
        device: nvmlDevice_t,
        pSchedulerState: *mut nvmlVgpuSchedulerState_v2_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.2)]
    fn nvmlGpuInstanceSetVgpuSchedulerState_v2(
        gpuInstance: nvmlGpuInstance_t,
        pSchedulerState: *mut nvmlVgpuSchedulerState_v2_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceGetMetadata(
        vgpuInstance: nvmlVgpuInstance_t,
        vgpuMetadata: *mut nvmlVgpuMetadata_t,
        bufferSize: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetVgpuMetadata(
        device: nvmlDevice_t,
        pgpuMetadata: *mut nvmlVgpuPgpuMetadata_t,
        bufferSize: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlGetVgpuCompatibility(
        vgpuMetadata: *mut nvmlVgpuMetadata_t,
        pgpuMetadata: *mut nvmlVgpuPgpuMetadata_t,
        compatibilityInfo: *mut nvmlVgpuPgpuCompatibility_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetPgpuMetadataString(
        device: nvmlDevice_t,
        pgpuMetadata: *mut c_char,
        bufferSize: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    #[since(12.2)]
    fn nvmlDeviceGetVgpuSchedulerLog(
        device: nvmlDevice_t,
        pSchedulerLog: *mut nvmlVgpuSchedulerLog_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    #[since(12.2)]
    fn nvmlDeviceGetVgpuSchedulerState(
        device: nvmlDevice_t,
        pSchedulerState: *mut nvmlVgpuSchedulerGetState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    #[since(12.2)]
    fn nvmlDeviceSetVgpuSchedulerState(
        device: nvmlDevice_t,
        pSchedulerState: *mut nvmlVgpuSchedulerSetState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    fn nvmlDeviceGetVgpuSchedulerCapabilities(
        device: nvmlDevice_t,
        pCapabilities: *mut nvmlVgpuSchedulerCapabilities_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlGetVgpuVersion(
        supported: *mut nvmlVgpuVersion_t,
        current: *mut nvmlVgpuVersion_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlSetVgpuVersion(vgpuVersion: *mut nvmlVgpuVersion_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetVgpuUtilization(
        device: nvmlDevice_t,
        lastSeenTimeStamp: c_ulonglong,
        sampleValType: *mut nvmlValueType_t,
        vgpuInstanceSamplesCount: *mut c_uint,
        utilizationSamples: *mut nvmlVgpuInstanceUtilizationSample_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    fn nvmlDeviceGetVgpuInstancesUtilizationInfo(
        device: nvmlDevice_t,
        vgpuUtilInfo: *mut nvmlVgpuInstancesUtilizationInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetVgpuProcessUtilization(
        device: nvmlDevice_t,
        lastSeenTimeStamp: c_ulonglong,
        vgpuProcessSamplesCount: *mut c_uint,
        utilizationSamples: *mut nvmlVgpuProcessUtilizationSample_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.4)]
    fn nvmlDeviceGetVgpuProcessesUtilizationInfo(
        device: nvmlDevice_t,
        vgpuProcUtilInfo: *mut nvmlVgpuProcessesUtilizationInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceGetAccountingMode(
        vgpuInstance: nvmlVgpuInstance_t,
        mode: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceGetAccountingPids(
        vgpuInstance: nvmlVgpuInstance_t,
        count: *mut c_uint,
        pids: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceGetAccountingStats(
        vgpuInstance: nvmlVgpuInstance_t,
        pid: c_uint,
        stats: *mut nvmlAccountingStats_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceClearAccountingPids(vgpuInstance: nvmlVgpuInstance_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlVgpuInstanceGetLicenseInfo_v2(
        vgpuInstance: nvmlVgpuInstance_t,
        licenseInfo: *mut nvmlVgpuLicenseInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlGetExcludedDeviceCount(deviceCount: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlGetExcludedDeviceInfoByIndex(
        index: c_uint,
        info: *mut nvmlExcludedDeviceInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    fn nvmlDeviceReadWritePRM_v1(
        device: nvmlDevice_t,
        buffer: *mut nvmlPRMTLV_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.1)]
    fn nvmlDeviceReadPRMCounters_v1(
        device: nvmlDevice_t,
        counterList: *mut nvmlPRMCounterList_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceSetMigMode(
        device: nvmlDevice_t,
        mode: c_uint,
        activationStatus: *mut nvmlReturn_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetMigMode(
        device: nvmlDevice_t,
        currentMode: *mut c_uint,
        pendingMode: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetGpuInstanceProfileInfo(
        device: nvmlDevice_t,
        profile: c_uint,
        info: *mut nvmlGpuInstanceProfileInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetGpuInstanceProfileInfoV(
        device: nvmlDevice_t,
        profile: c_uint,
        info: *mut nvmlGpuInstanceProfileInfo_v2_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    fn nvmlDeviceGetGpuInstanceProfileInfoByIdV(
        device: nvmlDevice_t,
        profileId: c_uint,
        info: *mut nvmlGpuInstanceProfileInfo_v2_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetGpuInstancePossiblePlacements_v2(
        device: nvmlDevice_t,
        profileId: c_uint,
        placements: *mut nvmlGpuInstancePlacement_t,
        count: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetGpuInstanceRemainingCapacity(
        device: nvmlDevice_t,
        profileId: c_uint,
        count: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceCreateGpuInstance(
        device: nvmlDevice_t,
        profileId: c_uint,
        gpuInstance: *mut nvmlGpuInstance_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceCreateGpuInstanceWithPlacement(
        device: nvmlDevice_t,
        profileId: c_uint,
        placement: *const nvmlGpuInstancePlacement_t,
        gpuInstance: *mut nvmlGpuInstance_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlGpuInstanceDestroy(gpuInstance: nvmlGpuInstance_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetGpuInstances(
        device: nvmlDevice_t,
        profileId: c_uint,
        gpuInstances: *mut nvmlGpuInstance_t,
        count: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetGpuInstanceById(
        device: nvmlDevice_t,
        id: c_uint,
        gpuInstance: *mut nvmlGpuInstance_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlGpuInstanceGetInfo(
        gpuInstance: nvmlGpuInstance_t,
        info: *mut nvmlGpuInstanceInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlGpuInstanceGetComputeInstanceProfileInfo(
        gpuInstance: nvmlGpuInstance_t,
        profile: c_uint,
        engProfile: c_uint,
        info: *mut nvmlComputeInstanceProfileInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlGpuInstanceGetComputeInstanceProfileInfoV(
        gpuInstance: nvmlGpuInstance_t,
        profile: c_uint,
        engProfile: c_uint,
        info: *mut nvmlComputeInstanceProfileInfo_v2_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlGpuInstanceGetComputeInstanceRemainingCapacity(
        gpuInstance: nvmlGpuInstance_t,
        profileId: c_uint,
        count: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlGpuInstanceGetComputeInstancePossiblePlacements(
        gpuInstance: nvmlGpuInstance_t,
        profileId: c_uint,
        placements: *mut nvmlComputeInstancePlacement_t,
        count: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlGpuInstanceCreateComputeInstance(
        gpuInstance: nvmlGpuInstance_t,
        profileId: c_uint,
        computeInstance: *mut nvmlComputeInstance_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlGpuInstanceCreateComputeInstanceWithPlacement(
        gpuInstance: nvmlGpuInstance_t,
        profileId: c_uint,
        placement: *const nvmlComputeInstancePlacement_t,
        computeInstance: *mut nvmlComputeInstance_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlComputeInstanceDestroy(computeInstance: nvmlComputeInstance_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlGpuInstanceGetComputeInstances(
        gpuInstance: nvmlGpuInstance_t,
        profileId: c_uint,
        computeInstances: *mut nvmlComputeInstance_t,
        count: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlGpuInstanceGetComputeInstanceById(
        gpuInstance: nvmlGpuInstance_t,
        id: c_uint,
        computeInstance: *mut nvmlComputeInstance_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlComputeInstanceGetInfo_v2(
        computeInstance: nvmlComputeInstance_t,
        info: *mut nvmlComputeInstanceInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceIsMigDeviceHandle(device: nvmlDevice_t, isMigDevice: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetGpuInstanceId(device: nvmlDevice_t, id: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetComputeInstanceId(device: nvmlDevice_t, id: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetMaxMigDeviceCount(device: nvmlDevice_t, count: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetMigDeviceHandleByIndex(
        device: nvmlDevice_t,
        index: c_uint,
        migDevice: *mut nvmlDevice_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceGetDeviceHandleFromMigDeviceHandle(
        migDevice: nvmlDevice_t,
        device: *mut nvmlDevice_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlGpmMetricsGet(metricsGet: *mut nvmlGpmMetricsGet_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlGpmSampleFree(gpmSample: nvmlGpmSample_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlGpmSampleAlloc(gpmSample: *mut nvmlGpmSample_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlGpmSampleGet(device: nvmlDevice_t, gpmSample: nvmlGpmSample_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlGpmMigSampleGet(
        device: nvmlDevice_t,
        gpuInstanceId: c_uint,
        gpmSample: nvmlGpmSample_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlGpmQueryDeviceSupport(
        device: nvmlDevice_t,
        gpmSupport: *mut nvmlGpmSupport_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    fn nvmlGpmQueryIfStreamingEnabled(device: nvmlDevice_t, state: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.2)]
    fn nvmlGpmSetStreamingEnabled(device: nvmlDevice_t, state: c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.5)]
    fn nvmlDeviceGetCapabilities(
        device: nvmlDevice_t,
        caps: *mut nvmlDeviceCapabilities_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    fn nvmlDeviceWorkloadPowerProfileGetProfilesInfo(
        device: nvmlDevice_t,
        profilesInfo: *mut nvmlWorkloadPowerProfileProfilesInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    fn nvmlDeviceWorkloadPowerProfileGetCurrentProfiles(
        device: nvmlDevice_t,
        currentProfiles: *mut nvmlWorkloadPowerProfileCurrentProfiles_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    #[since(12.8)]
    fn nvmlDeviceWorkloadPowerProfileSetRequestedProfiles(
        device: nvmlDevice_t,
        requestedProfiles: *mut nvmlWorkloadPowerProfileRequestedProfiles_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[deprecated]
    #[since(12.8)]
    fn nvmlDeviceWorkloadPowerProfileClearRequestedProfiles(
        device: nvmlDevice_t,
        requestedProfiles: *mut nvmlWorkloadPowerProfileRequestedProfiles_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.1)]
    fn nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1(
        device: nvmlDevice_t,
        updateProfiles: *mut nvmlWorkloadPowerProfileUpdateProfiles_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    fn nvmlDevicePowerSmoothingActivatePresetProfile(
        device: nvmlDevice_t,
        profile: *mut nvmlPowerSmoothingProfile_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    fn nvmlDevicePowerSmoothingUpdatePresetProfileParam(
        device: nvmlDevice_t,
        profile: *mut nvmlPowerSmoothingProfile_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(12.8)]
    fn nvmlDevicePowerSmoothingSetState(
        device: nvmlDevice_t,
        state: *mut nvmlPowerSmoothingState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.0)]
    fn nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts(
        device: nvmlDevice_t,
        errorCounts: *mut nvmlEccSramUniqueUncorrectedErrorCounts_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.2)]
    fn nvmlDeviceGetRemappedRows_v2(
        device: nvmlDevice_t,
        info: *mut nvmlRemappedRowsInfo_v2_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.1)]
    fn nvmlDeviceSetRusdSettings_v1(
        device: nvmlDevice_t,
        settings: *mut nvmlRusdSettings_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[since(13.4)]
    fn nvmlDeviceGetBankRemapperStatus_v1(
        device: nvmlDevice_t,
        pBankRemapperStatus: *mut nvmlEccBankRemapperStatus_v1_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[link_name = "nvmlInit_v2"]
    fn nvmlInit() -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[link_name = "nvmlDeviceGetPciInfo_v3"]
    fn nvmlDeviceGetPciInfo(device: nvmlDevice_t, pci: *mut nvmlPciInfo_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[link_name = "nvmlDeviceGetCount_v2"]
    fn nvmlDeviceGetCount(deviceCount: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[link_name = "nvmlDeviceGetHandleByIndex_v2"]
    fn nvmlDeviceGetHandleByIndex(index: c_uint, device: *mut nvmlDevice_t) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[link_name = "nvmlDeviceGetHandleByPciBusId_v2"]
    fn nvmlDeviceGetHandleByPciBusId(
        pciBusId: *const c_char,
        device: *mut nvmlDevice_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[link_name = "nvmlDeviceGetNvLinkRemotePciInfo_v2"]
    fn nvmlDeviceGetNvLinkRemotePciInfo(
        device: nvmlDevice_t,
        link: c_uint,
        pci: *mut nvmlPciInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[link_name = "nvmlDeviceRemoveGpu_v2"]
    fn nvmlDeviceRemoveGpu(
        pciInfo: *mut nvmlPciInfo_t,
        gpuState: nvmlDetachGpuState_t,
        linkState: nvmlPcieLinkState_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[link_name = "nvmlDeviceGetGridLicensableFeatures_v4"]
    fn nvmlDeviceGetGridLicensableFeatures(
        device: nvmlDevice_t,
        pGridLicensableFeatures: *mut nvmlGridLicensableFeatures_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[link_name = "nvmlEventSetWait_v2"]
    fn nvmlEventSetWait(
        set: nvmlEventSet_t,
        data: *mut nvmlEventData_t,
        timeoutms: c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[link_name = "nvmlDeviceGetAttributes_v2"]
    fn nvmlDeviceGetAttributes(
        device: nvmlDevice_t,
        attributes: *mut nvmlDeviceAttributes_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[link_name = "nvmlComputeInstanceGetInfo_v2"]
    fn nvmlComputeInstanceGetInfo(
        computeInstance: nvmlComputeInstance_t,
        info: *mut nvmlComputeInstanceInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[link_name = "nvmlDeviceGetComputeRunningProcesses_v3"]
    fn nvmlDeviceGetComputeRunningProcesses(
        device: nvmlDevice_t,
        infoCount: *mut c_uint,
        infos: *mut nvmlProcessInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[link_name = "nvmlDeviceGetGraphicsRunningProcesses_v3"]
    fn nvmlDeviceGetGraphicsRunningProcesses(
        device: nvmlDevice_t,
        infoCount: *mut c_uint,
        infos: *mut nvmlProcessInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[link_name = "nvmlDeviceGetMPSComputeRunningProcesses_v3"]
    fn nvmlDeviceGetMPSComputeRunningProcesses(
        device: nvmlDevice_t,
        infoCount: *mut c_uint,
        infos: *mut nvmlProcessInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[link_name = "nvmlGetExcludedDeviceCount"]
    fn nvmlGetBlacklistDeviceCount(deviceCount: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[link_name = "nvmlGetExcludedDeviceInfoByIndex"]
    fn nvmlGetBlacklistDeviceInfoByIndex(
        index: c_uint,
        info: *mut nvmlExcludedDeviceInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[link_name = "nvmlDeviceGetGpuInstancePossiblePlacements_v2"]
    fn nvmlDeviceGetGpuInstancePossiblePlacements(
        device: nvmlDevice_t,
        profileId: c_uint,
        placements: *mut nvmlGpuInstancePlacement_t,
        count: *mut c_uint,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[link_name = "nvmlVgpuInstanceGetLicenseInfo_v2"]
    fn nvmlVgpuInstanceGetLicenseInfo(
        vgpuInstance: nvmlVgpuInstance_t,
        licenseInfo: *mut nvmlVgpuLicenseInfo_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[link_name = "nvmlDeviceGetDriverModel_v2"]
    #[since(12.5)]
    fn nvmlDeviceGetDriverModel(
        device: nvmlDevice_t,
        current: *mut nvmlDriverModel_t,
        pending: *mut nvmlDriverModel_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    #[link_name = "nvmlDeviceGetDriverModel"]
    fn nvmlDeviceGetDriverModel_v12_0(
        device: nvmlDevice_t,
        current: *mut nvmlDriverModel_t,
        pending: *mut nvmlDriverModel_t,
    ) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceCcuGetStreamState(device: nvmlDevice_t, state: *mut c_uint) -> nvmlReturn_t;
    /// See <https://docs.nvidia.com/deploy/nvml-api/index.html>.
    fn nvmlDeviceCcuSetStreamState(device: nvmlDevice_t, state: c_uint) -> nvmlReturn_t;
}
