//! Every tagged member is marked, and the marks work as a program uses them.

use super::fake;
use crate::marks::{assert_members_came_with_their_constants, unselected, untagged};
use native_struct::cuda::runtime::*;
use native_struct::cuda::{ErrorKind, interop, runtime};
use native_struct::reflect::Layout;

fn all() -> impl Iterator<Item = Layout> {
    runtime::layouts()
        .chain(interop::layouts())
        .map(|(_, layout)| layout)
}

#[test]
fn each_constant_of_a_tag_selects_a_member_or_is_listed() {
    let selects_nothing = [
        "cudaDevResource: cudaDevResourceTypeInvalid",
        "cudaGraphKernelNodeUpdate: cudaGraphKernelNodeFieldInvalid",
        "cudaGraphNodeParams: cudaGraphNodeTypeCount",
        "cudaGraphNodeParams: cudaGraphNodeTypeEmpty",
        "cudaGraphNodeParams: cudaGraphNodeTypeExternalEngine",
        "cudaGraphNodeParams: cudaGraphNodeTypeReserved16",
        "cudaLaunchAttributeValue: cudaLaunchAttributeIgnore",
        "cudaMemLocation: cudaMemLocationTypeHost",
        "cudaMemLocation: cudaMemLocationTypeHostNumaCurrent",
        "cudaMemLocation: cudaMemLocationTypeInvalid",
        "cudaMemLocation: cudaMemLocationTypeNone",
        "cudaMemcpy3DOperand: cudaMemcpyOperandTypeMax",
    ];
    assert_eq!(Vec::from_iter(unselected(all())), selects_nothing);
}

#[test]
fn each_member_of_a_union_is_marked_or_is_listed() {
    // Each is filler, or shares its union with filler alone.
    let has_no_tag = [
        "cudaDevResource._oversize",
        "cudaExternalSemaphoreSignalParams.params_nvSciSync_fence",
        "cudaExternalSemaphoreSignalParams.params_nvSciSync_reserved",
        "cudaExternalSemaphoreWaitParams.params_nvSciSync_fence",
        "cudaExternalSemaphoreWaitParams.params_nvSciSync_reserved",
        "cudaGraphNodeParams.reserved1",
        "cudaLaunchAttributeValue.pad",
        "cudaPointerAttributes.localityDomainOrdinal",
        "cudaPointerAttributes.unused",
        "cudaResourceDesc.res_reserved",
    ];
    assert_eq!(Vec::from_iter(untagged(all())), has_no_tag);
}

#[test]
fn a_member_came_with_the_first_constant_that_selects_it() {
    assert_members_came_with_their_constants(all());
}

#[test]
fn check_knows_the_librarys_release() {
    let attribute =
        cudaLaunchAttribute::from(cudaLaunchAttributeValue::select_sharedMemCarveout(50));
    fake::load(&fake::library(12050, ""))
        .check(&attribute)
        .unwrap();

    let error = fake::load(&fake::library(12040, ""))
        .check(&attribute)
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidInput);
    assert!(
        error
            .to_string()
            .ends_with("12.5; the runtime is from CUDA 12.4"),
        "{error}"
    );
}
