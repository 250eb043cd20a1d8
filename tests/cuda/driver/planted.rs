//! The comparison must fail, and name the culprit, when either side is wrong.

use core::ffi::c_int;

use native_struct::cuda::CUmemLocationType;
use native_struct::prelude::*;
use native_struct::verify::Aspect;

use super::DRIVER;
use crate::checker::drift::surprises;
use crate::checker::{Headers, X86_64_LINUX, X86_64_WINDOWS};
use crate::common::nvidia::{newest, oldest};

/// Each is a landmark in `cuda.h`, text after it, its replacement, and how the report must start.
#[rustfmt::skip]
const FAULTS: &[(&str, &str, &str, &str)] = &[
    // Members of the right size but the wrong type.
    ("struct CUDA_MEMCPY3D_st", "CUarray srcArray", "CUstream srcArray", "CUDA_MEMCPY3D.srcArray has kind"),
    ("struct CUDA_MEMCPY2D_st", "CUmemorytype srcM", "CUlimit srcM", "CUDA_MEMCPY2D.srcMemoryType has kind"),
    ("struct CUDA_MEMCPY2D_st", "const void *", "void *", "CUDA_MEMCPY2D.srcHost has kind"),
    ("struct CUaccessPolicyWindow_st", "float hit", "int hit", "CUaccessPolicyWindow.hitRatio has kind"),
    ("struct CUlaunchConfig_st", "unsigned int gridDimY", "int gridDimY", "CUlaunchConfig.gridDimY has kind"),
    // Layouts.
    ("struct CUmemAllocationProp_st", "unsigned char gpu", "short gpu", "CUmemAllocationProp.allocFlags.usage has offset 28"),
    ("struct CUtensorMap_st", "_Alignas(128)", "_Alignas(32)", "CUtensorMap has align 32"),
    ("struct CUmemPoolPtrExportData_st", "[64]", "[72]", "CUmemPoolPtrExportData has size 72"),
    // Values and typedefs.
    ("CU_MEMORYTYPE_UNIFIED", "0x04", "0x05", "CUmemorytype.CU_MEMORYTYPE_UNIFIED has value 5"),
    ("#define CU_STREAM_PER_THREAD", "0x2", "0x3", "CU_STREAM_PER_THREAD is defined differently"),
    ("typedef int CUdevice_v1", "int", "unsigned", "CUdevice is defined differently"),
    ("*CUstreamCallback", "CUstream hStream", "CUevent hStream", "CUstreamCallback is defined differently"),
    ("typedef CUlaunchAttributeValue CUstreamAttrValue_v1", "CUlaunchAttributeValue", "CUuuid", "CUstreamAttrValue is defined differently"),
    // Names that one side lacks.
    ("typedef struct CUlinkState_st", "typedef", "typedef struct { int x; } CUplanted; typedef", "CUplanted is not declared"),
    ("enum CUfilter_mode_enum", "{", "{ CU_PLANTED_MODE = 7,", "CU_PLANTED_MODE is not declared"),
    ("#define CU_TRSF_SRGB", "#define", "#define CU_PLANTED 1\n#define", "CU_PLANTED is not declared"),
    ("union CUlaunchAttributeValue_union", "{", "{ int planted;", "CUlaunchAttributeValue.planted is not declared"),
    ("struct CUextent3D_st", "size_t depth", "size_t slices", "CUextent3D.depth is not in the header"),
];

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn faults_planted_in_the_header_are_named() {
    for target in [X86_64_LINUX, X86_64_WINDOWS] {
        let headers = Headers::new(&DRIVER, newest(), target);
        for (landmark, old, new, _) in FAULTS {
            headers.plant(landmark, old, new);
        }
        let report = surprises(&headers);
        for (.., expected) in FAULTS {
            let is_named = report.iter().any(|line| line.starts_with(expected));
            assert!(is_named, "for {target}, no `{expected}` in {report:#?}");
        }
    }
}

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn stale_drift_and_a_wrong_since_are_named() {
    let headers = Headers::new(&DRIVER, oldest(), X86_64_LINUX);
    headers.plant("struct CUtensorMap_st", "_Alignas(64)", "_Alignas(128)");
    headers.plant("enum CUlimit_enum", "{", "{ CU_LIMIT_SHMEM_SIZE = 7,");
    assert_eq!(
        surprises(&headers),
        [
            "CU_LIMIT_SHMEM_SIZE is older than its #[since]",
            "stale in drift.txt: CUtensorMap has align 64"
        ]
    );
}

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn a_wrong_member_in_a_declaration_is_named() {
    native_struct! {
        /// `type` and `id` have changed places, which no pin on the size would notice.
        #[layout(size = 8, align = 4)]
        struct CUmemLocation {
            id: c_int,
            r#type: CUmemLocationType,
        }
    }

    let headers = Headers::new(&DRIVER, oldest(), X86_64_LINUX);
    let error = headers
        .verifier()
        .check::<CUmemLocation>()
        .run()
        .unwrap_err();
    let found: Vec<_> = error
        .mismatches()
        .iter()
        .map(|found| (found.member.as_str(), found.what))
        .collect();
    assert_eq!(found, [("id", Aspect::Offset), ("type", Aspect::Offset)]);
}
