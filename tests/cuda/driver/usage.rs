//! The types as a program uses them. No cast appears here, and it compiles for every target.

use core::ffi::c_void;

use native_struct::cuda::*;
use native_struct::reflect::{Field, Type};

#[test]
fn constants_fit_where_they_are_used() {
    let prop = CUmemAllocationProp::zeroed().with_allocFlags_usage(CU_MEM_CREATE_USAGE_TILE_POOL);
    assert_eq!(prop.allocFlags_usage(), 1);
    let edge = CUgraphEdgeData::zeroed().with_from_port(CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER);
    assert_eq!(edge.from_port(), 2);
    let array =
        CUDA_ARRAY3D_DESCRIPTOR::zeroed().with_Flags(CUDA_ARRAY3D_LAYERED | CUDA_ARRAY3D_CUBEMAP);
    assert_eq!(array.Flags(), 5);
    assert_eq!(CUmemLocation::zeroed().with_id(CU_DEVICE_CPU).id(), -1);
    assert_eq!(
        CUlaunchConfig::zeroed()
            .with_hStream(CU_STREAM_LEGACY)
            .hStream()
            .0
            .addr(),
        1
    );

    let extra: [*mut c_void; 2] = [CU_LAUNCH_PARAM_BUFFER_SIZE, CU_LAUNCH_PARAM_END];
    assert_eq!(extra.map(|key| key.addr()), [2, 0]);
    let handle: [u8; CU_IPC_HANDLE_SIZE] = *CUmemFabricHandle::zeroed().data();
    assert_eq!(handle, [0; 64]);
}

#[test]
fn enums_have_one_sign_on_every_target() {
    let unsigned: u32 = CUmemorytype::CU_MEMORYTYPE_HOST.0;
    let signed: i32 = CUshared_carveout::CU_SHAREDMEM_CARVEOUT_DEFAULT.0;
    assert_eq!((unsigned, signed), (1, -1));

    let flags = CUstreamWaitValue_flags::CU_STREAM_WAIT_VALUE_NOR
        | CUstreamWaitValue_flags::CU_STREAM_WAIT_VALUE_FLUSH;
    let wait = CUstreamBatchMemOpParams::zeroed().with_waitValue_flags(flags.0);
    assert_eq!(
        format!("{:?}", CUstreamWaitValue_flags(wait.waitValue_flags())),
        "CU_STREAM_WAIT_VALUE_NOR | CU_STREAM_WAIT_VALUE_FLUSH"
    );
}

#[test]
fn char_arrays_are_bytes_whatever_the_sign_of_char() {
    let uuid = CUuuid::read_from(&[0xfe; 16]).unwrap();
    assert_eq!(uuid.as_bytes(), [0xfe; 16]);
    assert_eq!(uuid.bytes()[0].to_ne_bytes(), [0xfe]);
}

#[test]
fn a_renamed_attribute_is_the_same_constant() {
    let id = CUkernelNodeAttrID::CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE;
    assert_eq!(id, CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE);
    assert_eq!(format!("{id:?}"), "CU_LAUNCH_ATTRIBUTE_COOPERATIVE");
}

#[test]
fn values_outside_an_enum_print_as_numbers() {
    let value = CUstreamAttrValue::zeroed().with_priority(-1);
    assert_eq!(
        format!("{:?} {:?}", value.syncPolicy(), CUmemorytype(0)),
        "4294967295 0"
    );
}

#[test]
fn the_legacy_union_converts_with_all_its_bytes() {
    let old = legacy::CUkernelNodeAttrValue::read_from(&[0xab; 32]).unwrap();
    let current = CUkernelNodeAttrValue::from(old);
    assert_eq!(current.as_bytes(), [[0xab; 32], [0; 32]].concat());
    assert_eq!(current.accessPolicyWindow(), old.accessPolicyWindow());
}

#[test]
fn a_slice_sets_its_count_and_validate_wants_it() {
    let mut attributes = [CUlaunchAttribute::zeroed(); 3];
    let config = CUlaunchConfig::zeroed().with_attrs_slice(&mut attributes);
    assert_eq!(config.get().numAttrs(), 3);
    assert!(config.get().validate().is_ok());

    assert!(CUlaunchConfig::zeroed().validate().is_ok());
    let error = CUlaunchConfig::zeroed()
        .with_numAttrs(1)
        .validate()
        .unwrap_err();
    assert_eq!(error.member(), "attrs");
}

/// A new struct's pointers must be marked, or be added here as pointing to no host array.
#[test]
fn only_opaque_pointers_are_unmarked() {
    fn unmarked(fields: &[Field], names: &mut Vec<&str>) {
        for field in fields {
            match field.ty {
                Type::Inline(inline) => unmarked(inline.fields, names),
                Type::Pointer { .. } if field.pointer.is_none() => names.push(field.name),
                _ => {}
            }
        }
    }
    let device_addresses = ["base_ptr", "dst", "dstActBytes", "src"];
    let kernel_arguments = ["extra", "kernelParams"];
    let opaque = [
        "dataTable",
        "functionTable",
        "reserved0",
        "reserved1",
        "userData",
    ];
    let foreign_objects = [
        "handle_nvSciBufObject",
        "handle_nvSciSyncObj",
        "handle_win32_handle",
        "handle_win32_name",
        "params_nvSciSync_fence",
        "sharedData",
        "streamSharedData",
        "win32HandleMetaData",
        "win32SecurityAttributes",
    ];
    let mut expected = [
        &device_addresses[..],
        &kernel_arguments,
        &opaque,
        &foreign_objects,
    ]
    .concat();
    expected.sort();

    let mut found = Vec::new();
    for (_, layout) in layouts() {
        unmarked(layout.fields, &mut found);
    }
    found.sort();
    found.dedup();
    assert_eq!(found, expected);
}

#[test]
fn layouts_are_sorted_by_name_without_repeats() {
    assert!(layouts().is_sorted_by(|(first, _), (second, _)| first < second));
}
