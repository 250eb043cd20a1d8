//! Every tagged member is marked. The header checks make a new release's constants and members
//! appear in `layouts/`; these then name each one until it has a mark or is listed here.

use std::collections::BTreeSet;

use native_struct::cuda::layouts;
use native_struct::prelude::*;
use native_struct::reflect::Layout;

use crate::marks::{assert_members_came_with_their_constants, unselected, untagged};

const SELECTS_NOTHING: &[&str] = &[
    // No value, or none yet.
    "CUdevResource: CU_DEV_RESOURCE_TYPE_INVALID",
    "CUgraphNodeParams: CU_GRAPH_NODE_TYPE_EMPTY",
    "CUgraphNodeParams: CU_GRAPH_NODE_TYPE_EXTERNAL_ENGINE",
    "CUgraphNodeParams: CU_GRAPH_NODE_TYPE_RESERVED_16",
    "CUlaunchAttributeValue: CU_LAUNCH_ATTRIBUTE_IGNORE",
    "CUlogicalEndpointProp: CU_LOGICAL_ENDPOINT_TYPE_INVALID",
    "CUmemLocation: CU_MEM_LOCATION_TYPE_HOST",
    "CUmemLocation: CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT",
    "CUmemLocation: CU_MEM_LOCATION_TYPE_INVALID",
    "CUmemLocation: CU_MEM_LOCATION_TYPE_NONE",
    // Only arrays can be sparse.
    "CUarrayMapInfo: CU_RESOURCE_TYPE_LINEAR",
    "CUarrayMapInfo: CU_RESOURCE_TYPE_PITCH2D",
    // Counts, and values that only widen the enum.
    "CUexecAffinityParam: CU_EXEC_AFFINITY_TYPE_MAX",
    "CUfabricCpyOperand: CU_FABRIC_COPY_OPERAND_TYPE_MAX",
    "CUmemLocation: CU_MEM_LOCATION_TYPE_MAX",
    "CUmemcpy3DOperand: CU_MEMCPY_OPERAND_TYPE_MAX",
];

const HAS_NO_TAG: &[&str] = &[
    // Filler, and the tag itself.
    "CUDA_RESOURCE_DESC.res_reserved",
    "CUdevResource._oversize",
    "CUgraphNodeParams.asBytes",
    "CUgraphNodeParams.reserved1",
    "CUlaunchAttributeValue.pad",
    "CUstreamBatchMemOpParams.operation",
    "CUstreamBatchMemOpParams.pad",
    // The semaphore's own type decides.
    "CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS.params_nvSciSync_fence",
    "CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS.params_nvSciSync_reserved",
    "CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS.params_nvSciSync_fence",
    "CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS.params_nvSciSync_reserved",
];

fn all() -> impl Iterator<Item = Layout> {
    layouts().map(|(_, layout)| layout)
}

#[track_caller]
fn assert_listed(found: BTreeSet<String>, list: &[&str]) {
    let listed: BTreeSet<String> = list.iter().map(|&entry| entry.into()).collect();
    let (new, stale) = (&found - &listed, &listed - &found);
    assert!(new.is_empty(), "add a #[when], or list these: {new:#?}");
    assert!(stale.is_empty(), "no longer true: {stale:#?}");
}

#[test]
fn each_constant_of_a_tag_selects_a_member_or_is_listed() {
    assert_listed(unselected(all()), SELECTS_NOTHING);
}

#[test]
fn each_member_of_a_union_is_marked_or_is_listed() {
    let mut found = untagged(all());
    // The driver tells these two apart by the handle.
    found.retain(|member| !member.ends_with(".ctx") && !member.ends_with(".gCtx"));
    assert_listed(found, HAS_NO_TAG);
}

#[test]
fn a_member_came_with_the_first_constant_that_selects_it() {
    assert_members_came_with_their_constants(all());
}

#[test]
fn a_forgotten_constant_and_a_forgotten_mark_are_named() {
    native_enum! { enum Kind: u32 { DISC = 0, BOX = 1, RING = 2, CIRCLE = 0 } }
    native_struct! {
        struct Shape {
            kind: Kind,
            _: union {
                #[when(kind = Kind::DISC)]
                radius: f32,
                #[when(kind = Kind::BOX)]
                sides: [f32; 2],
                radii: [f32; 2],
            },
        }
    }
    let shape = || [Shape::LAYOUT].into_iter();
    assert_eq!(Vec::from_iter(unselected(shape())), ["Shape: RING"]);
    assert_eq!(Vec::from_iter(untagged(shape())), ["Shape.radii"]);
}
