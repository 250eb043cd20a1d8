//! Each shape of tag that the driver has, built by `select_` and held against the plain setters.

use native_struct::cuda::*;
use native_struct::reflect::check;

type Attribute = CUlaunchAttributeValue;
type Operation = CUstreamBatchMemOpType;

#[test]
fn a_node_keeps_nothing_of_its_last_variant() {
    let fill = CUDA_MEMSET_NODE_PARAMS_v2::zeroed()
        .with_value(7)
        .with_height(1);
    let free = CUDA_MEM_FREE_NODE_PARAMS::zeroed().with_dptr(0x1000);
    let node = CUgraphNodeParams::zeroed().select_memset(fill);
    assert_eq!(node.selected_memset(), Some(&fill));
    assert_eq!(node.selected_kernel(), None);

    let by_hand = CUgraphNodeParams::zeroed()
        .with_type(CUgraphNodeType::CU_GRAPH_NODE_TYPE_MEM_FREE)
        .with_free(free);
    assert_eq!(node.select_free(free).as_bytes(), by_hand.as_bytes());
}

#[test]
fn a_node_prints_its_own_variant_alone() {
    let free = CUDA_MEM_FREE_NODE_PARAMS::zeroed().with_dptr(4096);
    let text = format!("{:?}", CUgraphNodeParams::zeroed().select_free(free));
    assert!(text.contains("CU_GRAPH_NODE_TYPE_MEM_FREE") && text.contains("dptr: 4096"));
    assert!(text.len() < 200, "{text}");
}

#[test]
fn an_attribute_carries_its_id_into_its_holder() {
    let mut by_hand = CUlaunchAttribute::zeroed();
    by_hand.set_id(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION);
    let value = by_hand.value_mut();
    value
        .set_clusterDim_x(4)
        .set_clusterDim_y(2)
        .set_clusterDim_z(1);
    assert_eq!(by_hand, Attribute::select_clusterDim(4, 2, 1).into());
}

#[test]
fn three_tags_in_one_struct_are_independent() {
    let info = CUarrayMapInfo::zeroed()
        .select_resource_mipmap(CUmipmappedArray::NULL)
        .select_subresource_miptail(1, 2, 3)
        .select_memHandle_memHandle(9);
    let by_hand = CUarrayMapInfo::zeroed()
        .with_resourceType(CUresourcetype::CU_RESOURCE_TYPE_MIPMAPPED_ARRAY)
        .with_subresourceType(
            CUarraySparseSubresourceType::CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL,
        )
        .with_subresource_miptail_layer(1)
        .with_subresource_miptail_offset(2)
        .with_subresource_miptail_size(3)
        .with_memHandle_memHandle(9);
    assert_eq!(info, by_hand);
}

#[test]
fn the_width_of_a_word_chooses_the_operation() {
    let wait = CUstreamBatchMemOpParams::zeroed().select_waitValue(0x1000, 1);
    let write = wait.select_writeValue(0x2000, 0);
    let steps = [
        wait.select_waitValue_value(5),
        wait.select_waitValue_value64(5),
        write.select_writeValue_value(5),
        write.select_writeValue_value64(5),
    ];
    assert_eq!(
        steps.map(|step| (step.operation(), step.waitValue_address())),
        [
            (Operation::CU_STREAM_MEM_OP_WAIT_VALUE_32, 0x1000),
            (Operation::CU_STREAM_MEM_OP_WAIT_VALUE_64, 0x1000),
            (Operation::CU_STREAM_MEM_OP_WRITE_VALUE_32, 0x2000),
            (Operation::CU_STREAM_MEM_OP_WRITE_VALUE_64, 0x2000),
        ]
    );
    for step in steps {
        check(&step, Version::new(12, 0)).unwrap();
    }
}

#[test]
fn each_side_of_a_copy_has_its_own_tag() {
    let bytes = [1u8; 4];
    let unified = CUmemorytype::CU_MEMORYTYPE_UNIFIED;
    let copy = CUDA_MEMCPY3D::zeroed()
        .with_dstMemoryType(unified)
        .select_dstDevice(0x1000)
        .select_srcHost_slice(&bytes);
    let copy = copy.get();
    assert_eq!(copy.srcMemoryType(), CUmemorytype::CU_MEMORYTYPE_HOST);
    assert_eq!(copy.selected_srcHost(), Some(bytes.as_ptr().cast()));
    assert_eq!(
        (copy.dstMemoryType(), copy.selected_dstDevice()),
        (unified, Some(0x1000))
    );
}

#[test]
fn check_knows_the_release_of_what_is_nested_or_selected() {
    let needs = |result: Result<(), native_struct::reflect::Fault>| result.unwrap_err().needs();
    let (old, new) = (Version::new(12, 0), Version::new(13, 4));

    let props = CUmemPoolProps::zeroed().with_maxSize(1);
    let alloc = CUDA_MEM_ALLOC_NODE_PARAMS::zeroed().with_poolProps(props);
    assert_eq!(needs(check(&alloc, old)), Some(Version::new(12, 2)));

    let place = CUmemLocation::zeroed().select_localized(0, 1);
    assert_eq!(
        needs(check(&props.with_location(place), Version::new(13, 3))),
        Some(new)
    );
    check(&props.with_location(place), new).unwrap();

    let carveout = Attribute::select_sharedMemCarveout(0);
    assert_eq!(needs(check(&carveout, old)), Some(Version::new(12, 5)));
}

#[test]
fn check_finds_a_forgotten_id() {
    let forgotten =
        CUlaunchAttribute::zeroed().with_value(Attribute::zeroed().with_clusterDim_x(4));
    let fault = check(&forgotten, Version::new(13, 0)).unwrap_err();
    assert!(
        fault.to_string().starts_with("`CUlaunchAttribute.value` "),
        "{fault}"
    );
}

/// Zero is every program's start, even where a later release gave that value a second name.
#[test]
fn a_zeroed_location_suits_the_oldest_driver() {
    check(&CUmemLocation::zeroed(), Version::new(12, 0)).unwrap();
}
